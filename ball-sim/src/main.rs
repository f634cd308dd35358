//! Programmers 87391: from how many start cells do the queries leave a ball on row x, column y?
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

/// The judge's function. A query is `[command, dx]`, and commands 0 to 3 are left, right, up, down.
pub fn solution(n: i32, m: i32, x: i32, y: i32, queries: &[[i32; 2]]) -> i64 {
    // Each array has an entry for the axis of the columns, and then one for that of the rows.
    let wall: [i64; 2] = [i64::from(m) - 1, i64::from(n) - 1];
    let (mut low, mut high, mut shift) = ([0, 0], wall, [0, 0]);
    for &[command, dx] in queries {
        let axis = command as usize / 2;
        let distance = i64::from(if command % 2 == 0 { -dx } else { dx });
        low[axis] = (low[axis] + distance).clamp(0, wall[axis]);
        high[axis] = (high[axis] + distance).clamp(0, wall[axis]);
        shift[axis] += distance;
    }

    let count_starts = |axis: usize, target: i64| -> i64 {
        if target < low[axis] || target > high[axis] {
            return 0;
        }
        let first = if target == low[axis] { 0 } else { target - shift[axis] };
        let last = if target == high[axis] { wall[axis] } else { target - shift[axis] };
        last - first + 1
    };
    count_starts(0, y.into()) * count_starts(1, x.into())
}

// ---- This problem's format ----

use std::io::{self, BufRead, Read, Write};

const USAGE: &str = "usage: ball-sim < FILE, which holds: n m x y [[command,dx],...]";
const MAX_LENGTH: i32 = 1_000_000_000;
const MAX_QUERIES: i32 = 2_000_000;
const OPEN: &[char] = &['[', '{'];
const CLOSE: &[char] = &[']', '}'];
const COMMA: &[char] = &[','];
/// Programmers' console starts its line with the Korean for "input value" and an angle bracket.
/// Both are written as escapes, so that no editor's or judge's encoding can garble this file.
const LABEL: &str = "\u{c785}\u{b825}\u{ac12}";
const ANGLE: &[char] = &['\u{3009}', '\u{232a}', '>'];
/// Without a list's brackets, nothing would show whether `5,500` is one number or two.
const COMMA_RULE: &str =
    " (commas go only with a list: remove any thousands separator, and put spaces between numbers)";

/// What has been seen of commas between n, m, x and y.
#[derive(Default)]
struct Commas {
    /// If there are any, the queries must come as a list, and not after a count.
    are_used: bool,
    /// `1,500` is read as two numbers. If one was meant, a later number may be out of range, and
    /// the error for that then mentions the separator.
    may_split_a_number: bool,
}

fn run(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    skip_headings_and_label(input)?;
    let mut commas = Commas::default();
    let n = argument(input, &mut commas, "n", 1, MAX_LENGTH)?;
    let m = argument(input, &mut commas, "m", 1, MAX_LENGTH)?;
    let x = argument(input, &mut commas, "x", 0, n - 1)?;
    let y = argument(input, &mut commas, "y", 0, m - 1)?;
    let queries = if take(input, OPEN)? {
        listed_queries(input)?
    } else if commas.are_used {
        return Err(comma_error(input, "\"[\" after four numbers"));
    } else {
        counted_queries(input)?
    };
    writeln!(out, "{}", solution(n, m, x, y, &queries))
}

fn skip_headings_and_label(input: &mut Input) -> io::Result<()> {
    while is_heading(input.peek()?) && !is_console_line(input.rest()) {
        input.skip_line();
    }
    if input.rest().starts_with(LABEL) {
        input.skip(LABEL.len());
    }
    take(input, ANGLE)?;
    Ok(())
}

/// Whether the line was copied from Programmers' console, which puts the data after its label.
fn is_console_line(line: &str) -> bool {
    line.strip_prefix(LABEL).map_or(false, |after| after.trim_start().starts_with(ANGLE))
}

/// Reads n, m, x or y, and any comma after it.
fn argument(
    input: &mut Input,
    commas: &mut Commas,
    name: &str,
    low: i32,
    high: i32,
) -> io::Result<i32> {
    let value = match number(input, name, low, high) {
        Ok(value) => value,
        Err(error) if commas.may_split_a_number => {
            let message = format!("{} (does a number have a thousands separator?)", error);
            return Err(io::Error::new(error.kind(), message));
        }
        Err(error) => return Err(error),
    };
    commas.may_split_a_number |= may_be_thousands(value, input.rest());
    commas.are_used |= take(input, COMMA)?;
    Ok(value)
}

/// Reads the rest of a list of queries, whose opening bracket has been read.
fn listed_queries(input: &mut Input) -> io::Result<Vec<[i32; 2]>> {
    let mut queries = Vec::new();
    while take(input, OPEN)? {
        if queries.len() == MAX_QUERIES as usize {
            return Err(input.error(&format!("at most {} queries", MAX_QUERIES), "more"));
        }
        queries.push(listed_query(input)?);
        take(input, COMMA)?;
    }
    if !take(input, CLOSE)? {
        return Err(input.unexpected("\"[\" to start a query, or \"]\" to end the list"));
    }
    // A row copied from Programmers' table of examples ends with the answer, so skip that.
    input.skip_while(|c| c.is_ascii_digit() || c == ',' || c.is_whitespace());
    Ok(queries)
}

/// Reads the rest of one query, whose opening bracket has been read.
fn listed_query(input: &mut Input) -> io::Result<[i32; 2]> {
    let command = number(input, "a command", 0, 3)?;
    take(input, COMMA)?;
    let dx = number(input, "dx", 0, MAX_LENGTH)?;
    if may_be_thousands(dx, input.rest()) {
        return Err(input.unexpected("\"]\" after a dx with no thousands separator"));
    }
    take(input, COMMA)?;
    if !take(input, CLOSE)? {
        return Err(input.unexpected("\"]\" after a query's two numbers"));
    }
    Ok([command, dx])
}

/// Reads a count, and then that many queries with no brackets.
fn counted_queries(input: &mut Input) -> io::Result<Vec<[i32; 2]>> {
    let count = number_without_comma(input, "\"[\" or a query count", MAX_QUERIES)?;
    let mut queries = Vec::new();
    for _ in 0..count {
        let command = number_without_comma(input, "a command", 3)?;
        let dx = number_without_comma(input, "dx", MAX_LENGTH)?;
        queries.push([command, dx]);
    }
    Ok(queries)
}

fn number_without_comma(input: &mut Input, name: &str, high: i32) -> io::Result<i32> {
    let value = number(input, name, 0, high)?;
    if input.rest().trim_start().starts_with(COMMA) {
        return Err(comma_error(input, "no comma"));
    }
    Ok(value)
}

/// The error for a comma with no list. The advice on commas fits only where a number comes next.
fn comma_error(input: &Input, expected: &str) -> io::Error {
    let next = input.rest().trim_start_matches(|c: char| c == ',' || c.is_whitespace());
    let advice = if next.starts_with(char::is_numeric) { COMMA_RULE } else { "" };
    input.unexpected(&format!("{}{}", expected, advice))
}

fn number(input: &mut Input, name: &str, low: i32, high: i32) -> io::Result<i32> {
    let text = input.peek()?;
    let length = text.find(ends_a_number).unwrap_or(text.len());
    let (word, after) = text.split_at(length);
    let value = match word.parse() {
        Ok(value) if low <= value && value <= high => value,
        _ => return Err(input.unexpected(&format!("{} from {} to {}", name, low, high))),
    };
    // `1,500` may be two numbers, but nobody writes the numbers 1 and 0 as `1,000`.
    if after.starts_with(",0") && may_be_thousands(value, after) {
        return Err(input.unexpected("a number with no thousands separator"));
    }
    input.skip(length);
    Ok(value)
}

fn ends_a_number(c: char) -> bool {
    match c {
        '0'..='9' => false, // Most characters are digits, so it saves time to test them first.
        ',' | '[' | ']' | '{' | '}' => true,
        _ => c.is_whitespace(),
    }
}

/// Whether this `value` and the text `after` it could be one number, as in `1,500`.
fn may_be_thousands(value: i32, after: &str) -> bool {
    if !(1..1000).contains(&value) || !after.starts_with(',') {
        return false;
    }
    after[1..].chars().take_while(char::is_ascii_digit).count() == 3
}

/// Reads the next character if it is one of these `signs`, and tells whether it was.
fn take(input: &mut Input, signs: &[char]) -> io::Result<bool> {
    match input.peek()?.chars().next() {
        Some(sign) if signs.contains(&sign) => {
            input.skip(sign.len_utf8());
            Ok(true)
        }
        _ => Ok(false),
    }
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
