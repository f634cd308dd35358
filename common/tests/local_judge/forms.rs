//! The local judge finds out which form a program speaks, and states every case in it.

use crate::{changed, fails, passes, unruly, Trial};
use common::{support::files, Scratch};
use rstest::rstest;
use std::process::Command;

const ONE_CASE: &str = "maze-rooms/exam/boj.rs";
const CODEGROUND: &str = "common/programs/plain-maze-rooms.rs";

#[rstest]
#[case::one_case(ONE_CASE, "passed all 4 cases\nform: one case")]
#[case::codeground(CODEGROUND, "passed all 2 cases\nform: Codeground's")]
fn a_right_command(#[case] path: &str, #[case] part: &str) {
    let folder = Scratch::default();
    let binary = folder.compile(&mut Command::new("rustc"), "2021", &files::text_of(path));
    passes(Trial::brief("maze-rooms").solution(binary.to_str().unwrap()), &[part]);
}

#[rstest]
#[case::one_case_wrong(
    ONE_CASE,
    "(0, 0, 1)",
    "(0, 0, 0)",
    "wrong answer on second\nline 1: expected \"25\", found \"24\"\nform: one case"
)]
#[case::one_case_crash(ONE_CASE, "words[2]", "words[99]", "\nform: one case")]
#[case::bare_sums(
    CODEGROUND,
    "Case #{case}\\n",
    "",
    "line 1: expected \"Case #1\", found \"25\"\nform: Codeground's"
)]
#[case::hash_and_number(
    CODEGROUND,
    "Case #{case}\\n",
    "#{case} ",
    "\nhint: Codeground wants `Case #1`"
)]
#[case::number_and_sum(
    CODEGROUND,
    "Case #{case}\\n",
    "{case} ",
    "\nhint: Codeground wants `Case #1`"
)]
#[case::codeground_crash(CODEGROUND, "vec![1]", "vec![]", "\nform: Codeground's")]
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
