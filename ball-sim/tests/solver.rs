//! The solver and the anchor method against brute force, the binary at our limits, and `explain`.

#[path = "../exam/anchor.rs"]
mod anchor;
#[expect(dead_code)]
#[path = "../examples/explain.rs"]
mod example;
#[expect(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use common::explain::{check_cases, check_page, output};
use common::problems::ball_sim::{random_queries, Puzzle, BILLION};
use common::support::random::{RANDOM_CASES, TINY_CASES};
use common::{judge, Case, Random, Reader, Run};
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
        judge::check("ball-sim", &listed);
        let input = listed.input.replace(',', ", ");
        judge::check("ball-sim", &Case { input, ..listed.clone() });
        let counted = Case { name: "counted".into(), input: puzzle.counted(), ..listed };
        judge::check("ball-sim", &counted);
    }
}

const EXPLAIN: Run = |source, out| example::explain(&mut Reader::new(source), out);

#[test]
fn explains_the_sample_and_the_judges_cases() {
    check_page(EXPLAIN, "ball-sim");
    check_cases(EXPLAIN, &common::ball_sim::cases());
}

#[test]
fn the_rectangles_area_is_the_answer() {
    for case in common::ball_sim::cases() {
        let text = output(EXPLAIN, &case.input).unwrap();
        let conclusion = match case.answer.trim() {
            "0" => "misses the target".to_string(),
            area => format!(" = {area}.\n"),
        };
        assert!(text.contains(&conclusion), "{}:\n{text}", case.name);
    }
}

#[test]
fn explain_shows_the_replay_missing_the_target() {
    let text = output(EXPLAIN, "1 2 0 0 [[1,1]]").unwrap();
    assert!(text.contains("1. left 1  (0, 0)  1. right 1  (0, 1)  right wall\n"), "{text}");
    assert!(text.contains("The replay ends on (0, 1) and misses the target"), "{text}");
    assert!(text.ends_with(" 0  [A] .\n\nAnswer:\n0\n"), "{text}");
}

#[test]
fn explain_leaves_out_what_is_too_long_or_large() {
    let text = output(EXPLAIN, &format!("1 13 0 0 21 {}", "0 1 ".repeat(21))).unwrap();
    assert!(text.contains("0-7      -5     0-5\n... 11 queries left out\n17. left 1"), "{text}");
    assert!(text.contains("\n... 11 queries left out\n5. right 1"), "{text}");
    assert!(text.ends_with("grid is too large to draw.\n\nAnswer:\n13\n"), "{text}");
}

#[test]
fn explain_refuses_bad_input() {
    let error = output(EXPLAIN, "2 2 2 0 []").unwrap_err();
    assert_eq!(error, r#"line 1: expected x from 0 to 1, found "2""#);
}
