//! Verdicts on commands that misbehave, the settings, and what the report says.

use crate::{fails, lacking, passes, unruly, Trial};
use rstest::rstest;

/// Cases for a program that echoes. The smallest is not the first.
fn echo() -> Trial {
    let [long, mid] = ["1\n".repeat(100_000), "1\n".repeat(9)];
    Trial::new("echo")
        .pair("long", &long, &long)
        .pair("mid", &mid, &mid)
        .pair("short", "1\n2", "1\n2")
}

#[rstest]
fn right(#[values("echo", "'untidy echo'")] mode: &str) {
    let command = unruly(mode);
    let report = passes(echo().solution(&command), &["\nnote: a command is not held"]);
    assert!(report.starts_with(&format!("SOLUTION={command}: passed all 3 cases\n")), "{report}");
    lacking(report, &["warning"]);
}

#[rstest]
#[case::silent("''", "wrong answer on short\nline 1: expected \"1\", found no line\n")]
#[case::indented("indent", "wrong answer on short\nline 1: expected \"1\", found \" 1\"\n")]
#[case::extra_line("extra", &format!("on short\nline 3: expected no line, found \"{}...\n", "x".repeat(89)))]
#[case::flood("flood", "wrong answer on short\nstopped for flooding its output\n")]
#[case::crash("crash", "runtime error on short\nexit ")]
#[case::crash_with_stderr("crash", ": 3\ninput:\n    1\n    2\nstderr:\n    oops\nsaved as ")]
#[case::shell_syntax("crash && echo", "\nhint: SOLUTION runs without a shell")]
fn wrong(#[case] mode: &str, #[case] part: &str) {
    fails(echo().solution(&unruly(mode)), &[part]);
}

#[test]
fn stops_and_saves() {
    let trial = echo().time_limit(1.5);
    let input = format!("input:{}\n    ... 99993 more lines\n    1\n", "\n    1".repeat(6));
    let start = "time limit with an input of 200000 bytes, on long\nstopped after 1.5s; TIME_LIMIT sets this\n";
    let report = fails(
        trial.solution(&unruly("launch hang after-launch")),
        &[start, "or this machine is busy", &input, "output:\n    started\n"],
    );
    let long = "1\n".repeat(100_000);
    assert!(trial.saved("long.in") == long && trial.saved("long.out") == long);
    assert_eq!([trial.saved("long.stdout"), trial.saved("long.stderr")], ["started\n", ""]);

    let rerun = report.lines().last().unwrap();
    assert!(["CASE", "1.5", "--test judge"].iter().all(|part| rerun.contains(part)), "{report}");
    assert!(!report.contains("explain"), "this problem has none:\n{report}");
    #[cfg(unix)]
    assert!(!crate::is_running("hang after-launch"), "what it started must be gone too");
}

#[test]
fn saves_long_output_whole() {
    let trial = echo().pair("short", "1", "3");
    fails(trial.solution(&unruly("'untidy echo'")), &["stderr:\n    noise\n", "99994 more lines"]);
    assert!(trial.saved("short.stderr") == "noise\n".repeat(100_000));
}

#[test]
fn names_the_file_that_it_cannot_save() {
    let trial = echo();
    trial.folder.write("saved", "a file, where a folder should be");
    fails(trial.solution(&unruly("indent")), &["wrong answer", "\ncannot write ", "short.in: "]);
}

#[rstest]
fn says_where_it_looked(
    #[values("./missing 1", "missing", "missing.py", "my folder/missing.py", "'open quote")]
    line: &str,
) {
    let message = fails(echo().solution(line), &[common::support::paths::root().to_str().unwrap()]);
    assert!(
        message.starts_with(&format!("SOLUTION={line}: ")) && !message.contains('\n'),
        "{message}"
    );
}

#[test]
fn a_missing_path_with_spaces_is_named_whole() {
    let path = common::support::paths::root().join("my folder/missing.py");
    let start = format!("there is no file {}, and as a command: cannot start my,", path.display());
    fails(echo().solution("my folder/missing.py"), &[&start]);
}

#[test]
fn expands_home_and_explains_a_variable() {
    let home = std::env::var(if cfg!(windows) { "USERPROFILE" } else { "HOME" }).unwrap();
    fails(echo().solution("~/no-such-file.py"), &[&format!("cannot read {home}/no-such-file.py")]);
    fails(echo().solution("X=1 ./mine"), &["\nhint: SOLUTION runs without a shell"]);
}
