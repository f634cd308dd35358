//! The solver against brute force, and the binary at our limits.

#[expect(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use common::problems::maze_rooms::{case, Walk};
use common::{judge, Random};
use itertools::{iproduct, repeat_n, Itertools};
use std::io::Cursor;

/// The sum by `step`, and what `run` prints.
fn solve(Walk { size, moves }: &Walk) -> (Option<i64>, String) {
    let mut walk = submission::Walk::new(*size);
    let sum = moves.bytes().all(|letter| walk.step(letter)).then(|| walk.sum);
    let (input, mut out) = (Cursor::new(format!("{size} {} {moves}\n", moves.len())), Vec::new());
    let _ = submission::run(&mut submission::Input::new(Box::new(input)), &mut out);
    (sum, String::from_utf8(out).unwrap())
}

fn assert_all_agree(walk: &Walk) {
    let sum = walk.stays_inside().then(|| walk.brute_force());
    let printed = sum.map_or(String::new(), |sum| format!("{sum}\n"));
    assert_eq!(solve(walk), (sum, printed), "{} {}", walk.size, walk.moves);
    assert_eq!(sum.map(|_| walk.reference()), sum);
}

#[test]
fn every_tiny_input() {
    let lists = (0..=6).flat_map(|count| repeat_n("UDLR".chars(), count).multi_cartesian_product());
    for (moves, size) in iproduct!(lists, 1..=4) {
        assert_all_agree(&Walk { size, moves: moves.iter().collect() });
    }
}

#[test]
fn random_inputs() {
    let random = &mut Random(1);
    for size in (2..=60).cycle().take(1000) {
        let count = random.range(1, 10 * size);
        assert_all_agree(&Walk::random(random, size, count, 80));
    }
}

#[test]
fn the_reference_gives_the_known_large_answers() {
    assert_eq!(Walk::of(46_341, &[("D", 46_340), ("R", 46_340)]).reference(), 99_515_680_732_021);
    assert_eq!(Walk::of(2, &[("RL", 150_000)]).reference(), 450_001);
}

#[test]
fn our_limits() {
    let (random, size) = (&mut Random(2), 1_000_000);
    let largest_sum = Walk::of(size, &[("DR", size - 1), ("UD", 500_001)]);
    let long = [largest_sum, Walk::random(random, size - 1, 3_000_000, 90)];
    judge::check("maze-rooms", &case("long", &long));
    let many = (0..100_000).map(|i| Walk::random(random, size - i, i % 5, 0)).collect_vec();
    judge::check("maze-rooms", &case("many", &many));
}
