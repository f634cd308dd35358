//! Each file in `exam` passes every case as a source file, in its judge's form.

use crate::{passes, Trial};
use common::{ball_sim, maze_rooms, paths, table_rotate};
use rstest::rstest;

#[track_caller]
fn assert_passes(path: &str, parts: &[&str]) {
    let trial = match path.split('/').next().unwrap() {
        "ball-sim" => Trial::new("ball-sim", ball_sim::cases(), &ball_sim::FORMS),
        "maze-rooms" => Trial::new("maze-rooms", maze_rooms::cases(), &maze_rooms::FORMS),
        _ => Trial::new("table-rotate", table_rotate::cases(), &table_rotate::FORMS),
    };
    assert!(paths::text_of(path).is_ascii(), "a legacy code page could garble it");
    let report = passes(trial.solution(path), parts);
    let objections = report.replace("note: Programmers takes no Rust", "");
    assert!(!objections.contains("note:"), "{report}");
    println!("{report}");
}

#[rstest]
#[case("ball-sim/exam/solution.rs", "form: Programmers' function")]
#[case("maze-rooms/exam/boj.rs", "form: one case")]
#[case("table-rotate/exam/boj.rs", "BOJ 2932 allows 1 s\n")]
fn rust(#[case] path: &str, #[case] part: &str) {
    assert_passes(path, &["passed all", part]);
}

#[rstest]
#[case("ball-sim/exam/solution.c", "form: Programmers' function")]
#[case("ball-sim/exam/solution.cpp", "form: Programmers' function")]
#[case("ball-sim/exam/Solution.java", "form: Programmers' function")]
#[case("ball-sim/exam/solution.py", "form: Programmers' function")]
#[case("ball-sim/exam/solution.js", "form: Programmers' function")]
#[case("maze-rooms/exam/codeground.cpp", "Codeground allows 1 s\n")]
#[case("maze-rooms/exam/Solution.java", "Codeground allows 2 s\n")]
#[ignore = "needs other languages"]
fn ports(#[case] path: &str, #[case] part: &str) {
    assert_passes(path, &["passed all", part]);
}
