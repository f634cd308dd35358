//! The local judge finds out which form a program speaks, and states every case in it.

use crate::{changed, fails, lacking, passes, unruly, Trial, BALL, MAZE};
use common::{support::files, Scratch};
use rstest::rstest;
use std::process::Command;

const ONE_CASE: &str = "maze-rooms/exam/boj.rs";
const CODEGROUND: &str = "common/programs/plain-maze-rooms.rs";

#[rstest]
#[case::one_case(ONE_CASE, "(4 cases); unset CASE to try the rest\nform: one case")]
#[case::codeground(CODEGROUND, "(2 cases); unset CASE to try the rest\nform: Codeground's")]
fn a_right_command(#[case] path: &str, #[case] part: &str) {
    let folder = Scratch::default();
    let binary = folder.compile(&mut Command::new("rustc"), "2021", &files::text_of(path));
    passes(Trial::brief(MAZE).solution(binary.to_str().unwrap()), &[part]);
}

#[rstest]
#[case::one_case_wrong(ONE_CASE, "(0, 0, 1)", "(0, 0, 0)", "found \"24\"\nform: one case")]
#[case::one_case_crash(ONE_CASE, "words[2]", "words[99]", "\nform: one case")]
#[case::bare_sums(CODEGROUND, "Case #{case}\\n", "", "found \"25\"\nform: Codeground's")]
#[case::hash_and_number(CODEGROUND, "Case #{case}\\n", "#{case} ", "\nhint: Codeground wants")]
#[case::number_and_sum(CODEGROUND, "Case #{case}\\n", "{case} ", "\nhint: Codeground wants")]
#[case::codeground_crash(CODEGROUND, "vec![1]", "vec![]", "\nform: Codeground's")]
fn a_wrong_file_is_failed_in_its_own_form(
    #[case] path: &str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] part: &str,
) {
    fails(Trial::brief(MAZE).file("a.rs", changed(path, old, new)), &[part]);
}

#[rstest]
#[case::from_zero("Case #{case}\\n{sum}\"", "Case #{}\\n{sum}\", case - 1")]
#[case::lower_case("Case #{case}", "case #{case}")]
fn a_wrong_label_in_the_right_place_gets_no_hint(#[case] old: &str, #[case] new: &str) {
    let result = Trial::brief(MAZE).file("a.rs", changed(CODEGROUND, old, new));
    lacking(fails(result, &["expected \"Case #1\", found"]), &["hint"]);
}

#[test]
fn a_silent_command_has_its_form_guessed() {
    fails(Trial::brief(MAZE).solution(&unruly("crash")), &["\nform (a guess"]);
}

#[test]
fn a_rust_file_is_judged_in_both_forms_and_first_where_it_can_be_submitted() {
    let trial = Trial::brief(MAZE);
    let both = ["rest\nform: one case", "it also passed in this form: Codeground's"];
    passes(trial.solution("maze-rooms/src/main.rs"), &both);

    // It is wrong only on the second case, and only where that has a number.
    let slip = "case, walk(input, size + i64::from(moves == 4),";
    let source = changed("maze-rooms/src/main.rs", "case, walk(input, size,", slip);
    let trial = trial.pair("own-1b", "2 1 R", "3");
    let unmarked = source.replace("// ---- Input and main", "//");
    fails(trial.file("a.rs", unmarked), &["wrong answer on own-2", "form: Codeground's"]);
}

#[test]
fn a_right_main_does_not_make_up_for_a_wrong_function() {
    let wrong = "fn solution(_: i32, _: i32, _: i32, _: i32, _: &[[i32; 2]]) -> i64 { 7 }";
    let source = changed("common/programs/plain-ball-sim.rs", "solution(", "right(") + wrong;
    fails(Trial::brief(BALL).file("a.rs", source), &["but solution returned 7"]);
}

#[test]
fn a_main_that_prints_one_samples_answer_is_not_judged() {
    let source = files::text_of("ball-sim/exam/solution.rs") + "fn main() { println!(\"4\"); }";
    let report = passes(Trial::brief(BALL).file("a.rs", source), &["Programmers' function"]);
    lacking(report, &["also passed"]);
}

#[test]
#[ignore = "needs other languages"]
fn python_on_codeground_gets_bojs_addition_to_the_time() {
    let trial = Trial::brief(MAZE).case("own-2");
    let source = "print('Case #1\\n25')";
    passes(trial.file("a.py", source), &["Codeground allows 5 s", "Codeground allows 256 MB"]);
}
