//! `cargo bench --bench rounds`: times whole rounds of the local judge, the build included.
//!
//! The baseline is the same program, started once for each generated case, in turn. The local judge
//! does that itself with cases that are added to a problem.

use common::{ball_sim, judge::Settings, maze_rooms, table_rotate, Case, Problem};
use std::time::Instant;

fn main() {
    println!("| Program | In turn, s | Ours, s | Times as fast |");
    println!("|---|--:|--:|--:|");
    compare("ball-sim, Python", ball_sim::problem(), "ball-sim/exam/solution.py");
    compare("ball-sim, Java", ball_sim::problem(), "ball-sim/exam/Solution.java");
    compare("ball-sim, JavaScript", ball_sim::problem(), "ball-sim/exam/solution.js");
    compare("maze for BOJ, Java", maze_rooms::problem(), "common/programs/PlainMaze.java");
    compare("maze for Codeground, Java", maze_rooms::problem(), "maze-rooms/exam/Solution.java");
    compare("table, Python", table_rotate::problem(), "common/programs/plain-table-rotate.py");
}

fn compare(title: &str, problem: Problem, path: &str) {
    let seconds = |problem: &Problem, case: Option<String>| {
        let start = Instant::now();
        let settings = Settings { solution: Some(path.to_string()), case, ..Settings::default() };
        problem.report(&settings).unwrap();
        start.elapsed().as_secs_f64()
    };
    let ours = seconds(&problem, None);
    let renamed = |case: Case| Case { name: format!("turn-{}", case.name), ..case };
    let copies = problem.generated().into_iter().map(renamed);
    let in_turn = seconds(&problem.with_cases(copies), Some("turn-*".to_string()));
    println!("| {title} | {in_turn:.1} | {ours:.1} | {:.1} |", in_turn / ours);
}
