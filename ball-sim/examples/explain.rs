//! Explains an answer step by step in three ways: the interval, forward and anchor methods.

use common::ball_sim::Puzzle;
use common::explainer::{self, table, LARGEST_DRAWN};
use common::Input;
use std::io::{self, Write};
use std::ops::RangeInclusive;

/// By command: the way that it rolls a ball, and the wall that lies that way.
const WAYS: [&str; 4] = ["left", "right", "up", "down"];
const WALLS: [&str; 4] = ["left", "right", "top", "bottom"];

const INTERVAL_TITLE: &str =
    "The interval method: the cells `first`-`last` that lead to the target, as queries are undone.";
const FORWARD_TITLE: &str =
    "The forward method: where the balls lie, their shift, and which starts are on the target.";
const ANCHOR_TITLE: &str =
    "The anchor method: one ball walks back and then replays, on cells (row, column).";

#[derive(Clone, Copy, PartialEq)]
struct Cell {
    row: i32,
    column: i32,
}

/// The anchor method's two walks, each with its first cell and the cell after every query.
struct Walks {
    back: Vec<Cell>,
    replay: Vec<Cell>,
}

#[derive(Clone)]
struct Rectangle {
    rows: RangeInclusive<i32>,
    columns: RangeInclusive<i32>,
}

impl Rectangle {
    fn is_empty(&self) -> bool {
        self.rows.is_empty() || self.columns.is_empty()
    }
}

fn main() {
    // `cargo test` starts this too, with no input for it.
    if !cfg!(test) {
        explainer::serve(env!("CARGO_PKG_NAME"), "n m x y [[command,dx],...]", explain);
    }
}

pub fn explain(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    let puzzle = Puzzle::read(input)?;
    writeln!(out, "{INTERVAL_TITLE}\n{}", interval_method(&puzzle))?;
    writeln!(out, "\n{FORWARD_TITLE}\n{}", forward_method(&puzzle))?;

    let reversed = puzzle.queries.iter().rev().map(|&query| opposite(query));
    let back = walk(&puzzle, target(&puzzle), reversed);
    let anchor = back[puzzle.queries.len()];
    let replay = walk(&puzzle, anchor, puzzle.queries.iter().copied());
    let walks = Walks { back, replay };
    writeln!(out, "\n{ANCHOR_TITLE}\n{}", anchor_method(&puzzle, &walks))?;
    let starts = stretch(&puzzle, &walks.replay, out)?;

    draw(&puzzle, anchor, starts, out)?;
    writeln!(out, "\nAnswer:\n{}", puzzle.reference())
}

/// The interval on each axis as the queries are undone, until none is left or an interval is empty.
fn interval_method(puzzle: &Puzzle) -> String {
    let Puzzle { x, y, ref queries, .. } = *puzzle;
    let mut cells = Rectangle { rows: x..=x, columns: y..=y };
    // The cells as they were before each query was undone.
    let mut steps = Vec::new();
    for &query in queries.iter().rev() {
        if cells.is_empty() {
            break;
        }
        steps.push(cells.clone());
        undo(puzzle, query, &mut cells);
    }
    let top = [
        ["undo", "rows", "columns", "notes"].map(String::from),
        ["(target)".to_string(), x.to_string(), y.to_string(), String::new()],
    ];
    let lines = table(&top, steps.len(), "queries", |turn| {
        let index = queries.len() - 1 - turn;
        let mut cells = steps[turn].clone();
        let notes = undo(puzzle, queries[index], &mut cells);
        [name(index, queries[index]), span(&cells.rows), span(&cells.columns), notes]
    });
    if cells.is_empty() {
        let query = queries.len() - steps.len() + 1;
        return format!(
            "{lines}\nAn interval becomes empty at query {query}, so stop: the answer is 0."
        );
    }
    format!("{lines}\nThe starts are {}.", measured(&cells))
}

/// Undoes one query on its axis's interval, and tells what happened to the two ends.
fn undo(puzzle: &Puzzle, [command, dx]: [i32; 2], cells: &mut Rectangle) -> String {
    let (interval, size) =
        if command < 2 { (&mut cells.columns, puzzle.m) } else { (&mut cells.rows, puzzle.n) };
    let (mut first, mut last) = interval.clone().into_inner();
    let wall = WALLS[command as usize];
    let mut notes = Vec::new();
    if command % 2 == 0 {
        if first == 0 {
            notes.push(format!("the {wall} wall holds `first`"));
        } else {
            first += dx;
        }
        last += dx;
        if last > size - 1 {
            notes.push(format!("the grid cuts `last` from {last}"));
            last = size - 1;
        }
    } else {
        if last == size - 1 {
            notes.push(format!("the {wall} wall holds `last`"));
        } else {
            last -= dx;
        }
        first -= dx;
        if first < 0 {
            notes.push(format!("the grid cuts `first` from {first}"));
            first = 0;
        }
    }
    if first > last {
        notes.push(format!("empty: `first` is {first}, `last` is {last}"));
    }
    *interval = first..=last;
    notes.join("; ")
}

/// After each query: where the balls lie, their shift, and which starts are on the target.
fn forward_method(puzzle: &Puzzle) -> String {
    let Puzzle { n, m, x, y, queries } = puzzle;
    let first_ball = walk(puzzle, Cell { row: 0, column: 0 }, queries.iter().copied());
    let last_ball = walk(puzzle, Cell { row: n - 1, column: m - 1 }, queries.iter().copied());
    let after = |made: usize, name: String| {
        let rows = first_ball[made].row..=last_ball[made].row;
        let columns = first_ball[made].column..=last_ball[made].column;
        let down = shift(&queries[..made], 2);
        let right = shift(&queries[..made], 0);
        let start_rows = starts(*n, *x, &rows, down);
        let start_columns = starts(*m, *y, &columns, right);
        [
            name,
            span(&rows),
            format!("{down:+}"),
            start_rows,
            span(&columns),
            format!("{right:+}"),
            start_columns,
        ]
    };
    let titles = ["query", "rows", "shift", "starts", "columns", "shift", "starts"];
    let top = [titles.map(String::from), after(0, "(start)".to_string())];
    let step = |index: usize| after(index + 1, name(index, queries[index]));
    table(&top, queries.len(), "queries", step)
}

/// How far a ball would go with no walls, on the axis whose commands are `back` and `back + 1`.
fn shift(queries: &[[i32; 2]], back: i32) -> i64 {
    let total = |command: i32| -> i64 {
        queries.iter().filter(|query| query[0] == command).map(|query| i64::from(query[1])).sum()
    };
    total(back + 1) - total(back)
}

/// The starts on one axis whose balls are on the target.
fn starts(size: i32, target: i32, balls: &RangeInclusive<i32>, shift: i64) -> String {
    if !balls.contains(&target) {
        return "none".to_string();
    }
    let start = (i64::from(target) - shift) as i32;
    let first = if target == *balls.start() { 0 } else { start };
    let last = if target == *balls.end() { size - 1 } else { start };
    span(&(first..=last))
}

/// The walk back and the replay, side by side.
fn anchor_method(puzzle: &Puzzle, Walks { back, replay }: &Walks) -> String {
    let count = puzzle.queries.len();
    let top = [
        ["walk back", "to", "replay", "to", "touches"].map(String::from),
        ["(target)", &place(back[0]), "(anchor)", &place(replay[0]), ""].map(String::from),
    ];
    table(&top, count, "queries", |index| {
        let undone = count - 1 - index;
        let query = puzzle.queries[index];
        let wall = wall_touched(puzzle, query, replay[index + 1]);
        [
            name(undone, opposite(puzzle.queries[undone])),
            place(back[index + 1]),
            name(index, query),
            place(replay[index + 1]),
            wall.map_or(String::new(), |wall| format!("{} wall", WALLS[wall])),
        ]
    })
}

/// Tells what follows from the replay, and returns the starts if there are any.
fn stretch(puzzle: &Puzzle, replay: &[Cell], out: &mut dyn Write) -> io::Result<Option<Rectangle>> {
    let anchor = replay[0];
    let end = replay[puzzle.queries.len()];
    if end != target(puzzle) {
        let miss = format!("ends on {} and misses the target", place(end));
        writeln!(out, "The replay {miss}, so no start reaches it.")?;
        return Ok(None);
    }
    let mut is_touched = [false; 4];
    for (&query, &cell) in puzzle.queries.iter().zip(&replay[1..]) {
        if let Some(wall) = wall_touched(puzzle, query, cell) {
            is_touched[wall] = true;
        }
    }
    let walls: Vec<&str> = (0..4).filter(|&wall| is_touched[wall]).map(|at| WALLS[at]).collect();
    let walls = if walls.is_empty() { "none".to_string() } else { walls.join(", ") };
    writeln!(
        out,
        "The replay ends on the target. Stretch the anchor to the walls touched: {walls}."
    )?;

    let left = if is_touched[0] { 0 } else { anchor.column };
    let right = if is_touched[1] { puzzle.m - 1 } else { anchor.column };
    let top = if is_touched[2] { 0 } else { anchor.row };
    let bottom = if is_touched[3] { puzzle.n - 1 } else { anchor.row };
    let starts = Rectangle { rows: top..=bottom, columns: left..=right };
    writeln!(out, "The rectangle is {}.", measured(&starts))?;
    Ok(Some(starts))
}

fn draw(
    puzzle: &Puzzle,
    anchor: Cell,
    starts: Option<Rectangle>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Puzzle { n, m, .. } = *puzzle;
    if i64::from(n.max(m)) > LARGEST_DRAWN {
        return writeln!(out, "\nThe {n} x {m} grid is too large to draw.");
    }
    let is_start = |cell: Cell| match &starts {
        Some(starts) => starts.rows.contains(&cell.row) && starts.columns.contains(&cell.column),
        None => false,
    };
    let marked = |cell: Cell| {
        let mark = match cell {
            _ if cell == anchor => 'A',
            _ if is_start(cell) => '#',
            _ => '.',
        };
        if cell == target(puzzle) {
            format!("[{mark}]")
        } else {
            format!(" {mark} ")
        }
    };
    let others = if starts.is_some() { ", # any other start that ends there" } else { "" };
    let numbers: Vec<String> = (0..m).map(|column| format!("{column:3}")).collect();
    writeln!(out, "\n[ ] is the target, A the anchor{others}:\n   {}", numbers.concat())?;
    for row in 0..n {
        let cells: String = (0..m).map(|column| marked(Cell { row, column })).collect();
        writeln!(out, "{row:2}  {}", cells.trim_end())?;
    }
    Ok(())
}

/// The cells of one ball: `start`, and then its cell after each query.
fn walk(puzzle: &Puzzle, start: Cell, queries: impl Iterator<Item = [i32; 2]>) -> Vec<Cell> {
    let mut cell = start;
    let mut cells = vec![start];
    for [command, dx] in queries {
        match command {
            0 => cell.column = (cell.column - dx).max(0),
            1 => cell.column = (cell.column + dx).min(puzzle.m - 1),
            2 => cell.row = (cell.row - dx).max(0),
            _ => cell.row = (cell.row + dx).min(puzzle.n - 1),
        }
        cells.push(cell);
    }
    cells
}

/// The wall that a query rolled towards, if it left the ball's `cell` against it.
fn wall_touched(puzzle: &Puzzle, [command, _]: [i32; 2], cell: Cell) -> Option<usize> {
    let is_touched = match command {
        0 => cell.column == 0,
        1 => cell.column == puzzle.m - 1,
        2 => cell.row == 0,
        _ => cell.row == puzzle.n - 1,
    };
    is_touched.then(|| command as usize)
}

fn opposite([command, dx]: [i32; 2]) -> [i32; 2] {
    let command = if command % 2 == 0 { command + 1 } else { command - 1 };
    [command, dx]
}

fn target(puzzle: &Puzzle) -> Cell {
    Cell { row: puzzle.x, column: puzzle.y }
}

fn name(index: usize, [command, dx]: [i32; 2]) -> String {
    format!("{}. {} {dx}", index + 1, WAYS[command as usize])
}

fn place(Cell { row, column }: Cell) -> String {
    format!("({row}, {column})")
}

/// A rectangle's sides and its area.
fn measured(Rectangle { rows, columns }: &Rectangle) -> String {
    let height = i64::from(rows.end() - rows.start() + 1);
    let width = i64::from(columns.end() - columns.start() + 1);
    let area = format!("{height} x {width} = {}", height * width);
    format!("rows {}, columns {}, with area {area}", span(rows), span(columns))
}

fn span(cells: &RangeInclusive<i32>) -> String {
    if cells.is_empty() {
        return "none".to_string();
    } else if cells.start() == cells.end() {
        return cells.start().to_string();
    }
    format!("{}-{}", cells.start(), cells.end())
}
