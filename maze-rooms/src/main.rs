//! Codeground practice, rooms in a maze; also BOJ 3101 and SPOJ ZIGZAG: an N x N maze is numbered
//! in a zig-zag along its anti-diagonals. Add up the rooms that a walk visits.
//!
//! Idea: number an endless maze, which is easy, then subtract the rooms that lie outside ours.
//!
//! ```text
//!  1  2  6 | 7 15       N = 3. Row 2, column 2 (from 0) is on diagonal d = 4.
//!  3  5  8 |14          Endless number: 4 * 5 / 2 + 2 + 1 = 13.
//!  4  9 13 |            Outside and before it: 7, 10, 11 and 12, which is 2 * 2 rooms.
//! ---------+            So it is room 13 - 4 = 9.
//! 10 12
//! 11
//! ```
//!
//! Why it is right: diagonal d = row + column comes after 1 + 2 + ... + d rooms. Odd diagonals run
//! down and even ones up, so `row` or `column` more come first on the diagonal itself. If it sticks
//! out of the maze by e rooms at each end, then 2 * (1 + ... + (e - 1)) rooms of earlier diagonals
//! and e of its own are outside and come first: e * e in all.
//!
//! Cost: O(1) time a move; only a line of letters is stored. Sums reach 3 * 10^18, in 64 bits.

#[derive(Clone, Copy)]
struct Cell {
    row: i64,
    column: i64,
}

fn room(size: i64, cell: Cell) -> i64 {
    let d = cell.row + cell.column;
    let along = if d % 2 == 0 { cell.column } else { cell.row };
    let outside = (d + 1 - size).max(0).pow(2);
    // `div_euclid(2)` is a single shift, which makes a walk about 5% quicker than `/ 2` does.
    (d * (d + 1)).div_euclid(2) + along + 1 - outside
}

/// Each letter's step. A `match` would take twice as long, since its branch is hard to predict.
fn step_table() -> [Option<Cell>; 256] {
    let mut steps = [None; 256];
    for (letter, row, column) in [(b'U', -1, 0), (b'D', 1, 0), (b'L', 0, -1), (b'R', 0, 1)] {
        steps[usize::from(letter)] = Some(Cell { row, column });
        steps[usize::from(letter.to_ascii_lowercase())] = Some(Cell { row, column });
    }
    steps
}

/// Where a `step` from `cell` ends, unless that is outside the maze.
fn moved(size: i64, cell: Cell, step: Cell) -> Option<Cell> {
    let next = Cell { row: cell.row + step.row, column: cell.column + step.column };
    ((0..size).contains(&next.row) && (0..size).contains(&next.column)).then(|| next)
}

// ---- This problem's format ----

use std::io::{self, BufRead, Read, Write};

const USAGE: &str = "usage: maze-rooms < FILE, which holds: N K UDLR..., or T and T such cases";
const MAX_CASES: i64 = 100_000;
const MAX_SIZE: i64 = 1_000_000;
const MAX_MOVES: i64 = 3_000_000;

fn run(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    while input.skip_heading()? {}
    // Only the third item tells BOJ's `N K letters` from Codeground's `T N K`.
    let first = number(input, "T or N", 0, MAX_SIZE)?;
    let first_line = input.line_number;
    if first == 0 && !input.rest().starts_with(char::is_numeric) {
        return Ok(()); // T is 0, so there are no cases.
    }
    let second = number(input, "N or K", 0, MAX_MOVES)?;
    // If K is 0 then no letters follow, so do not wait for another line.
    let third = if second == 0 { input.rest() } else { input.next_item()? };
    let is_one_case = !third.starts_with(char::is_numeric);
    if is_one_case && first > 0 {
        return writeln!(out, "{}", walk(input, first, second as usize)?);
    } else if is_one_case || first > MAX_CASES {
        return refusal(first_line, "T up to 100000, or N above 0", &first.to_string());
    } else if second == 0 || second > MAX_SIZE {
        return refusal(input.line_number, "N from 1 to 1000000", &second.to_string());
    }
    for case in 1..=first {
        let size = if case == 1 { second } else { number(input, "N", 1, MAX_SIZE)? };
        let moves = number(input, "K", 0, MAX_MOVES)? as usize;
        writeln!(out, "Case #{}\n{}", case, walk(input, size, moves)?)?;
        out.flush()?; // Codeground scores what was printed before a timeout.
    }
    Ok(())
}

/// Makes the moves, whose letters may be spaced or wrapped, and adds up the rooms visited.
fn walk(input: &mut Input, size: i64, moves: usize) -> io::Result<i64> {
    let steps = step_table();
    let mut cell = Cell { row: 0, column: 0 };
    let mut sum = 1;
    let mut made = 0;
    while made < moves {
        let made_before = made;
        for letter in input.next_item()?.bytes().take(moves - made) {
            match steps[usize::from(letter)].and_then(|step| moved(size, cell, step)) {
                Some(next) => cell = next,
                None => break,
            }
            sum += room(size, cell);
            made += 1;
        }
        if made == made_before {
            let rule = format!("be U, D, L or R and stay inside the {0} x {0} maze", size);
            return input.refuse(&format!("move {} of {} to {}", made + 1, moves, rule));
        }
        input.used += made - made_before;
    }
    // More letters on this line mean that K is wrong. Any other word there is left-over text.
    let is_mid_word = input.line[input.used..].starts_with(|c: char| !c.is_whitespace());
    let are_moves = |word: &str| word.bytes().all(|letter| steps[usize::from(letter)].is_some());
    if is_mid_word || input.rest().split_whitespace().next().map_or(false, are_moves) {
        return input.refuse(&format!("the end of the walk (K = {})", moves));
    }
    Ok(sum)
}

fn number(input: &mut Input, name: &str, low: i64, high: i64) -> io::Result<i64> {
    let word = input.next_item()?.split_whitespace().next().unwrap_or("");
    let value = match word.parse() {
        Ok(value) if low <= value && value <= high => value,
        _ => return input.refuse(&format!("{} from {} to {}", name, low, high)),
    };
    input.used += word.len();
    Ok(value)
}

// ---- Input and main: from here on, the same text in all three solutions ----

const MAX_LINE_BYTES: u64 = 64 << 20;
const MAX_HEADING_LINES: usize = 1000;
const MAX_QUOTED_CHARS: usize = 20;
/// The byte-order mark, and the zero-width characters that text from a web page may have.
const INVISIBLE: &str = "\u{feff}\u{180e}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}";

/// Reads a line only when it needs an item, so typed input is answered on the last Enter.
struct Input {
    source: io::BufReader<Box<dyn Read>>,
    line: String, // It ends in `\n` as long as more input may follow.
    line_number: usize,
    used: usize, // How many bytes of `line` have been read.
}

impl Input {
    /// The unread part of the current line, without the blanks at its start.
    fn rest(&self) -> &str {
        self.line[self.used..].trim_start()
    }

    /// Moves to the next item, and gives its line from there on, or "" at the end of input.
    fn next_item(&mut self) -> io::Result<&str> {
        self.used = self.line.len() - self.rest().len();
        let mut source = self.source.by_ref().take(MAX_LINE_BYTES + 1);
        while self.used == self.line.len() && self.line.ends_with('\n') {
            self.line.clear();
            self.line_number += 1;
            match source.read_line(&mut self.line) {
                _ if source.limit() == 0 => refusal(self.line_number, "at most 64 MiB", "more")?,
                Err(error) if error.kind() != io::ErrorKind::InvalidData => return Err(error),
                Ok(_) if !self.line.contains('\0') => {} // A NUL would be a sign of UTF-16.
                _ => refusal(self.line_number, "UTF-8 text", "another encoding")?,
            }
            if !self.line.is_ascii() {
                self.line.retain(|c| c.is_ascii() || !INVISIBLE.contains(c));
            }
            self.used = self.line.len() - self.line.trim_start().len();
        }
        Ok(&self.line[self.used..])
    }

    /// Skips the next line if it is a heading: words with at most one number and no `=`.
    fn skip_heading(&mut self) -> io::Result<bool> {
        let line = self.next_item()?.split('\r').next().unwrap_or("");
        let is_data = line.contains('=') || (line.is_ascii() && line.starts_with(char::is_numeric));
        let numbers = line.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
        let is_heading = !is_data && line.contains(char::is_alphabetic) && numbers.count() <= 1;
        self.used += if is_heading { line.len() } else { 0 };
        Ok(is_heading && self.line_number <= MAX_HEADING_LINES)
    }

    fn refuse<T>(&self, expected: &str) -> io::Result<T> {
        let word = self.rest().split_whitespace().next();
        refusal(self.line_number, expected, &word.map_or("the end of input".into(), quote))
    }
}

fn quote(text: &str) -> String {
    let shown: String = text.chars().take(MAX_QUOTED_CHARS).collect();
    format!("{:?}{}", shown, if shown.len() < text.len() { "..." } else { "" })
}

fn refusal<T>(line_number: usize, expected: &str, found: &str) -> io::Result<T> {
    let message = format!("line {}: expected {}, found {}", line_number, expected, found);
    Err(io::Error::new(io::ErrorKind::InvalidData, message))
}

fn quit(code: i32, message: &str) -> ! {
    let _ = writeln!(io::stderr(), "{}", message); // `eprintln!` would panic on a closed pipe.
    std::process::exit(code)
}

fn main() {
    if std::env::args_os().len() > 1 {
        quit(2, USAGE);
    }
    let source: io::BufReader<Box<dyn Read>> = io::BufReader::new(Box::new(io::stdin()));
    let mut input = Input { source, line: "\n".into(), line_number: 0, used: 0 };
    let mut out = io::BufWriter::new(io::stdout());
    match run(&mut input, &mut out).and_then(|()| out.flush()) {
        Ok(()) => *input.source.get_mut() = Box::new(io::empty()), // Wait for no more input.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return,
        Err(error) => quit(1, &format!("error: {}", error)),
    }
    let rest = input.next_item().unwrap_or("?").trim_end(); // Unreadable text shows as "?".
    if !rest.is_empty() {
        quit(0, &format!("warning: ignored the rest of the input, which starts {}", quote(rest)));
    }
}
