//! The solver and the reference against brute force, and the binary at our limits.

use common::checks::{assert_answers, Binary};
use common::support::files::text_of;
use common::table_rotate::{problem, Puzzle};
use common::{Case, Random, Scratch};
use itertools::{iproduct, repeat_n, Itertools};
use std::process::Command;

/// A start for each puzzle would take minutes, so a copy of `main.rs` calls `run` once for each.
fn assert_all_agree(puzzles: &[Puzzle]) {
    let mut all = Case { name: "all".into(), input: String::new(), answer: String::new() };
    for puzzle in puzzles {
        let case = puzzle.case("");
        assert_eq!(puzzle.reference(), puzzle.brute_force(), "{}", case.input);
        all.input += &case.input;
        all.answer += &case.answer;
    }
    let once = "run(&mut input, &mut out)";
    let for_each = format!("(0..{}).try_for_each(|_| {once})", puzzles.len());
    let source = text_of("table-rotate/src/main.rs").replace(once, &for_each);
    let folder = Scratch::default();
    let binary = folder.compile(Command::new("rustc").arg("-Coverflow-checks"), "2021", &source);
    assert_answers(&binary, &all);
}

#[test]
fn every_tiny_input() {
    let mut puzzles = Vec::new();
    for (size, most) in [(1, 3), (2, 4), (3, 2), (4, 2)] {
        let all = iproduct!(1..=size * size, 1..=size, 1..=size).map(|(x, r, c)| [x, r, c]);
        let lists = (0..=most).flat_map(|k| repeat_n(all.clone(), k).multi_cartesian_product());
        puzzles.extend(lists.map(|moves| Puzzle { size, moves }));
    }
    assert_all_agree(&puzzles);
}

#[test]
fn random_inputs() {
    let random = &mut Random(1);
    let puzzles = (2..=30).cycle().take(500).flat_map(|size| {
        let count = random.range(1, 80);
        [Puzzle::crowded(random, size, count, 3), Puzzle::scattered(random, size, count)]
    });
    assert_all_agree(&puzzles.collect_vec());
}

#[test]
fn our_limits() {
    let crowded = Puzzle::crowded(&mut Random(2), 30_000, 10_000, 20);
    let moves = vec![[30_002, 1, 1], [900_000_000, 29_999, 29_999]];
    for case in [crowded.case("crowded"), Puzzle { size: 30_000, moves }.case("largest answer")] {
        Binary::of(problem()).answers(&case.input, &case.answer);
    }
}
