//! What `explain` prints.

#[expect(dead_code)]
#[path = "../examples/explain.rs"]
mod example;

use common::explain::{check_cases, check_page, output};
use common::{Reader, Run};

const EXPLAIN: Run = |source, out| example::explain(&mut Reader::new(source), out);

#[test]
fn explains_the_sample_and_the_judges_cases() {
    check_page(EXPLAIN, "maze-rooms");
    check_cases(EXPLAIN, &common::maze_rooms::cases());
}

#[test]
fn finds_a_room_from_its_diagonal() {
    let text = output(EXPLAIN, "1000 3\nDDD").unwrap();
    let last_move = "3. D     (3, 0)  3         7           down  7 + 3 = 10  18\n";
    assert!(text.ends_with(&format!("{last_move}\nAnswer:\n18\n")), "{text}");
}

#[test]
fn leaves_out_what_is_too_long_or_large() {
    let text = output(EXPLAIN, &format!("13 22 {}", "RL".repeat(11))).unwrap();
    assert!(text.starts_with("The 13 x 13 maze is too large to draw."), "{text}");
    assert!(text.contains("= 2  9\n... 12 moves left out\n18. L"), "{text}");
    let text = output(EXPLAIN, &format!("22 {}", "1 0 ".repeat(22))).unwrap();
    assert!(text.ends_with("steps left out:\nCase #21\n1\nCase #22\n1\n"), "{text}");
}

#[test]
fn refuses_bad_input() {
    assert_eq!(
        output(EXPLAIN, "2 1 U").unwrap_err(),
        r#"line 1: expected move 1 of 1 to stay inside the 2 x 2 maze, found "U""#
    );
}
