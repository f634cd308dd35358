//! The input rules of our binaries once more, written for clarity and not for speed.
//!
//! `explain` and the stored pairs are read with this, so that they depend on no `main.rs`.
//! `checks::reader` holds it to the binaries.

use crate::support::text;
use std::collections::VecDeque;
use std::io::{self, Cursor, Read};
use std::ops::RangeInclusive;

const BLOCK_BYTES: usize = 32 << 10;
const MOST_PADDING_BYTES: usize = 16 << 20;
const MOST_HEADING_LINES: usize = 1000;
const MOST_QUOTED_CHARACTERS: usize = 24;
/// What text in another encoding than UTF-8 turns into.
const GARBLED: [char; 2] = ['\0', char::REPLACEMENT_CHARACTER];

/// Reads items a character at a time, and waits for none that it does not need.
pub struct Reader {
    source: Box<dyn Read>,
    /// What has arrived and is not used up yet. It starts on line `line`.
    arrived: VecDeque<char>,
    pub(crate) line: usize,
    bytes_since_last_use: usize,
    /// Whether commas separate items, and brackets end numbers.
    pub(crate) has_lists: bool,
    /// A likely cause, which any refusal adds.
    pub(crate) hint: Option<&'static str>,
}

impl Reader {
    pub fn new(source: Box<dyn Read>) -> Reader {
        Reader {
            source,
            arrived: VecDeque::new(),
            line: 1,
            bytes_since_last_use: 0,
            has_lists: false,
            hint: None,
        }
    }

    pub(crate) fn of(text: &str) -> Reader {
        Reader::new(Box::new(Cursor::new(text.to_owned())))
    }

    /// Skips the headings above the data. A line that has one of the `labels` is data.
    pub(crate) fn skip_headings(&mut self, labels: &[char]) -> io::Result<()> {
        while self.next_item()?.is_some() && self.line <= MOST_HEADING_LINES {
            let word = self.word()?;
            let is_number = word.is_ascii() && word.starts_with(char::is_numeric);
            if is_number || word.contains(labels) {
                break;
            }
            let line = self.span(|c| !is_line_end(c))?;
            if !is_heading(&line) || line.contains(labels) {
                break;
            }
            self.advance(line.chars().count());
        }
        Ok(())
    }

    pub(crate) fn number(&mut self, name: &str, range: RangeInclusive<i64>) -> io::Result<i64> {
        self.next_item()?;
        let digits = self.span(|c| c.is_ascii_digit())?;
        let is_whole_item = match self.peek(digits.len())? {
            Some('[' | ']' | '{' | '}') => self.has_lists,
            Some(next) => self.is_blank(next),
            None => true,
        };
        match digits.parse() {
            Ok(value) if is_whole_item && range.contains(&value) => {
                self.advance(digits.len());
                Ok(value)
            }
            _ => Err(self.refusal(&in_range(name, &range))),
        }
    }

    /// Uses up the next item's first character if it is one of `choices`.
    pub(crate) fn skip(&mut self, choices: &[char]) -> io::Result<bool> {
        let is_found = self.next_item()?.is_some_and(|c| choices.contains(&c));
        if is_found {
            self.advance(1);
        }
        Ok(is_found)
    }

    /// Uses up the characters that `belong` together, as far as they have arrived.
    pub(crate) fn skip_arrived(&mut self, belong: impl Fn(char) -> bool) {
        let count = self.arrived.iter().take_while(|&&c| belong(c)).count();
        self.advance(count);
    }

    /// Skips blanks, and shows the next item's first character.
    pub(crate) fn next_item(&mut self) -> io::Result<Option<char>> {
        let mut blanks = 0;
        while self.peek(blanks)?.is_some_and(|c| self.is_blank(c)) {
            blanks += 1;
        }
        self.advance(blanks);
        self.peek(0)
    }

    /// Shows the next item's first character, if it is on this line.
    pub(crate) fn item_on_this_line(&mut self) -> io::Result<Option<char>> {
        let has_lists = self.has_lists;
        let gap = self.span(|c| is_blank(c, has_lists) && !is_line_end(c))?;
        Ok(self.peek(gap.len())?.filter(|&c| !is_line_end(c)))
    }

    /// Shows the next item's first character, if it has arrived.
    pub(crate) fn arrived_item(&self) -> Option<char> {
        self.arrived.iter().copied().find(|&c| !self.is_blank(c))
    }

    /// Shows the characters up to the next blank.
    pub(crate) fn word(&mut self) -> io::Result<String> {
        let has_lists = self.has_lists;
        self.span(|c| !is_blank(c, has_lists))
    }

    /// Shows the next characters that `belong` together.
    pub(crate) fn span(&mut self, belong: impl Fn(char) -> bool) -> io::Result<String> {
        let mut length = 0;
        while self.peek(length)?.is_some_and(&belong) {
            length += 1;
        }
        Ok(self.arrived.range(..length).collect())
    }

    /// Shows the character that is so far `ahead`, and waits for it if need be.
    pub(crate) fn peek(&mut self, ahead: usize) -> io::Result<Option<char>> {
        while self.arrived.len() <= ahead {
            if !self.receive()? {
                return Ok(None);
            }
        }
        Ok(Some(self.arrived[ahead]))
    }

    /// Uses up so many characters, and counts the line ends among them.
    pub(crate) fn advance(&mut self, count: usize) {
        let mut previous = ' ';
        for c in self.arrived.drain(..count) {
            let ends_crlf = previous == '\r' && c == '\n';
            if is_line_end(c) && !ends_crlf {
                self.line += 1;
            }
            previous = c;
            self.bytes_since_last_use = 0;
        }
    }

    /// The error that says what was `expected`, and quotes the next word.
    pub(crate) fn refusal(&mut self, expected: &str) -> io::Error {
        let word = match self.word() {
            Ok(word) => word,
            Err(error) => return error,
        };
        let is_garbled = word.contains(GARBLED);
        let hint = if is_garbled { Some("save the input as UTF-8") } else { self.hint };
        let found = match hint {
            Some(hint) => format!("{} ({hint})", quoted(&word)),
            None => quoted(&word),
        };
        refusal(self.line, expected, &found)
    }

    /// The warning for text that has arrived after the last item, if any has.
    pub(crate) fn leftover(&mut self) -> Option<String> {
        self.arrived_item()?;
        self.next_item().ok()?;
        Some(format!("warning: line {}: text left over; wrong count?", self.line))
    }

    /// Waits for more input. False at its end.
    fn receive(&mut self) -> io::Result<bool> {
        if self.bytes_since_last_use > MOST_PADDING_BYTES {
            return Err(refusal(self.line, "an item", "over 16 MiB of padding"));
        }
        let mut block = vec![0; BLOCK_BYTES];
        let count = self.source.read(&mut block)?;
        if count == 0 {
            self.source = Box::new(io::empty()); // A terminal would wait again.
            return Ok(false);
        }
        block.truncate(count);
        while ends_inside_a_character(&block) {
            if self.source.by_ref().take(1).read_to_end(&mut block)? == 0 {
                break;
            }
        }
        self.arrived.extend(String::from_utf8_lossy(&block).chars().filter_map(text::plain));
        self.bytes_since_last_use += block.len();
        Ok(true)
    }

    fn is_blank(&self, c: char) -> bool {
        is_blank(c, self.has_lists)
    }
}

pub(crate) fn refusal(line: usize, expected: &str, found: &str) -> io::Error {
    let message = format!("line {line}: expected {expected}, found {found}");
    io::Error::new(io::ErrorKind::InvalidData, message)
}

pub(crate) fn in_range(name: &str, range: &RangeInclusive<i64>) -> String {
    format!("{name} from {} to {}", range.start(), range.end())
}

/// A heading has words, at most one number, and no `=`.
fn is_heading(line: &str) -> bool {
    let has_words = line.contains(char::is_alphabetic) && !line.contains(GARBLED);
    let numbers = line.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
    has_words && numbers.count() <= 1 && !line.contains('=')
}

fn is_blank(c: char, has_lists: bool) -> bool {
    c.is_whitespace() || (has_lists && c == ',')
}

fn is_line_end(c: char) -> bool {
    c == '\r' || c == '\n'
}

fn ends_inside_a_character(bytes: &[u8]) -> bool {
    std::str::from_utf8(bytes).is_err_and(|error| error.error_len().is_none())
}

fn quoted(word: &str) -> String {
    if word.is_empty() {
        return "the end of input".to_string();
    }
    let escaped = word.escape_debug().take(MOST_QUOTED_CHARACTERS + 1);
    format!("\"{}\"", text::cut(&escaped.collect::<String>(), MOST_QUOTED_CHARACTERS))
}
