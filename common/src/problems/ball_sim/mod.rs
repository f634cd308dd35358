//! ball-sim: a brute force, a reference for any size, and random puzzles.

mod cases;
mod fates;
#[clippy::msrv = "1.56"] // It has the text of a main.rs.
mod input;

pub use cases::problem;

use crate::{Case, Input, Random};
use std::io::{self, Write};

pub const BILLION: i32 = 1_000_000_000;
/// Each time that a random puzzle's index grows by this much, it may have one query more.
const CASES_PER_QUERY: i64 = 20;
/// An axis is named by its command towards cell 0. The next command rolls the other way.
const COLUMNS: i32 = 0;
const ROWS: i32 = 2;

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
        winners(self.n, self.x, ROWS) * winners(self.m, self.y, COLUMNS)
    }

    /// The puzzle whose target is where the ball from `start` ends; a blind one mostly answers 0.
    pub fn aimed(n: i32, m: i32, start: [i32; 2], queries: Vec<[i32; 2]>) -> Puzzle {
        let x = roller(&queries, n, ROWS)(start[0]);
        let y = roller(&queries, m, COLUMNS)(start[1]);
        Puzzle { n, m, x, y, queries }
    }

    /// Random puzzle `index`, from tiny to the largest grid.
    pub fn random(random: &mut Random, index: i64) -> Puzzle {
        let [n, m] = [(); 2].map(|()| random.size(index, 1, BILLION.into()) as i32);
        let count = random.range(1, 2 + index / CASES_PER_QUERY);
        let queries = random_queries(random, count as usize, 1);
        let mut puzzle = Puzzle { n, m, x: 0, y: 0, queries };
        puzzle.redraw(random, ROWS);
        puzzle.redraw(random, COLUMNS);
        puzzle
    }

    /// Draws one axis anew: the way and the distance of each of its rolls, and its target.
    fn redraw(&mut self, random: &mut Random, back: i32) {
        let size = if back == ROWS { self.n } else { self.m };
        for query in self.queries.iter_mut().filter(|query| query[0] / 2 == back / 2) {
            // Mostly short rolls, since a long one gathers all the balls and erases the past.
            let longest = random.pick(&[0, size / 8, size / 4, size / 4, size / 2, size / 2, size]);
            let dx = random.range(0, longest.into()) as i32 + 1;
            *query = [back + random.pick(&[0, 1]), dx.min(BILLION)];
        }
        // On a large grid, chance alone would never put the target on a gathered ball or just
        // beside it. So some targets follow a ball that starts at one of the queries.
        let skipped = random.range(0, self.queries.len() as i64 - 1) as usize;
        let start = random.place(size.into()) as i32;
        let end = roller(&self.queries[skipped..], size, back)(start);
        let anywhere = random.range(0, (size - 1).into()) as i32;
        let target = random.pick(&[end - 1, end, end + 1, anywhere]).clamp(0, size - 1);
        if back == ROWS {
            self.x = target;
        } else {
            self.y = target;
        }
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
fn answer(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", Puzzle::read(input)?.reference())
}
