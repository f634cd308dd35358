//! table-rotate: a brute force, a reference for any size, the cases, and BOJ's limits.

use crate::judge::{Form, Limits};
use crate::random::RANDOM_CASES;
use crate::{stored, text, Case, Random};

const LARGEST_SIZE: i64 = 10_000;
const MOST_MOVES: i64 = 1000;
/// The first random cases have at most `FEW_MOVES`, and one more is allowed after each so many.
const FEW_MOVES: i64 = 3;
const CASES_PER_MOVE: i64 = 10;
/// How many rows and columns, besides the outermost, the moves of a random case share.
const SHARED_LINES: usize = 2;

pub const FORMS: [Form; 1] = [Form {
    site: "BOJ 2932",
    limits: |language| Limits::boj(1.0, 128.0, language),
    java_class: Some("Main"),
    restate: |case| Some(vec![Case { input: Puzzle::parse(&case.input)?.input(), ..case.clone() }]),
    ..Form::PLAIN
}];

pub struct Puzzle {
    pub size: i64,
    /// X, R and C, counted from 1.
    pub moves: Vec<[i64; 3]>,
}

/// The moves made so far: the row, how far right, the column, how far down. Cells count from 0.
struct History(i64, Vec<[i64; 4]>);

impl History {
    /// Replays the past on this one number, then makes its move and returns the rotations.
    fn make(&mut self, [number, to_row, to_column]: [i64; 3]) -> i64 {
        let size = self.0;
        let (mut r, mut c) = ((number - 1) / size, (number - 1) % size);
        for &[row, right, column, down] in &self.1 {
            c = if r == row { (c + right) % size } else { c };
            r = if c == column { (r + down) % size } else { r };
        }
        let (right, down) = ((to_column - 1 - c + size) % size, (to_row - 1 - r + size) % size);
        self.1.push([r, right, to_column - 1, down]);
        right + down
    }

    fn number_at(&self, mut r: i64, mut c: i64) -> i64 {
        let size = self.0;
        for &[row, right, column, down] in self.1.iter().rev() {
            r = if c == column { (r + size - down) % size } else { r };
            c = if r == row { (c + size - right) % size } else { c };
        }
        r * size + c + 1
    }
}

impl Puzzle {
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
        let mut history = History(self.size, Vec::new());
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
        let (mut history, mut moves) = (History(size, Vec::new()), Vec::new());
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

    /// Reads a pair that a user stored, however it is laid out.
    fn parse(input: &str) -> Option<Puzzle> {
        let numbers = text::numbers(text::below_headings(input));
        let [size, count, ref rest @ ..] = numbers[..] else { return None };
        let moves = rest.chunks_exact(3).take(count as usize).map(|m| [m[0], m[1], m[2]]);
        Some(Puzzle { size, moves: moves.collect() })
    }

    pub fn case(&self, name: &str) -> Case {
        let answer = self.reference().iter().map(|count| count.to_string() + "\n").collect();
        Case { name: name.to_string(), input: self.input(), answer }
    }

    fn input(&self) -> String {
        let mut input = format!("{} {}\n", self.size, self.moves.len());
        input.extend(self.moves.iter().map(|[x, r, c]| format!("{x} {r} {c}\n")));
        input
    }
}

/// Every input is legal on the judge.
pub fn cases() -> Vec<Case> {
    let (random, mut cases) = (&mut Random(2932), stored("table-rotate"));
    let (size, most) = (LARGEST_SIZE, MOST_MOVES);
    for index in 1..=RANDOM_CASES {
        let size = random.size(index, 2, size);
        let count = random.range(1, FEW_MOVES + index / CASES_PER_MOVE);
        let puzzle = Puzzle::crowded(random, size, count, SHARED_LINES);
        cases.push(puzzle.case(&format!("random-{index}")));
    }

    let mut add = |name: &str, puzzle: Puzzle| cases.push(puzzle.case(&format!("limit-{name}")));
    for (size, lines) in [(2, 0), (3, 3), (size - 1, 0), (size, 1), (size, 30)] {
        add(&format!("crowded-{size}-{lines}"), Puzzle::crowded(random, size, most, lines));
    }
    add("scattered", Puzzle::scattered(random, size, most));
    // One number moves again and again, each time nearly all the way round.
    let moves = (0..most).map(|i| [size * size, size - 1 - i, size - 1 - i]).collect();
    add("one-number", Puzzle { size, moves });
    let moves = (0..most).map(|i| [size * size, size, size - 1 - i]).collect();
    add("one-row", Puzzle { size, moves });
    // The last of 1000 different numbers is displaced by the first move alone, or the 999th alone.
    for (name, culprit) in [("first-meets-last", 0), ("last-two-meet", most - 2)] {
        let mut moves: Vec<[i64; 3]> = (0..most - 1).map(|i| [i * size + 1, size, i + 2]).collect();
        moves.push([culprit * size + 5000, 1, 1]);
        add(name, Puzzle { size, moves });
    }
    cases
}
