//! Input forms, and what becomes of untidy and bad input.

use common::{checks::Binary, table_rotate::problem};

fn binary() -> Binary {
    Binary::of(problem())
}

#[test]
fn keeps_the_shared_rules() {
    common::checks::rules::all(&binary());
}

#[test]
fn a_spaced_thousand_shows_in_the_warning() {
    binary().warns("10 000 1\n6 3 4\n", "", "1");
}

#[test]
fn answers() {
    for (input, answer) in [
        ("4 0", ""),                          // No moves.
        ("1 2\n1 1 1\n1 1 1", "0\n0\n"),      // One cell.
        ("04 001\n00000000016 01 01", "2\n"), // Zeros.
    ] {
        binary().answers(input, answer);
    }
}

#[test]
fn refuses() {
    for (input, message) in [
        ("0 1", r#"1: expected N from 1 to 30000, found "0""#),
        ("30001 1", r#"1: expected N from 1 to 30000, found "30001""#),
        ("10,000 1", r#"1: expected N from 1 to 30000, found "10,000""#),
        ("4: size\n2\n1 1 1\n1 2 2", r#"1: expected N from 1 to 30000, found "4:""#),
        ("4", "1: expected K from 0 to 10000, found the end of input"),
        ("4 10001", r#"1: expected K from 0 to 10000, found "10001""#),
        ("4 1\n0 1 1", r#"2: expected X from 1 to 16, found "0""#),
        ("4 1\n17 1 1", r#"2: expected X from 1 to 16, found "17""#),
        ("4 2\n6 3 4\n6 0 2", r#"3: expected R from 1 to 4, found "0""#),
        ("4 1\n6 5 4", r#"2: expected R from 1 to 4, found "5""#),
        ("4 1\n6 3 0", r#"2: expected C from 1 to 4, found "0""#),
        ("4 1\n6 3 5", r#"2: expected C from 1 to 4, found "5""#),
        ("4 1\n6 3 4]", r#"2: expected C from 1 to 4, found "4]""#),
        ("4 2\n6 3 4\n6 2", "3: expected C from 1 to 4, found the end of input"),
    ] {
        binary().refuses(input, &format!("line {message}"));
    }
}
