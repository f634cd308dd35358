//! table-rotate: its input, a brute force, a reference for any size, and random puzzles.

mod cases;

pub use cases::problem;

use crate::reader::{is_heading, number};
use crate::{Case, Input, Random};
use std::io::{self, Write};

pub struct Puzzle {
    pub size: i64,
    /// X, R and C, counted from 1.
    pub moves: Vec<[i64; 3]>,
}

/// The moves made so far. Its cells count from 0.
struct History {
    size: i64,
    made: Vec<Rotations>,
}

/// One move: `row` goes so far `right`, and then `column` so far `down`.
struct Rotations {
    row: i64,
    right: i64,
    column: i64,
    down: i64,
}

impl History {
    fn new(size: i64) -> History {
        History { size, made: Vec::new() }
    }

    /// Replays the past on this one number, then makes its move and returns the rotations.
    fn make(&mut self, [number, to_row, to_column]: [i64; 3]) -> i64 {
        let size = self.size;
        let mut r = (number - 1) / size;
        let mut c = (number - 1) % size;
        for &Rotations { row, right, column, down } in &self.made {
            c = if r == row { (c + right) % size } else { c };
            r = if c == column { (r + down) % size } else { r };
        }
        let right = (to_column - 1 - c + size) % size;
        let down = (to_row - 1 - r + size) % size;
        self.made.push(Rotations { row: r, right, column: to_column - 1, down });
        right + down
    }

    fn number_at(&self, mut r: i64, mut c: i64) -> i64 {
        let size = self.size;
        for &Rotations { row, right, column, down } in self.made.iter().rev() {
            r = if c == column { (r + size - down) % size } else { r };
            c = if r == row { (c + size - right) % size } else { c };
        }
        r * size + c + 1
    }
}

impl Puzzle {
    pub fn read(input: &mut Input) -> io::Result<Puzzle> {
        while is_heading(input.peek()?) {
            input.skip_line();
        }
        let size = number(input, "N", 1, 30_000)?;
        let mut moves = Vec::new();
        for _ in 0..number(input, "K", 0, 10_000)? {
            let asked = number(input, "X", 1, size * size)?;
            let row = number(input, "R", 1, size)?;
            let column = number(input, "C", 1, size)?;
            moves.push([asked, row, column]);
        }
        Ok(Puzzle { size, moves })
    }

    fn input(&self) -> String {
        let mut input = format!("{} {}\n", self.size, self.moves.len());
        input.extend(self.moves.iter().map(|[x, r, c]| format!("{x} {r} {c}\n")));
        input
    }

    /// Rotates a real table, a cell at a time.
    pub fn brute_force(&self) -> Vec<i64> {
        let size = self.size as usize;
        let mut table: Vec<i64> = (1..=self.size * self.size).collect();
        let rotations = |&[number, to_row, to_column]: &[i64; 3]| {
            let mut count = 0;
            loop {
                let at = table.iter().position(|&entry| entry == number).unwrap();
                let (row, column) = (at / size, at % size);
                if column as i64 + 1 != to_column {
                    table[row * size..][..size].rotate_right(1);
                } else if row as i64 + 1 != to_row {
                    (1..size).for_each(|below| table.swap(column, below * size + column));
                } else {
                    return count;
                }
                count += 1;
            }
        };
        self.moves.iter().map(rotations).collect()
    }

    /// Finds each number afresh, by replaying the earlier moves on it.
    pub fn reference(&self) -> Vec<i64> {
        let mut history = History::new(self.size);
        self.moves.iter().map(|&goal| history.make(goal)).collect()
    }

    /// Blind moves, which in a large table seldom meet.
    pub fn scattered(random: &mut Random, size: i64, count: i64) -> Puzzle {
        let moves = (0..count).map(|_| [size * size, size, size].map(|most| random.range(1, most)));
        Puzzle { size, moves: moves.collect() }
    }

    /// Moves that meet: each takes a number from the same few rows and columns, or an earlier X.
    pub fn crowded(random: &mut Random, size: i64, count: i64, lines: usize) -> Puzzle {
        let mut lines: Vec<i64> = (0..lines).map(|_| random.range(0, size - 1)).collect();
        lines.extend([0, size - 1]);
        let mut history = History::new(size);
        let mut moves = Vec::new();
        for _ in 0..count {
            let [row, column, to_row, to_column] = [(); 4].map(|()| random.pick(&lines));
            let number = match random.range(0, 4) {
                0 if !moves.is_empty() => random.pick::<[i64; 3]>(&moves)[0],
                1 => history.number_at(row, random.range(0, size - 1)),
                2 => history.number_at(random.range(0, size - 1), column),
                _ => history.number_at(row, column),
            };
            moves.push([number, to_row + 1, to_column + 1]);
            history.make([number, to_row + 1, to_column + 1]);
        }
        Puzzle { size, moves }
    }

    pub fn case(&self, name: &str) -> Case {
        let answer = self.reference().iter().map(|count| count.to_string() + "\n").collect();
        Case { name: name.to_string(), input: self.input(), answer }
    }
}

/// Does what our binary does, by the reference.
fn answer(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "{}", Puzzle::read(input)?.case("").answer)
}
