//! What `explain` prints.

#[expect(dead_code)]
#[path = "../examples/explain.rs"]
mod example;

use common::explain::{check_cases, check_page, output};
use common::{Reader, Run};

const EXPLAIN: Run = |source, out| example::explain(&mut Reader::new(source), out);

#[test]
fn explains_the_sample_and_the_judges_cases() {
    check_page(EXPLAIN, "ball-sim");
    check_cases(EXPLAIN, &common::ball_sim::cases());
}

#[test]
fn the_rectangles_area_is_the_answer() {
    for case in common::ball_sim::cases() {
        let text = output(EXPLAIN, &case.input).unwrap();
        let conclusion = match case.answer.trim() {
            "0" => "misses the target".to_string(),
            area => format!(" = {area}.\n"),
        };
        assert!(text.contains(&conclusion), "{}:\n{text}", case.name);
    }
}

#[test]
fn shows_the_replay_missing_the_target() {
    let text = output(EXPLAIN, "1 2 0 0 [[1,1]]").unwrap();
    assert!(text.contains("1. left 1  (0, 0)  1. right 1  (0, 1)  right wall\n"), "{text}");
    assert!(text.contains("The replay ends on (0, 1) and misses the target"), "{text}");
    assert!(text.ends_with(" 0  [A] .\n\nAnswer:\n0\n"), "{text}");
}

#[test]
fn leaves_out_what_is_too_long_or_large() {
    let text = output(EXPLAIN, &format!("1 13 0 0 21 {}", "0 1 ".repeat(21))).unwrap();
    assert!(text.contains("0-5\n... 11 queries left out\n17. left 1"), "{text}");
    assert!(text.contains("\n... 11 queries left out\n5. right 1"), "{text}");
    assert!(text.ends_with("grid is too large to draw.\n\nAnswer:\n13\n"), "{text}");
}

#[test]
fn refuses_bad_input() {
    let error = output(EXPLAIN, "2 2 2 0 []").unwrap_err();
    assert_eq!(error, r#"line 1: expected x from 0 to 1, found "2""#);
}
