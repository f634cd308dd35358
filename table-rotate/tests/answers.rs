//! The default run: every Rust file to paste, judged as it would be submitted.

use common::table_rotate::problem;
use std::process::ExitCode;

common::pair_tests!("table-rotate", problem());

#[test]
fn judge() -> ExitCode {
    problem().judge()
}

#[test]
fn judge_exam_boj() -> ExitCode {
    problem().judge_file("table-rotate/exam/boj.rs")
}

#[test]
fn reader_is_alive() {
    common::checks::rules::reader_is_alive(problem(), &[]);
}
