//! table-rotate's cases, and how BOJ takes a solution.

use super::Puzzle;
use crate::judge::problem::{Planned, Tier};
use crate::judge::{Form, Limits};
use crate::support::random::RANDOM_CASES;
use crate::{Case, Input, Problem, Random};

const LARGEST_SIZE: i64 = 10_000;
const MOST_MOVES: i64 = 1000;
/// The most moves in the first random cases.
const FEW_MOVES: i64 = 3;
/// Each time that this many random cases have been made, the later ones may have one move more.
const CASES_PER_MOVE: i64 = 10;
/// How many rows and columns, besides the outermost, the moves of a random case share.
const SHARED_LINES: usize = 2;

const FORMS: [Form; 1] = [Form {
    title: "BOJ 2932",
    limits: |language| Limits::boj(1.0, 128.0, language),
    restate: |case| {
        let puzzle = Puzzle::read(&mut Input::of(&case.input)).ok()?;
        Some(vec![Case { input: puzzle.input(), ..case.clone() }])
    },
    ..Form::BOJ
}];

pub fn problem() -> Problem {
    Problem {
        forms: FORMS.to_vec(),
        generate: |_| generate(),
        reference: Some(super::answer),
        sizes: |input| {
            let Puzzle { size, moves } = Puzzle::read(&mut Input::of(input)).ok()?;
            Some(format!("N = {size} and K = {}", moves.len()))
        },
        fullest_case: "limit-crowded-10000-30",
        ..Problem::new("table-rotate")
    }
}

/// Every input is legal on the judge.
fn generate() -> Vec<Planned> {
    let random = &mut Random(2932);
    let mut cases = Vec::new();
    let (size, most) = (LARGEST_SIZE, MOST_MOVES);
    for number in 1..=4 {
        for [row, column] in [[1, 1], [1, 2], [2, 1], [2, 2]] {
            let puzzle = Puzzle { size: 2, moves: vec![[number, row, column]] };
            let case = puzzle.case(&format!("smallest-{number}-{row}-{column}"));
            cases.push(Planned::ready(Tier::Smallest, case));
        }
    }
    for index in 1..=RANDOM_CASES {
        let size = random.size(index, 2, size);
        let count = random.range(1, FEW_MOVES + index / CASES_PER_MOVE);
        let puzzle = Puzzle::crowded(random, size, count, SHARED_LINES);
        cases.push(Planned::ready(Tier::of_random(index), puzzle.case(&format!("random-{index}"))));
    }

    let mut add = |name: &str, puzzle: Puzzle| {
        cases.push(Planned::ready(Tier::Largest, puzzle.case(&format!("limit-{name}"))));
    };
    for (size, lines) in [(2, 0), (3, 3), (size - 1, 0), (size, 1), (size, 30)] {
        add(&format!("crowded-{size}-{lines}"), Puzzle::crowded(random, size, most, lines));
    }
    add("scattered", Puzzle::scattered(random, size, most));
    // One number moves again and again, each time nearly all the way round.
    let moves = (0..most).map(|i| [size * size, size - 1 - i, size - 1 - i]).collect();
    add("one-number", Puzzle { size, moves });
    let moves = (0..most).map(|i| [size * size, size, size - 1 - i]).collect();
    add("one-row", Puzzle { size, moves });
    // A solution's time may multiply the moves, the length of a turn, and the different asked
    // numbers in the line. Here all 1000 lie in the first row or column, and each turn is 9999.
    for (name, spacing) in [("full-row", 1), ("full-column", size)] {
        let moves = (1..=most).map(|i| [i * spacing + 1, 1, 1]).collect();
        add(name, Puzzle { size, moves });
    }
    // The last of 1000 different numbers is displaced by the first move alone, or the 999th alone.
    for (name, culprit) in [("first-meets-last", 0), ("last-two-meet", most - 2)] {
        let mut moves: Vec<[i64; 3]> = (0..most - 1).map(|i| [i * size + 1, size, i + 2]).collect();
        moves.push([culprit * size + 5000, 1, 1]);
        add(name, Puzzle { size, moves });
    }
    cases
}
