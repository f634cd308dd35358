//! Explains each answer: the maze with the visited rooms, then how each room gets its number.

use common::explainer::{self, table, LARGEST_DRAWN};
use common::maze_rooms::{Maze, Walk};
use common::Input;
use std::collections::HashSet;
use std::io::{self, Write};

const MOST_CASES: i64 = 20;

fn main() {
    let format = "N K UDLR..., or T and T such cases";
    // `cargo test` starts this too, with no input for it.
    if !cfg!(test) {
        explainer::serve(env!("CARGO_PKG_NAME"), format, explain);
    }
}

pub fn explain(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    Walk::read_each(input, |case_number, walk| {
        let number = case_number.unwrap_or(1);
        if number > 1 && number <= MOST_CASES + 1 {
            writeln!(out)?;
        }
        if number <= MOST_CASES {
            draw(&walk, out)?;
            writeln!(out, "\n{}\n\nAnswer:", steps(&walk))?;
        } else if number == MOST_CASES + 1 {
            writeln!(out, "The remaining cases, with their steps left out:")?;
        }
        if case_number.is_some() {
            writeln!(out, "Case #{number}")?;
        }
        writeln!(out, "{}", walk.reference())?;
        out.flush()
    })
}

/// For each move: its cell, its diagonal, where and which way that runs, and so the room.
fn steps(walk: &Walk) -> String {
    let maze = Maze::within(walk.size, walk.moves.len());
    let cells: Vec<(i64, i64)> = walk.cells().collect();
    let after = |made: usize, name: String| {
        let (row, column) = cells[made];
        let diagonal = row + column;
        let first_room = maze.first_rooms[diagonal as usize];
        let room = maze.room(cells[made]);
        let sum: i64 = cells[..=made].iter().map(|&cell| maze.room(cell)).sum();
        [
            name,
            format!("({row}, {column})"),
            diagonal.to_string(),
            first_room.to_string(),
            if diagonal % 2 == 1 { "down" } else { "up" }.to_string(),
            format!("{first_room} + {} = {room}", room - first_room),
            sum.to_string(),
        ]
    };
    let top = [
        ["move", "cell", "diagonal", "first room", "runs", "room", "sum"].map(String::from),
        after(0, "(start)".to_string()),
    ];
    let step = |index: usize| {
        let letter = &walk.moves[index..=index];
        after(index + 1, format!("{}. {letter}", index + 1))
    };
    let key = "A cell is (row, column), from 0, and its diagonal is row + column.";
    format!("{key}\n{}", table(&top, walk.moves.len(), "moves", step))
}

fn draw(walk: &Walk, out: &mut dyn Write) -> io::Result<()> {
    let size = walk.size;
    if size > LARGEST_DRAWN {
        return writeln!(out, "The {size} x {size} maze is too large to draw.");
    }
    writeln!(out, "The {size} x {size} maze; [ ] is a visited room:")?;
    let maze = Maze::within(size, 2 * size as usize);
    let visited: HashSet<(i64, i64)> = walk.cells().collect();
    let width = (size * size).to_string().len();
    let marked = |cell: (i64, i64)| match maze.room(cell) {
        room if visited.contains(&cell) => format!("[{room:width$}]"),
        room => format!(" {room:width$} "),
    };
    for row in 0..size {
        let rooms: String = (0..size).map(|column| marked((row, column))).collect();
        writeln!(out, "  {}", rooms.trim_end())?;
    }
    Ok(())
}
