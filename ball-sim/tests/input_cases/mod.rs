//! Input forms, and what becomes of untidy and bad input.

use crate::binary;
use rstest::rstest;

common::rule_tests!(binary());

#[rstest]
#[case::table_row("2\t5\t0\t1\t[[3,1],[2,2],[1,1],[2,3],[0,1],[2,1]]\t2", 2)]
#[case::long_result("1 3 0 0 [[0,1]] 1000000000000000000", 2)]
#[case::console("1, 3, 0, 0, [[0, 1], [2, 1]]", 2)]
#[case::label("입력값 〉\t1, 3, 0, 0, [[0, 1], [2, 1]]", 2)]
#[case::typed_label("입력값>1,3,0,0,[[0,1]]", 2)]
#[case::label_and_heading("테스트 1\n입력값 〉\t1, 3, 0, 0, [[0, 1]]", 2)]
#[case::label_and_a_number_a_line("입력값 〉 1\n3\n0\n0\n[[0,1]]", 2)]
#[case::label_without_its_bracket("입력값 1\n3\n0\n0\n[[0,1]]", 2)]
#[case::braces("1, 3, 0, 0, {{0,1},{2,1}}", 2)]
#[case::three_digits_after_a_comma("1,300,0,0,[[0,1],[1,100],[0,200],[2,1]]", 102)]
#[case::three_digits_counted("1,300,0,0,1,1,100", 0)]
#[case::counted("1 3 0 0 2\n0 1\n2 1", 2)]
#[case::pretty_json("1 3 0 0[\n [\n  0,\n  1\n ]\n]", 2)]
#[case::zeros("1 99 0 0 [[0,1],[0,00000000012],[00,01],[0,0],[2,0]]", 15)]
#[case::empty_list("2 5 0 1 []", 1)]
#[case::count_of_zero("2 5 0 1 0", 1)]
fn answers(#[case] input: &str, #[case] answer: i64) {
    binary().answers(input, &format!("{answer}\n"));
}

#[rstest]
#[case::one_query_too_many("1 3 0 0 1\n0 1\n0 1\n", 3)]
#[case::one_number_too_many("1 3 0 0 1\n0 1 0\n", 2)]
#[case::result_on_its_own_line("1 3 0 0 [[0,1]]\n2\n", 2)]
#[case::result_after_a_doubtful_comma("1,300,0,0,[[0,1]]\n2\n", 2)]
#[case::word_after_a_doubtful_comma("1,300,0,0,1,0,1\nend\n", 2)]
#[case::list_closed_twice("1 3 0 0 [[0,1]],[0,1]]\n", 1)]
fn warns(#[case] input: &str, #[case] line: usize) {
    binary().warns(input, "2\n", line);
}

#[rstest]
#[case::no_rows("0 1", r#"n from 1 to 1000000000, found "0""#)]
#[case::too_many_columns("1 1000000001", r#"m from 1 to 1000000000, found "1000000001""#)]
#[case::target_below_the_grid("2 3 2 0 []", r#"x from 0 to 1, found "2""#)]
#[case::target_beside_the_grid("2 3 0 3 []", r#"y from 0 to 2, found "3""#)]
#[case::count_past_the_limit(
    "3 3 0 0 2000001",
    r#""[" or a query count from 0 to 2000000, found "2000001""#
)]
#[case::too_few_queries("3 3 0 0 2 0 1", "a command from 0 to 3, found the end of input")]
#[case::counted_unknown_command("3 3 0 0 1 4 1", r#"a command from 0 to 3, found "4""#)]
#[case::list_never_closed(
    "3 3 0 0 [[0,1]",
    r#""[" to start a query or "]" to end the list, found the end of input"#
)]
fn refuses(#[case] input: &str, #[case] message: &str) {
    binary().refuses(input, &format!("line 1: expected {message}"));
}

/// In the middle of a list.
#[rstest]
#[case::unknown_command("[4,1]", r#"a command from 0 to 3, found "4""#)]
#[case::no_distance("[0,]", r#"dx from 0 to 1000000000, found "]""#)]
#[case::negative_distance("[0,-1]", r#"dx from 0 to 1000000000, found "-1]""#)]
#[case::distance_past_the_limit(
    "[0,1000000001]",
    r#"dx from 0 to 1000000000, found "1000000001]""#
)]
#[case::distance_of_eleven_digits(
    "[0,10000000000]",
    r#"dx from 0 to 1000000000, found "10000000000]""#
)]
#[case::three_numbers("[0,1,2]", r#""]" after a query's two numbers, found "2]""#)]
#[case::no_brackets("0,1", r#""[" to start a query or "]" to end the list, found "0""#)]
#[case::no_stale_hint("[1,100],[4,1]", r#"a command from 0 to 3, found "4""#)]
#[case::thousands("[0,1,000]", r#"a number without a thousands separator, found "000]""#)]
#[case::group_with_a_zero("[1,050]", r#"a number without a thousands separator, found "050]""#)]
fn refuses_the_query(#[case] query: &str, #[case] message: &str) {
    let input = format!("3\n3\n0\n0\n[[0,1],{query},[0,1],[0,1],[0,1]]\n");
    binary().refuses(&input, &format!("line 5: expected {message}"));
}

#[rstest]
#[case::zero_group_in_y("5000\n5000\n0\n1,000\n[[0,999],[2,999]]", 4)]
#[case::millions("1,200,000 5 0 0 [[0,1]]", 1)]
#[case::too_many_numbers("1,500 5000 0 0 [[0,1]]", 1)]
#[case::target_off_the_grid("5,500 3 0 0 [[0,1]]", 1)]
#[case::too_many_lines("5000\n5000\n0\n1,500\n[[0,1]]", 5)]
#[case::listed_distance("5000 5000 0 0 [[0,1,500]]", 1)]
#[case::last_counted_distance("5000 5000 0 0 1\n0 1,500", 2)]
#[case::counted_distance("5000 5000 0 0 2\n0 1,500\n2 1", 2)]
#[case::cut_short("5000 5000 0 1,500", 1)]
fn names_a_thousands_separator(#[case] input: &str, #[case] line: usize) {
    let outcome = binary().outcome(input.as_bytes());
    let (code, stdout, error) = outcome.parts();
    assert_eq!((code, stdout), (Some(1), ""));
    assert!(error.starts_with(&format!("error: line {line}: ")), "{error}");
    assert!(error.contains("thousands separator"), "{error}");
}

#[test]
fn answers_at_the_end_of_the_list() {
    assert_eq!(binary().feed("입력값 〉 1, 3, 0, 0, [[0, 1]]", "").parts(), (Some(0), "2\n", ""));
}

#[test]
fn refuses_one_query_too_many() {
    let list = format!("3 3 0 0 [[0,1]{}]{:20}", ",[0,1]".repeat(2_000_000), "");
    let error = "error: line 1: expected at most 2000000 queries, found more\n";
    assert_eq!(binary().feed(&list, "").parts(), (Some(1), "", error));
}
