//! Verdicts on commands that misbehave, the settings, and what the report says.

use crate::{fails, passes, unruly, Trial};
use common::judge::{paste::Shell, Program, Settings};
use common::{Case, Scratch};
use rstest::rstest;
use std::process::Command;

#[rstest]
fn right(#[values("echo", "'untidy echo'")] mode: &str) {
    let command = unruly(mode);
    let report = passes(Trial::echo().solution(&command), &["\nnote: a command is not held"]);
    assert!(report.starts_with(&format!("SOLUTION={command}: passed all 3 cases\n")), "{report}");
    assert!(!report.contains("warning"), "{report}");
}

#[rstest]
#[case("''", "wrong answer on short\nline 1: expected \"1\", found no line\n")]
#[case("''", "\nhint: it printed nothing.")]
#[case("indent", "wrong answer on short\nline 1: expected \"1\", found \" 1\"\n")]
#[case("extra", &format!("on short\nline 3: expected no line, found \"{}...\n", "x".repeat(89)))]
#[case("flood", "wrong answer on short\nstopped for flooding its output\n")]
#[case("crash", "runtime error on short\nexit ")]
#[case("crash", ": 3\ninput:\n    1\n    2\nstderr:\n    oops\nsaved as ")]
#[case("crash && echo", "\nhint: SOLUTION runs without a shell")]
fn wrong(#[case] mode: &str, #[case] part: &str) {
    fails(Trial::echo().solution(&unruly(mode)), &[part]);
}

#[rstest]
fn stops_and_saves(#[values("hang", "launch hang after-launch")] mode: &str) {
    let trial = Trial::echo().with("TIME_LIMIT", "1.5");
    let input = format!("input:{}\n    ... 99993 more lines\n    1\n", "\n    1".repeat(6));
    let start = format!("time limit on long\nstopped after 1.5s; TIME_LIMIT sets this\n{input}");
    let report = fails(trial.solution(&unruly(mode)), &[&start, "output:\n    started\n"]);
    assert!(trial.saved("long.in") == trial.cases[0].input);
    assert!(trial.saved("long.out") == trial.cases[0].answer);
    assert_eq!([trial.saved("long.stdout"), trial.saved("long.stderr")], ["started\n", ""]);

    let last: Vec<&str> = report.lines().rev().take(2).collect();
    assert!(last[1].contains("--example explain") && last[1].contains("long.in"), "{report}");
    assert!(["CASE", "1.5", "--test judge"].iter().all(|part| last[0].contains(part)), "{report}");
    // Where `pgrep` can tell: what the program started is gone too.
    if mode.starts_with("launch") {
        let left = Command::new("pgrep").args(["-f", "unruly one hang after[-]launch"]).output();
        assert!(left.map_or(true, |left| left.stdout.is_empty()));
    }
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
        &["passed CASE=mid alone"],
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

#[rstest]
#[case(
    Shell::Posix,
    "cargo run -p a --example explain < 'my folder/b.in'",
    r"SOLUTION='python3 it'\''s.py' CASE=b cargo test -p a --test judge"
)]
#[case(
    Shell::PowerShell,
    "Get-Content -LiteralPath 'my folder/b.in' | cargo run -p a --example explain --target-dir target/a",
    "$env:SOLUTION = 'python3 it''s.py'; $env:CASE = 'b'; cargo test -p a --test judge; $env:CASE = $null"
)]
fn commands_to_paste(#[case] shell: Shell, #[case] explain: &str, #[case] rerun: &str) {
    let settings = Settings::from(|name| (name == "SOLUTION").then(|| "python3 it's.py".into()));
    assert_eq!(shell.explain("a", "my folder/b.in"), explain);
    assert_eq!(shell.rerun("a", &settings.unwrap(), "b"), rerun);
}

#[rstest]
#[case(r#"println!("1\n2")"#, None)]
#[case(r#"print!("1\n2")"#, Some("wrong answer"))]
#[case(r#"println!("1\r\n2")"#, Some("wrong answer"))]
#[case(r#"println!("1\n2"); eprintln!("note")"#, Some("runtime error"))]
fn ours_is_held_to_exact_bytes(#[case] body: &str, #[case] verdict: Option<&str>) {
    let folder = Scratch::default();
    let binary =
        folder.compile(&mut Command::new("rustc"), "2021", &format!("fn main() {{ {body} }}"));
    for answer in ["1\n2\n", "1 \n2\n\n"] {
        let case = Case { name: "a".into(), input: String::new(), answer: answer.into() };
        let failure = Program::ours(&binary).attempt(&case).unwrap().err();
        assert_eq!(failure.map(|failure| failure.verdict), verdict);
    }
}
