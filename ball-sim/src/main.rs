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

const MAX_LENGTH: i64 = 1_000_000_000;
const MAX_QUERIES: i64 = 2_000_000;
/// The label of the judge's console: Korean for "input value", then some angle bracket.
const LABEL: [char; 6] = ['\u{c785}', '\u{b825}', '\u{ac12}', '\u{3009}', '\u{232a}', '>'];

fn read_arguments(input: &mut Input) -> io::Result<[i32; 4]> {
    input.has_lists = true;
    // Headings use the label's first two characters too, so only the others mark a line as data.
    input.skip_headings(&LABEL[2..])?;
    for symbol in LABEL {
        input.next_item()?;
        if input.word().starts_with(symbol) {
            input.next += symbol.len_utf8();
        }
    }
    let n = number(input, "n", 1, MAX_LENGTH)?;
    let m = number(input, "m", 1, MAX_LENGTH)?;
    let x = number(input, "x", 0, n - 1)?;
    let y = number(input, "y", 0, m - 1)?;
    Ok([n as i32, m as i32, x as i32, y as i32])
}

/// Hands each query, listed or counted, to `roll`.
pub fn read_queries(input: &mut Input, mut roll: impl FnMut(usize, i64)) -> io::Result<()> {
    if take(input, *b"[{")? {
        return read_list(input, roll);
    }
    for _ in 0..number(input, "\"[\" or a query count", 0, MAX_QUERIES)? {
        read_query(input, &mut roll)?;
    }
    // Data left over after something like "1,500" shows that it was one number, and not two.
    input.close();
    if !input.hint.is_empty() && matches!(input.next_item()?, Some(b'0'..=b'9' | b'[' | b'{')) {
        return input.refuse("the end");
    }
    Ok(())
}

/// Reads the rest of a list whose opening bracket has been read.
fn read_list(input: &mut Input, mut roll: impl FnMut(usize, i64)) -> io::Result<()> {
    // The loop takes one turn for each query, and one more for the closing bracket.
    for _ in 0..MAX_QUERIES + 1 {
        input.hint = "";
        if take(input, *b"[{")? {
            read_query(input, &mut roll)?;
            if !take(input, *b"]}")? {
                return input.refuse("\"]\" after a query's two numbers");
            }
        } else if take(input, *b"]}")? {
            input.close(); // Skip the result that follows in a row of the statement's table.
            while matches!(input.peek()?, Some(b'0'..=b'9' | b',' | b' ' | b'\t' | 0x0b | 0x0c)) {
                input.next += 1;
            }
            return Ok(());
        } else {
            return input.refuse("\"[\" to start a query or \"]\" to end the list");
        }
    }
    refusal(input.line, &format!("at most {} queries", MAX_QUERIES), "more")
}

fn read_query(input: &mut Input, roll: &mut impl FnMut(usize, i64)) -> io::Result<()> {
    let command = number(input, "a command", 0, 3)?;
    let dx = number(input, "dx", 0, MAX_LENGTH)?;
    roll(command as usize, dx);
    Ok(())
}

/// Reads a number. A comma and three digits after it may be the next item, or its own thousands.
fn number(input: &mut Input, name: &str, low: i64, high: i64) -> io::Result<i64> {
    let value = input.number(name, low, high)?;
    if input.unread().starts_with(b",") {
        input.next += 1;
        input.peek()?; // Waits for what follows the comma.
        let digits = input.unread().iter().take(4).take_while(|byte| byte.is_ascii_digit());
        if digits.count() == 3 && (1..1000).contains(&value) {
            if input.unread()[0] == b'0' {
                return input.refuse("a number without a thousands separator");
            }
            input.hint = " (does a number have a thousands separator?)";
        }
    }
    Ok(value)
}

/// Uses up the next item if it is one of these two brackets.
fn take(input: &mut Input, [square, curly]: [u8; 2]) -> io::Result<bool> {
    let is_found = input.next_item()?.map_or(false, |byte| byte == square || byte == curly);
    input.next += usize::from(is_found);
    Ok(is_found)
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
