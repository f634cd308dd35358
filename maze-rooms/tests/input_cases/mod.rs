//! Input forms, and what becomes of untidy and bad input.

use crate::binary;
use common::support::process::PATIENCE;
use rstest::rstest;
use std::io::{Read, Write};
use std::{process::Stdio, sync::mpsc, thread};

common::rule_tests!(binary());

#[rstest]
#[case::one_case("6 10\nRRRRRDDDDD", "203\n")]
#[case::one_case_an_item_a_line("6\n10\nRRRRRDDDDD", "203\n")]
#[case::one_case_without_moves("5 0", "1\n")]
#[case::one_case_without_moves_on_two_lines("5\n0", "1\n")]
#[case::lower_case("1\n6 8\nddrruull", "Case #1\n47\n")]
#[case::spaced_and_wrapped("1\n6 8\nD DR R\nUUL\nL", "Case #1\n47\n")]
#[case::no_moves("3\n1 0\n\n3 2\nRD\n4 0", "Case #1\n1\nCase #2\n8\nCase #3\n1\n")]
#[case::zeros("06 00000000010\nRRRRRDDDDD", "203\n")]
#[case::no_cases("0", "")]
fn answers(#[case] input: &str, #[case] answer: &str) {
    binary().answers(input, answer);
}

#[rstest]
#[case::one_case_too_many("1\n3 2\nRD\n3 2\nRD\n", "Case #1\n8\n", 4)]
#[case::cases_after_a_count_of_zero("0\n3 2\nRD\n", "", 2)]
#[case::the_same_on_one_line("0 3 2 RD\n", "", 1)]
#[case::word_on_the_line_of_no_moves("5 0 end\n", "1\n", 1)]
#[case::word_after_no_moves("5 0\nend\n", "1\n", 2)]
fn warns(#[case] input: &str, #[case] answer: &str, #[case] line: usize) {
    binary().warns(input, answer, line);
}

#[rstest]
#[case::count_past_the_limit("100001\n3 1\nR", r#"1: expected T from 0 to 100000, found "100001""#)]
#[case::size_past_the_limit(
    "1\n1000001 1\nR",
    r#"2: expected N from 1 to 1000000, found "1000001""#
)]
#[case::size_of_zero("1\n0 1\nR", r#"2: expected N from 1 to 1000000, found "0""#)]
#[case::one_case_of_size_zero("0 1\nR", r#"1: expected N from 1 to 1000000, found "0""#)]
#[case::length_past_the_limit(
    "1\n3 3000001\nR",
    r#"2: expected K from 0 to 3000000, found "3000001""#
)]
#[case::negative_length("1\n3 -1\nR", r#"2: expected K from 0 to 3000000, found "-1""#)]
#[case::comma("1\n3,1\nR", r#"2: expected N or K from 0 to 3000000, found "3,1""#)]
#[case::bracket("1\n3] 1\nR", r#"2: expected N or K from 0 to 3000000, found "3]""#)]
#[case::first_letter_unknown("3 1\nX", r#"2: expected move 1 of 1 to be U, D, L or R, found "X""#)]
#[case::later_letter_unknown(
    "1\n5 4\nDXRD",
    r#"3: expected move 2 of 4 to be U, D, L or R, found "XRD""#
)]
#[case::too_few_letters(
    "2\n5 4\nDD\n5 1\nR",
    r#"4: expected move 3 of 4 to be U, D, L or R, found "5""#
)]
#[case::too_many_letters("1\n5 2\nDDRU", r#"3: expected the end of the walk (K = 2), found "RU""#)]
#[case::too_many_wrapped_letters(
    "1\n5 3\nDD\nRR",
    r#"4: expected the end of the walk (K = 3), found "R""#
)]
#[case::trailing_letter("1\n5 2\nDDX", r#"3: expected the end of the walk (K = 2), found "X""#)]
#[case::too_many_spaced_letters(
    "1\n5 2\nD D R",
    r#"3: expected the end of the walk (K = 2), found "R""#
)]
#[case::top_wall("2 2\nUD", r#"2: expected move 1 of 2 to stay inside the 2 x 2 maze, found "UD""#)]
#[case::left_wall("2 2\nDL", r#"2: expected move 2 of 2 to stay inside the 2 x 2 maze, found "L""#)]
#[case::bottom_wall(
    "2 2\nDD",
    r#"2: expected move 2 of 2 to stay inside the 2 x 2 maze, found "D""#
)]
#[case::right_wall(
    "2 4\nDR\nRL",
    r#"3: expected move 3 of 4 to stay inside the 2 x 2 maze, found "RL""#
)]
fn refuses(#[case] input: &str, #[case] message: &str) {
    binary().refuses(input, &format!("line {message}"));
}

#[rstest]
#[case::missing_case("", "4: expected N from 1 to 1000000, found the end of input")]
#[case::letters_after_no_moves("5 0\nR", r#"5: expected the end of the walk (K = 0), found "R""#)]
#[case::surplus_on_a_later_line(
    "5 1\nR\nL",
    r#"6: expected the end of the walk (K = 1), found "L""#
)]
fn keeps_earlier_answers(#[case] second_case: &str, #[case] message: &str) {
    let outcome = binary().outcome(format!("2\n2 1\nR\n{second_case}").as_bytes());
    assert_eq!(outcome.parts(), (Some(1), "Case #1\n3\n", &*format!("error: line {message}\n")));
}

#[test]
fn waits_for_no_letters_if_there_are_none() {
    assert_eq!(binary().feed("1\n5 0 ", "").parts(), (Some(0), "Case #1\n1\n", ""));
}

#[test]
fn flushes_each_case() {
    let mut child = binary().spawn(Stdio::piped());
    child.stdin.as_ref().unwrap().write_all(b"2\n2 1\nR\n").unwrap();
    let (mut stdout, (sender, receiver)) = (child.stdout.take().unwrap(), mpsc::channel());
    thread::spawn(move || {
        let mut answer = [0; 10];
        sender.send(stdout.read_exact(&mut answer).map(|()| answer).ok())
    });
    let answer = receiver.recv_timeout(PATIENCE);
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(answer, Ok(Some(*b"Case #1\n3\n")));
}
