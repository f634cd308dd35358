//! `cargo bench`: times each submission, as a judge builds it, against a floor and a plain solution.

#[expect(dead_code)]
#[clippy::msrv = "1.56"]
#[path = "../../ball-sim/src/main.rs"]
mod ball;
#[expect(dead_code)]
#[path = "../programs/plain-ball-sim.rs"]
mod plain_ball;

use common::ball_sim::{self, random_queries, BILLION};
use common::maze_rooms::{self, Walk};
use common::support::files;
use common::{checks::assert_answers, judge::Settings};
use common::{table_rotate, Case, Problem, Random, Scratch};
use std::fs::File;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

fn main() {
    println!("| Problem | Input | Floor ms | Plain ms | Ours ms | Ours / floor | Plain / ours | Ours MB |");
    println!("|---|---|--:|--:|--:|--:|--:|--:|");
    for (scale, rounds) in [(1, 201), (10, 21)] {
        let random = &mut Random(1);

        let count = 200_000 * scale;
        let queries = random_queries(random, count as usize, BILLION);
        let puzzle = ball_sim::Puzzle::aimed(BILLION, BILLION, [0, 0], queries);
        let listed = puzzle.case(&format!("{count} queries"));
        whole_process("ball-sim", &listed, rounds);
        let name = format!("{count} queries, with spaces");
        let input = listed.input.replace(',', ", ");
        whole_process("ball-sim", &Case { name, input, ..listed.clone() }, rounds);
        let name = format!("{count} queries, counted form");
        whole_process("ball-sim", &Case { name, input: puzzle.counted(), ..listed }, rounds);
        solution_alone(&puzzle, rounds);

        let (size, count) = (100_000 * scale, 300_000 * scale);
        let walks: Vec<Walk> = (0..20).map(|_| Walk::random(random, size, count, 0)).collect();
        let case = maze_rooms::case(&format!("20 x {count} moves, N = {size}"), &walks);
        whole_process("maze-rooms", &case, rounds);

        let (size, count) = ((10_000 * scale).min(30_000), 1000 * scale);
        let puzzle = table_rotate::Puzzle::scattered(random, size, count);
        whole_process("table-rotate", &puzzle.case(&format!("{count} moves, N = {size}")), rounds);
    }
}

fn whole_process(problem: &str, case: &Case, rounds: usize) {
    let plain = match problem {
        "table-rotate" => "table-rotate/exam/boj.rs".to_string(), // It is the usual solution.
        _ => format!("common/programs/plain-{problem}.rs"),
    };
    let built =
        ["common/programs/floor.rs", &plain, &format!("{problem}/src/main.rs")].map(|path| {
            let folder = Scratch::default();
            (folder.compile(&mut Command::new("rustc"), "2021", &files::text_of(path)), folder)
        });
    built[1..].iter().for_each(|(binary, _)| assert_answers(binary, case));

    let input = built[0].1.write("input", &case.input);
    let [floor, plain, ours] = medians(rounds, |which| {
        let run = Command::new(&built[which].0).stdin(File::open(&input).unwrap()).output();
        assert!(run.unwrap().status.success());
    });
    let memory = megabytes(problem, &built[2].0, case);
    let (name, to_floor, gain) = (&case.name, ours / floor, plain / ours);
    println!("| {problem} | {name} | {floor:.2} | {plain:.2} | {ours:.2} | {to_floor:.2} | {gain:.1} | {memory} |");
}

/// The peak memory, as the local judge reports it.
fn megabytes(problem: &str, binary: &Path, case: &Case) -> String {
    let solution = Some(binary.display().to_string());
    let settings = Settings { solution, case: Some(case.name.clone()), ..Settings::default() };
    let report = files::or_fail(Problem::new(problem).with_cases([case.clone()]).report(&settings));
    let figure = report.split_once("memory: ").and_then(|(_, rest)| rest.split_once(" MB"));
    figure.map_or("-", |(megabytes, _)| megabytes).to_string()
}

/// All that Programmers would time.
fn solution_alone(puzzle: &ball_sim::Puzzle, rounds: usize) {
    let (ball_sim::Puzzle { n, m, x, y, queries }, answer) = (puzzle, puzzle.reference());
    let [plain, ours] = medians(rounds, |which| {
        let solution = black_box([plain_ball::solution, ball::solution][which]);
        assert_eq!(solution(*n, *m, *x, *y, queries), answer);
    });
    let (count, gain) = (queries.len(), plain / ours);
    println!("| ball-sim | {count} queries, `solution` alone | - | {plain:.2} | {ours:.2} | - | {gain:.1} | - |");
}

/// Median milliseconds of `N` rivals. They take turns, so that all meet the same noise.
fn medians<const N: usize>(rounds: usize, run: impl Fn(usize)) -> [f64; N] {
    let mut times = [(); N].map(|()| Vec::new());
    for which in (0..N).cycle().take(N * rounds) {
        let start = Instant::now();
        run(which);
        times[which].push(start.elapsed());
    }
    times.map(|mut times| times.select_nth_unstable(rounds / 2).1.as_secs_f64() * 1000.0)
}
