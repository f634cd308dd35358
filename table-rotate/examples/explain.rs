//! Explains the answers: each move's rotations, the waiting numbers displaced, and the table.

use common::explainer::{self, left_out, table, LARGEST_DRAWN};
use common::table_rotate::Puzzle;
use common::Input;
use std::collections::HashSet;
use std::io::{self, Write};

const DISPLACED_A_LINE: usize = 4;

/// A number and its cell, counted from 1.
#[derive(Clone, Copy, PartialEq)]
struct Entry {
    number: i64,
    row: i64,
    column: i64,
}

/// One move: `row` goes so far `right`, and then `column` so far `down`.
struct Rotations {
    row: i64,
    right: i64,
    column: i64,
    down: i64,
}

impl Entry {
    fn at_first(number: i64, size: i64) -> Entry {
        Entry { number, row: (number - 1) / size + 1, column: (number - 1) % size + 1 }
    }

    fn follow(&mut self, rotations: &Rotations, size: i64) {
        if self.row == rotations.row {
            self.column = (self.column - 1 + rotations.right) % size + 1;
        }
        if self.column == rotations.column {
            self.row = (self.row - 1 + rotations.down) % size + 1;
        }
    }
}

fn main() {
    // `cargo test` starts this too, with no input for it.
    if !cfg!(test) {
        explainer::serve(env!("CARGO_PKG_NAME"), "N K, then K times: X R C", explain);
    }
}

pub fn explain(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    let puzzle = Puzzle::read(input)?;
    let Puzzle { size, ref moves } = puzzle;
    let at_first = |number: i64| Entry::at_first(number, size);
    let mut asked: Vec<Entry> = moves.iter().map(|&[number, ..]| at_first(number)).collect();
    let mut drawn: Vec<Entry> = Vec::new();
    if size > LARGEST_DRAWN {
        writeln!(out, "The {size} x {size} table is too large to draw.")?;
    } else {
        writeln!(out, "The {size} x {size} table; [ ] is the number moved:")?;
        drawn.extend((1..=size * size).map(at_first));
        draw(&drawn, size, None, out)?;
    }

    let gap = left_out(moves.len());
    for (index, &[number, to_row, column]) in moves.iter().enumerate() {
        let row = asked[index].row;
        let right = (column - asked[index].column).rem_euclid(size);
        let down = (to_row - row).rem_euclid(size);
        let waiting = &mut asked[index + 1..];
        let before = waiting.to_vec();
        for entry in waiting.iter_mut().chain(&mut drawn) {
            entry.follow(&Rotations { row, right, column, down }, size);
        }
        if !gap.contains(&index) {
            writeln!(out, "\nMove {}: {number} to row {to_row}, column {column}", index + 1)?;
            writeln!(out, "Rotate row {row} right {right}, then column {column} down {down}.")?;
            list_displaced(&before, waiting, out)?;
            draw(&drawn, size, Some(number), out)?;
        } else if index == gap.start {
            writeln!(out, "\n... {} moves left out", gap.len())?;
        }
    }
    let answers = puzzle.reference();
    let answers = table(&[], answers.len(), "moves", |index| [answers[index].to_string()]);
    writeln!(out, "{}", format!("\nAnswer:\n{answers}").trim_end())
}

/// The new cell of each number that a later move asks about, if this move displaced it.
fn list_displaced(before: &[Entry], after: &[Entry], out: &mut dyn Write) -> io::Result<()> {
    let mut listed = HashSet::new();
    let mut items = Vec::new();
    for (old, new) in before.iter().zip(after) {
        if old != new && listed.insert(new.number) {
            items.push(format!("{} to ({}, {})", new.number, new.row, new.column));
        }
    }
    if items.is_empty() {
        return writeln!(out, "No waiting number is displaced.");
    }
    let gap = left_out(items.len());
    if !gap.is_empty() {
        items.splice(gap.clone(), [format!("... {} left out", gap.len())]);
    }
    let lines: Vec<String> = items.chunks(DISPLACED_A_LINE).map(|line| line.join(", ")).collect();
    writeln!(out, "Waiting numbers displaced: {}.", lines.join(",\n  "))
}

fn draw(entries: &[Entry], size: i64, moved: Option<i64>, out: &mut dyn Write) -> io::Result<()> {
    let mut entries = entries.to_vec();
    entries.sort_by_key(|entry| (entry.row, entry.column));
    let width = entries.len().to_string().len();
    let marked = |entry: &Entry| match entry.number {
        number if Some(number) == moved => format!("[{number:width$}]"),
        number => format!(" {number:width$} "),
    };
    for row in entries.chunks(size as usize) {
        writeln!(out, "  {}", row.iter().map(marked).collect::<String>().trim_end())?;
    }
    Ok(())
}
