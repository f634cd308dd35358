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
        let axis = |size: i64, target: i64| Axis { size, target, low: 0, high: size - 1, shift: 0 };
        Grid { axes: [axis(m, y), axis(n, x)] }
    }

    pub fn roll(&mut self, command: usize, dx: i64) {
        let axis = &mut self.axes[command / 2];
        let distance = if command % 2 == 0 { -dx } else { dx };
        axis.low = (axis.low + distance).max(0).min(axis.size - 1);
        axis.high = (axis.high + distance).max(0).min(axis.size - 1);
        axis.shift += distance;
    }

    pub fn winners(&self) -> i64 {
        self.axes.iter().map(Axis::starts).map(|starts| starts.end - starts.start).product()
    }
}

// ---- This problem's format. Here and above, `pub` is for the tests and `explain` ----

const USAGE: &str = "usage: ball-sim < FILE, which holds: n m x y [[command,dx],...] \
                     or: n m x y count, then count times: command dx";
/// Besides blanks: what else separates items, and what else may end a number.
const SEPARATORS: &[u8] = b",";
const BRACKETS: &[u8] = b"[]{}";
/// The label of the judge's console: Korean for "input value", then some angle bracket.
const LABEL: [&str; 6] = ["\u{c785}", "\u{b825}", "\u{ac12}", "\u{3009}", "\u{232a}", ">"];
const MAX_LENGTH: i64 = 1_000_000_000;
const MAX_QUERIES: i64 = 2_000_000;

pub fn run(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    let mut grid = read_grid(input)?;
    read_queries(input, |command, dx| grid.roll(command, dx))?;
    writeln!(out, "{}", grid.winners())
}

pub fn read_grid(input: &mut Input) -> io::Result<Grid> {
    input.skip_headings(&LABEL[2..])?; // "Input" alone may start a heading.
    for symbol in LABEL {
        skip(input, &[symbol])?;
    }
    let n = number(input, "n", 1, MAX_LENGTH)?;
    let m = number(input, "m", 1, MAX_LENGTH)?;
    Ok(Grid::new(n, m, number(input, "x", 0, n - 1)?, number(input, "y", 0, m - 1)?))
}

/// Hands each query, counted or listed, to `roll`.
pub fn read_queries(input: &mut Input, mut roll: impl FnMut(usize, i64)) -> io::Result<()> {
    if !skip(input, &["[", "{"])? {
        for _ in 0..number(input, "\"[\" or a query count", 0, MAX_QUERIES)? {
            roll(number(input, "a command", 0, 3)? as usize, number(input, "dx", 0, MAX_LENGTH)?);
        }
        // If a comma was in doubt, data that is left over shows that it was misread.
        let is_more = input.arrived_item().map_or(false, |byte| b"0123456789[{".contains(&byte));
        return if is_more && !input.hint.is_empty() { input.refuse("the end") } else { Ok(()) };
    }
    for _ in 0..=MAX_QUERIES {
        input.hint = "";
        // The usual spelling, `,[2,15]`, is matched in one go; the rest of the loop reads any.
        if let Some([b',', b'[', code @ b'0'..=b'3', b',', rest @ ..]) = input.unread().get(..15) {
            let digits = rest.iter().take_while(|b| b.is_ascii_digit()).map(|digit| digit - b'0');
            let (dx, length) = digits.fold((0, 0), |(dx, n), d| (dx * 10 + i64::from(d), n + 1));
            let is_closed = matches!(rest.get(..=length), Some([b'1'..=b'9', .., b']']));
            if is_closed && dx <= MAX_LENGTH {
                roll(usize::from(code - b'0'), dx);
                input.next += length + 5;
                continue;
            }
        }
        if skip(input, &["]", "}"])? {
            // A row of the statement's table goes on with its result.
            let is_result = |byte: &&u8| b"0123456789, \t\x0b\x0c".contains(byte);
            input.next += input.unread().iter().take_while(is_result).count();
            return Ok(());
        } else if !skip(input, &["[", "{"])? {
            return input.refuse("\"[\" to start a query or \"]\" to end the list");
        }
        roll(number(input, "a command", 0, 3)? as usize, number(input, "dx", 0, MAX_LENGTH)?);
        if !skip(input, &["]", "}"])? {
            return input.refuse("\"]\" after a query's two numbers");
        }
    }
    refusal(input.line, &format!("at most {} queries", MAX_QUERIES), "more")
}

/// Reads a number. A comma and three digits after it may be the next item, or its own thousands.
#[inline(always)]
fn number(input: &mut Input, name: &str, low: i64, high: i64) -> io::Result<i64> {
    let value = input.number(name, low, high)?;
    if input.unread().starts_with(b",") && (1..1000).contains(&value) {
        input.next += 1;
        match input.span(|byte| byte.is_ascii_digit())? {
            [b'0', _, _] => return input.refuse("a number without a thousands separator"),
            [_, _, _] => input.hint = " (does a number have a thousands separator?)",
            _ => {}
        }
    }
    Ok(value)
}

/// Uses up the next character if it is one of `choices`.
fn skip(input: &mut Input, choices: &[&str]) -> io::Result<bool> {
    input.wait_for_item()?;
    let found = choices.iter().find(|choice| input.unread().starts_with(choice.as_bytes()));
    input.next += found.map_or(0, |choice| choice.len());
    Ok(found.is_some())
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
