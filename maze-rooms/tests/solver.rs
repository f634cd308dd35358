//! The solver against brute force, the binary at our limits, and `explain`.

#[expect(dead_code)]
#[path = "../examples/explain.rs"]
mod example;
#[expect(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use common::explain::{check_cases, check_page, output};
use common::problems::maze_rooms::{case, Walk};
use common::{judge, Random, Reader, Run};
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

const EXPLAIN: Run = |source, out| example::explain(&mut Reader::new(source), out);

#[test]
fn explains_the_sample_and_the_judges_cases() {
    check_page(EXPLAIN, "maze-rooms");
    check_cases(EXPLAIN, &common::maze_rooms::cases());
}

#[test]
fn explain_finds_a_room_from_its_diagonal() {
    let text = output(EXPLAIN, "1000 3\nDDD").unwrap();
    let last_move = "3. D     (3, 0)  3         7           down  7 + 3 = 10  18\n";
    assert!(text.ends_with(&format!("{last_move}\nAnswer:\n18\n")), "{text}");
}

#[test]
fn explain_leaves_out_what_is_too_long_or_large() {
    let text = output(EXPLAIN, &format!("13 22 {}", "RL".repeat(11))).unwrap();
    assert!(text.starts_with("The 13 x 13 maze is too large to draw."), "{text}");
    assert!(text.contains("= 2  9\n... 12 moves left out\n18. L"), "{text}");
    let text = output(EXPLAIN, &format!("22 {}", "1 0 ".repeat(22))).unwrap();
    assert!(text.ends_with("steps left out:\nCase #21\n1\nCase #22\n1\n"), "{text}");
}

#[test]
fn explain_refuses_bad_input() {
    assert_eq!(
        output(EXPLAIN, "2 1 U").unwrap_err(),
        r#"line 1: expected move 1 of 1 to stay inside the 2 x 2 maze, found "U""#
    );
}
