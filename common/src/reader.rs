//! The reader of each `main.rs`, for `explain` and the stored pairs, since users replace those files.

use std::io::{self, BufRead, Read, Write};

/// Reads one problem's input, and writes its answer or its explanation.
pub type Task = fn(&mut Input, &mut dyn Write) -> io::Result<()>;

impl Input {
    pub(crate) fn new(source: Box<dyn Read>) -> Input {
        Input { source: io::BufReader::new(source), line: "\n".into(), line_number: 0, used: 0 }
    }

    pub fn of(text: &str) -> Input {
        Input::new(Box::new(io::Cursor::new(text.to_owned())))
    }
}

pub(crate) fn number(input: &mut Input, name: &str, low: i64, high: i64) -> io::Result<i64> {
    let word = input.next_item()?.split_whitespace().next().unwrap_or("");
    let value = match word.parse() {
        Ok(value) if low <= value && value <= high => value,
        _ => return input.refuse(&format!("{} from {} to {}", name, low, high)),
    };
    input.used += word.len();
    Ok(value)
}

// ---- From here on, the text of main.rs ----

const MAX_LINE_BYTES: u64 = 64 << 20;
const MAX_HEADING_LINES: usize = 1000;
const MAX_QUOTED_CHARS: usize = 20;
/// The byte-order mark, and the zero-width characters that text from a web page may have.
pub(crate) const INVISIBLE: &str =
    "\u{feff}\u{180e}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}";

/// Reads a line only when it needs an item, so typed input is answered on the last Enter.
pub struct Input {
    pub(crate) source: io::BufReader<Box<dyn Read>>,
    pub(crate) line: String, // It ends in `\n` as long as more input may follow.
    pub(crate) line_number: usize,
    pub(crate) used: usize, // How many bytes of `line` have been read.
}

impl Input {
    /// The unread part of the current line, without the blanks at its start.
    pub(crate) fn rest(&self) -> &str {
        self.line[self.used..].trim_start()
    }

    /// Moves to the next item, and gives its line from there on, or "" at the end of input.
    pub(crate) fn next_item(&mut self) -> io::Result<&str> {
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
    pub(crate) fn skip_heading(&mut self) -> io::Result<bool> {
        let line = self.next_item()?.split('\r').next().unwrap_or("");
        let is_data = line.contains('=') || (line.is_ascii() && line.starts_with(char::is_numeric));
        let numbers = line.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
        let is_heading = !is_data && line.contains(char::is_alphabetic) && numbers.count() <= 1;
        self.used += if is_heading { line.len() } else { 0 };
        Ok(is_heading && self.line_number <= MAX_HEADING_LINES)
    }

    pub(crate) fn refuse<T>(&self, expected: &str) -> io::Result<T> {
        let word = self.rest().split_whitespace().next();
        refusal(self.line_number, expected, &word.map_or("the end of input".into(), quote))
    }
}

pub(crate) fn quote(text: &str) -> String {
    let shown: String = text.chars().take(MAX_QUOTED_CHARS).collect();
    format!("{:?}{}", shown, if shown.len() < text.len() { "..." } else { "" })
}

pub(crate) fn refusal<T>(line_number: usize, expected: &str, found: &str) -> io::Result<T> {
    let message = format!("line {}: expected {}, found {}", line_number, expected, found);
    Err(io::Error::new(io::ErrorKind::InvalidData, message))
}
