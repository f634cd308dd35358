//! BOJ 2932, table rotation (TABLICA): to bring number X to row R, column C, rotate its row right
//! and then column C down. How many one-cell rotations does each move take?
//!
//! Idea: never build the table. Keep only the cell of each number that a later move asks about.
//!
//!     1  2  3              1  2  3              1  2  9       Move 4 to row 3, column 3.
//!    [4] 5  6   right 2    5  6 [4]   down 1    5  6  3       Only row 2 and column 3 change:
//!     7  8  9              7  8  9              7  8 [4]      2 + 1 = 3 rotations.
//!
//! Why it is right: where a rotation takes a number depends on that number's cell alone, so the
//! rest of the table can be forgotten. Each move has its own entry, and every earlier move updates
//! it, so an X that repeats needs no special care.
//!
//! Cost: O(K^2) time, O(K) memory, whatever N is.

use std::io::{self, Read, Write};
use std::{env, process, str};

/// Bring `number` to `row` and `column`. All three count from 0.
pub struct Move {
    pub number: i32,
    pub row: i16,
    pub column: i16,
}

pub struct Rotations {
    pub right: i16,
    pub down: i16,
}

pub fn solve(size: i16, moves: &[Move]) -> Vec<Rotations> {
    // 16-bit lists and loops with no early exit: the compiler takes eight entries at a time.
    let width = i32::from(size);
    let mut rows: Vec<i16> = moves.iter().map(|m| (m.number / width) as i16).collect();
    let mut columns: Vec<i16> = moves.iter().map(|m| (m.number % width) as i16).collect();
    let mut answers = Vec::with_capacity(moves.len());
    for (now, goal) in moves.iter().enumerate() {
        let row = rows[now];
        let right = wrap(goal.column - columns[now], size);
        let down = wrap(goal.row - row, size);
        answers.push(Rotations { right, down });

        // In a large table most moves touch no later number, and looking is cheaper than updating.
        let (rows, columns) = (&mut rows[now + 1..], &mut columns[now + 1..]);
        let later = rows.iter().zip(&*columns);
        if later.fold(false, |any, (&r, &c)| any | (r == row) | (c == goal.column)) {
            rotate(size, row, right, rows, columns);
            rotate(size, goal.column, down, columns, rows);
        }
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
    place + if place < 0 { size } else { 0 }
}

// ---- This problem's format ----

const USAGE: &str = "usage: table-rotate < FILE, which holds: N K, then K times: X R C";
/// Whether commas separate items and brackets end numbers.
const JSON: bool = false;
const MAX_SIZE: i64 = 30_000;
const MAX_MOVES: i64 = 10_000;

pub fn run(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    let (size, moves) = read_moves(input)?;
    for Rotations { right, down } in solve(size, &moves) {
        writeln!(out, "{}", i32::from(right) + i32::from(down))?;
    }
    Ok(())
}

/// Reads the table's size and all the moves.
pub fn read_moves(input: &mut Input) -> io::Result<(i16, Vec<Move>)> {
    let size = input.number("N", 1, MAX_SIZE)?;
    let mut moves = Vec::new();
    for _ in 0..input.number("K", 0, MAX_MOVES)? {
        moves.push(Move {
            number: input.number("X", 1, size * size)? as i32 - 1,
            row: input.number("R", 1, size)? as i16 - 1,
            column: input.number("C", 1, size)? as i16 - 1,
        });
    }
    Ok((size as i16, moves))
}

// ---- Input and main: from here on, the same text in every solution ----

/// Reads items in bounded memory, and waits for no byte that it does not need.
pub struct Input {
    source: Box<dyn Read>,
    /// What has arrived, tidied. It is used up to `next`, which is on line `line`.
    text: Vec<u8>,
    next: usize,
    line: u64,
    read_since_item: usize,
}

impl Input {
    pub fn new(source: Box<dyn Read>) -> Input {
        Input { source, text: Vec::new(), next: 0, line: 1, read_since_item: 0 }
    }

    /// Reads a whole number from `low` to `high`.
    #[inline(always)]
    fn number(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        self.peek(ANY_LINE)?;
        loop {
            let (value, length) = leading_digits(self.unread());
            let ends = |byte: u8| is_blank(byte) || (JSON && b"[]".contains(&byte));
            let fits = length > 0 && low <= value && value <= high;
            match self.unread().get(length).copied() {
                None if self.refill()? => {}
                after if fits && after.map_or(true, ends) => {
                    self.take(length);
                    return Ok(value);
                }
                Some(b'0'..=b'9') if self.unread()[0] == b'0' => {
                    self.next += if value == 0 { length } else { 1 }; // Drops leading zeros.
                }
                _ => return self.refuse(&format!("{} from {} to {}", name, low, high)),
            }
        }
    }

    /// Skips blanks and shows the next byte. Waits for input only up to the end of `last_line`.
    #[inline(always)]
    fn peek(&mut self, last_line: u64) -> io::Result<Option<u8>> {
        loop {
            match self.text.get(self.next).copied() {
                Some(byte) if is_blank(byte) => {
                    if byte == b'\r' || (byte == b'\n' && !self.after_cr()) {
                        self.line += 1;
                    }
                    self.next += 1;
                }
                None if self.line <= last_line && self.refill()? => {}
                next => return Ok(next),
            }
        }
    }

    /// Shows the bytes up to the next blank; of a long word, only the start.
    fn word(&mut self) -> io::Result<&[u8]> {
        loop {
            let length = self.unread().iter().take(64).take_while(|&&b| !is_blank(b)).count();
            if length < self.unread().len() || !self.refill()? {
                return Ok(&self.unread()[..length]);
            }
        }
    }

    /// Fails, quoting the next word.
    #[cold]
    fn refuse<T>(&mut self, expected: &str) -> io::Result<T> {
        let word = String::from_utf8_lossy(self.word()?).into_owned();
        let shown: String = word.escape_debug().take(24).collect();
        let cut = if word.escape_debug().count() > 24 { "..." } else { "" };
        let garbled = word.chars().take(12).any(|c| c == '\0' || c == '\u{fffd}');
        let hint = if garbled { " (save the input as UTF-8)" } else { "" };
        let found = format!("\"{}{}\"{}", shown, cut, hint);
        refusal(self.line, expected, if word.is_empty() { "the end of input" } else { &found })
    }

    /// Waits for more bytes, and tidies them. False at the end of input.
    #[cold]
    fn refill(&mut self) -> io::Result<bool> {
        if self.read_since_item > 16 << 20 {
            return refusal(self.line, "an item", "over 16 MiB of padding");
        }
        let used = self.next - usize::from(self.after_cr()); // A CR stays, to meet its LF.
        self.text.drain(..used);
        self.next -= used;
        let kept = self.text.len();
        self.text.resize(kept + (32 << 10), 0);
        let count = self.source.read(&mut self.text[kept..])?;
        self.text.truncate(kept + count);
        self.read_since_item += count;
        if count == 0 {
            self.source = Box::new(io::empty()); // A terminal would wait again.
        } else if !self.text.is_ascii() {
            while matches!(str::from_utf8(&self.text), Err(e) if e.error_len().is_none())
                && self.source.by_ref().take(1).read_to_end(&mut self.text)? > 0
            {} // Finishes a character that the read cut in two.
            let text = String::from_utf8_lossy(&self.text);
            self.text = text.chars().filter_map(tidy).collect::<String>().into_bytes();
        }
        Ok(count > 0)
    }

    fn unread(&self) -> &[u8] {
        &self.text[self.next..]
    }

    /// Uses up an item of `length` bytes.
    fn take(&mut self, length: usize) {
        self.next += length;
        self.read_since_item = 0;
    }

    fn after_cr(&self) -> bool {
        self.text[..self.next].ends_with(b"\r")
    }
}

const ANY_LINE: u64 = u64::MAX;
const NO_LINE: u64 = 0;

fn refusal<T>(line: u64, expected: &str, found: &str) -> io::Result<T> {
    let message = format!("line {}: expected {}, found {}", line, expected, found);
    Err(io::Error::new(io::ErrorKind::InvalidData, message))
}

/// The value and the count of the digits, ten at most, that start `text`.
#[inline(always)]
fn leading_digits(text: &[u8]) -> (i64, usize) {
    let mut value = 0;
    for length in 0..10 {
        match text.get(length).and_then(|&byte| char::from(byte).to_digit(10)) {
            Some(digit) => value = value * 10 + i64::from(digit),
            None => return (value, length),
        }
    }
    (value, 10)
}

fn is_blank(byte: u8) -> bool {
    // The first test only lets digits and letters out sooner.
    byte <= b',' && (matches!(byte, b' ' | b'\t'..=b'\r') || (JSON && byte == b','))
}

/// Drops invisible characters, and turns Unicode's line ends and spaces into ASCII's.
fn tidy(c: char) -> Option<char> {
    match c {
        '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    }
}

/// Runs `task` on the standard streams, and exits with the code for what came of it.
pub fn serve(task: fn(&mut Input, &mut dyn Write) -> io::Result<()>) {
    if env::args_os().len() > 1 {
        quit(2, USAGE);
    }
    let mut input = Input::new(Box::new(io::stdin()));
    let mut out = io::BufWriter::new(io::stdout());
    let done = task(&mut input, &mut out).and_then(|()| out.flush());
    match done.and_then(|()| input.peek(NO_LINE)) {
        Ok(None) => {}
        Ok(_) => quit(0, &format!("warning: line {}: text left over; wrong count?", input.line)),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(error) => quit(1, &format!("error: {}", error)),
    }
}

fn quit(code: i32, message: &str) {
    let _ = writeln!(io::stderr(), "{}", message); // `eprintln!` can panic.
    process::exit(code);
}

fn main() {
    serve(run);
}
