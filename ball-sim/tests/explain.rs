//! Every step that the `explain` example shows, held to a brute force or a reference.

#[expect(dead_code)]
#[path = "../examples/explain.rs"]
mod example;

use common::ball_sim::{problem, random_queries, Puzzle, BILLION};
use common::checks::explain::{check_cases, check_page, output};
use common::{Case, Input, Random};
use example::explain;
use itertools::{iproduct, Itertools};

#[test]
fn explains_the_sample_and_the_generated_cases() {
    check_page(explain, "ball-sim");
    check_cases(explain, &problem().generated());
}

/// One axis of a puzzle. All that the tests expect of `explain` comes from rolling single balls.
#[derive(Clone, Copy)]
struct Axis {
    size: i64,
    target: i64,
    /// The command towards cell 0.
    back: i32,
}

const WAYS: [&str; 4] = ["left", "right", "up", "down"];
const WALLS: [&str; 4] = ["left", "right", "top", "bottom"];

impl Axis {
    fn rows_and_columns(&Puzzle { n, m, x, y, .. }: &Puzzle) -> [Axis; 2] {
        let axis =
            |size: i32, target: i32, back| Axis { size: size.into(), target: target.into(), back };
        [axis(n, x, 2), axis(m, y, 0)]
    }

    fn distance(self, [command, dx]: [i32; 2]) -> i64 {
        i64::from(dx) * (i64::from(command == self.back + 1) - i64::from(command == self.back))
    }

    fn end(self, start: i64, queries: &[[i32; 2]]) -> i64 {
        queries
            .iter()
            .fold(start, |cell, &query| (cell + self.distance(query)).clamp(0, self.size - 1))
    }

    /// The first and the last start that end on the target. A small axis has every ball rolled.
    fn winners(self, queries: &[[i32; 2]]) -> Option<(i64, i64)> {
        if self.size <= 100 {
            let wins = |&start: &i64| self.end(start, queries) == self.target;
            return (0..self.size).filter(wins).minmax().into_option();
        }
        let ending_before = |cell: i64| {
            let (mut low, mut high) = (0, self.size);
            while low < high {
                let middle = (low + high) / 2;
                if self.end(middle, queries) < cell {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            low
        };
        let (first, last) = (ending_before(self.target), ending_before(self.target + 1) - 1);
        (first <= last).then_some((first, last))
    }
}

fn span(cells: Option<(i64, i64)>) -> String {
    cells.map_or("none".into(), |(first, last)| [first, last].iter().dedup().join("-"))
}

fn label(index: usize, [command, dx]: [i32; 2]) -> String {
    format!("{}. {} {dx}", index + 1, WAYS[command as usize])
}

fn measured([rows, columns]: [(i64, i64); 2]) -> String {
    let [height, width] = [rows, columns].map(|(first, last)| last - first + 1);
    let area = format!("{height} x {width} = {}", height * width);
    format!("rows {}, columns {}, with area {area}.", span(Some(rows)), span(Some(columns)))
}

/// Holds the table under `title` to `row(0)` up to `row(count)`, and gives the lines below it.
fn assert_table<'a>(
    text: &'a str,
    title: &str,
    count: usize,
    row: impl Fn(usize) -> String,
) -> Vec<&'a str> {
    let part = text.split("\n\n").find(|part| part.starts_with(title)).unwrap();
    let mut expected =
        (0..=count).filter(|&at| count <= 20 || at <= 5 || at > count - 5).map(row).collect_vec();
    if count > 20 {
        expected.insert(6, format!("... {} queries left out", count - 10));
    }
    let mut lines = part.lines().skip(2);
    for row in expected {
        assert_eq!(lines.next().unwrap().split_whitespace().join(" "), row.trim_end(), "{text}");
    }
    lines.collect()
}

fn assert_interval_steps(puzzle: &Puzzle, text: &str) {
    let (queries, axes) = (&puzzle.queries, Axis::rows_and_columns(puzzle));
    let leading = |index: usize| axes.map(|axis| axis.winners(&queries[index..]));
    let emptied = (0..queries.len()).rfind(|&index| leading(index).contains(&None));
    let below =
        assert_table(text, "The interval method", queries.len() - emptied.unwrap_or(0), |undone| {
            let index = queries.len() - undone;
            let [rows, columns] = leading(index).map(span);
            match undone {
                0 => format!("(target) {rows} {columns}"),
                _ => format!(
                    "{} {rows} {columns} {}",
                    label(index, queries[index]),
                    notes(axes, &queries[index..])
                ),
            }
        });
    let conclusion = match emptied {
        Some(index) => {
            format!("An interval becomes empty at query {}, so stop: the answer is 0.", index + 1)
        }
        None => format!("The starts are {}", measured(leading(0).map(Option::unwrap))),
    };
    assert_eq!(below, [conclusion], "{text}");
}

/// What undoing the first of the `queries` does to the cells that win under the rest.
fn notes(axes: [Axis; 2], queries: &[[i32; 2]]) -> String {
    let command = queries[0][0] as usize;
    let axis = axes[1 - command / 2];
    let (first, last) = axis.winners(&queries[1..]).unwrap();
    let moved = [first, last].map(|cell| cell - axis.distance(queries[0]));
    let [near, far] = [command % 2, 1 - command % 2];
    let (names, walls) = (["`first`", "`last`"], [0, axis.size - 1]);
    let is_held = [first, last][near] == walls[near];
    let is_cut = !(0..axis.size).contains(&moved[far]);
    let notes = [
        is_held.then(|| format!("the {} wall holds {}", WALLS[command], names[near])),
        is_cut.then(|| format!("the grid cuts {} from {}", names[far], moved[far])),
        axis.winners(queries).is_none().then(|| {
            format!("empty: `first` is {}, `last` is {}", moved[0].max(0), moved[1].min(walls[1]))
        }),
    ];
    notes.into_iter().flatten().join("; ")
}

fn assert_forward_steps(puzzle: &Puzzle, text: &str) {
    let queries = &puzzle.queries;
    let below = assert_table(text, "The forward method", queries.len(), |count| {
        let made = &queries[..count];
        let [rows, columns] = Axis::rows_and_columns(puzzle).map(|axis| {
            let balls = span(Some((axis.end(0, made), axis.end(axis.size - 1, made))));
            let shift: i64 = made.iter().map(|&query| axis.distance(query)).sum();
            format!("{balls} {shift:+} {}", span(axis.winners(made)))
        });
        let name = made.last().map_or("(start)".into(), |&query| label(count - 1, query));
        format!("{name} {rows} {columns}")
    });
    assert!(below.is_empty(), "{text}");
}

fn assert_anchor_steps_and_picture(puzzle: &Puzzle, text: &str) {
    let (queries, axes) = (&puzzle.queries, Axis::rows_and_columns(puzzle));
    let count = queries.len();
    let reversed = queries.iter().rev().map(|&[command, dx]| [command ^ 1, dx]).collect_vec();
    let walked = |made: usize| axes.map(|axis| axis.end(axis.target, &reversed[..made]));
    let (target, anchor) = (walked(0), walked(count));
    let replayed = |made: usize| [0, 1].map(|at| axes[at].end(anchor[at], &queries[..made]));
    let place = |[row, column]: [i64; 2]| format!("({row}, {column})");
    // A wall is touched if the ball cannot go on in the query's direction.
    let touched = |index: usize| {
        let (cell, command) = (replayed(index + 1), queries[index][0]);
        let is_stuck = (0..2).all(|at| axes[at].end(cell[at], &[[command, 1]]) == cell[at]);
        is_stuck.then_some(command as usize)
    };
    let below = assert_table(text, "The anchor method", count, |made| {
        let [back, replay] = [walked(made), replayed(made)].map(place);
        let Some(index) = made.checked_sub(1) else {
            return format!("(target) {back} (anchor) {replay}");
        };
        let wall = touched(index).map_or(String::new(), |wall| format!("{} wall", WALLS[wall]));
        let [undone, redone] = [label(count - made, reversed[index]), label(index, queries[index])];
        format!("{undone} {back} {redone} {replay} {wall}")
    });

    let winners = axes.map(|axis| axis.winners(queries));
    if let [Some(rows), Some(columns)] = winners {
        let walls = (0..count).filter_map(touched).sorted().dedup().map(|wall| WALLS[wall]);
        let walls = walls.pad_using(1, |_| "none").join(", ");
        assert!(below[0].ends_with(&format!("the walls touched: {walls}.")), "{text}");
        assert_eq!(below[1], format!("The rectangle is {}", measured([rows, columns])));
    } else {
        let miss = format!("The replay ends on {} and misses", place(replayed(count)));
        assert!(below[0].starts_with(&miss), "{text}");
    }

    let Puzzle { n, m, .. } = *puzzle;
    let picture = text.split("\n\n").nth(3).unwrap();
    if n.max(m) > 12 {
        return assert_eq!(picture, format!("The {n} x {m} grid is too large to draw."));
    }
    let mark = |cell: [i64; 2]| {
        let wins = (0..2).all(|at| axes[at].end(cell[at], queries) == target[at]);
        let mark = if cell == anchor {
            "A"
        } else if wins {
            "#"
        } else {
            "."
        };
        if cell == target {
            format!("[{mark}]")
        } else {
            mark.to_string()
        }
    };
    let row =
        |row: i64| format!("{row} {}", (0..m).map(|column| mark([row, column.into()])).join(" "));
    let drawn = picture.lines().skip(1).map(|line| line.split_whitespace().join(" "));
    itertools::assert_equal(drawn, [(0..m).join(" ")].into_iter().chain((0..n.into()).map(row)));
}

#[test]
fn every_step_that_explain_shows_is_right() {
    let read = |case: Case| Puzzle::read(&mut Input::of(&case.input)).unwrap();
    let mut puzzles = problem().generated().into_iter().map(read).collect_vec();
    puzzles.retain(|puzzle| puzzle.queries.len() < 100);
    // The shift passes 32 bits on both axes.
    puzzles.push(Puzzle::aimed(BILLION, BILLION, [0, 0], [[1, BILLION], [2, BILLION]].repeat(5)));
    // These lists are so long that some of their steps are left out.
    let random = &mut Random(3);
    for (size, count) in iproduct!([9, 90, BILLION], 19..60) {
        let queries = random_queries(random, count, size / 4);
        let start = [size, size - 1].map(|size| random.place(size.into()) as i32);
        let aimed = Puzzle::aimed(size, size - 1, start, queries.clone());
        puzzles.extend([Puzzle { x: start[0], queries, ..aimed }, aimed]);
    }
    for puzzle in puzzles {
        let text = output(explain, &puzzle.counted()).unwrap();
        assert_interval_steps(&puzzle, &text);
        assert_forward_steps(&puzzle, &text);
        assert_anchor_steps_and_picture(&puzzle, &text);
    }
}
