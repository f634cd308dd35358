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

fn run(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    // A line of the judge's console starts with Korean for "input value" and an angle bracket.
    while !take(input, &["\u{c785}\u{b825}\u{ac12}"])? && input.skip_heading()? {}
    take(input, &["\u{3009}", "\u{232a}", ">"])?;
    let hint = &mut ""; // `number` fills this in if it meets what may be a thousands separator.
    let n = number(input, "n", 1, MAX_LENGTH, hint)?;
    let m = number(input, "m", 1, MAX_LENGTH, hint)?;
    let x = number(input, "x", 0, n - 1, hint)?;
    let y = number(input, "y", 0, m - 1, hint)?;
    let queries = if take(input, &["[", "{"])? { listed(input)? } else { counted(input, hint)? };
    writeln!(out, "{}", solution(n, m, x, y, &queries))
}

/// Reads the rest of a list of queries, whose opening bracket has been read.
fn listed(input: &mut Input) -> io::Result<Vec<[i32; 2]>> {
    let mut queries = Vec::new();
    while queries.len() < MAX_QUERIES as usize && take(input, &["[", "{"])? {
        queries.push(query(input, &mut "")?); // The error below has its own hint.
        if !take(input, &["]", "}"])? {
            return input.refuse("\"]\" after two numbers that have no thousands separator");
        }
    }
    if !take(input, &["]", "}"])? {
        return input.refuse("\"]\", or \"[\" to start one of at most 2000000 queries");
    }
    // A row of the statement's table has the result after the list, so skip that.
    let after_result = input.rest().trim_start_matches(|c: char| "0123456789, ".contains(c));
    input.used = input.line.len() - after_result.len();
    Ok(queries)
}

/// Reads a count, and then that many queries with no brackets.
fn counted(input: &mut Input, hint: &mut &str) -> io::Result<Vec<[i32; 2]>> {
    let count = number(input, "\"[\" or a query count", 0, MAX_QUERIES, hint)?;
    let queries = (0..count).map(|_| query(input, hint)).collect::<io::Result<_>>()?;
    // A number or a list that is left over after `1,500` shows that this was meant as one number.
    *input.source.get_mut() = Box::new(io::empty()); // Wait for no more input.
    if !hint.is_empty() && input.next_item()?.starts_with(|c: char| "0123456789[{".contains(c)) {
        return input.refuse(&format!("the end of input{}", hint));
    }
    Ok(queries)
}

fn query(input: &mut Input, hint: &mut &str) -> io::Result<[i32; 2]> {
    let command = number(input, "a command", 0, 3, hint)?;
    Ok([command, number(input, "dx", 0, MAX_LENGTH, hint)?])
}

/// Reads a number. `1,500` counts as two, but it leaves a `hint` for any error that follows.
fn number(input: &mut Input, name: &str, low: i32, high: i32, hint: &mut &str) -> io::Result<i32> {
    input.used += usize::from(input.next_item()?.starts_with(','));
    let is_end = |c: char| c.is_whitespace() || matches!(c, ',' | '[' | ']' | '{' | '}');
    let word = input.next_item()?.split(is_end).next().unwrap_or("");
    let value = match word.parse() {
        Ok(value) if low <= value && value <= high => value,
        _ => return input.refuse(&format!("{} from {} to {}{}", name, low, high, hint)),
    };
    input.used += word.len();
    let after = &input.line[input.used..];
    input.used += usize::from(after.starts_with(','));
    let group = after.strip_prefix(',').unwrap_or("").bytes().take_while(u8::is_ascii_digit);
    if (1..1000).contains(&value) && group.take(4).count() == 3 {
        if after.starts_with(",0") {
            return input.refuse("a number with no thousands separator");
        }
        *hint = " (does a number have a thousands separator?)";
    }
    Ok(value)
}

/// Reads the next item if it is one of these `signs`. A comma may stand before it.
fn take(input: &mut Input, signs: &[&str]) -> io::Result<bool> {
    input.used += usize::from(input.next_item()?.starts_with(','));
    let rest = input.next_item()?;
    let sign = signs.iter().find(|&sign| rest.starts_with(sign));
    input.used += sign.map_or(0, |sign| sign.len());
    Ok(sign.is_some())
}

// ---- Input and main: from here on, the same text in all three solutions ----

const MAX_LINE_BYTES: u64 = 64 << 20;
const MAX_HEADING_LINES: usize = 1000;
const MAX_QUOTED_CHARS: usize = 20;
/// The byte-order mark, and the zero-width characters that text from a web page may have.
const INVISIBLE: &str = "\u{feff}\u{180e}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}";

/// Reads a line only when it needs an item, so typed input is answered on the last Enter.
struct Input {
    source: io::BufReader<Box<dyn Read>>,
    line: String, // It ends in `\n` as long as more input may follow.
    line_number: usize,
    used: usize, // How many bytes of `line` have been read.
}

impl Input {
    /// The unread part of the current line, without the blanks at its start.
    fn rest(&self) -> &str {
        self.line[self.used..].trim_start()
    }

    /// Moves to the next item, and gives its line from there on, or "" at the end of input.
    fn next_item(&mut self) -> io::Result<&str> {
        self.used = self.line.len() - self.rest().len();
        let mut source = self.source.by_ref().take(MAX_LINE_BYTES + 1);
        while self.used == self.line.len() && self.line.ends_with('\n') {
            self.line.clear();
            self.line_number += 1;
            match source.read_line(&mut self.line) {
                _ if source.limit() == 0 => refusal(self.line_number, "at most 64 MiB", "more")?,
                Err(error) if error.kind() != io::ErrorKind::InvalidData => return Err(error),
                Ok(_) if !self.line.contains('\0') => {} // A NUL would be a sign of UTF-16.
                _ => refusal(self.line_number, "UTF-8 text", "another encoding")?,
            }
            if !self.line.is_ascii() {
                self.line.retain(|c| c.is_ascii() || !INVISIBLE.contains(c));
            }
            self.used = self.line.len() - self.line.trim_start().len();
        }
        Ok(&self.line[self.used..])
    }

    /// Skips the next line if it is a heading: words with at most one number and no `=`.
    fn skip_heading(&mut self) -> io::Result<bool> {
        let line = self.next_item()?.split('\r').next().unwrap_or("");
        let is_data = line.contains('=') || (line.is_ascii() && line.starts_with(char::is_numeric));
        let numbers = line.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
        let is_heading = !is_data && line.contains(char::is_alphabetic) && numbers.count() <= 1;
        self.used += if is_heading { line.len() } else { 0 };
        Ok(is_heading && self.line_number <= MAX_HEADING_LINES)
    }

    fn refuse<T>(&self, expected: &str) -> io::Result<T> {
        let word = self.rest().split_whitespace().next();
        refusal(self.line_number, expected, &word.map_or("the end of input".into(), quote))
    }
}

fn quote(text: &str) -> String {
    let shown: String = text.chars().take(MAX_QUOTED_CHARS).collect();
    format!("{:?}{}", shown, if shown.len() < text.len() { "..." } else { "" })
}

fn refusal<T>(line_number: usize, expected: &str, found: &str) -> io::Result<T> {
    let message = format!("line {}: expected {}, found {}", line_number, expected, found);
    Err(io::Error::new(io::ErrorKind::InvalidData, message))
}

fn quit(code: i32, message: &str) -> ! {
    let _ = writeln!(io::stderr(), "{}", message); // `eprintln!` would panic on a closed pipe.
    std::process::exit(code)
}

fn main() {
    if std::env::args_os().len() > 1 {
        quit(2, USAGE);
    }
    let source: io::BufReader<Box<dyn Read>> = io::BufReader::new(Box::new(io::stdin()));
    let mut input = Input { source, line: "\n".into(), line_number: 0, used: 0 };
    let mut out = io::BufWriter::new(io::stdout());
    match run(&mut input, &mut out).and_then(|()| out.flush()) {
        Ok(()) => *input.source.get_mut() = Box::new(io::empty()), // Wait for no more input.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return,
        Err(error) => quit(1, &format!("error: {}", error)),
    }
    let rest = input.next_item().unwrap_or("?").trim_end(); // Unreadable text shows as "?".
    if !rest.is_empty() {
        quit(0, &format!("warning: ignored the rest of the input, which starts {}", quote(rest)));
    }
}
