//! ball-sim's input: reading any of its forms, and writing two of them.

use super::Puzzle;
use crate::reader::{is_heading, Input};
use std::fmt::Write;
use std::io;

impl Puzzle {
    pub fn read(input: &mut Input) -> io::Result<Puzzle> {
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
        Ok(Puzzle { n, m, x, y, queries })
    }

    /// The input with an argument a line, as in `testdata`.
    pub(super) fn listed(&self) -> String {
        let Puzzle { n, m, x, y, queries } = self;
        let mut input = format!("{n}\n{m}\n{x}\n{y}\n[");
        for (index, [command, dx]) in queries.iter().enumerate() {
            let comma = if index > 0 { "," } else { "" };
            let _ = write!(input, "{comma}[{command},{dx}]");
        }
        input + "]\n"
    }

    /// The input with a count in place of the list.
    pub fn counted(&self) -> String {
        let Puzzle { n, m, x, y, queries } = self;
        let mut input = format!("{n}\n{m}\n{x}\n{y}\n{}\n", queries.len());
        input.extend(queries.iter().map(|[command, dx]| format!("{command} {dx}\n")));
        input
    }
}

// ---- From here on, the text of main.rs ----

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
