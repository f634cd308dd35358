//! The reader of each `main.rs`, for `explain` and the stored pairs, since users replace those files.

use std::io::{self, BufRead, Read, Write};

/// Reads one problem's input, and writes its answer or its explanation.
pub type Task = fn(&mut Input, &mut dyn Write) -> io::Result<()>;

/// What the task writes for this input.
pub(crate) fn output_of(task: Task, input: &mut Input) -> io::Result<String> {
    let mut out = Vec::new();
    task(input, &mut out)?;
    Ok(String::from_utf8(out).expect("a task writes text"))
}

impl Input {
    pub fn of(text: impl AsRef<[u8]>) -> Input {
        Input::new(Box::new(io::Cursor::new(text.as_ref().to_vec())))
    }
}

// ---- From here on, the text of main.rs ----

const MAX_INPUT_BYTES: u64 = 64 * 1024 * 1024;
const MAX_QUOTED_CHARS: usize = 20;
/// The byte-order mark, and the zero-width characters that text from a web page may have.
pub(crate) const INVISIBLE: &str =
    "\u{feff}\u{180e}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}";

/// Holds one line of input, and reads the next only when it needs a word. So input that is typed
/// by hand is answered on the last Enter.
pub struct Input {
    /// Standard input has its own buffer, but asking to see it waits for more input if it is empty.
    /// This second buffer lets `left_over` see the text that has already arrived, with no wait.
    source: io::Take<io::BufReader<Box<dyn Read>>>,
    line: String,
    line_number: usize,
    /// Where the unread part of `line` starts, in bytes.
    position: usize,
    /// At the end of input, stop reading: a terminal would otherwise wait for a second Ctrl-D.
    has_ended: bool,
}

impl Input {
    pub(crate) fn new(stream: Box<dyn Read>) -> Input {
        let source = io::BufReader::new(stream).take(MAX_INPUT_BYTES);
        Input { source, line: String::new(), line_number: 0, position: 0, has_ended: false }
    }

    /// The unread part of the current line.
    pub(crate) fn rest(&self) -> &str {
        &self.line[self.position..]
    }

    /// Moves to the next word, on a later line if need be, and gives the text from there on.
    /// That text is empty only at the end of input.
    pub(crate) fn peek(&mut self) -> io::Result<&str> {
        loop {
            self.skip_while(char::is_whitespace);
            if self.position < self.line.len() || self.has_ended {
                return Ok(self.rest());
            }
            self.read_line()?;
        }
    }

    pub(crate) fn skip(&mut self, bytes: usize) {
        self.position += bytes;
    }

    /// Skips one line as the user sees it. An LF can only be the last character of `line`, so there
    /// is no need to look for one. But if lines end in CR alone, `line` holds several of them.
    pub(crate) fn skip_line(&mut self) {
        self.skip_while(|c| c != '\r');
    }

    pub(crate) fn skip_while(&mut self, is_skipped: impl Fn(char) -> bool) {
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
    pub(crate) fn left_over(&self) -> String {
        let buffer = self.source.get_ref().buffer();
        let later_lines = String::from_utf8_lossy(buffer).replace(|c| INVISIBLE.contains(c), "");
        format!("{}{}", self.rest(), later_lines)
    }

    /// The error for finding the next word where something else was `expected`.
    pub(crate) fn unexpected(&self, expected: &str) -> io::Error {
        match self.rest().split_whitespace().next() {
            Some(word) => self.error(expected, &quote(word)),
            None => self.error(expected, "the end of input"),
        }
    }

    pub(crate) fn error(&self, expected: &str, found: &str) -> io::Error {
        let message = format!("line {}: expected {}, found {}", self.line_number, expected, found);
        io::Error::new(io::ErrorKind::InvalidData, message)
    }
}

/// Whether the text starts with a heading, such as `Sample Input 1` or `1. Example`. That is a
/// line that has words and at most one number, and that does not look like data.
pub(crate) fn is_heading(text: &str) -> bool {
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
pub(crate) fn quote(text: &str) -> String {
    let shown: String = text.chars().take(MAX_QUOTED_CHARS).collect();
    let dots = if shown.len() < text.len() { "..." } else { "" };
    format!("{:?}{}", shown, dots)
}

pub(crate) fn number(input: &mut Input, name: &str, low: i64, high: i64) -> io::Result<i64> {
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
pub(crate) fn first_word(text: &str) -> &str {
    text.split(char::is_whitespace).next().unwrap_or("")
}
