//! Codeground practice, rooms in a maze; also BOJ 3101 and SPOJ ZIGZAG: an N x N maze is numbered
//! in a zig-zag along its anti-diagonals. Add up the rooms that a walk visits.
//!
//! Idea: number an endless maze, which is easy, then subtract the rooms that lie outside ours.
//!
//! ```text
//!  1  2  6 | 7 15       N = 3. Row 2, column 2 (from 0) is on diagonal d = 4.
//!  3  5  8 |14          Endless number: 4 * 5 / 2 + 2 + 1 = 13.
//!  4  9 13 |            Outside and before it: 7, 10, 11 and 12, which is 2 * 2 rooms.
//! ---------+            So it is room 13 - 4 = 9.
//! 10 12
//! 11
//! ```
//!
//! Why it is right: diagonal d = row + column comes after 1 + 2 + ... + d rooms. Odd diagonals run
//! down and even ones up, so `row` or `column` more come first on the diagonal itself. If it sticks
//! out of the maze by e rooms at each end, then 2 * (1 + ... + (e - 1)) rooms of earlier diagonals
//! and e of its own are outside and come first: e * e in all.
//!
//! Cost: O(1) time a move; only a line of letters is stored. Sums need 64 bits. They reach
//! 4.5 * 10^18 at our own limit, `MAX_NUMBER`, which is far above the judge's limits.

fn room(size: i64, row: i64, column: i64) -> i64 {
    let d = row + column;
    let earlier = (d * (d + 1)) >> 1; // A shift halves it in fewer steps than a signed `/ 2` does.
    let along = if d % 2 == 0 { column } else { row };
    let outside = (d + 1 - size).max(0).pow(2);
    earlier + along + 1 - outside
}

/// For each byte, how far it moves down and right. Any byte but a move's letter has `(0, 0)`.
/// A table is quicker than a `match`, whose branch the processor cannot predict.
fn step_table() -> [(i8, i8); 256] {
    let mut steps = [(0, 0); 256];
    for (letter, step) in [(b'U', (-1, 0)), (b'D', (1, 0)), (b'L', (0, -1)), (b'R', (0, 1))] {
        steps[usize::from(letter)] = step;
        steps[usize::from(letter.to_ascii_lowercase())] = step;
    }
    steps
}

// ---- This problem's format ----

use std::io::{self, BufRead, Read, Write};

const USAGE: &str = "usage: maze-rooms < FILE, which holds: N K UDLR..., or T and T such cases";
/// The most that T, N or K may be. This limit keeps the sum of any walk within 64 bits.
const MAX_NUMBER: i64 = 3_000_000;

fn run(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    while is_heading(input.peek()?) {
        input.skip_line();
    }
    // BOJ's input starts `N K letters`, and Codeground's `T N K`. Only the third item tells which.
    let t_or_n = number(input, "T or N", 0, MAX_NUMBER)?;
    if t_or_n == 0 && !number_follows_on_this_line(input) {
        return Ok(()); // No maze has N = 0, so a lone 0 is T, and there are no cases.
    }
    let n_or_k = number(input, "N or K", 0, MAX_NUMBER)?;
    if !third_item_is_a_number(input, t_or_n, n_or_k)? {
        return writeln!(out, "{}", walk(input, t_or_n, n_or_k as usize)?);
    }
    for case in 1..=t_or_n {
        let size = if case == 1 { n_or_k } else { number(input, "N", 1, MAX_NUMBER)? };
        let moves = number(input, "K", 0, MAX_NUMBER)? as usize;
        writeln!(out, "Case #{}\n{}", case, walk(input, size, moves)?)?;
        out.flush()?; // Codeground scores what was printed before a timeout.
    }
    Ok(())
}

/// Looks at what follows the input's `first` and `second` numbers, and leaves it unread.
fn third_item_is_a_number(input: &mut Input, first: i64, second: i64) -> io::Result<bool> {
    // `5 0` is already a whole input, a walk of no moves, and `0 5` is already a wrong one.
    // Someone who types either expects the result at once, so do not wait for another line.
    if first == 0 || second == 0 {
        return Ok(number_follows_on_this_line(input));
    }
    Ok(input.peek()?.starts_with(char::is_numeric))
}

fn number_follows_on_this_line(input: &Input) -> bool {
    word_on_this_line(input).starts_with(char::is_numeric)
}

/// Makes the moves, whose letters may be spaced or wrapped, and adds up the rooms visited.
fn walk(input: &mut Input, size: i64, moves: usize) -> io::Result<i64> {
    // `run` lets the first N be 0, since it cannot yet tell that number from a T or a K.
    if size < 1 {
        return Err(input.error("an N of at least 1", "0"));
    }
    let steps = step_table();
    let (mut row, mut column) = (0, 0);
    let mut sum = 1;
    let mut made = 0;
    while made < moves {
        // Each turn takes the letters that stand together, up to the number still wanted.
        let text = input.peek()?.as_bytes();
        let most = text.len().min(moves - made);
        let mut taken = 0;
        for &letter in &text[..most] {
            let (down, right) = steps[usize::from(letter)];
            if (down, right) == (0, 0) {
                break;
            }
            row += i64::from(down);
            column += i64::from(right);
            taken += 1;
            if !(0..size).contains(&row) || !(0..size).contains(&column) {
                let expected = format!("a walk inside the {0} x {0} maze", size);
                return Err(input.error(&expected, &format!("a wall at move {}", made + taken)));
            }
            sum += room(size, row, column);
        }
        if taken == 0 {
            let expected = format!("U, D, L or R as move {} of {}", made + 1, moves);
            return Err(input.unexpected(&expected));
        }
        input.skip(taken);
        made += taken;
    }
    if walk_goes_on(input) {
        return Err(input.unexpected(&format!("the end of the walk (K = {})", moves)));
    }
    Ok(sum)
}

/// Whether the last word has more letters, or more moves follow on its line. Then K is wrong.
fn walk_goes_on(input: &Input) -> bool {
    let is_mid_word = !first_word(input.rest()).is_empty();
    let next_word = word_on_this_line(input);
    let has_only_moves = next_word.chars().all(|letter| "UDLRudlr".contains(letter));
    is_mid_word || (!next_word.is_empty() && has_only_moves)
}

/// The next word, or "" if the line ends first. A CR alone also ends a line.
fn word_on_this_line(input: &Input) -> &str {
    let is_blank = |c: char| c.is_whitespace() && c != '\r';
    first_word(input.rest().trim_start_matches(is_blank))
}

fn number(input: &mut Input, name: &str, low: i64, high: i64) -> io::Result<i64> {
    let word = first_word(input.peek()?);
    let length = word.len();
    let value = match word.parse() {
        Ok(value) if low <= value && value <= high => value,
        _ => return Err(input.unexpected(&format!("{} from {} to {}", name, low, high))),
    };
    input.skip(length);
    Ok(value)
}

/// The text up to its first blank or line end.
fn first_word(text: &str) -> &str {
    text.split(char::is_whitespace).next().unwrap_or("")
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
