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
#[case::labelled_answer_below(TABLE, "2회차 입력\n4 1\n6 3 4\n2회차 출력: 3", "3")]
#[case::answer_in_brackets(TABLE, "1: example\n4 1\n6 3 4\n[answer] 3", "3")]
#[case::answer_below_commas(BALL, "2,5,0,1,2\n3,1\n2,2\n2", "2")]
#[case::commas_unlike_separators(BALL, "1,3000,0,0,2\n0,100\n0,1000\n1101", "1101")]
#[case::separator_after_the_data(BALL, "1,3000,0,0,1\n0,1500\n1,501", "1501")]
#[case::comma_before_a_list(BALL, "2회차\n1,300,0,0,[[0,1]]\n[answer] 2", "2")]
#[case::separator_like_comma_and_nothing_left(BALL, "1,300,0,0,1\n0,1", "2")]
#[case::data_like_a_heading(TABLE, "4: size\n2\n1 1 1\n1 2 2", "0")]
#[case::two_numbers_in_a_heading(TABLE, "1 2회차\n4 1\n6 3 4", "1 2회차\n3")]
#[case::two_numbers_before_letters(MAZE, "2회차\n3 2 DR\n9", "9")]
#[case::two_numbers_before_a_comma(MAZE, "2회차\n3 2,DR\n9", "9")]
fn it_opens(#[case] problem: &'static str, #[case] input: &str, #[case] answer: &str) {
    passes(judge(problem, input, answer), &["passed CASE=mine"]);
}

/// Read loosely, each gives its answer by chance, and leaves a part of its data unread.
#[rstest]
#[case::separator_in_a_distance(BALL, "5000 5000 0 7 1\n0 1,500", "1")]
#[case::separator_before_a_list(BALL, "5,500, 3, 1, 0, [[2,1]]", "1")]
#[case::separator_before_braces(BALL, "5,500, 3, 1, 0, {{2,1}}", "1")]
#[case::last_number_is_the_answer(BALL, "5,500\n3\n1\n1\n1\n0\n1", "1")]
fn it_is_a_bad_input(#[case] problem: &'static str, #[case] input: &str, #[case] answer: &str) {
    fails(judge(problem, input, answer), &["the pair mine", "has a bad input\nline "]);
}

/// With its label's line for a heading, each is a puzzle with no queries, whose answer is 1 too.
#[rstest]
#[case::nothing_is_left("입력값 5\n5\n2\n1\n1\n0 1")]
#[case::console_line("입력값 〉 5\n5\n2\n1\n1\n0 1\n1")]
#[case::console_line_below_a_heading("2회차\n입력값 〉 5\n5\n2\n1\n1\n0 1\n[answer] 1")]
fn the_fuller_reading_comes_first(#[case] input: &str) {
    let trial = Trial::new(BALL).pair("mine", input, "1").case("mine");
    let source = "fn solution(_: i32, _: i32, _: i32, _: i32, _: &[[i32; 2]]) -> i64 { 7 }";
    fails(trial.file("a.rs", source), &[]);
    assert_eq!(trial.saved("mine.in"), "5\n5\n2\n1\n[[0,1]]\n");
}

/// Our reader refuses these pairs, but each function's driver reads them as they were meant.
#[rstest]
#[case::java("Solution.java")]
#[case::c("solution.c")]
#[case::cpp("solution.cpp")]
#[case::rust("solution.rs")]
#[ignore = "needs other languages"]
fn a_function_gets_a_pair_that_was_copied_from_code(#[case] file: &str) {
    let trial = Trial::whole(BALL)
        .pair("mine-1", "n = 1, m = 3, x = 0, y = 0, queries = [[0,1]]", "2")
        .pair("mine-2", "solution(1, 3, 0, 0, [[0, 1]])", "2")
        .pair("mine-3", "1, 3, 0, 0, new int[][]{{0,1}}", "2")
        .pair("mine-4", "1, 3, 0, 0, [(0, 1)]", "2")
        .pair("mine-5", "solution(1,300,0,0,[[0,1]])", "2")
        .pair("mine-6", "solution(1, 3, 0, 2, [[1,500]])", "3")
        .pair("mine-7", "5 5 2 2 [[0, 1, 1, 1]]", "1")
        .pair("mine-8", "1 300 0 299 [1,100,1,100]", "201")
        .pair("mine-9", "1, 300, 0, 299, [(1,100),(1,100)]", "201")
        .pair("mine-10", "[1,300,0,0,[[0,100]]]", "101")
        .pair("mine-11", "[예제]\nn: 1\nm: 3\nx: 0\ny: 0.\nqueries: [(0, +1)]", "2")
        .pair("mine-12", "solution(1, 3, 0, 0, ((0, 1),)) # [checked]", "2")
        .pair("mine-13", "solution(1,300,0,0,[Roll(0,1)])", "2");
    passes(trial.case("mine-*").solution(&format!("ball-sim/exam/{file}")), &["(13 cases)"]);
}

#[rstest]
#[case::distances("5\n5\n4\n4\n[[1,1e9],[3,1e+9]]", "25")]
#[case::sizes("1e9\n1e9\n0\n0\n[[0,1]]", "2")]
#[case::past_an_int("1\n3\n0\n0\n[[0,5000000000]]", "3")]
#[ignore = "needs other languages"]
fn a_script_gets_any_number_that_json_has(#[case] input: &str, #[case] answer: &str) {
    let trial = Trial::whole(BALL).pair("mine", input, answer).case("mine");
    passes(trial.solution("ball-sim/exam/solution.js"), &["passed CASE=mine"]);
}

#[rstest]
#[ignore = "needs other languages"]
fn a_function_gets_a_pair_past_our_limits(
    #[values(
        "Solution.java",
        "solution.c",
        "solution.cpp",
        "solution.py",
        "solution.js",
        "solution.rs"
    )]
    file: &str,
) {
    let trial = Trial::whole(BALL).pair("mine", "1\n3\n0\n0\n[[0,2000000000]]", "3").case("mine");
    passes(trial.solution(&format!("ball-sim/exam/{file}")), &["passed CASE=mine"]);
}

/// These drivers would misread each pair, and the function would then return 1 by chance.
#[rstest]
#[ignore = "needs other languages"]
fn no_java_c_or_cpp_function_passes_a_bad_input(
    #[values("Solution.java", "solution.c", "solution.cpp")] file: &str,
    #[values(
        "5,500, 3, 1, 0, [[2,1]]",
        "5\n5\n2\n2\n[[1]]",
        "5000 5000 0 7 1\n0 1,500",
        "[예제]\n5,500, 3,100, 1, 0, [[2,1]]"
    )]
    input: &str,
) {
    let trial = Trial::whole(BALL).pair("mine", input, "1").case("mine");
    let report = trial.solution(&format!("ball-sim/exam/{file}"));
    fails(report, &["the pair mine", "has a bad input\nline "]);
}

/// Judges a function that returns the pair's answer, 0, whatever its driver gives it.
fn judge_a_zero(file: &str, input: &str) -> Result<String, String> {
    let source = match file {
        "a.c" => "long long solution(int n, int m, int x, int y, int** q, long k, long two) { return 0; }",
        "a.cpp" => "#include <vector>
            long long solution(int n, int m, int x, int y, std::vector<std::vector<int>> q) { return 0; }",
        "a.js" => "function solution(n, m, x, y, queries) { return 0; }",
        _ => "fn solution(_: i32, _: i32, _: i32, _: i32, _: &[[i32; 2]]) -> i64 { 0 }",
    };
    Trial::whole(BALL).pair("mine", input, "0").case("mine").file(file, source)
}

#[rstest]
#[case::command_of_500("2000 2000 0 0 [[1,1,500],[3,1,500]]", 1)]
#[case::groups_of_zeros("2 2 0 0 [[1,1,000,000]]", 1)]
#[case::exponent("5 5 0 0 [[1,1e9],[3,1e9]]", 1)]
#[case::heading_and_answer("테스트 1\nsolution(2, 2, 0, 0, [[1, 1]]) == 0", 2)]
#[case::two_numbers_in_a_heading("Test 3-3\nsolution(2, 2, 0, 0, [[1, 1], [3, 1]])", 1)]
#[ignore = "needs other languages"]
fn no_c_or_cpp_function_passes_a_misread_pair(
    #[values("a.c", "a.cpp")] file: &str,
    #[case] input: &str,
    #[case] line: usize,
) {
    fails(judge_a_zero(file, input), &["the pair mine", &format!("has a bad input\nline {line}:")]);
}

/// In each, every number that the driver would take for a command is from 0 to 3.
#[rstest]
#[case::heading_in_brackets("[예제 1] solution(2, 2, 0, 0, [[1, 1]]) == 0")]
#[case::separators_in_an_outer_list("[5,500, 3,100, 0, 0, [[1,1]]]")]
#[case::heading_and_no_queries("Test 2 2: solution(1, 1, 0, 0, [])")]
#[case::exponent("5 5 0 0 [[1,1e3],[3,1e3]]")]
#[case::decimal_point("5 5 0 0 [[1,1.0],[3,1.0]]")]
#[case::minus_sign("2 2 -1 0 [[1,1]]")]
#[case::separator_and_no_list("2 2,500 0 0 (1, 1) 0")]
fn no_function_passes_a_pair_that_is_misread_as_another_puzzle(#[case] input: &str) {
    fails(judge_a_zero("a.rs", input), &["the pair mine", "has a bad input\nline 1:"]);
}

#[rstest]
#[case::past_an_int("a.c", "2 2 0 0 [[1,4294967297]]")]
#[case::three_numbers_in_a_query("a.js", "2000\n2000\n0\n0\n[[1,1,500],[3,1,500]]")]
#[ignore = "needs other languages"]
fn a_distance_that_would_be_cut_is_a_bad_input(#[case] file: &str, #[case] input: &str) {
    fails(judge_a_zero(file, input), &["the pair mine", "has a bad input\nline "]);
}
