//! The binary and the reference against brute force, and the binary at our limits.

use common::maze_rooms::{case, problem, Walk};
use common::{checks::Binary, Random};
use itertools::{iproduct, repeat_n, Itertools};

fn assert_binary_agrees_with_reference(walks: &[Walk]) {
    let case = case("", walks);
    Binary::of(problem()).answers(&case.input, &case.answer);
}

fn assert_all_agree(walks: &[Walk]) {
    for walk in walks {
        assert_eq!(walk.reference(), walk.brute_force(), "{} {}", walk.size, walk.moves);
    }
    assert_binary_agrees_with_reference(walks);
}

#[test]
fn every_tiny_input() {
    let lists = (0..=6).flat_map(|count| repeat_n("UDLR".chars(), count).multi_cartesian_product());
    let walks =
        iproduct!(lists, 1..=4).map(|(moves, size)| Walk { size, moves: moves.iter().collect() });
    assert_all_agree(&walks.filter(Walk::stays_inside).collect_vec());
}

#[test]
fn random_inputs() {
    let random = &mut Random(1);
    let walks = (2..=60).cycle().take(1000).map(|size| {
        let count = random.range(1, 10 * size);
        Walk::random(random, size, count, 80)
    });
    assert_all_agree(&walks.collect_vec());
}

#[test]
fn the_reference_gives_the_known_large_answers() {
    assert_eq!(Walk::of(46_341, &[("D", 46_340), ("R", 46_340)]).reference(), 99_515_680_732_021);
    assert_eq!(Walk::of(2, &[("RL", 150_000)]).reference(), 450_001);
}

#[test]
fn our_limits() {
    let (random, size) = (&mut Random(2), 3_000_000);
    let largest_sum = Walk::of(size, &[("D", size - 1), ("R", 1)]);
    let far_corner = Walk::of(1_000_000, &[("DR", 999_999), ("UD", 500_001)]);
    let long = [largest_sum, far_corner, Walk::random(random, size - 1, 3_000_000, 90)];
    assert_binary_agrees_with_reference(&long);
    let many = (0..100_000).map(|i| Walk::random(random, size - i, i % 5, 0)).collect_vec();
    assert_binary_agrees_with_reference(&many);
}
