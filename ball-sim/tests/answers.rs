//! The default run: every Rust file to paste, judged as it would be submitted.

use common::ball_sim::problem;
use std::process::ExitCode;

common::pair_tests!("ball-sim", problem());

#[test]
fn judge() -> ExitCode {
    problem().judge()
}

#[test]
fn judge_exam_solution() -> ExitCode {
    problem().judge_file("ball-sim/exam/solution.rs")
}

#[test]
fn judge_exam_anchor() -> ExitCode {
    problem().judge_file("ball-sim/exam/anchor.rs")
}

#[test]
fn reader_is_alive() {
    let alike = [
        "7\n9\n0\n8\n[[2,2],[1,4]]\n",
        "7, 9, 0 ,8, {{2, 2}, {1, 4}} 15",
        "7 9 0 8 2 2 2 1 4",
        "7,9,0,008,[[2,2],[1,4]],15",
        "입력값 〉 7\n9 0 8 [[2,2],[1,4]]",
    ];
    common::checks::rules::reader_is_alive(problem(), &alike);
}
