//! The local judge finds out which form a program speaks, and states every case in it.

use crate::{changed, fails, passes, unruly, Trial};
use common::judge::Form;
use common::{ball_sim, maze_rooms, paths, table_rotate, Case, Scratch};
use rstest::rstest;
use std::process::Command;

const ONE_CASE: &str = "maze-rooms/exam/boj.rs";
const CODEGROUND: &str = "common/programs/plain-maze-rooms.rs";

#[rstest]
#[case(ONE_CASE, "passed all 4 cases\nform: one case")]
#[case(CODEGROUND, "passed all 2 cases\nform: Codeground's")]
fn a_right_command(#[case] path: &str, #[case] part: &str) {
    let folder = Scratch::default();
    let binary = folder.compile(&mut Command::new("rustc"), "2021", &paths::text_of(path));
    passes(Trial::brief("maze-rooms").solution(binary.to_str().unwrap()), &[part]);
}

#[rstest]
#[case(
    ONE_CASE,
    "(0, 0, 1)",
    "(0, 0, 0)",
    "wrong answer on second\nline 1: expected \"25\", found \"24\"\nform: one case"
)]
#[case(ONE_CASE, "words[2]", "words[99]", "\nform: one case")]
#[case(
    CODEGROUND,
    "Case #{case}\\n",
    "",
    "line 1: expected \"Case #1\", found \"25\"\nform: Codeground's"
)]
#[case(CODEGROUND, "vec![1]", "vec![]", "\nform: Codeground's")]
fn a_wrong_file_is_failed_in_its_own_form(
    #[case] path: &str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] part: &str,
) {
    fails(Trial::brief("maze-rooms").file("a.rs", changed(path, old, new)), &[part]);
}

#[test]
fn a_silent_command_has_its_form_guessed() {
    fails(Trial::brief("maze-rooms").solution(&unruly("crash")), &["\nform (a guess"]);
}

#[test]
fn a_file_that_speaks_both_is_judged_where_it_can_be_submitted() {
    let trial = Trial::brief("maze-rooms").with("CASE", "first");
    passes(
        trial.solution("maze-rooms/src/main.rs"),
        &["passed CASE=first alone", "form: one case"],
    );
}

#[test]
fn the_one_case_form_loses_no_walk() {
    for case in maze_rooms::cases().iter().filter(|case| case.name.starts_with("limit-")) {
        let parts = (maze_rooms::FORMS[1].restate)(case).unwrap();
        let input: String = parts.iter().map(|part| &*part.input).collect();
        assert!(format!("{}\n{input}", parts.len()) == case.input, "{}", case.name);
        let sums = parts.iter().map(|part| part.answer.trim());
        assert!(sums.eq(case.answer.lines().skip(1).step_by(2)), "{}", case.name);
    }
}

/// Our binaries take these, so users may have stored them. Their programs get the judge's form.
#[rstest]
#[case(&ball_sim::FORMS[0], "n m x y queries result\n1 3 0 0 [[0, 1]] 2\n", "2\n", ["1\n3\n0\n0\n[[0,1]]\n", "2\n"])]
#[case(&ball_sim::FORMS[0], "입력값 〉 1\n3, 0, 0, {{0,1}}\n", "2\n", ["1\n3\n0\n0\n[[0,1]]\n", "2\n"])]
#[case(&ball_sim::FORMS[1], "1 3 0 0 1\n0 1\n", "2\n", ["1\n3\n0\n0\n[[0,1]]\n", "2\n"])]
#[case(&maze_rooms::FORMS[0], "예제 입력 1\n3 4\ndd rr\n", "25\n", ["1\n3 4\nDDRR\n", "Case #1\n25\n"])]
#[case(&maze_rooms::FORMS[1], "1 3 4 DDRR\n", "Case #1\n25\n", ["3 4\nDDRR\n", "25\n"])]
#[case(&table_rotate::FORMS[0], "예제 입력 1\n\n4 1 6 3 4\n", "3\n", ["4 1\n6 3 4\n", "3\n"])]
fn stored_pairs_are_restated(
    #[case] form: &Form,
    #[case] input: &str,
    #[case] answer: &str,
    #[case] expected: [&str; 2],
) {
    let case = Case { name: "a".into(), input: input.into(), answer: answer.into() };
    let restated = &(form.restate)(&case).unwrap()[0];
    assert_eq!([&restated.input, &restated.answer], expected);
}
