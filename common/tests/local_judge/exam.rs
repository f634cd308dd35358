//! Each port in `exam` passes every case in its judge's form. The default run judges the Rust files.

use crate::{passes, Trial};
use common::support::files;
use rstest::rstest;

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
    assert!(files::text_of(path).is_ascii(), "a legacy code page could garble it");
    let trial = Trial::whole(path.split('/').next().unwrap());
    let report = passes(trial.solution(path), &["passed all", part]);
    assert!(!report.contains("note:"), "{report}");
}
