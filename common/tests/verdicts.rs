//! What the judge says of programs that misbehave.

use common::judge::Program;
use common::{root, Case, Scratch};
use rstest::{fixture, rstest};
use std::process::Command;
use std::{env, fs};

/// A quoted path with a space in it, relative to the workspace's top.
#[fixture]
#[once]
fn unruly() -> String {
    let (folder, path) =
        (Scratch::default(), format!("target/an unruly one{}", env::consts::EXE_SUFFIX));
    let source = include_str!("../programs/unruly.rs");
    fs::rename(folder.compile(&mut Command::new("rustc"), "2021", source), root().join(&path))
        .unwrap();
    format!("\"{path}\"")
}

/// Cases for a program that echoes. The smallest is not the first.
fn cases() -> [Case; 3] {
    let texts =
        [("long", "1\n".repeat(100_000)), ("short", "1\n2\n".into()), ("mid", "1\n".repeat(9))];
    texts.map(|(name, text)| Case { name: name.into(), input: text.clone(), answer: text })
}

#[rstest]
fn passes(unruly: &str, #[values("echo", "'untidy echo'")] mode: &str) {
    let program = Program::parse(&format!(" {unruly}  {mode}")).unwrap();
    assert!(program.judge(&cases()).unwrap().is_none());
}

#[rstest]
#[case("''", "wrong answer", r#"line 1: expected "1", found no line"#)]
#[case("indent", "wrong answer", r#"line 1: expected "1", found " 1""#)]
#[case("extra", "wrong answer", &format!("line 3: expected no line, found \"{}...", "x".repeat(89)))]
#[case("flood", "wrong answer", "stopped for flooding its output")]
#[case("crash", "runtime error", ": 3\n    oops")]
fn fails(unruly: &str, #[case] mode: &str, #[case] verdict: &str, #[case] detail: &str) {
    let cases = cases();
    let failure =
        Program::parse(&format!("{unruly} {mode}")).unwrap().judge(&cases).unwrap().unwrap();
    assert_eq!((failure.verdict, &*failure.case.name), (verdict, "short"));
    assert!(failure.detail.ends_with(detail), "{}", failure.detail);
}

#[rstest]
fn stops_and_reports(unruly: &str, #[values("hang", "launch")] mode: &str) {
    let program = Program::chosen("ours", Some(format!("{unruly} {mode}")), Some("0.3".into()));
    let (program, cases) = (program.unwrap(), cases());
    let report = program.report(mode, &program.judge(&cases).unwrap().unwrap());
    let (start, stem) = ("\n    1".repeat(7), format!("target/judge/{mode}/long"));
    let expected = format!(
        "{unruly} {mode}: time limit on long\nstopped after 300ms; TIME_LIMIT sets this\n\
         input:{start}\n    ... 99992 more lines\n    1\nsaved as {stem}.in and .out"
    );
    assert_eq!(report, expected);
    let saved = Case::read(&root().join(stem).with_extension("in"));
    assert!(saved.input == cases[0].input && saved.answer == cases[0].answer);
    fs::remove_dir_all(root().join("target/judge").join(mode)).unwrap();
    // Where `pgrep` can tell: what the program started is gone too.
    let left =
        Command::new("pgrep").args(["-f", &format!("unruly one hang after-{mode}")]).output();
    assert!(left.map_or(true, |left| left.stdout.is_empty()));
}

#[rstest]
fn bad_time_limit(#[values("soon", "0", "-1", "inf")] text: &str) {
    let message = Program::chosen("ours", None, Some(text.into())).err();
    assert_eq!(message, Some(format!("TIME_LIMIT must be seconds, not {text:?}")));
}

#[rstest]
fn cannot_start(#[values("./missing 1", "'unclosed quote")] line: &str) {
    let message =
        Program::parse(line).and_then(|program| program.judge(&cases()).map(|_| ())).unwrap_err();
    assert!(message.starts_with(&format!("cannot start `{line}`: ")) && !message.contains('\n'));
}

#[rstest]
#[case(r#"print!("1\n2")"#, "wrong answer")]
#[case(r#"println!("1\r\n2")"#, "wrong answer")]
#[case(r#"println!("1\n2"); eprintln!("note")"#, "runtime error")]
fn ours_is_held_to_exact_bytes(#[case] body: &str, #[case] verdict: &str) {
    let folder = Scratch::default();
    let binary =
        folder.compile(&mut Command::new("rustc"), "2021", &format!("fn main() {{ {body} }}"));
    assert_eq!(Program::ours(binary).judge(&cases()[1..2]).unwrap().unwrap().verdict, verdict);
}
