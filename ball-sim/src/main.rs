//! Programmers 87391, ball movement simulation: from how many start cells do the queries leave a
//! ball on row x, column y?
//!
//! Idea: rows and columns never affect each other, so solve each axis alone and multiply. Put a
//! ball on every cell of an axis and roll them all at once:
//!
//!     start      0 1 2 3 4    low  high  shift
//!     right 2    2 3 4 4 4     2    4     +2       The ball that started on s is always on
//!     left 3     0 0 1 1 1     0    1     -1       clamp(s + shift, low, high).
//!
//! Why it is right: the formula holds before any query. A roll adds d and clamps to the walls,
//! and a clamp of a clamp is one clamp whose ends have been rolled the same way, so it still
//! holds. The first ball is on `low` and the last on `high`. A cell strictly between them holds
//! just the start `cell - shift`; `low` also holds every start before that, `high` every one after.
//!
//! Cost: O(queries) time, O(1) memory.

use std::io::{self, Read, Write};
use std::ops::Range;
use std::{env, process, str};

/// The judge's function. A query is `[command, dx]`, with a command from 0 to 3.
#[allow(dead_code)] // `run` does the same as the queries arrive, without storing them.
pub fn solution(n: i32, m: i32, x: i32, y: i32, queries: &[[i32; 2]]) -> i64 {
    let mut grid = Grid::new(n.into(), m.into(), x.into(), y.into());
    for &[command, dx] in queries {
        grid.roll(command as usize, dx.into());
    }
    grid.winners()
}

/// All the balls of one axis.
pub struct Axis {
    pub size: i64,
    pub target: i64,
    pub low: i64,
    pub high: i64,
    shift: i64,
}

impl Axis {
    fn new(size: i64, target: i64) -> Axis {
        Axis { size, target, low: 0, high: size - 1, shift: 0 }
    }

    fn roll(&mut self, distance: i64) {
        self.low = (self.low + distance).max(0).min(self.size - 1);
        self.high = (self.high + distance).max(0).min(self.size - 1);
        self.shift += distance;
    }

    /// The starts whose balls are now on the target.
    pub fn starts(&self) -> Range<i64> {
        if self.target < self.low || self.target > self.high {
            return 0..0;
        }
        let start = self.target - self.shift;
        let first = if self.target == self.low { 0 } else { start };
        let last = if self.target == self.high { self.size - 1 } else { start };
        first..last + 1
    }
}

pub struct Grid {
    /// Columns for commands 0 and 1 (left, right), then rows for 2 and 3 (up, down).
    pub axes: [Axis; 2],
}

impl Grid {
    fn new(n: i64, m: i64, x: i64, y: i64) -> Grid {
        Grid { axes: [Axis::new(m, y), Axis::new(n, x)] }
    }

    pub fn roll(&mut self, command: usize, dx: i64) {
        self.axes[command / 2].roll(if command % 2 == 0 { -dx } else { dx });
    }

    pub fn winners(&self) -> i64 {
        self.axes.iter().map(Axis::starts).map(|starts| starts.end - starts.start).product()
    }
}

// ---- This problem's format ----

const USAGE: &str = "usage: ball-sim < FILE, which holds: n m x y [[command,dx],...] \
                     or: n m x y count, then count times: command dx";
/// Whether commas separate items and brackets end numbers.
const JSON: bool = true;
const MAX_LENGTH: i64 = 1_000_000_000;
const MAX_QUERIES: i64 = 2_000_000;

pub fn run(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    let mut grid = read_grid(input)?;
    read_queries(input, |command, dx| grid.roll(command, dx))?;
    writeln!(out, "{}", grid.winners())
}

pub fn read_grid(input: &mut Input) -> io::Result<Grid> {
    // The label of the judge's console: Korean for "input value", then an angle bracket.
    for symbol in &["\u{c785}", "\u{b825}", "\u{ac12}", "\u{3009}", "\u{232a}", ">"] {
        skip(input, symbol)?;
    }
    let n = input.number("n", 1, MAX_LENGTH)?;
    let m = input.number("m", 1, MAX_LENGTH)?;
    Ok(Grid::new(n, m, input.number("x", 0, n - 1)?, input.number("y", 0, m - 1)?))
}

/// Hands each query, counted or listed, to `roll`.
pub fn read_queries(input: &mut Input, mut roll: impl FnMut(usize, i64)) -> io::Result<()> {
    if !skip(input, "[")? {
        for _ in 0..input.number("\"[\" or a query count", 0, MAX_QUERIES)? {
            roll(input.number("a command", 0, 3)? as usize, input.number("dx", 0, MAX_LENGTH)?);
        }
        return Ok(());
    }
    for count in 0.. {
        // The usual spelling, `,[2,15]`, is matched in one go; the rest of the loop reads any.
        if let Some([b',', b'[', command @ b'0'..=b'3', b',', rest @ ..]) = input.unread().get(..15)
        {
            let (dx, length) = leading_digits(rest);
            let closed = length > 0 && rest.get(length) == Some(&b']');
            if closed && dx <= MAX_LENGTH && count < MAX_QUERIES {
                roll(usize::from(command - b'0'), dx);
                input.take(length + 5);
                continue;
            }
        }
        if skip(input, "]")? {
            break;
        } else if count == MAX_QUERIES {
            return input.refuse(&format!("\"]\" after at most {} queries", MAX_QUERIES));
        } else if !skip(input, "[")? {
            return input.refuse("\"[\" to start a query or \"]\" to end the list");
        }
        roll(input.number("a command", 0, 3)? as usize, input.number("dx", 0, MAX_LENGTH)?);
        if !skip(input, "]")? {
            return input.refuse("\"]\" after a query's two numbers");
        }
    }
    // A row of the statement's table goes on with its result.
    let line = input.line;
    if input.peek(NO_LINE)?.is_some() && input.line == line {
        input.take(input.unread().iter().take_while(|byte| byte.is_ascii_digit()).count());
    }
    Ok(())
}

/// Uses up the one character `symbol` if it comes next.
#[inline(always)]
fn skip(input: &mut Input, symbol: &str) -> io::Result<bool> {
    let found = input.peek(ANY_LINE)?.is_some() && input.unread().starts_with(symbol.as_bytes());
    if found {
        input.take(symbol.len());
    }
    Ok(found)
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
