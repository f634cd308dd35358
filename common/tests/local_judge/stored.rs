//! A stored pair that a binary finds ambiguous keeps its meaning, or is called a bad input.

use crate::{fails, passes, Trial, BALL, MAZE, TABLE};
use rstest::rstest;

/// Judges the problem's `main.rs` on one pair.
fn judge(problem: &'static str, input: &str, answer: &str) -> Result<String, String> {
    let trial = Trial::whole(problem).pair("mine", input, answer).case("mine");
    trial.problem.report(&trial.settings)
}

#[rstest]
#[case::label_above_a_heading(MAZE, "입력값\n1 번 예제\n3 2\nDR", "9")]
#[case::numbered_label_above_a_heading(BALL, "입력값 1\n2회차\n1, 3, 0, 0, [[0,1]]", "2")]
#[case::heading_above_the_console(BALL, "2회차 입력\n입력값 〉 1, 3, 0, 0, [[0, 1]]", "2")]
#[case::no_ordinal(TABLE, "2회차 입력\n4 1\n6 3 4", "2회차 출력\n3")]
#[case::between_dashes(MAZE, "--2회차--\n1\n3 2\nDR", "--2회차--\nCase #1\n9")]
#[case::words_below(TABLE, "1: example\n4 1\n6 3 4\nthe end", "3")]
#[case::answer_below(TABLE, "2회차 입력\n4 2\n6 3 4\n6 2 2\n2회차 출력\n3\n5", "3\n5")]
fn it_opens(#[case] problem: &'static str, #[case] input: &str, #[case] answer: &str) {
    passes(judge(problem, input, answer), &["passed CASE=mine"]);
}

/// Read loosely, each gives its answer by chance, and leaves a part of its data unread.
#[rstest]
#[case::separator_in_a_distance(BALL, "5000 5000 0 7 1\n0 1,500", "1")]
#[case::separator_before_a_list(BALL, "5,500, 3, 1, 0, [[2,1]]", "1")]
#[case::separator_before_braces(BALL, "5,500, 3, 1, 0, {{2,1}}", "1")]
#[case::last_number_is_the_answer(BALL, "5,500\n3\n1\n1\n1\n0\n1", "1")]
#[case::data_like_a_heading(TABLE, "4: size\n2\n1 1 1\n1 2 2", "0")]
fn it_is_a_bad_input(#[case] problem: &'static str, #[case] input: &str, #[case] answer: &str) {
    fails(judge(problem, input, answer), &["the pair mine", "has a bad input\nline "]);
}

/// With its first line for a heading, this is a puzzle with no queries, whose answer is 1 too.
#[test]
fn a_reading_that_leaves_nothing_comes_first() {
    let trial = Trial::new(BALL).pair("mine", "입력값 5\n5\n2\n1\n1\n0 1", "1").case("mine");
    let source = "fn solution(_: i32, _: i32, _: i32, _: i32, _: &[[i32; 2]]) -> i64 { 7 }";
    fails(trial.file("a.rs", source), &[]);
    assert_eq!(trial.saved("mine.in"), "5\n5\n2\n1\n[[0,1]]\n");
}

/// These drivers would drop the last number, and the function would then return 1.
#[rstest]
#[ignore = "needs other languages"]
fn no_java_c_or_cpp_function_passes_a_bad_input(
    #[values("Solution.java", "solution.c", "solution.cpp")] file: &str,
    #[values("5,500, 3, 1, 0, [[2,1]]", "5\n5\n2\n2\n[[1]]")] input: &str,
) {
    let trial = Trial::whole(BALL).pair("mine", input, "1").case("mine");
    let report = trial.solution(&format!("ball-sim/exam/{file}"));
    fails(report, &["the pair mine", "has a bad input\nline "]);
}
