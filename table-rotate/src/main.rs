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

/// The rotations of each move. Rows and columns have 16 bits so that the compiler can use vector
/// instructions, each of which updates eight of them at a time.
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
    while is_heading(input.peek()?) {
        input.skip_line();
    }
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
    let word = first_word(input.peek()?);
    let length = word.len();
    let value = match word.parse() {
        Ok(value) if low <= value && value <= high => value,
        _ => return Err(input.unexpected(&format!("{} from {} to {}", name, low, high))),
    };
    input.skip(length);
    Ok(value)
}

/// The text up to its first blank or line end.
fn first_word(text: &str) -> &str {
    text.split(char::is_whitespace).next().unwrap_or("")
}

// ---- Input and main: from here on, the same text in all three solutions ----

const MAX_INPUT_BYTES: u64 = 64 * 1024 * 1024;
const MAX_QUOTED_CHARS: usize = 20;
/// The byte-order mark, and the zero-width characters that text from a web page may have.
const INVISIBLE: &str = "\u{feff}\u{180e}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}";

/// Holds one line of input, and reads the next only when it needs a word. So input that is typed
/// by hand is answered on the last Enter.
struct Input {
    /// Standard input has its own buffer, but asking to see it waits for more input if it is empty.
    /// This second buffer lets `left_over` see the text that has already arrived, with no wait.
    source: io::Take<io::BufReader<io::Stdin>>,
    line: String,
    line_number: usize,
    /// Where the unread part of `line` starts, in bytes.
    position: usize,
    /// At the end of input, stop reading: a terminal would otherwise wait for a second Ctrl-D.
    has_ended: bool,
}

impl Input {
    fn new(stream: io::Stdin) -> Input {
        let source = io::BufReader::new(stream).take(MAX_INPUT_BYTES);
        Input { source, line: String::new(), line_number: 0, position: 0, has_ended: false }
    }

    /// The unread part of the current line.
    fn rest(&self) -> &str {
        &self.line[self.position..]
    }

    /// Moves to the next word, on a later line if need be, and gives the text from there on.
    /// That text is empty only at the end of input.
    fn peek(&mut self) -> io::Result<&str> {
        loop {
            self.skip_while(char::is_whitespace);
            if self.position < self.line.len() || self.has_ended {
                return Ok(self.rest());
            }
            self.read_line()?;
        }
    }

    fn skip(&mut self, bytes: usize) {
        self.position += bytes;
    }

    /// Skips one line as the user sees it. An LF can only be the last character of `line`, so there
    /// is no need to look for one. But if lines end in CR alone, `line` holds several of them.
    fn skip_line(&mut self) {
        self.skip_while(|c| c != '\r');
    }

    fn skip_while(&mut self, is_skipped: impl Fn(char) -> bool) {
        let rest = self.rest();
        self.position += rest.find(|c| !is_skipped(c)).unwrap_or(rest.len());
    }

    /// Reads up to the next LF. A file whose lines end in CR alone therefore comes all at once.
    fn read_line(&mut self) -> io::Result<()> {
        let mut bytes = std::mem::take(&mut self.line).into_bytes(); // This reuses its memory.
        bytes.clear();
        self.position = 0;
        self.source.read_until(b'\n', &mut bytes)?;
        self.line_number += 1;
        if self.source.limit() == 0 {
            return Err(self.error("less than 64 MiB of input", "more"));
        }
        let decoded = String::from_utf8(bytes).ok();
        self.line = decoded.ok_or_else(|| self.error("UTF-8 text", "another encoding"))?;
        if !self.line.is_ascii() {
            self.line.retain(|c| !INVISIBLE.contains(c));
        }
        self.has_ended = !self.line.ends_with('\n'); // Only the last line can lack an LF.
        Ok(())
    }

    /// The unread text that has already arrived. This never waits for more.
    fn left_over(&self) -> String {
        let buffer = self.source.get_ref().buffer();
        let later_lines = String::from_utf8_lossy(buffer).replace(|c| INVISIBLE.contains(c), "");
        format!("{}{}", self.rest(), later_lines)
    }

    /// The error for finding the next word where something else was `expected`.
    fn unexpected(&self, expected: &str) -> io::Error {
        match self.rest().split_whitespace().next() {
            Some(word) => self.error(expected, &quote(word)),
            None => self.error(expected, "the end of input"),
        }
    }

    fn error(&self, expected: &str, found: &str) -> io::Error {
        let message = format!("line {}: expected {}, found {}", self.line_number, expected, found);
        io::Error::new(io::ErrorKind::InvalidData, message)
    }
}

/// Whether the text starts with a heading, such as `Sample Input 1` or `1. Example`. That is a
/// line that has words and at most one number, and that does not look like data.
fn is_heading(text: &str) -> bool {
    let line = text.split('\r').next().unwrap_or(""); // A CR alone also ends a line.
    let numbers = line.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
    !is_data(line) && line.contains(char::is_alphabetic) && numbers.count() <= 1
}

/// Whether the line has an `=`, or starts with a number that is not an ordinal, as `4: size` does.
/// To skip such a line would shift every later number by one place. An ordinal is `1.`, `1)`, `1st`
/// or the like, or a number followed by U+BC88, the Korean syllable that marks an ordinal.
fn is_data(line: &str) -> bool {
    let unsigned = line.trim_start_matches(|c| c == '+' || c == '-');
    let after = unsigned.trim_start_matches(char::is_numeric);
    let letters = after.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or("");
    let has_a_mark = after.starts_with(|c| ".)\u{bc88}".contains(c));
    let is_ordinal = has_a_mark || ["st", "nd", "rd", "th"].contains(&letters);
    line.contains('=') || (unsigned.starts_with(char::is_numeric) && !is_ordinal)
}

/// The start of the text, in quotes and with its control characters escaped.
fn quote(text: &str) -> String {
    let shown: String = text.chars().take(MAX_QUOTED_CHARS).collect();
    let dots = if shown.len() < text.len() { "..." } else { "" };
    format!("{:?}{}", shown, dots)
}

fn quit(code: i32, message: &str) -> ! {
    let _ = writeln!(io::stderr(), "{}", message); // `eprintln!` would panic on a closed pipe.
    std::process::exit(code)
}

fn main() {
    if std::env::args_os().len() > 1 {
        quit(2, USAGE);
    }
    let mut input = Input::new(io::stdin());
    let mut out = io::BufWriter::new(io::stdout());
    match run(&mut input, &mut out).and_then(|()| out.flush()) {
        Ok(()) => {}
        // Whoever was reading our output has stopped, as `head` does. That is no error.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return,
        Err(error) => quit(1, &format!("error: {}", error)),
    }
    if let Some(line) = input.left_over().trim().lines().next() {
        quit(0, &format!("warning: ignored the rest of the input, which starts {}", quote(line)));
    }
}
