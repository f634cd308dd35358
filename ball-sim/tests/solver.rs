//! The solver and the anchor method against brute force, and the binary at our limits.

#[path = "../exam/anchor.rs"]
mod anchor;
#[expect(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use common::ball_sim::{problem, random_queries, Puzzle, BILLION};
use common::support::random::{RANDOM_CASES, TINY_CASES};
use common::{checks::Binary, Random};
use itertools::{iproduct, repeat_n, Itertools};

/// What `main.rs` answers, and what the anchor method does.
fn solve(Puzzle { n, m, x, y, queries }: &Puzzle) -> [i64; 2] {
    [submission::solution, anchor::solution].map(|solution| solution(*n, *m, *x, *y, queries))
}

fn assert_all_agree(puzzle: &Puzzle) {
    let right = puzzle.brute_force();
    assert_eq!(solve(puzzle), [right; 2], "{}", puzzle.case("").input);
    assert_eq!(puzzle.reference(), right, "{}", puzzle.case("").input);
}

#[test]
fn every_axis_of_up_to_six_cells_and_four_queries() {
    let all = iproduct!(0..2, 0..=6).map(|(command, dx)| [command, dx]);
    let lists = (0..=4).flat_map(|count| repeat_n(all.clone(), count).multi_cartesian_product());
    for (queries, m) in iproduct!(lists, 1..=6) {
        for y in 0..m {
            assert_all_agree(&Puzzle { n: 1, m, x: 0, y, queries: queries.clone() });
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
        assert_eq!(solve(&puzzle), [puzzle.reference(); 2], "{}", puzzle.case("").input);
    }
}

#[test]
fn our_limits() {
    let spread = random_queries(&mut Random(2), 2_000_000, 10_000);
    for queries in [spread, [[1, BILLION], [2, BILLION]].repeat(1_000_000)] {
        let puzzle = Puzzle::aimed(BILLION, BILLION, [0, BILLION - 1], queries);
        let listed = puzzle.case("listed");
        assert_eq!(solve(&puzzle), [listed.answer.trim().parse::<i64>().unwrap(); 2]);
        for input in [puzzle.counted(), listed.input.replace(',', ", "), listed.input] {
            Binary::of(problem()).answers(&input, &listed.answer);
        }
    }
}
