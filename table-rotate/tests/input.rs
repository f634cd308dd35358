//! Input forms, and what becomes of untidy and bad input.

#[expect(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use common::{rules::*, Binary};
use rstest::rstest;

const BINARY: Binary = Binary::new("table-rotate", |source, out| {
    submission::run(&mut submission::Input::new(source), out)
});

#[rstest]
fn keeps_the_rule_on(
    #[values(
        untidy_input,
        headings,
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
#[case::no_moves("4 0", "")]
#[case::one_cell("1 2\n1 1 1\n1 1 1", "0\n0\n")]
#[case::zeros("04 001\n00000000016 01 01", "2\n")]
fn answers(#[case] input: &str, #[case] answer: &str) {
    BINARY.answers(input, answer);
}

#[rstest]
#[case("0 1", r#"1: expected N from 1 to 30000, found "0""#)]
#[case("30001 1", r#"1: expected N from 1 to 30000, found "30001""#)]
#[case("10,000 1", r#"1: expected N from 1 to 30000, found "10,000""#)]
#[case("4", "1: expected K from 0 to 10000, found the end of input")]
#[case("4 10001", r#"1: expected K from 0 to 10000, found "10001""#)]
#[case("4 1\n0 1 1", r#"2: expected X from 1 to 16, found "0""#)]
#[case("4 1\n17 1 1", r#"2: expected X from 1 to 16, found "17""#)]
#[case("4 2\n6 3 4\n6 0 2", r#"3: expected R from 1 to 4, found "0""#)]
#[case("4 1\n6 5 4", r#"2: expected R from 1 to 4, found "5""#)]
#[case("4 1\n6 3 0", r#"2: expected C from 1 to 4, found "0""#)]
#[case("4 1\n6 3 5", r#"2: expected C from 1 to 4, found "5""#)]
#[case("4 1\n6 3 4]", r#"2: expected C from 1 to 4, found "4]""#)]
#[case("4 2\n6 3 4\n6 2", "3: expected C from 1 to 4, found the end of input")]
fn refuses(#[case] input: &str, #[case] message: &str) {
    BINARY.refuses(input, &format!("line {message}"));
}
