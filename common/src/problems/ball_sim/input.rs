//! ball-sim's input: reading any of its forms, and writing two of them.

use super::{Puzzle, BILLION};
use crate::reader::{self, Reader};
use std::fmt::Write;
use std::io;

/// The label of Programmers' console: "input value", then some angle bracket.
const LABEL: [char; 6] = ['입', '력', '값', '\u{3009}', '\u{232a}', '>'];
const OPENING: [char; 2] = ['[', '{'];
const CLOSING: [char; 2] = [']', '}'];
const MOST_QUERIES: i32 = 2_000_000;

impl Puzzle {
    pub fn read(reader: &mut Reader) -> io::Result<Puzzle> {
        reader.has_lists = true;
        reader.skip_headings(&LABEL[2..])?; // "Input" alone may start a heading.
        for symbol in LABEL {
            reader.skip(&[symbol])?;
        }
        let n = number(reader, "n", 1, BILLION)?;
        let m = number(reader, "m", 1, BILLION)?;
        let x = number(reader, "x", 0, n - 1)?;
        let y = number(reader, "y", 0, m - 1)?;
        let queries = if reader.skip(&OPENING)? { listed(reader)? } else { counted(reader)? };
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

fn counted(reader: &mut Reader) -> io::Result<Vec<[i32; 2]>> {
    let count = number(reader, "\"[\" or a query count", 0, MOST_QUERIES)?;
    let queries = (0..count).map(|_| query(reader)).collect::<io::Result<_>>()?;
    // If a comma was in doubt, data that is left over shows that it was misread.
    let is_data = |c: char| c.is_ascii_digit() || OPENING.contains(&c);
    if reader.hint.is_some() && reader.arrived_item().is_some_and(is_data) {
        return Err(reader.refusal("the end"));
    }
    Ok(queries)
}

fn listed(reader: &mut Reader) -> io::Result<Vec<[i32; 2]>> {
    let mut queries = Vec::new();
    while !reader.skip(&CLOSING)? {
        reader.hint = None;
        if !reader.skip(&OPENING)? {
            return Err(reader.refusal("\"[\" to start a query or \"]\" to end the list"));
        }
        queries.push(query(reader)?);
        if !reader.skip(&CLOSING)? {
            return Err(reader.refusal("\"]\" after a query's two numbers"));
        }
        if queries.len() > MOST_QUERIES as usize {
            let expected = format!("at most {MOST_QUERIES} queries");
            return Err(reader::refusal(reader.line, &expected, "more"));
        }
    }
    // A row of the statement's table goes on with its result.
    reader.skip_arrived(|c| c.is_ascii_digit() || ", \t\x0b\x0c".contains(c));
    Ok(queries)
}

fn query(reader: &mut Reader) -> io::Result<[i32; 2]> {
    let command = number(reader, "a command", 0, 3)?;
    let dx = number(reader, "dx", 0, BILLION)?;
    Ok([command, dx])
}

/// A comma and three digits after a number may be the next item, or its own thousands.
fn number(reader: &mut Reader, name: &str, low: i32, high: i32) -> io::Result<i32> {
    let value = reader.number(name, low.into()..=high.into())?;
    if (1..1000).contains(&value) && reader.peek(0)? == Some(',') {
        reader.advance(1);
        let group = reader.span(|c| c.is_ascii_digit())?;
        if group.len() == 3 && group.starts_with('0') {
            return Err(reader.refusal("a number without a thousands separator"));
        } else if group.len() == 3 {
            reader.hint = Some("does a number have a thousands separator?");
        }
    }
    Ok(value as i32)
}
