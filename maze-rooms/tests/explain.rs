//! Every step that the `explain` example shows, held to a brute force or a reference.

#[expect(dead_code)]
#[path = "../examples/explain.rs"]
mod example;

use common::checks::explain::{check_cases, check_page, output};
use common::maze_rooms::{problem, Walk};
use common::support::text::numbers;
use common::Input;
use example::explain;
use itertools::{iproduct, Itertools};
use std::collections::{HashMap, HashSet};

#[test]
fn explains_the_sample_and_the_generated_cases() {
    check_page(explain, "maze-rooms");
    check_cases(explain, &problem().generated());
}

/// A cell's room: in a small maze by putting all the cells in order, and else by a closed formula.
fn numbering(size: i64) -> impl Fn((i64, i64)) -> i64 {
    let listed = if size <= 30 { size } else { 0 };
    let along = |row: i64, column: i64| if (row + column) % 2 == 1 { row } else { column };
    let cells = iproduct!(0..listed, 0..listed);
    let order = cells.sorted_by_key(|&(row, column)| (row + column, along(row, column)));
    let rooms: HashMap<(i64, i64), i64> = order.zip(1..).collect();
    move |(row, column)| match (listed, row + column) {
        (0, d) => d * (d + 1) / 2 + along(row, column) + 1 - (d + 1 - size).max(0).pow(2),
        _ => rooms[&(row, column)],
    }
}

/// Holds one walk's picture and table to the maze, and gives the last running sum.
fn assert_steps(Walk { size, moves }: &Walk, picture: &str, table: &str) -> i64 {
    let (size, count, room) = (*size, moves.len(), numbering(*size));
    let (mut row, mut column, mut sum) = (0, 0, 0);
    let mut visited = HashSet::new();
    let mut rows = Vec::new();
    for (made, letter) in " ".chars().chain(moves.chars()).enumerate() {
        row += i64::from(letter == 'D') - i64::from(letter == 'U');
        column += i64::from(letter == 'R') - i64::from(letter == 'L');
        let here = room((row, column));
        sum += here;
        visited.extend((size <= 12).then_some(here));
        if count > 20 && made > 5 && made <= count - 5 {
            rows.extend((made == 6).then(|| format!("... {} moves left out", count - 10)));
            continue;
        }
        let diagonal = row + column;
        let far = diagonal.min(size - 1);
        let first = room((far, diagonal - far)).min(room((diagonal - far, far)));
        let runs = ["up", "down"][diagonal as usize % 2];
        let name = if made == 0 { "(start)".into() } else { format!("{made}. {letter}") };
        let counted = format!("{first} + {} = {here}", here - first);
        rows.push(format!("{name} ({row}, {column}) {diagonal} {first} {runs} {counted} {sum}"));
    }
    let printed = table.lines().skip(2).map(|line| line.split_whitespace().join(" "));
    assert_eq!(printed.collect_vec(), rows, "N = {size}");

    let mut drawn = vec![size, size];
    let mut marked = Vec::new();
    if size <= 12 {
        let rooms = iproduct!(0..size, 0..size).map(room).collect_vec();
        marked.extend(rooms.iter().filter(|room| visited.contains(room)));
        drawn.extend(rooms);
    }
    assert_eq!(numbers(picture), drawn, "{picture}");
    let in_brackets = picture.split('[').skip(2).map(|rest| numbers(rest)[0]);
    assert_eq!(in_brackets.collect_vec(), marked, "{picture}");
    *numbers(table).last().unwrap()
}

#[test]
fn every_step_that_explain_shows_is_right() {
    for case in problem().generated() {
        let text = output(explain, &case.input).unwrap();
        let mut parts = text.split("\n\n").tuples();
        let mut answers = case.answer.lines().skip(1).step_by(2);
        let check = |_, walk: Walk| {
            let (picture, table, ending) = parts.next().unwrap();
            let last_sum = assert_steps(&walk, picture, table).to_string();
            assert_eq!([answers.next(), ending.lines().last()], [Some(&*last_sum); 2]);
            Ok(())
        };
        Walk::read_each(&mut Input::of(&case.input), check).unwrap();
    }
}

#[test]
fn explain_gives_only_the_answers_after_20_cases() {
    let text = output(explain, &format!("22 {}", "1 0 ".repeat(22))).unwrap();
    assert!(text.ends_with("steps left out:\nCase #21\n1\nCase #22\n1\n"), "{text}");
}
