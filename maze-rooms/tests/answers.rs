//! The default run: every Rust file to paste, judged as it would be submitted.

use common::maze_rooms::problem;
use std::process::ExitCode;

common::pair_tests!("maze-rooms", problem());

#[test]
fn judge() -> ExitCode {
    problem().judge()
}

#[test]
fn judge_exam_boj() -> ExitCode {
    problem().judge_file("maze-rooms/exam/boj.rs")
}

#[test]
fn reader_is_alive() {
    let alike = ["2\n3 4\nDDRR\n1 0\n", "2\n3\n4\nd D\nr r\n1\n0\n", "2 3 4 DDRR 1 0"];
    common::checks::rules::reader_is_alive(problem(), &alike);
}
