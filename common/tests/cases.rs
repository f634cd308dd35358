//! What happens in the generated cases, found out afresh from their text.

use common::{ball_sim, support::text, table_rotate, Case};
use std::collections::BTreeSet;

fn named(start: &str, mut cases: Vec<Case>) -> Vec<Case> {
    cases.retain(|case| case.name.starts_with(start));
    cases
}

/// What happens on the axis whose commands are `back` and `back + 1`, by rolling single balls.
fn fate(size: i64, target: i64, back: i64, queries: &[&[i64]]) -> String {
    let end = |start: i64, queries: &[&[i64]]| {
        queries.iter().fold(start, |cell, query| match query[0] - back {
            0 => (cell - query[1]).max(0),
            1 => (cell + query[1]).min(size - 1),
            _ => cell,
        })
    };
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
    for case in named("random-", ball_sim::cases()) {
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
    let cases = named("random-", ball_sim::cases());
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
    assert!(named("random-", table_rotate::cases()).into_iter().filter(moves_meet).count() > 180);
}
