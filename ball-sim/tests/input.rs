//! Input forms, and what becomes of untidy and bad input.

#[expect(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use common::{rules::*, Binary};
use rstest::rstest;

const BINARY: Binary = Binary {
    problem: "ball-sim",
    path: env!("CARGO_BIN_EXE_ball-sim"),
    run: |source, out| submission::run(&mut submission::Input::new(source), out),
};

#[rstest]
fn keeps_the_rule_on(
    #[values(
        untidy_input,
        error_lines,
        other_encodings,
        endless_input,
        text_after_the_end,
        failed_output,
        any_argument,
        damaged_input
    )]
    rule: Rule,
) {
    rule(&BINARY);
}

#[rstest]
#[case::table_row("2\t5\t0\t1\t[[3,1],[2,2],[1,1],[2,3],[0,1],[2,1]]\t2", 2)]
#[case::long_result("1 3 0 0 [[0,1]] 1000000000000000000", 2)]
#[case::console("1, 3, 0, 0, [[0, 1], [2, 1]]", 2)]
#[case::label("입력값 〉\t1, 3, 0, 0, [[0, 1], [2, 1]]", 2)]
#[case::typed_label("입력값>1,3,0,0,[[0,1]]", 2)]
#[case::counted("1 3 0 0 2\n0 1\n2 1", 2)]
#[case::pretty_json("1 3 0 0[\n [\n  0,\n  1\n ]\n]", 2)]
#[case::zeros("1 99 0 0 [[0,1],[0,00000000012],[00,01],[0,0],[2,0]]", 15)]
#[case::empty_list("2 5 0 1 []", 1)]
#[case::count_of_zero("2 5 0 1 0", 1)]
fn answers(#[case] input: &str, #[case] answer: i64) {
    BINARY.answers(input, &format!("{answer}\n"));
}

#[rstest]
#[case("1 3 0 0 1\n0 1\n0 1\n", 3)]
#[case("1 3 0 0 1\n0 1 0\n", 2)]
#[case("1 3 0 0 [[0,1]]\n2\n", 2)]
#[case("1 3 0 0 [[0,1]],[0,1]]\n", 1)]
fn warns(#[case] input: &str, #[case] line: usize) {
    BINARY.warns(input, "2\n", line);
}

#[rstest]
#[case("0 1", r#"n from 1 to 1000000000, found "0""#)]
#[case("1 1000000001", r#"m from 1 to 1000000000, found "1000000001""#)]
#[case("2 3 2 0 []", r#"x from 0 to 1, found "2""#)]
#[case("2 3 0 3 []", r#"y from 0 to 2, found "3""#)]
#[case("3 3 0 0 2000001", r#""[" or a query count from 0 to 2000000, found "2000001""#)]
#[case("3 3 0 0 2 0 1", "a command from 0 to 3, found the end of input")]
#[case("3 3 0 0 1 4 1", r#"a command from 0 to 3, found "4""#)]
#[case("3 3 0 0 [[0,1]", r#""[" to start a query or "]" to end the list, found the end of input"#)]
fn refuses(#[case] input: &str, #[case] message: &str) {
    BINARY.refuses(input, &format!("line 1: expected {message}"));
}

/// In the middle of a list, where the usual spelling has its shortcut.
#[rstest]
#[case("[4,1]", r#"a command from 0 to 3, found "4""#)]
#[case("[0,]", r#"dx from 0 to 1000000000, found "]""#)]
#[case("[0,-1]", r#"dx from 0 to 1000000000, found "-1]""#)]
#[case("[0,1000000001]", r#"dx from 0 to 1000000000, found "1000000001]""#)]
#[case("[0,10000000000]", r#"dx from 0 to 1000000000, found "10000000000]""#)]
#[case("[0,1,2]", r#""]" after a query's two numbers, found "2]""#)]
#[case("0,1", r#""[" to start a query or "]" to end the list, found "0""#)]
fn refuses_the_query(#[case] query: &str, #[case] message: &str) {
    let input = format!("3\n3\n0\n0\n[[0,1],{query},[0,1],[0,1],[0,1]]\n");
    BINARY.refuses(&input, &format!("line 5: expected {message}"));
}

#[test]
fn refuses_one_query_too_many() {
    let list = format!("3 3 0 0 [[0,1]{}]{:20}", ",[0,1]".repeat(2_000_000), "");
    let error = "error: line 1: expected \"]\" after at most 2000000 queries, found \"[0\"\n";
    assert_eq!(BINARY.feed(&list, "").parts(), (Some(1), "", error));
}
