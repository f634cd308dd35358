//! The reader of each `main.rs`, for `explain` and the stored pairs, since users replace those files.

use std::io::{self, Cursor, Read};
use std::str;

impl Input {
    pub(crate) fn of(text: &str) -> Input {
        Input::new(Box::new(Cursor::new(text.to_owned())))
    }
}

// ---- From here on, the text of main.rs ----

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
    pub(crate) text: Vec<u8>,
    pub(crate) next: usize,
    end: usize,
    pub(crate) line: usize,        // The line that `next` is on.
    gap: usize, // How many bytes have been read since the last item, counted before tidying.
    pub(crate) has_lists: bool, // Whether commas are blanks, and brackets end numbers.
    pub(crate) hint: &'static str, // A likely cause, which any refusal adds.
}

impl Input {
    pub fn new(source: Box<dyn Read>) -> Input {
        Input { source, text: vec![], next: 0, end: 0, line: 1, gap: 0, has_lists: false, hint: "" }
    }

    /// Skips the headings above the data. A line that has one of the `labels` is data.
    pub(crate) fn skip_headings(&mut self, labels: &[char]) -> io::Result<()> {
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
    pub(crate) fn number(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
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
    pub(crate) fn next_item(&mut self) -> io::Result<Option<u8>> {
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

    pub(crate) fn peek(&mut self) -> io::Result<Option<u8>> {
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
    pub(crate) fn close(&mut self) {
        self.source = Box::new(io::empty());
    }

    pub(crate) fn unread(&self) -> &[u8] {
        &self.text[self.next..self.end]
    }

    pub(crate) fn word(&self) -> String {
        let bytes = self.unread().split(|&byte| self.is_blank(byte)).next().unwrap_or_default();
        String::from_utf8_lossy(bytes).into_owned()
    }

    pub(crate) fn is_blank(&self, byte: u8) -> bool {
        byte <= b',' && (matches!(byte, b' ' | b'\t'..=b'\r') || (self.has_lists && byte == b','))
    }

    /// Fails, quoting the next word.
    pub(crate) fn refuse<T>(&self, expected: &str) -> io::Result<T> {
        let word = self.word();
        let shown: String = word.escape_debug().take(MAX_QUOTED).collect();
        let cut = if word.escape_debug().count() > MAX_QUOTED { "..." } else { "" };
        let quoted = format!("\"{}{}\"", shown, cut);
        let found = if word.is_empty() { "the end of input" } else { &quoted };
        let hint = if word.contains(GARBLED) { " (save the input as UTF-8)" } else { self.hint };
        refusal(self.line, expected, &format!("{}{}", found, hint))
    }
}

pub(crate) fn refusal<T>(line: usize, expected: &str, found: &str) -> io::Result<T> {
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
pub(crate) fn tidy(bytes: &[u8]) -> String {
    let plain = |c: char| match c {
        '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    };
    String::from_utf8_lossy(bytes).chars().filter_map(plain).collect()
}
