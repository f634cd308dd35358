//! ball-sim: a brute force, a reference for any size, and random puzzles.

mod cases;
#[clippy::msrv = "1.56"] // It has the text of a main.rs.
mod input;

pub use cases::{cases, problem, FORMS};

use crate::{Case, Random, Reader};
use std::io::{self, Write};

pub const BILLION: i32 = 1_000_000_000;
/// After so many random cases, a list may be one query longer.
const CASES_PER_QUERY: i64 = 20;
/// How far a random target is moved from where a ball ends: mostly not at all.
const NUDGES: [i32; 8] = [0, 0, 0, 0, 0, 0, -1, 1];

pub struct Puzzle {
    pub n: i32,
    pub m: i32,
    pub x: i32,
    pub y: i32,
    pub queries: Vec<[i32; 2]>,
}

impl Puzzle {
    /// Rolls every ball, a cell at a time.
    pub fn brute_force(&self) -> i64 {
        let mut winners = 0;
        for start in 0..self.n * self.m {
            let (mut row, mut column) = (start / self.m, start % self.m);
            for command in
                self.queries.iter().flat_map(|&[command, dx]| (0..dx).map(move |_| command))
            {
                match command {
                    0 if column > 0 => column -= 1,
                    1 if column < self.m - 1 => column += 1,
                    2 if row > 0 => row -= 1,
                    3 if row < self.n - 1 => row += 1,
                    _ => {}
                }
            }
            winners += i64::from((row, column) == (self.x, self.y));
        }
        winners
    }

    /// Rolls single balls, and bisects each axis for those that end on the target.
    pub fn reference(&self) -> i64 {
        let winners = |size: i32, target: i32, back: i32| {
            let end = roller(&self.queries, size, back);
            let ending_before = |cell: i32| {
                if end(0) >= cell {
                    return 0;
                } else if end(size - 1) < cell {
                    return i64::from(size);
                }
                let mut low = 0;
                let mut high = size;
                while low < high {
                    let middle = (low + high) / 2;
                    if end(middle) < cell {
                        low = middle + 1;
                    } else {
                        high = middle;
                    }
                }
                i64::from(low)
            };
            ending_before(target + 1) - ending_before(target)
        };
        winners(self.n, self.x, 2) * winners(self.m, self.y, 0)
    }

    /// The puzzle whose target is where the ball from `start` ends; a blind one mostly answers 0.
    pub fn aimed(n: i32, m: i32, start: [i32; 2], queries: Vec<[i32; 2]>) -> Puzzle {
        let (x, y) = (roller(&queries, n, 2)(start[0]), roller(&queries, m, 0)(start[1]));
        Puzzle { n, m, x, y, queries }
    }

    /// Random puzzle `index`, from tiny to the largest grid.
    pub fn random(random: &mut Random, index: i64) -> Puzzle {
        let [n, m] = [(); 2].map(|()| random.size(index, 1, BILLION.into()));
        let mut queries = Vec::new();
        for _ in 0..random.range(1, 2 + index / CASES_PER_QUERY) {
            // Mostly short rolls, since a long one gathers all the balls and erases the past.
            let command = random.range(0, 3);
            let size = if command < 2 { m } else { n };
            let longest = random.pick(&[0, size / 8, size / 4, size / 4, size / 2, size / 2, size]);
            queries.push([command as i32, (random.range(0, longest) as i32 + 1).min(BILLION)]);
        }
        let start = [random.place(n) as i32, random.place(m) as i32];
        let mut puzzle = Puzzle::aimed(n as i32, m as i32, start, queries);
        let [down, right] = [(); 2].map(|()| random.pick(&NUDGES));
        puzzle.x = (puzzle.x + down).clamp(0, puzzle.n - 1);
        puzzle.y = (puzzle.y + right).clamp(0, puzzle.m - 1);
        puzzle
    }

    pub fn case(&self, name: &str) -> Case {
        let answer = format!("{}\n", self.reference());
        Case { name: name.to_string(), input: self.listed(), answer }
    }
}

/// Where one ball ends, on the axis whose commands are `back` and `back + 1`.
fn roller(queries: &[[i32; 2]], size: i32, back: i32) -> impl Fn(i32) -> i32 {
    let on_axis = queries.iter().filter(|query| query[0] / 2 == back / 2);
    let rolls: Vec<i32> =
        on_axis.map(|&[command, dx]| if command == back { -dx } else { dx }).collect();
    move |start| rolls.iter().fold(start, |cell, roll| (cell + roll).clamp(0, size - 1))
}

pub fn random_queries(random: &mut Random, count: usize, longest: i32) -> Vec<[i32; 2]> {
    (0..count)
        .map(|_| [random.range(0, 3) as i32, random.range(1, longest.into()) as i32])
        .collect()
}

/// Does what our binary does, by the reference.
pub fn answer(reader: &mut Reader, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", Puzzle::read(reader)?.reference())
}
