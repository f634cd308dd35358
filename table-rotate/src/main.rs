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

// ---- This problem's format. Here and above, `pub` is for programs that call this file ----

const USAGE: &str = "usage: table-rotate < FILE, which holds: N K, then K times: X R C";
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

/// The most bytes in one item, or in the gap before it.
const MAX_PADDING: usize = 16 << 20;
const MAX_HEADING_LINES: usize = 1000;
const MAX_QUOTED: usize = 24;
const LINE_ENDS: [u8; 2] = *b"\r\n";
/// What text in another encoding than UTF-8 turns into.
const GARBLED: &[char] = &['\0', char::REPLACEMENT_CHARACTER];

/// Reads items in bounded memory, and waits for none that it does not need.
pub struct Input {
    source: Box<dyn Read>,
    /// What has arrived, tidied. It is used up to `next`, and its items are whole up to `end`.
    text: Vec<u8>,
    next: usize,
    end: usize,
    line: usize,        // The line that `next` is on.
    gap: usize, // How many bytes have been read since the last item, counted before tidying.
    has_lists: bool, // Whether commas are blanks, and brackets end numbers.
    hint: &'static str, // A likely cause, which any refusal adds.
}

impl Input {
    pub fn new(source: Box<dyn Read>) -> Input {
        Input { source, text: vec![], next: 0, end: 0, line: 1, gap: 0, has_lists: false, hint: "" }
    }

    /// Skips the headings above the data. A line that has one of the `labels` is data.
    fn skip_headings(&mut self, labels: &[char]) -> io::Result<()> {
        while self.next_item()?.is_some() && self.line <= MAX_HEADING_LINES {
            // Data may be one huge line, so tell it by its first word, before reading all of it.
            let word = self.word();
            if (word.is_ascii() && word.starts_with(char::is_numeric)) || word.contains(labels) {
                break;
            }
            self.refill(|_, byte| LINE_ENDS.contains(&byte))?;
            let line = self.unread().split(|byte| LINE_ENDS.contains(byte)).next();
            let line = String::from_utf8_lossy(line.unwrap_or_default());
            if !is_heading(&line) || line.contains(labels) {
                break;
            }
            self.next += line.len();
        }
        Ok(())
    }

    /// Reads a whole number from `low` to `high`.
    fn number(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        self.next_item()?;
        let mut value = 0;
        let mut length = 0;
        for digit in self.unread().iter().take_while(|byte| byte.is_ascii_digit()) {
            value = value * 10 + i64::from(digit - b'0');
            if value > high {
                break; // This digit is left out of `length`, so `is_whole` below is false.
            }
            length += 1;
        }
        let after = self.unread().get(length).copied().unwrap_or(b' ');
        let is_whole = self.is_blank(after) || (self.has_lists && b"[]{}".contains(&after));
        if length == 0 || !is_whole || value < low {
            return self.refuse(&format!("{} from {} to {}", name, low, high));
        }
        self.next += length;
        Ok(value)
    }

    /// Skips blanks, and shows the next item's first byte. None at the end of input.
    fn next_item(&mut self) -> io::Result<Option<u8>> {
        let mut previous = b' ';
        while let Some(byte) = self.peek()? {
            if !self.is_blank(byte) {
                self.gap = 0;
                return Ok(Some(byte));
            }
            self.line += usize::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'));
            self.next += 1;
            previous = byte;
        }
        Ok(None)
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        if self.next >= self.end {
            self.refill(|it, byte| it.is_blank(byte) || (it.has_lists && b"]}".contains(&byte)))?;
        }
        Ok(self.text.get(self.next).copied())
    }

    /// Waits for a byte that ends an item or a line, and moves `end` past the last such byte.
    #[cold] // This is seldom called, and keeping it out of `peek` makes each byte quicker to read.
    fn refill(&mut self, is_end: impl Fn(&Input, u8) -> bool) -> io::Result<()> {
        self.text.drain(..self.next);
        self.next = 0;
        self.end = 0;
        loop {
            let last = self.text[self.end..].iter().rposition(|&byte| is_end(self, byte));
            self.end = last.map_or(self.text.len(), |at| self.end + at + 1);
            if last.is_some() || !self.receive()? {
                return Ok(());
            }
        }
    }

    /// Waits for more bytes, and adds them to `text`, tidied. False at the end of input.
    fn receive(&mut self) -> io::Result<bool> {
        // `text` is the unfinished item. `gap` counts it too, so the rest of `gap` is the padding.
        if self.text.len() > MAX_PADDING || self.gap > MAX_PADDING + self.text.len() {
            return refusal(self.line, "an item", "over 16 MiB of padding");
        }
        let mut block = vec![0; 32 << 10];
        let count = self.source.read(&mut block)?;
        block.truncate(count);
        if count == 0 {
            self.close(); // Read no more, or a terminal would wait for a second Ctrl-D.
        }
        // A read may stop inside a character, which cannot be tidied until it is whole.
        let is_cut = |bytes: &[u8]| str::from_utf8(bytes).map_err(|e| e.error_len()) == Err(None);
        while is_cut(&block) && self.source.by_ref().take(1).read_to_end(&mut block)? > 0 {}
        self.gap += block.len();
        self.text.extend(if block.is_ascii() { block } else { tidy(&block).into_bytes() });
        Ok(count > 0)
    }

    /// Ends the input with what has arrived so far.
    fn close(&mut self) {
        self.source = Box::new(io::empty());
    }

    fn unread(&self) -> &[u8] {
        &self.text[self.next..self.end]
    }

    fn word(&self) -> String {
        let bytes = self.unread().split(|&byte| self.is_blank(byte)).next().unwrap_or_default();
        String::from_utf8_lossy(bytes).into_owned()
    }

    fn is_blank(&self, byte: u8) -> bool {
        byte <= b',' && (matches!(byte, b' ' | b'\t'..=b'\r') || (self.has_lists && byte == b','))
    }

    /// Fails, quoting the next word.
    fn refuse<T>(&self, expected: &str) -> io::Result<T> {
        let word = self.word();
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

/// A heading, such as "Sample Input 1", has words, at most one number, and no `=`.
fn is_heading(line: &str) -> bool {
    let has_words = line.contains(char::is_alphabetic) && !line.contains(GARBLED);
    let numbers = line.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
    has_words && numbers.count() <= 1 && !line.contains('=')
}

/// Drops invisible characters, and turns Unicode's line ends and spaces into ASCII's.
fn tidy(bytes: &[u8]) -> String {
    let plain = |c: char| match c {
        '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    };
    String::from_utf8_lossy(bytes).chars().filter_map(plain).collect()
}

/// Runs `task` on the standard streams, and exits with the code for what came of it.
pub fn serve(task: fn(&mut Input, &mut dyn Write) -> io::Result<()>) {
    if env::args_os().len() > 1 {
        quit(2, USAGE);
    }
    let mut input = Input::new(Box::new(io::stdin()));
    let mut out = io::BufWriter::new(io::stdout());
    match task(&mut input, &mut out).and_then(|()| out.flush()) {
        Ok(()) => input.close(),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return,
        Err(error) => quit(1, &format!("error: {}", error)),
    }
    if let Ok(Some(_)) = input.next_item() {
        quit(0, &format!("warning: line {}: text left over; wrong count?", input.line));
    }
}

/// Prints one line on stderr, and ends the program.
fn quit(code: i32, message: &str) -> ! {
    let _ = writeln!(io::stderr(), "{}", message); // `eprintln!` would panic on a closed pipe.
    process::exit(code)
}

fn main() {
    serve(run);
}
