//! maze-rooms: a brute force, a reference for any size, and random walks.

mod cases;
mod input;

pub use cases::{case, problem};

use crate::{Input, Random};
use std::io::{self, Write};

/// Numbers the rooms by adding up the lengths of the diagonals.
pub struct Maze {
    size: i64,
    /// The first room of each diagonal.
    pub first_rooms: Vec<i64>,
}

impl Maze {
    /// As much of the maze as so many `moves` can reach.
    pub fn within(size: i64, moves: usize) -> Maze {
        let mut maze = Maze { size, first_rooms: vec![1] };
        for diagonal in 0..(2 * size - 2).min(moves as i64) {
            let length = maze.bottom(diagonal) - maze.top(diagonal) + 1;
            maze.first_rooms.push(maze.first_rooms[diagonal as usize] + length);
        }
        maze
    }

    /// Counts from the end where the cell's diagonal starts.
    pub fn room(&self, (row, column): (i64, i64)) -> i64 {
        let diagonal = row + column;
        let runs_down = diagonal % 2 == 1;
        let along = if runs_down { row - self.top(diagonal) } else { self.bottom(diagonal) - row };
        self.first_rooms[diagonal as usize] + along
    }

    fn top(&self, diagonal: i64) -> i64 {
        (diagonal - self.size + 1).max(0)
    }

    fn bottom(&self, diagonal: i64) -> i64 {
        diagonal.min(self.size - 1)
    }
}

pub struct Walk {
    pub size: i64,
    pub moves: String,
}

impl Walk {
    /// The rows and columns visited, the start first.
    pub fn cells(&self) -> impl Iterator<Item = (i64, i64)> + '_ {
        let later = self.moves.chars().scan((0, 0), |cell, letter| {
            *cell = moved(*cell, letter);
            Some(*cell)
        });
        [(0, 0)].into_iter().chain(later)
    }

    pub fn stays_inside(&self) -> bool {
        self.cells().all(|cell| is_inside(self.size, cell))
    }

    /// Fills the real maze, by following the zig-zag a room at a time.
    pub fn brute_force(&self) -> i64 {
        let size = self.size as usize;
        let mut maze = vec![vec![0; size]; size];
        let (mut row, mut column, mut rising) = (0, 0, true);
        for room in 1..=self.size * self.size {
            maze[row][column] = room;
            (row, column, rising) = match rising {
                true if column == size - 1 => (row + 1, column, false),
                true if row == 0 => (row, column + 1, false),
                true => (row - 1, column + 1, true),
                false if row == size - 1 => (row, column + 1, true),
                false if column == 0 => (row + 1, column, true),
                false => (row + 1, column - 1, false),
            };
        }
        self.cells().map(|(row, column)| maze[row as usize][column as usize]).sum()
    }

    pub fn reference(&self) -> i64 {
        let maze = Maze::within(self.size, self.moves.len());
        self.cells().map(|cell| maze.room(cell)).sum()
    }

    /// A walk whose moves, `pull` times in 100, head for some corner, wall or inner cell.
    pub fn random(random: &mut Random, size: i64, count: i64, pull: i64) -> Walk {
        let (mut cell, mut goal, mut moves) = ((0, 0), (0, 0), String::new());
        while (moves.len() as i64) < count {
            if cell == goal {
                goal = (random.place(size), random.place(size));
            }
            let letter = match random.range(1, 100) <= pull {
                true => random.pick(&[
                    if goal.0 < cell.0 { 'U' } else { 'D' },
                    if goal.1 < cell.1 { 'L' } else { 'R' },
                ]),
                false => random.pick(&['U', 'D', 'L', 'R']),
            };
            if is_inside(size, moved(cell, letter)) {
                cell = moved(cell, letter);
                moves.push(letter);
            }
        }
        Walk { size, moves }
    }

    /// A walk that repeats each group of letters so many times.
    pub fn of(size: i64, groups: &[(&str, i64)]) -> Walk {
        let moves = groups.iter().map(|&(letters, times)| letters.repeat(times as usize));
        Walk { size, moves: moves.collect() }
    }
}

fn moved((row, column): (i64, i64), letter: char) -> (i64, i64) {
    match letter {
        'U' => (row - 1, column),
        'D' => (row + 1, column),
        'L' => (row, column - 1),
        _ => (row, column + 1),
    }
}

fn is_inside(size: i64, (row, column): (i64, i64)) -> bool {
    (0..size).contains(&row) && (0..size).contains(&column)
}

/// Does what our binary does, by the reference.
fn answer(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    Walk::read_each(input, |number, walk| {
        if let Some(number) = number {
            writeln!(out, "Case #{number}")?;
        }
        writeln!(out, "{}", walk.reference())
    })
}
