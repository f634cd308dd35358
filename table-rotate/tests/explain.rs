//! What `explain` prints.

#[expect(dead_code)]
#[path = "../examples/explain.rs"]
mod example;

use common::explain::{check_cases, check_page, output};
use common::{Reader, Run};

const EXPLAIN: Run = |source, out| example::explain(&mut Reader::new(source), out);

#[test]
fn explains_the_sample_and_the_judges_cases() {
    check_page(EXPLAIN, "table-rotate");
    check_cases(EXPLAIN, &common::table_rotate::cases());
}

/// Row 1 goes right by one, taking 2 along, and then column 2 goes down, taking 102 along.
#[test]
fn follows_the_waiting_numbers_without_a_picture() {
    let text = output(EXPLAIN, "100 5\n1 2 2\n2 1 3\n102 3 2\n555 6 55\n2 1 3").unwrap();
    assert!(text.contains("down 1.\nWaiting numbers displaced: 2 to (1, 3), 102 to (3, 2).\n"));
    assert_eq!(text.matches("No waiting number is displaced.").count(), 4, "{text}");
}

#[test]
fn leaves_out_what_is_too_long_or_large() {
    let text = output(EXPLAIN, &format!("13 21 {}", "1 1 1 ".repeat(21))).unwrap();
    assert!(text.starts_with("The 13 x 13 table is too large to draw.\n\nMove 1:"), "{text}");
    assert!(text.contains("displaced.\n\n... 11 moves left out\n\nMove 17:"), "{text}");
    let one_row: String = (1..=30).map(|number| number.to_string() + " 1 2 ").collect();
    let text = output(EXPLAIN, &format!("50 30 {one_row}")).unwrap();
    assert!(text.contains("6 to (1, 7), ... 19 left out, 26 to (1, 27)"), "{text}");
}

#[test]
fn refuses_bad_input() {
    let error = output(EXPLAIN, "4 1 17 1 1").unwrap_err();
    assert_eq!(error, r#"line 1: expected X from 1 to 16, found "17""#);
}
