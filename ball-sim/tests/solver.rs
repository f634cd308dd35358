//! The solver against brute force, and the binary at our limits.

#[expect(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use common::problems::ball_sim::{random_queries, Puzzle, BILLION};
use common::support::random::{RANDOM_CASES, TINY_CASES};
use common::{judge, Case, Random};
use itertools::{iproduct, repeat_n, Itertools};

fn solve(puzzle: &Puzzle) -> i64 {
    submission::solution(puzzle.n, puzzle.m, puzzle.x, puzzle.y, &puzzle.queries)
}

fn assert_all_agree(puzzle: &Puzzle) {
    let answers = [solve(puzzle), puzzle.reference()];
    assert_eq!(answers, [puzzle.brute_force(); 2], "{}", puzzle.case("").input);
}

#[test]
fn every_tiny_input() {
    let all = iproduct!(0..4, 0..4).map(|(command, dx)| [command, dx]);
    let lists = (0..=3).flat_map(|count| repeat_n(all.clone(), count).multi_cartesian_product());
    for (queries, n, m) in iproduct!(lists, 1..=3, 1..=4) {
        for (x, y) in iproduct!(0..n, 0..m) {
            assert_all_agree(&Puzzle { n, m, x, y, queries: queries.clone() });
        }
    }
}

#[test]
fn random_inputs() {
    let random = &mut Random(1);
    for index in (1..=TINY_CASES).cycle().take(10_000) {
        assert_all_agree(&Puzzle::random(random, index));
    }
    for index in (TINY_CASES + 1..=RANDOM_CASES).cycle().take(10_000) {
        let puzzle = Puzzle::random(random, index);
        assert_eq!(solve(&puzzle), puzzle.reference(), "{}", puzzle.case("").input);
    }
}

#[test]
fn our_limits() {
    let spread = random_queries(&mut Random(2), 2_000_000, 10_000);
    for queries in [spread, [[1, BILLION], [2, BILLION]].repeat(1_000_000)] {
        let puzzle = Puzzle::aimed(BILLION, BILLION, [0, BILLION - 1], queries);
        let listed = puzzle.case("listed");
        assert_eq!(format!("{}\n", solve(&puzzle)), listed.answer);
        judge::check("ball-sim", &listed);
        let counted = Case { name: "counted".into(), input: puzzle.counted(), ..listed };
        judge::check("ball-sim", &counted);
    }
}
