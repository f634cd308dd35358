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
    let mut rows: Vec<i16> = moves.iter().map(|goal| (goal.number / width) as i16).collect();
    let mut columns: Vec<i16> = moves.iter().map(|goal| (goal.number % width) as i16).collect();
    let mut answers = Vec::with_capacity(moves.len());
    for (now, goal) in moves.iter().enumerate() {
        let row = rows[now];
        let right = wrap(goal.column - columns[now], size);
        let down = wrap(goal.row - row, size);
        answers.push(Rotations { right, down });

        // In a large table most moves touch no later number, and looking is cheaper than updating.
        let later_rows = &mut rows[now + 1..];
        let later_columns = &mut columns[now + 1..];
        if is_any_on(row, later_rows) || is_any_on(goal.column, later_columns) {
            rotate(size, row, right, later_rows, later_columns);
            rotate(size, goal.column, down, later_columns, later_rows);
        }
    }
    answers
}

/// Whether any number lies on this row or column, given the `lines` on which they lie.
fn is_any_on(line: i16, lines: &[i16]) -> bool {
    let mut is_found = false;
    for &its_line in lines {
        is_found |= its_line == line;
    }
    is_found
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

// ---- This problem's format. Here and above, `pub` is for programs that call this file ----

const USAGE: &str = "usage: table-rotate < FILE, which holds: N K, then K times: X R C";
/// Besides blanks: what else separates items, and what else may end a number.
const SEPARATORS: &[u8] = b"";
const BRACKETS: &[u8] = b"";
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
    input.skip_headings(&[])?;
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

// ---- Input and main: from here on, the same text in all three solutions ----

const BLOCK_BYTES: usize = 32 << 10;
/// The most bytes that are read in wait for the end of one item, or of one gap.
const MAX_PADDING: usize = 16 << 20;
const MAX_HEADING_LINES: usize = 1000;
const MAX_QUOTED: usize = 24;
/// What text in another encoding than UTF-8 turns into.
const GARBLED: &[char] = &['\0', char::REPLACEMENT_CHARACTER];

/// Reads items in bounded memory, and waits for no byte that it does not need.
pub struct Input {
    source: Box<dyn Read>,
    /// What has arrived, tidied. It is used up to `next`, which is on line `line`.
    text: Vec<u8>,
    next: usize,
    line: usize,
    hint: &'static str, // A likely cause, which any refusal adds.
}

impl Input {
    pub fn new(source: Box<dyn Read>) -> Input {
        Input { source, text: Vec::new(), next: 0, line: 1, hint: "" }
    }

    /// Skips the headings above the data. A line that has one of the `labels` is data.
    fn skip_headings(&mut self, labels: &[&str]) -> io::Result<()> {
        let has_label = |text: &str| labels.iter().any(|label| text.contains(label));
        while self.wait_for_item()?.is_some() && self.line <= MAX_HEADING_LINES {
            // Data may be one long line, so its first word must be enough to tell it.
            let word = self.word()?;
            let is_number = word.is_ascii() && word.starts_with(char::is_numeric);
            if is_number || has_label(&word) {
                break;
            }
            let line = String::from_utf8_lossy(self.span(|byte| !b"\r\n".contains(&byte))?);
            if !is_heading(&line) || has_label(&line) {
                break;
            }
            self.next += line.len();
        }
        Ok(())
    }

    /// Reads a whole number from `low` to `high`.
    #[inline(always)]
    fn number(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        self.wait_for_item()?;
        let mut value = 0;
        let digits = self.span(|byte| {
            if !byte.is_ascii_digit() {
                return false;
            }
            value = value * 10 + i64::from(byte - b'0');
            value <= high // A number that is too large stops short of its end, and is refused.
        })?;
        let length = digits.len();
        let after = self.text.get(self.next + length);
        let is_whole_item = after.map_or(true, |&byte| is_blank(byte) || BRACKETS.contains(&byte));
        if length == 0 || !is_whole_item || value < low {
            return self.refuse(&in_range(name, low, high));
        }
        self.next += length;
        Ok(value)
    }

    /// Skips blanks, and shows the next item's first byte. None at the end of input.
    #[inline(always)]
    fn wait_for_item(&mut self) -> io::Result<Option<u8>> {
        let mut line = self.line;
        let mut previous = b' ';
        let blanks = self.span(|byte| {
            if byte == b'\r' || (byte == b'\n' && previous != b'\r') {
                line += 1;
            }
            previous = byte;
            is_blank(byte)
        })?;
        self.next += blanks.len();
        self.line = line;
        Ok(self.text.get(self.next).copied())
    }

    /// Shows the next item's first byte, if it has arrived.
    fn arrived_item(&self) -> Option<u8> {
        self.unread().iter().copied().find(|&byte| !is_blank(byte))
    }

    /// Shows the text up to the next blank.
    fn word(&mut self) -> io::Result<String> {
        Ok(String::from_utf8_lossy(self.span(|byte| !is_blank(byte))?).into_owned())
    }

    /// Shows the next bytes that `belong` together, having waited for the byte that ends them.
    #[inline(always)]
    fn span(&mut self, mut belong: impl FnMut(u8) -> bool) -> io::Result<&[u8]> {
        let mut length = 0;
        let mut bytes_read = 0;
        loop {
            for &byte in &self.text[self.next + length..] {
                if !belong(byte) {
                    return Ok(&self.unread()[..length]);
                }
                length += 1;
            }
            match self.refill(bytes_read)? {
                0 => return Ok(self.unread()),
                count => bytes_read += count,
            }
        }
    }

    fn unread(&self) -> &[u8] {
        &self.text[self.next..]
    }

    /// Waits for more bytes, tidies them, and gives their count, which is 0 at the end of input.
    #[cold]
    fn refill(&mut self, padding: usize) -> io::Result<usize> {
        if padding > MAX_PADDING {
            return refusal(self.line, "an item", "over 16 MiB of padding");
        }
        self.text.drain(..self.next);
        self.next = 0;
        let kept = self.text.len();
        self.text.resize(kept + BLOCK_BYTES, 0);
        let count = self.source.read(&mut self.text[kept..])?;
        self.text.truncate(kept + count);
        if count == 0 {
            self.source = Box::new(io::empty()); // A terminal would wait again.
        } else if !self.text[kept..].is_ascii() {
            let mut block = self.text.split_off(kept);
            let mut byte = [0];
            while ends_inside_a_character(&block) && self.source.read(&mut byte)? > 0 {
                block.push(byte[0]);
            }
            let tidied: String = String::from_utf8_lossy(&block).chars().filter_map(tidy).collect();
            self.text.extend(tidied.bytes());
        }
        Ok(count)
    }

    /// Fails, quoting the next word.
    #[cold]
    fn refuse<T>(&mut self, expected: &str) -> io::Result<T> {
        let word = self.word()?;
        let shown: String = word.escape_debug().take(MAX_QUOTED).collect();
        let cut = if word.escape_debug().count() > MAX_QUOTED { "..." } else { "" };
        let quoted = format!("\"{}{}\"", shown, cut);
        let found = if word.is_empty() { "the end of input" } else { &quoted };
        let hint = if word.contains(GARBLED) { " (save the input as UTF-8)" } else { self.hint };
        refusal(self.line, expected, &format!("{}{}", found, hint))
    }
}

fn refusal<T>(line: usize, expected: &str, found: &str) -> io::Result<T> {
    let message = format!("line {}: expected {}, found {}", line, expected, found);
    Err(io::Error::new(io::ErrorKind::InvalidData, message))
}

#[cold]
fn in_range(name: &str, low: i64, high: i64) -> String {
    format!("{} from {} to {}", name, low, high)
}

/// A heading, such as "Sample Input 1", has words, at most one number, and no `=`.
fn is_heading(line: &str) -> bool {
    let has_words = line.contains(char::is_alphabetic) && !line.contains(GARBLED);
    let numbers = line.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
    has_words && numbers.count() <= 1 && !line.contains('=')
}

fn is_blank(byte: u8) -> bool {
    // Digits and letters come after the comma, so the first test settles most bytes.
    byte <= b',' && (matches!(byte, b' ' | b'\t'..=b'\r') || SEPARATORS.contains(&byte))
}

fn ends_inside_a_character(bytes: &[u8]) -> bool {
    matches!(str::from_utf8(bytes), Err(error) if error.error_len().is_none())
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
    if let Err(error) = task(&mut input, &mut out).and_then(|()| out.flush()) {
        if error.kind() != io::ErrorKind::BrokenPipe {
            quit(1, &format!("error: {}", error));
        }
    } else if input.arrived_item().is_some() {
        let _ = input.wait_for_item(); // Counts the lines up to it.
        quit(0, &format!("warning: line {}: text left over; wrong count?", input.line));
    }
}

/// Prints one line on stderr, and ends the program.
fn quit(code: i32, message: &str) -> ! {
    let _ = writeln!(io::stderr(), "{}", message); // `eprintln!` can panic.
    process::exit(code)
}

fn main() {
    serve(run);
}
