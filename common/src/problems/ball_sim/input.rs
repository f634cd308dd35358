//! ball-sim's input: reading any of its forms, and writing two of them.

use super::Puzzle;
use crate::reader::Input;
use std::fmt::Write;
use std::io;

const MAX_LENGTH: i32 = 1_000_000_000;
const MAX_QUERIES: i32 = 2_000_000;

impl Puzzle {
    pub fn read(input: &mut Input) -> io::Result<Puzzle> {
        // A line of the judge's console starts with Korean for "input value" and an angle bracket.
        while !take(input, &["\u{c785}\u{b825}\u{ac12}"])? && input.skip_heading()? {}
        take(input, &["\u{3009}", "\u{232a}", ">"])?;
        let hint = &mut ""; // `number` fills this in if it meets what may be a thousands separator.
        let n = number(input, "n", 1, MAX_LENGTH, hint)?;
        let m = number(input, "m", 1, MAX_LENGTH, hint)?;
        let x = number(input, "x", 0, n - 1, hint)?;
        let y = number(input, "y", 0, m - 1, hint)?;
        let queries =
            if take(input, &["[", "{"])? { listed(input)? } else { counted(input, hint)? };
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
