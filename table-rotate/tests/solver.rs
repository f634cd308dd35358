//! The solver against brute force, and the binary at our limits.

#[expect(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use common::problems::table_rotate::Puzzle;
use common::{judge, Random};
use itertools::{iproduct, repeat_n, Itertools};

fn solve(puzzle: &Puzzle) -> Vec<submission::Rotations> {
    let moves = puzzle.moves.iter().map(|&[x, r, c]| submission::Move {
        number: x as i32 - 1,
        row: r as i16 - 1,
        column: c as i16 - 1,
    });
    submission::solve(puzzle.size as i16, &moves.collect_vec())
}

fn assert_all_agree(puzzle: &Puzzle) {
    let solved =
        solve(puzzle).iter().map(|turns| i64::from(turns.right + turns.down)).collect_vec();
    let right = puzzle.brute_force();
    assert_eq!([&solved, &puzzle.reference()], [&right; 2], "{}", puzzle.case("").input);
}

#[test]
fn every_tiny_input() {
    for (size, most) in [(1, 3), (2, 4), (3, 2), (4, 2)] {
        let all = iproduct!(1..=size * size, 1..=size, 1..=size).map(|(x, r, c)| [x, r, c]);
        for moves in (0..=most).flat_map(|k| repeat_n(all.clone(), k).multi_cartesian_product()) {
            assert_all_agree(&Puzzle { size, moves });
        }
    }
}

#[test]
fn random_inputs() {
    let random = &mut Random(1);
    for size in (2..=30).cycle().take(500) {
        let count = random.range(1, 80);
        assert_all_agree(&Puzzle::crowded(random, size, count, 3));
        assert_all_agree(&Puzzle::scattered(random, size, count));
    }
}

#[test]
fn our_limits() {
    judge::check(
        "table-rotate",
        &Puzzle::crowded(&mut Random(2), 30_000, 10_000, 20).case("crowded"),
    );
    let moves = vec![[30_002, 1, 1], [900_000_000, 29_999, 29_999]];
    judge::check("table-rotate", &Puzzle { size: 30_000, moves }.case("largest answer"));
}
