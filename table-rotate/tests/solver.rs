//! The solver against brute force, the binary at our limits, and `explain`.

#[expect(dead_code)]
#[path = "../examples/explain.rs"]
mod example;
#[expect(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use common::explain::{check_cases, check_page, output};
use common::problems::table_rotate::Puzzle;
use common::{judge, Random, Reader, Run};
use itertools::{iproduct, repeat_n, Itertools};

fn assert_all_agree(puzzle: &Puzzle) {
    let moves = puzzle.moves.iter().map(|&[x, r, c]| submission::Move {
        number: x as i32 - 1,
        row: r as i16 - 1,
        column: c as i16 - 1,
    });
    let solved = submission::solve(puzzle.size as i16, &moves.collect_vec());
    let solved = solved.iter().map(|turns| i64::from(turns.right + turns.down)).collect_vec();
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

const EXPLAIN: Run = |source, out| example::explain(&mut Reader::new(source), out);

#[test]
fn explains_the_sample_and_the_judges_cases() {
    check_page(EXPLAIN, "table-rotate");
    check_cases(EXPLAIN, &common::table_rotate::cases());
}

/// Row 1 goes right by one, taking 2 along, and then column 2 goes down, taking 102 along.
#[test]
fn explain_follows_the_waiting_numbers_without_a_picture() {
    let text = output(EXPLAIN, "100 5\n1 2 2\n2 1 3\n102 3 2\n555 6 55\n2 1 3").unwrap();
    assert!(text.contains("down 1.\nWaiting numbers displaced: 2 to (1, 3), 102 to (3, 2).\n"));
    assert_eq!(text.matches("No waiting number is displaced.").count(), 4, "{text}");
}

#[test]
fn explain_leaves_out_what_is_too_long_or_large() {
    let text = output(EXPLAIN, &format!("13 21 {}", "1 1 1 ".repeat(21))).unwrap();
    assert!(text.starts_with("The 13 x 13 table is too large to draw.\n\nMove 1:"), "{text}");
    assert!(text.contains("displaced.\n\n... 11 moves left out\n\nMove 17:"), "{text}");
    let one_row: String = (1..=30).map(|number| number.to_string() + " 1 2 ").collect();
    let text = output(EXPLAIN, &format!("50 30 {one_row}")).unwrap();
    assert!(text.contains("6 to (1, 7), ... 19 left out, 26 to (1, 27)"), "{text}");
}

#[test]
fn explain_refuses_bad_input() {
    let error = output(EXPLAIN, "4 1 17 1 1").unwrap_err();
    assert_eq!(error, r#"line 1: expected X from 1 to 16, found "17""#);
}
