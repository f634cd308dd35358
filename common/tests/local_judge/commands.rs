//! Verdicts on commands that misbehave, the settings, and what the report says.

use crate::{fails, lacking, passes, unruly, Trial};
use rstest::rstest;

#[rstest]
fn right(#[values("echo", "'untidy echo'")] mode: &str) {
    let command = unruly(mode);
    let report = passes(Trial::echo().solution(&command), &["\nnote: a command is not held"]);
    assert!(report.starts_with(&format!("SOLUTION={command}: passed all 3 cases\n")), "{report}");
    lacking(report, &["warning"]);
}

#[rstest]
#[case::silent("''", "wrong answer on short (the name is no diagnosis: other mistakes fail this case too)\nline 1: expected \"1\", found no line\n")]
#[case::hint_for_silence("''", "\nhint: it printed nothing.")]
#[case::indented("indent", "wrong answer on short (the name is no diagnosis: other mistakes fail this case too)\nline 1: expected \"1\", found \" 1\"\n")]
#[case::extra_line("extra", &format!("on short (the name is no diagnosis: other mistakes fail this case too)\nline 3: expected no line, found \"{}...\n", "x".repeat(89)))]
#[case::flood("flood", "wrong answer on short (the name is no diagnosis: other mistakes fail this case too)\nstopped for flooding its output\n")]
#[case::crash(
    "crash",
    "runtime error on short (the name is no diagnosis: other mistakes fail this case too)\nexit "
)]
#[case::crash_with_stderr("crash", ": 3\ninput:\n    1\n    2\nstderr:\n    oops\nsaved as ")]
#[case::shell_syntax("crash && echo", "\nhint: SOLUTION runs without a shell")]
fn wrong(#[case] mode: &str, #[case] part: &str) {
    fails(Trial::echo().solution(&unruly(mode)), &[part]);
}

#[rstest]
fn stops_and_saves(#[values("hang", "launch hang")] mode: &str) {
    let trial = Trial::echo().with("TIME_LIMIT", "1.5");
    let input = format!("input:{}\n    ... 99993 more lines\n    1\n", "\n    1".repeat(6));
    let start = "time limit with an input of 200000 bytes, on long (the name is no diagnosis: other mistakes fail this case too)\nstopped after 1.5s; TIME_LIMIT sets this\n";
    let report = fails(
        trial.solution(&unruly(mode)),
        &[start, "or this machine is busy", &input, "output:\n    started\n"],
    );
    assert!(trial.saved("long.in") == trial.cases[0].input);
    assert!(trial.saved("long.out") == trial.cases[0].answer);
    assert_eq!([trial.saved("long.stdout"), trial.saved("long.stderr")], ["started\n", ""]);

    let rerun = report.lines().last().unwrap();
    assert!(["CASE", "1.5", "--test judge"].iter().all(|part| rerun.contains(part)), "{report}");
    assert!(!report.contains("explain"), "this problem has none:\n{report}");
}

#[test]
#[cfg(unix)]
fn what_a_stopped_program_started_is_gone_too() {
    let trial = Trial::echo().with("TIME_LIMIT", "1.5");
    fails(trial.solution(&unruly("launch hang after-launch")), &["output:\n    started\n"]);
    assert!(!crate::is_running("hang after-launch"));
}

#[test]
fn gives_the_command_that_explains() {
    let report = fails(Trial::brief("table-rotate").solution(&unruly("echo")), &["wrong answer"]);
    let explain = report.lines().rev().nth(1).unwrap();
    assert!(explain.contains("--example explain") && explain.contains("first.in"), "{report}");
}

#[test]
fn saves_long_output_whole() {
    let mut trial = Trial::echo();
    trial.cases[1].answer = "3\n".into();
    fails(trial.solution(&unruly("'untidy echo'")), &["stderr:\n    noise\n", "99994 more lines"]);
    assert!(trial.saved("short.stderr") == "noise\n".repeat(100_000));
}

#[test]
fn names_the_file_that_it_cannot_save() {
    let trial = Trial::echo();
    trial.folder.write("saved", "a file, where a folder should be");
    fails(trial.solution(&unruly("indent")), &["wrong answer", "\ncannot write ", "short.in: "]);
}

#[test]
fn one_case_alone() {
    passes(
        Trial::echo().with("CASE", "mid ").solution(&unruly("echo")),
        &["passed CASE=mid alone (1 case);"],
    );
    fails(Trial::echo().with("CASE", "mid").solution(&unruly("indent")), &["wrong answer on mid"]);
    fails(Trial::echo().with("CASE", "mi").solution(&unruly("echo")), &["CASE=mi: no such case"]);
}

#[rstest]
fn bad_time_limit(#[values("soon", "0", "-1", "inf")] text: &'static str) {
    let message = Trial::echo().with("TIME_LIMIT", text).solution("any").unwrap_err();
    assert_eq!(message, format!("TIME_LIMIT must be seconds, not {text:?}"));
}

#[rstest]
fn says_where_it_looked(
    #[values("./missing 1", "missing", "missing.py", "my folder/missing.py", "'open quote")]
    line: &str,
) {
    let message = fails(Trial::echo().solution(line), &[common::root().to_str().unwrap()]);
    assert!(
        message.starts_with(&format!("SOLUTION={line}: ")) && !message.contains('\n'),
        "{message}"
    );
}

#[test]
fn expands_home_and_explains_a_variable() {
    let home = std::env::var(if cfg!(windows) { "USERPROFILE" } else { "HOME" }).unwrap();
    fails(
        Trial::echo().solution("~/no-such-file.py"),
        &[&format!("cannot read {home}/no-such-file.py")],
    );
    fails(Trial::echo().solution("X=1 ./mine"), &["\nhint: SOLUTION runs without a shell"]);
}
