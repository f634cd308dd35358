//! maze-rooms' input: reading either of its forms, and stating walks in each.

use super::{is_inside, moved, Walk};
use crate::reader::{self, Reader};
use crate::Case;
use std::io;
use std::ops::RangeInclusive;

const COUNTS: RangeInclusive<i64> = 0..=100_000;
const SIZES: RangeInclusive<i64> = 1..=1_000_000;
const LENGTHS: RangeInclusive<i64> = 0..=3_000_000;

/// One of the first two numbers, whose meaning is known only at the third item.
struct Early {
    value: i64,
    line: usize,
}

impl Early {
    fn read(reader: &mut Reader, name: &str, most: i64) -> io::Result<Early> {
        let value = reader.number(name, 0..=most)?;
        Ok(Early { value, line: reader.line })
    }

    fn meaning(&self, name: &str, range: RangeInclusive<i64>) -> io::Result<i64> {
        if range.contains(&self.value) {
            return Ok(self.value);
        }
        let expected = reader::in_range(name, &range);
        Err(reader::refusal(self.line, &expected, &format!("\"{}\"", self.value)))
    }
}

impl Walk {
    /// Hands each walk to `take` as soon as it is read, with its number if the input has a T.
    pub fn read_each(
        reader: &mut Reader,
        mut take: impl FnMut(Option<i64>, Walk) -> io::Result<()>,
    ) -> io::Result<()> {
        reader.skip_headings(&[])?;
        let first = Early::read(reader, "T or N", *SIZES.end())?;
        if first.value == 0 && !reader.item_on_this_line()?.is_some_and(|c| c.is_ascii_digit()) {
            return Ok(()); // T is 0, so there are no cases.
        }
        let second = Early::read(reader, "N or K", *LENGTHS.end())?;
        if is_one_case(reader, &first, &second)? {
            let size = first.meaning("N", SIZES)?;
            return take(None, walk(reader, size, second.value)?);
        }
        for number in 1..=first.meaning("T", COUNTS)? {
            let size = match number {
                1 => second.meaning("N", SIZES)?,
                _ => reader.number("N", SIZES)?,
            };
            let length = reader.number("K", LENGTHS)?;
            take(Some(number), walk(reader, size, length)?)?;
        }
        Ok(())
    }

    /// The walk and its `sum` in the one-case form, as yet without a name.
    fn part(&self, sum: i64) -> Case {
        let input = format!("{} {}\n{}\n", self.size, self.moves.len(), self.moves);
        Case { name: String::new(), input, answer: format!("{sum}\n") }
    }
}

/// The third item tells `T N K` from `N K letters`.
fn is_one_case(reader: &mut Reader, first: &Early, second: &Early) -> io::Result<bool> {
    let third = if second.value == 0 {
        reader.item_on_this_line()?; // With K = 0, this line may be the last.
        reader.arrived_item()
    } else {
        reader.next_item()?
    };
    Ok(match third {
        Some('0'..='9') => false,
        Some(letter) if is_move(letter) => true,
        // Either K is 0 or the input is bad, and then its layout tells which error to give.
        _ => second.value == 0 || first.line == second.line,
    })
}

fn walk(reader: &mut Reader, size: i64, length: i64) -> io::Result<Walk> {
    let mut cell = (0, 0);
    let mut moves = String::new();
    for number in 1..=length {
        let Some(letter) = reader.next_item()?.filter(|&c| is_move(c)) else {
            return Err(reader.refusal(&format!("move {number} of {length} to be U, D, L or R")));
        };
        let letter = letter.to_ascii_uppercase();
        cell = moved(cell, letter);
        if !is_inside(size, cell) {
            let rule = format!("stay inside the {size} x {size} maze");
            return Err(reader.refusal(&format!("move {number} of {length} to {rule}")));
        }
        moves.push(letter);
        reader.advance(1);
    }
    if runs_on(reader, length)? {
        return Err(reader.refusal(&format!("the end of the walk (K = {length})")));
    }
    Ok(Walk { size, moves })
}

/// Whether more letters follow a walk. Typed input may have ended, so no new line is waited for.
fn runs_on(reader: &mut Reader, length: i64) -> io::Result<bool> {
    if !reader.word()?.is_empty() {
        return Ok(true);
    }
    if length > 0 {
        reader.item_on_this_line()?;
    }
    if !reader.arrived_item().is_some_and(is_move) {
        return Ok(false);
    }
    reader.next_item()?;
    Ok(reader.word()?.chars().all(is_move))
}

fn is_move(letter: char) -> bool {
    "UDLRudlr".contains(letter)
}

/// The walks of a case in either form, each with the sum that the case gives for it.
pub(super) fn parts(case: &Case) -> Option<Vec<Case>> {
    let mut sums = case.answer.lines().filter_map(|line| line.trim().parse().ok());
    let mut parts = Vec::new();
    let read = Walk::read_each(&mut Reader::of(&case.input), |_, walk| {
        parts.push(sums.next().map(|sum| walk.part(sum)));
        Ok(())
    });
    read.ok()?;
    parts.into_iter().collect()
}

/// The walks as parts, each with the sum that the reference gives for it.
pub(super) fn solved(walks: &[Walk]) -> Vec<Case> {
    walks.iter().map(|walk| walk.part(walk.reference())).collect()
}

/// The parts as one case in Codeground's form.
pub(super) fn together(name: &str, parts: &[Case]) -> Case {
    let mut input = format!("{}\n", parts.len());
    let mut answer = String::new();
    for (number, part) in (1..).zip(parts) {
        input += &part.input;
        answer += &format!("Case #{number}\n{}", part.answer);
    }
    Case { name: name.to_string(), input, answer }
}

/// Each part as a case of its own. Several are called `NAME.1`, `NAME.2` and so on.
pub(super) fn apart(name: &str, parts: &[Case]) -> Vec<Case> {
    let named = |(number, part): (i64, &Case)| {
        let name = if parts.len() == 1 { name.to_string() } else { format!("{name}.{number}") };
        Case { name, ..part.clone() }
    };
    (1..).zip(parts).map(named).collect()
}
