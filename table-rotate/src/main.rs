//! BOJ 2932, table rotation (TABLICA): to bring number X to row R, column C, rotate its row right
//! and then column C down. How many one-cell rotations does each move take?
//!
//! Idea: never build the table. Keep only the cell of each number that a later move asks about.
//!
//! ```text
//!  1  2  3              1  2  3              1  2  9       Move 4 to row 3, column 3.
//! [4] 5  6   right 2    5  6 [4]   down 1    5  6  3       Only row 2 and column 3 change:
//!  7  8  9              7  8  9              7  8 [4]      2 + 1 = 3 rotations.
//! ```
//!
//! Why it is right: where a rotation takes a number depends on that number's cell alone, so the
//! rest of the table can be forgotten. Each move has its own entry, and every earlier move updates
//! it, so an X that repeats needs no special care.
//!
//! Cost: O(K^2) time, O(K) memory, whatever N is.

/// Bring `number` to `row` and `column`. All three count from 0.
struct Move {
    number: i32,
    row: i16,
    column: i16,
}

/// The rotations of each move. With 16-bit rows and columns, the compiler updates eight at a time.
fn solve(size: i16, moves: &[Move]) -> Vec<i32> {
    let width = i32::from(size);
    let mut rows: Vec<i16> = moves.iter().map(|goal| (goal.number / width) as i16).collect();
    let mut columns: Vec<i16> = moves.iter().map(|goal| (goal.number % width) as i16).collect();
    let mut answers = Vec::new();
    for (now, goal) in moves.iter().enumerate() {
        let row = rows[now];
        let right = wrap(goal.column - columns[now], size);
        let down = wrap(goal.row - row, size);
        answers.push(i32::from(right) + i32::from(down));

        let later_rows = &mut rows[now + 1..];
        let later_columns = &mut columns[now + 1..];
        rotate(size, row, right, later_rows, later_columns);
        rotate(size, goal.column, down, later_columns, later_rows);
    }
    answers
}

/// Rotates one row or column: each number whose entry in `lines` is `line` goes `by` places on.
fn rotate(size: i16, line: i16, by: i16, lines: &[i16], places: &mut [i16]) {
    for (&its_line, place) in lines.iter().zip(places) {
        // Going back by `size - by` ends on the same place, and cannot overflow.
        let back = if its_line == line { size - by } else { 0 };
        *place = wrap(*place - back, size);
    }
}

/// `place` modulo `size`, given that it is from `-size` to `size - 1`.
fn wrap(place: i16, size: i16) -> i16 {
    let lap = if place < 0 { size } else { 0 };
    place + lap
}

// ---- This problem's format ----

use std::io::{self, BufRead, Read, Write};

const USAGE: &str = "usage: table-rotate < FILE, which holds: N K, then K times: X R C";
const MAX_SIZE: i64 = 30_000;
const MAX_MOVES: i64 = 10_000;

fn run(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    while input.skip_heading()? {}
    let size = number(input, "N", 1, MAX_SIZE)?;
    let mut moves = Vec::new();
    for _ in 0..number(input, "K", 0, MAX_MOVES)? {
        moves.push(Move {
            number: number(input, "X", 1, size * size)? as i32 - 1,
            row: number(input, "R", 1, size)? as i16 - 1,
            column: number(input, "C", 1, size)? as i16 - 1,
        });
    }
    for answer in solve(size as i16, &moves) {
        writeln!(out, "{}", answer)?;
    }
    Ok(())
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
