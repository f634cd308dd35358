//! Each file in `exam` passes every case as a source file, in its judge's form.

use crate::{passes, Trial};
use common::support::files;
use rstest::rstest;

#[track_caller]
fn assert_passes(path: &'static str, parts: &[&str]) {
    let trial = Trial::whole(path.split('/').next().unwrap());
    assert!(files::text_of(path).is_ascii(), "a legacy code page could garble it");
    let report = passes(trial.solution(path), parts);
    let objections = report.replace("note: Programmers takes no Rust", "");
    assert!(!objections.contains("note:"), "{report}");
    println!("{report}");
}

#[rstest]
#[case::ball("ball-sim/exam/solution.rs", "form: Programmers' function")]
#[case::anchor("ball-sim/exam/anchor.rs", "form: Programmers' function")]
#[case::maze("maze-rooms/exam/boj.rs", "form: one case")]
#[case::table("table-rotate/exam/boj.rs", "BOJ 2932 allows 1 s\n")]
fn rust(#[case] path: &'static str, #[case] part: &str) {
    assert_passes(path, &["passed all", part]);
}

#[rstest]
#[case::ball_c("ball-sim/exam/solution.c", "form: Programmers' function")]
#[case::ball_cpp("ball-sim/exam/solution.cpp", "form: Programmers' function")]
#[case::ball_java("ball-sim/exam/Solution.java", "form: Programmers' function")]
#[case::ball_python("ball-sim/exam/solution.py", "form: Programmers' function")]
#[case::ball_javascript("ball-sim/exam/solution.js", "form: Programmers' function")]
#[case::maze_cpp("maze-rooms/exam/codeground.cpp", "Codeground allows 1 s\n")]
#[case::maze_java("maze-rooms/exam/Solution.java", "Codeground allows 2 s\n")]
#[ignore = "needs other languages"]
fn ports(#[case] path: &'static str, #[case] part: &str) {
    assert_passes(path, &["passed all", part]);
}
