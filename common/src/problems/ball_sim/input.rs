//! ball-sim's input: reading any of its forms, and writing two of them.

use super::Puzzle;
use crate::reader::{refusal, Input};
use std::fmt::Write;
use std::io;

impl Puzzle {
    pub fn read(input: &mut Input) -> io::Result<Puzzle> {
        let [n, m, x, y] = read_arguments(input)?;
        let mut queries = Vec::new();
        read_queries(input, |command, dx| queries.push([command as i32, dx as i32]))?;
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
