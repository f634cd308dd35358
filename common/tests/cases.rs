//! What happens in the generated cases, found out afresh from their text.

use common::{ball_sim, maze_rooms, support::text, table_rotate, Case, Problem};
use rstest::rstest;
use std::collections::BTreeSet;

/// A problem's generated cases whose names have this `start`.
fn named(problem: Problem, start: &str) -> Vec<Case> {
    let mut cases = problem.generated();
    cases.retain(|case| case.name.starts_with(start));
    assert!(!cases.is_empty(), "{start}");
    cases
}

/// Where the ball from `start` ends, on the axis whose commands are `back` and `back + 1`.
fn end(size: i64, back: i64, start: i64, queries: &[&[i64]]) -> i64 {
    queries.iter().fold(start, |cell, query| match query[0] - back {
        0 => (cell - query[1]).max(0),
        1 => (cell + query[1]).min(size - 1),
        _ => cell,
    })
}

/// What happens on the axis whose commands are `back` and `back + 1`, by rolling single balls.
fn fate(size: i64, target: i64, back: i64, queries: &[&[i64]]) -> String {
    let end = |start: i64, queries: &[&[i64]]| end(size, back, start, queries);
    let reach = |queries: &[&[i64]]| (end(0, queries)..=end(size - 1, queries)).contains(&target);
    let Some(at) = (0..queries.len()).rfind(|&at| !reach(&queries[at..])) else {
        let both_win = |a: i64, b: i64| [a, b].iter().all(|&start| end(start, queries) == target);
        let [low, high] = [both_win(0, 1), both_win(size - 2, size - 1)].map(|it| it && size > 1);
        return format!("gathers at the low end: {low}; at the high end: {high}");
    };
    let (command, dx) = (queries[at][0], queries[at][1]);
    let by_one = reach(&[&[&[command, dx - 1][..]], &queries[at + 1..]].concat());
    let (is_first, is_last) = (at == 0, at == queries.len() - 1);
    let turn = if is_last {
        "first"
    } else if is_first {
        "last"
    } else {
        "between"
    };
    format!("missed after command {command}; by one: {by_one}; undone {turn}")
}

#[test]
fn the_balls_cases_cross_every_fate_on_grids_that_are_not_square() {
    let mut pairs = BTreeSet::new();
    for case in named(ball_sim::problem(), "random-") {
        let numbers = text::numbers(&case.input);
        let [n, m, x, y] = numbers[..4].try_into().unwrap();
        let queries: Vec<&[i64]> = numbers[4..].chunks(2).collect();
        assert!(n != m && queries.iter().all(|query| query[1] >= 1), "{}", case.name);
        pairs.insert([fate(n, x, 2, &queries), fate(m, y, 0, &queries)]);
    }
    // An axis has 4 ways to reach the target, and 4 ways to miss it at each of 3 turns.
    // Only one of the axes can miss at the first turn, and only one at the last.
    assert_eq!(pairs.len(), 16 * 16 - 2 * 4 * 4, "{pairs:#?}");
}

#[test]
fn a_third_of_the_balls_random_cases_have_starts_to_count() {
    let cases = named(ball_sim::problem(), "random-");
    assert!(3 * cases.iter().filter(|case| case.answer != "0\n").count() >= cases.len());
}

/// Moves meet if the answers differ from those of each move made on a fresh table.
#[test]
fn most_of_the_tables_random_cases_have_moves_that_meet() {
    let moves_meet = |case: &Case| {
        let numbers = text::numbers(&case.input);
        let alone =
            |m: &[i64]| table_rotate::Puzzle { size: numbers[0], moves: vec![[m[0], m[1], m[2]]] };
        numbers[2..].chunks(3).map(|m| alone(m).case("").answer).collect::<String>() != case.answer
    };
    assert!(named(table_rotate::problem(), "random-").into_iter().filter(moves_meet).count() > 180);
}

/// The case has many queries, long rolls, and at every step many cells that lead to the target.
#[test]
fn the_balls_factors_are_all_large_at_once_on_each_axis() {
    let numbers = text::numbers(&named(ball_sim::problem(), "limit-wide-there-and-back")[0].input);
    let queries: Vec<&[i64]> = numbers[4..].chunks(2).collect();
    assert!(queries.len() == 200_000 && queries.iter().all(|query| query[1] >= 400_000_000));
    for (size, target, back) in [(numbers[0], numbers[2], 2), (numbers[1], numbers[3], 0)] {
        for made in [0, 1, 2, 3, 100_000, 199_996] {
            let wins = |start| end(size, back, start, &queries[made..]) == target;
            assert!(wins(0) && wins(300_000_000), "after {made} queries");
        }
    }
}

/// Each walk makes many moves to different rooms, which lie on late diagonals and far along them.
#[rstest]
fn the_mazes_factors_are_all_large_at_once_in_each_direction(#[values(0, 1)] which: usize) {
    let input = &named(maze_rooms::problem(), "limit-longest-diagonal")[which].input;
    let mut cell = [0, 0];
    let mut rooms = BTreeSet::new();
    for letter in input.split_whitespace().last().unwrap().chars() {
        cell[0] += i64::from(letter == 'D') - i64::from(letter == 'U');
        cell[1] += i64::from(letter == 'R') - i64::from(letter == 'L');
        rooms.insert(cell);
    }
    assert!(rooms.len() > 299_000);
    let is_far = |[row, column]: &&[i64; 2]| *row.min(column) > 25_000 && row + column > 99_000;
    assert!(rooms.iter().filter(is_far).count() > 99_000);
    assert_eq!(cell[which], 99_999, "the two walks end on opposite sides");
}

/// Each case has many moves, long turns, and many different numbers in the line that turns.
#[rstest]
#[case::row("limit-full-row", |index| index / 10_000)]
#[case::column("limit-full-column", |index| index % 10_000)]
fn the_tables_factors_are_all_large_at_once_on_each_axis(
    #[case] name: &str,
    #[case] line_of: fn(i64) -> i64,
) {
    let case = &named(table_rotate::problem(), name)[0];
    let asked: BTreeSet<i64> = text::numbers(&case.input)[2..].chunks(3).map(|m| m[0]).collect();
    assert!(asked.len() == 1000 && asked.iter().all(|number| line_of(number - 1) == 0));
    assert_eq!(case.answer, "9999\n".repeat(1000));
}
