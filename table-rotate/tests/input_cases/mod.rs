//! Input forms, and what becomes of untidy and bad input.

use crate::binary;
use rstest::rstest;

common::rule_tests!(binary());

#[rstest]
#[case::no_moves("4 0", "")]
#[case::one_cell("1 2\n1 1 1\n1 1 1", "0\n0\n")]
#[case::zeros("04 001\n00000000016 01 01", "2\n")]
fn answers(#[case] input: &str, #[case] answer: &str) {
    binary().answers(input, answer);
}

#[rstest]
#[case::size_of_zero("0 1", r#"1: expected N from 1 to 30000, found "0""#)]
#[case::size_past_the_limit("30001 1", r#"1: expected N from 1 to 30000, found "30001""#)]
#[case::thousands("10,000 1", r#"1: expected N from 1 to 30000, found "10,000""#)]
#[case::no_count("4", "1: expected K from 0 to 10000, found the end of input")]
#[case::count_past_the_limit("4 10001", r#"1: expected K from 0 to 10000, found "10001""#)]
#[case::number_zero("4 1\n0 1 1", r#"2: expected X from 1 to 16, found "0""#)]
#[case::number_not_in_the_table("4 1\n17 1 1", r#"2: expected X from 1 to 16, found "17""#)]
#[case::row_zero("4 2\n6 3 4\n6 0 2", r#"3: expected R from 1 to 4, found "0""#)]
#[case::row_past_the_table("4 1\n6 5 4", r#"2: expected R from 1 to 4, found "5""#)]
#[case::column_zero("4 1\n6 3 0", r#"2: expected C from 1 to 4, found "0""#)]
#[case::column_past_the_table("4 1\n6 3 5", r#"2: expected C from 1 to 4, found "5""#)]
#[case::bracket("4 1\n6 3 4]", r#"2: expected C from 1 to 4, found "4]""#)]
#[case::cut_short("4 2\n6 3 4\n6 2", "3: expected C from 1 to 4, found the end of input")]
fn refuses(#[case] input: &str, #[case] message: &str) {
    binary().refuses(input, &format!("line {message}"));
}
