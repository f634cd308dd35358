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

// ---- This problem's format. Here and above, `pub` is for the tests and `explain` ----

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

    /// Skips up to 1000 lines of headings: words with at most one number and none of the `labels`.
    fn skip_headings(&mut self, labels: &[&str]) -> io::Result<()> {
        let has_label = |text: &str| labels.iter().any(|label| text.contains(label));
        let is_data = |w: &str| has_label(w) || (w.is_ascii() && w.starts_with(char::is_numeric));
        while self.wait_for_item()?.is_some() && self.line <= 1000 && !is_data(&self.word()?) {
            let line = String::from_utf8_lossy(self.span(|byte| !b"\r\n".contains(&byte))?);
            let numbers = line.split(|c: char| !c.is_numeric()).filter(|n| !n.is_empty()).count();
            let has_words = line.contains(char::is_alphabetic) && !line.contains(GARBLED);
            if !has_words || numbers > 1 || line.contains('=') || has_label(&line) {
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
        let length = self.span(|byte| byte.is_ascii_digit())?.len();
        let (digits, rest) = self.unread().split_at(length);
        let value = digits.iter().fold(0, |n, d| (n * 10 + i64::from(d - b'0')).min(high + 1));
        let ends = rest.first().map_or(true, |&byte| is_blank(byte) || BRACKETS.contains(&byte));
        if length == 0 || !ends || value < low || value > high {
            return self.refuse(&format!("{} from {} to {}", name, low, high));
        }
        self.next += length;
        Ok(value)
    }

    /// Skips blanks, and shows the next item's first byte. None at the end of input.
    #[inline(always)]
    fn wait_for_item(&mut self) -> io::Result<Option<u8>> {
        let mut previous = b' ';
        for _ in 0..self.span(is_blank)?.len() {
            let byte = self.text[self.next];
            self.line += usize::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'));
            previous = byte;
            self.next += 1;
        }
        Ok(self.unread().first().copied())
    }

    fn arrived_item(&self) -> Option<u8> {
        self.unread().iter().copied().find(|&byte| !is_blank(byte))
    }

    fn word(&mut self) -> io::Result<String> {
        Ok(String::from_utf8_lossy(self.span(|byte| !is_blank(byte))?).into_owned())
    }

    /// Shows the next bytes that `belong` together, having waited for the byte that ends them.
    fn span(&mut self, belong: impl Fn(u8) -> bool) -> io::Result<&[u8]> {
        let (mut length, mut bytes_read) = (0, 0);
        loop {
            match self.text.get(self.next + length).copied() {
                Some(byte) if belong(byte) => length += 1,
                None if self.refill(&mut bytes_read)? => continue,
                _ => return Ok(&self.unread()[..length]),
            }
        }
    }

    /// Fails, quoting the next word.
    fn refuse<T>(&mut self, expected: &str) -> io::Result<T> {
        let word = self.word()?;
        let shown: String = word.escape_debug().take(24).collect();
        let cut = if word.escape_debug().count() > 24 { "..." } else { "" };
        let quoted = format!("\"{}{}\"", shown, cut);
        let found = if word.is_empty() { "the end of input" } else { &quoted };
        let hint = if word.contains(GARBLED) { " (save the input as UTF-8)" } else { self.hint };
        refusal(self.line, expected, &format!("{}{}", found, hint))
    }

    /// Waits for more bytes, tidies them and counts them. False at the end of input.
    #[cold]
    fn refill(&mut self, bytes_read: &mut usize) -> io::Result<bool> {
        if *bytes_read > 16 << 20 {
            return refusal(self.line, "an item", "over 16 MiB of padding");
        }
        let mut block = vec![0; 32 << 10];
        let count = self.source.read(&mut block)?;
        block.truncate(count);
        if count == 0 {
            self.source = Box::new(io::empty()); // A terminal would wait again.
        } else if !block.is_ascii() {
            // If the read cut a character in two, up to three of its bytes are still to come.
            for _ in 0..3 {
                let is_cut = matches!(str::from_utf8(&block), Err(e) if e.error_len().is_none());
                self.source.by_ref().take(u64::from(is_cut)).read_to_end(&mut block)?;
            }
            let tidied: String = String::from_utf8_lossy(&block).chars().filter_map(tidy).collect();
            block = tidied.into_bytes();
        }
        self.text.drain(..self.next);
        self.text.append(&mut block);
        self.next = 0;
        *bytes_read += count;
        Ok(count > 0)
    }

    fn unread(&self) -> &[u8] {
        &self.text[self.next..]
    }
}

const GARBLED: &[char] = &['\0', char::REPLACEMENT_CHARACTER];

fn refusal<T>(line: usize, expected: &str, found: &str) -> io::Result<T> {
    let message = format!("line {}: expected {}, found {}", line, expected, found);
    Err(io::Error::new(io::ErrorKind::InvalidData, message))
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r') || SEPARATORS.contains(&byte)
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
    match task(&mut input, &mut out).and_then(|()| out.flush()) {
        Ok(()) if input.arrived_item().is_some() && input.wait_for_item().is_ok() => {
            quit(0, &format!("warning: line {}: text left over; wrong count?", input.line))
        }
        Err(e) if e.kind() != io::ErrorKind::BrokenPipe => quit(1, &format!("error: {}", e)),
        _ => {}
    }
}

fn quit(code: i32, message: &str) {
    let _ = writeln!(io::stderr(), "{}", message); // `eprintln!` can panic.
    process::exit(code);
}

fn main() {
    serve(run);
}
