//! Programmers 87391, ball movement simulation: from how many start cells do the queries leave a
//! ball on row x, column y?
//!
//! Idea: rows and columns never affect each other, so solve each axis alone and multiply. Put a
//! ball on every cell of an axis and roll them all at once:
//!
//! ```text
//! start      0 1 2 3 4    low  high  shift
//! right 2    2 3 4 4 4     2    4     +2       The ball that started on s is always on
//! left 3     0 0 1 1 1     0    1     -1       clamp(s + shift, low, high).
//! ```
//!
//! Why it is right: the formula holds before any query. A roll adds d and clamps to the walls,
//! and a clamp of a clamp is one clamp whose ends have been rolled the same way, so it still
//! holds. The first ball is on `low` and the last on `high`. A cell strictly between them holds
//! just the start `cell - shift`; `low` also holds every start before that, `high` every one after.
//!
//! Cost: O(queries) time, and O(1) memory besides the queries.

use std::io::{self, Read, Write};
use std::ops::Range;
use std::{env, process, str};

/// The judge's function. A query is `[command, dx]`, with a command from 0 to 3.
pub fn solution(n: i32, m: i32, x: i32, y: i32, queries: &[[i32; 2]]) -> i64 {
    let mut grid = Grid::new(n, m, x, y);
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
    fn new(n: i32, m: i32, x: i32, y: i32) -> Grid {
        let axis = |size: i64, target: i64| Axis { size, target, low: 0, high: size - 1, shift: 0 };
        Grid { axes: [axis(m.into(), y.into()), axis(n.into(), x.into())] }
    }

    pub fn roll(&mut self, command: usize, dx: i64) {
        let axis = &mut self.axes[command / 2];
        let distance = if command % 2 == 0 { -dx } else { dx };
        axis.low = (axis.low + distance).max(0).min(axis.size - 1);
        axis.high = (axis.high + distance).max(0).min(axis.size - 1);
        axis.shift += distance;
    }

    pub fn winners(&self) -> i64 {
        let columns = self.axes[0].starts();
        let rows = self.axes[1].starts();
        (columns.end - columns.start) * (rows.end - rows.start)
    }
}

// ---- This problem's format. Here and above, `pub` is for programs that call this file ----

const USAGE: &str = "usage: ball-sim < FILE, which holds: n m x y [[command,dx],...] \
                     or: n m x y count, then count times: command dx";
/// Besides blanks: what else separates items, and what else may end a number.
const SEPARATORS: &[u8] = b",";
const BRACKETS: &[u8] = b"[]{}";
const OPENING: [u8; 2] = [b'[', b'{'];
const CLOSING: [u8; 2] = [b']', b'}'];
/// The label of the judge's console: Korean for "input value", then some angle bracket.
const LABEL: [&str; 6] = ["\u{c785}", "\u{b825}", "\u{ac12}", "\u{3009}", "\u{232a}", ">"];
const MAX_LENGTH: i64 = 1_000_000_000;
const MAX_DIGITS: usize = 10;
const MAX_QUERIES: i64 = 2_000_000;

pub fn run(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    let [n, m, x, y] = read_arguments(input)?;
    let mut queries = Vec::new();
    read_queries(input, |command, dx| queries.push([command as i32, dx as i32]))?;
    writeln!(out, "{}", solution(n, m, x, y, &queries))
}

#[allow(dead_code)] // Only for programs that call this file.
pub fn read_grid(input: &mut Input) -> io::Result<Grid> {
    let [n, m, x, y] = read_arguments(input)?;
    Ok(Grid::new(n, m, x, y))
}

fn read_arguments(input: &mut Input) -> io::Result<[i32; 4]> {
    // The label's first two letters, "input", may also start a heading.
    input.skip_headings(&LABEL[2..])?;
    for symbol in LABEL {
        input.wait_for_item()?;
        if input.unread().starts_with(symbol.as_bytes()) {
            input.next += symbol.len();
        }
    }
    let n = number(input, "n", 1, MAX_LENGTH)?;
    let m = number(input, "m", 1, MAX_LENGTH)?;
    let x = number(input, "x", 0, n - 1)?;
    let y = number(input, "y", 0, m - 1)?;
    Ok([n as i32, m as i32, x as i32, y as i32])
}

/// Hands each query, listed or counted, to `roll`.
pub fn read_queries(input: &mut Input, roll: impl FnMut(usize, i64)) -> io::Result<()> {
    if skip_bracket(input, OPENING)? {
        read_list(input, roll)
    } else {
        read_counted(input, roll)
    }
}

/// Reads what follows the list's opening bracket. The turn after the last query ends the list.
fn read_list(input: &mut Input, mut roll: impl FnMut(usize, i64)) -> io::Result<()> {
    for _ in 0..MAX_QUERIES + 1 {
        input.hint = "";
        if let Some((command, dx)) = take_printed_query(input) {
            roll(command, dx);
        } else if skip_bracket(input, OPENING)? {
            read_query(input, &mut roll)?;
            if !skip_bracket(input, CLOSING)? {
                return input.refuse("\"]\" after a query's two numbers");
            }
        } else if skip_bracket(input, CLOSING)? {
            // A row of the statement's table goes on with its result.
            let is_result = |byte: &&u8| b"0123456789, \t\x0b\x0c".contains(byte);
            input.next += input.unread().iter().take_while(is_result).count();
            return Ok(());
        } else {
            return input.refuse("\"[\" to start a query or \"]\" to end the list");
        }
    }
    refusal(input.line, &format!("at most {} queries", MAX_QUERIES), "more")
}

/// Takes a query as programs print it, `,[2,15]` or `, [2, 15]`, in half the general loop's time.
fn take_printed_query(input: &mut Input) -> Option<(usize, i64)> {
    let (command, rest) = match input.unread() {
        [b',', b'[', digit @ b'0'..=b'3', b',', rest @ ..] => (digit - b'0', rest),
        [b',', b' ', b'[', digit @ b'0'..=b'3', b',', b' ', rest @ ..] => (digit - b'0', rest),
        _ => return None,
    };
    let mut dx = 0;
    let mut length = 0;
    for digit in rest.get(..MAX_DIGITS)?.iter().take_while(|byte| byte.is_ascii_digit()) {
        dx = dx * 10 + i64::from(digit - b'0');
        length += 1;
    }
    let unread = rest[length..].strip_prefix(b"]")?;
    if length == 0 || rest[0] == b'0' || dx > MAX_LENGTH {
        return None; // `number` looks into a leading zero, and refuses the rest.
    }
    input.next = input.text.len() - unread.len();
    Some((usize::from(command), dx))
}

/// Reads a count, and then so many queries.
fn read_counted(input: &mut Input, mut roll: impl FnMut(usize, i64)) -> io::Result<()> {
    for _ in 0..number(input, "\"[\" or a query count", 0, MAX_QUERIES)? {
        read_query(input, &mut roll)?;
    }
    // If a comma was in doubt, data that is left over shows that it was misread.
    let is_data = |byte: u8| byte.is_ascii_digit() || OPENING.contains(&byte);
    if !input.hint.is_empty() && input.arrived_item().map_or(false, is_data) {
        return input.refuse("the end");
    }
    Ok(())
}

#[inline(always)]
fn read_query(input: &mut Input, roll: &mut impl FnMut(usize, i64)) -> io::Result<()> {
    let command = number(input, "a command", 0, 3)?;
    let dx = number(input, "dx", 0, MAX_LENGTH)?;
    roll(command as usize, dx);
    Ok(())
}

/// Reads a number. A comma and three digits after it may be the next item, or its own thousands.
#[inline(always)]
fn number(input: &mut Input, name: &str, low: i64, high: i64) -> io::Result<i64> {
    let value = input.number(name, low, high)?;
    let may_have_thousands = match input.unread() {
        [b',', _, _, _, b'0'..=b'9', ..] => false, // A group of three would have ended.
        [b',', ..] => (1..1000).contains(&value),
        _ => false,
    };
    if may_have_thousands {
        input.next += 1;
        match input.span(|byte| byte.is_ascii_digit())? {
            [b'0', _, _] => return input.refuse("a number without a thousands separator"),
            [_, _, _] => input.hint = " (does a number have a thousands separator?)",
            _ => {}
        }
    }
    Ok(value)
}

/// Uses up the next item if it is one of these two brackets.
#[inline(always)]
fn skip_bracket(input: &mut Input, [square, curly]: [u8; 2]) -> io::Result<bool> {
    let next = input.wait_for_item()?;
    let is_found = next == Some(square) || next == Some(curly);
    if is_found {
        input.next += 1;
    }
    Ok(is_found)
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
