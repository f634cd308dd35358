//! `cargo bench --bench rounds`: times whole rounds of the local judge, the build included.
//!
//! The baseline is the same program, started once for each case, in turn. The local judge does
//! that itself when it is given the cases as a plain list.

use common::judge::Settings;
use common::support::files::{or_fail, text_of};
use common::{ball_sim, maze_rooms, table_rotate, Case, Problem, Scratch};
use std::time::Instant;

/// A problem as the local judge knows it, and all its cases.
type Setting = (fn() -> Problem, fn() -> Vec<Case>);

const BALL: Setting = (ball_sim::problem, ball_sim::cases);
const MAZE: Setting = (maze_rooms::problem, maze_rooms::cases);
const TABLE: Setting = (table_rotate::problem, table_rotate::cases);

fn main() {
    println!("| Program | In turn, s | Ours, s | Times as fast |");
    println!("|---|--:|--:|--:|");
    for (title, setting, path) in [
        ("ball-sim, Python", BALL, "ball-sim/exam/solution.py"),
        ("ball-sim, Java", BALL, "ball-sim/exam/Solution.java"),
        ("ball-sim, JavaScript", BALL, "ball-sim/exam/solution.js"),
        ("maze for BOJ, Java", MAZE, "common/programs/PlainMaze.java"),
        ("maze for Codeground, Java", MAZE, "maze-rooms/exam/Solution.java"),
        ("table, Python", TABLE, "common/programs/plain-table-rotate.py"),
    ] {
        compare(title, setting, path, "passed all");
    }
    let folder = Scratch::default();
    let right = text_of("ball-sim/exam/Solution.java");
    let narrow = folder.write(
        "a.java",
        right
            .replace("private long count", "private int count")
            .replace("return last - first + 1", "return (int) (last - first + 1)"),
    );
    compare(
        "ball-sim, Java, with a 32-bit product",
        BALL,
        &narrow.to_string_lossy(),
        "wrong answer",
    );
}

fn compare(title: &str, (problem, cases): Setting, path: &str, verdict: &str) {
    let settings = or_fail(Settings::from(|name| (name == "SOLUTION").then(|| path.to_string())));
    let seconds = |prepare: &dyn Fn() -> Problem| {
        let start = Instant::now();
        let (Ok(report) | Err(report)) = prepare().report(&settings);
        assert!(report.contains(verdict), "{report}");
        start.elapsed().as_secs_f64()
    };
    let in_turn = seconds(&|| problem().only(cases()));
    let ours = seconds(&problem);
    println!("| {title} | {in_turn:.1} | {ours:.1} | {:.1} |", in_turn / ours);
}
