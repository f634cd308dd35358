//! maze-rooms' input, in either of its forms.

use super::{is_inside, moved, Walk};
use crate::reader::{refusal, Input};
use std::io;

impl Walk {
    /// Hands each walk to `take` as soon as it is read, with its number if the input has a T.
    pub fn read_each(
        input: &mut Input,
        mut take: impl FnMut(Option<i64>, Walk) -> io::Result<()>,
    ) -> io::Result<()> {
        read_cases(input, |input, case| {
            let mut cell = (0, 0);
            let mut moves = String::new();
            read_moves(input, case, |letters| {
                // One letter at a time is quick enough here.
                let letter = char::from(letters[0].to_ascii_uppercase());
                cell = moved(cell, letter);
                moves.push(letter);
                usize::from(is_inside(case.size, cell))
            })?;
            take(case.number, Walk { size: case.size, moves })
        })
    }
}

// ---- From here on, the text of main.rs ----

const MAX_CASES: i64 = 100_000;
const MAX_SIZE: i64 = 1_000_000;
const MAX_MOVES: i64 = 3_000_000;

pub struct Case {
    /// Counted from 1; `None` in the one-case form.
    pub number: Option<i64>,
    pub size: i64,
    pub moves: usize,
}

/// Reads each case up to its letters, and calls `answer` there.
pub fn read_cases(
    input: &mut Input,
    mut answer: impl FnMut(&mut Input, &Case) -> io::Result<()>,
) -> io::Result<()> {
    input.skip_headings(&[])?;
    // Until the third item, nothing tells `N K letters` from Codeground's `T N K`.
    let first = input.number("T or N", 0, MAX_SIZE)?;
    let first_line = input.line;
    if first == 0 && !matches!(next_on_this_line(input)?, Some(b'0'..=b'9')) {
        return Ok(()); // T is 0, so there are no cases.
    }
    let second = input.number("N or K", 0, MAX_MOVES)?;
    let second_line = input.line;
    let third = if second == 0 {
        next_on_this_line(input)?; // With K = 0 there are no letters, so this line may be the last.
        arrived_item(input)
    } else {
        input.next_item()?
    };
    let is_one_case = match third {
        Some(b'0'..=b'9') => false,
        Some(letter) if is_move(letter) => true,
        // Either K is 0 or the input is bad, and then its layout tells which error to give.
        _ => second == 0 || first_line == second_line,
    };
    if is_one_case {
        let size = in_range(first, first_line, "N", 1, MAX_SIZE)?;
        return answer(input, &Case { number: None, size, moves: second as usize });
    }
    for number in 1..=in_range(first, first_line, "T", 0, MAX_CASES)? {
        let size = match number {
            1 => in_range(second, second_line, "N", 1, MAX_SIZE)?,
            _ => input.number("N", 1, MAX_SIZE)?,
        };
        let moves = input.number("K", 0, MAX_MOVES)? as usize;
        answer(input, &Case { number: Some(number), size, moves })?;
    }
    Ok(())
}

/// Checks a number that was read before its meaning was known.
fn in_range(value: i64, line: usize, name: &str, low: i64, high: i64) -> io::Result<i64> {
    if value < low || value > high {
        let expected = format!("{} from {} to {}", name, low, high);
        return refusal(line, &expected, &format!("\"{}\"", value));
    }
    Ok(value)
}

/// Hands the letters to `follow` as they arrive. It makes as many of those moves as it can, and
/// returns their count. A count of 0 means that the first move would leave the maze.
pub fn read_moves(
    input: &mut Input,
    case: &Case,
    mut follow: impl FnMut(&[u8]) -> usize,
) -> io::Result<()> {
    let Case { size, moves, .. } = *case;
    let mut made = 0;
    while made < moves {
        let is_letter = input.next_item()?.map_or(false, is_move);
        let arrived = input.unread().len().min(moves - made);
        let used = if is_letter { follow(&input.unread()[..arrived]) } else { 0 };
        if used == 0 {
            let inside = format!("stay inside the {0} x {0} maze", size);
            let rule = if is_letter { &inside } else { "be U, D, L or R" };
            return input.refuse(&format!("move {} of {} to {}", made + 1, moves, rule));
        }
        input.next += used;
        made += used;
    }
    if has_more_letters(input, moves)? {
        return input.refuse(&format!("the end of the walk (K = {})", moves));
    }
    Ok(())
}

/// Whether letters follow a walk. Typed input may have ended, so no new line is waited for.
fn has_more_letters(input: &mut Input, moves: usize) -> io::Result<bool> {
    if moves > 0 {
        if !input.word().is_empty() {
            return Ok(true);
        }
        next_on_this_line(input)?; // Spaced letters may still be on their way.
    }
    if !arrived_item(input).map_or(false, is_move) {
        return Ok(false);
    }
    input.next_item()?;
    Ok(input.word().bytes().all(is_move))
}

/// Waits for the next item or the line's end, whichever comes first, and shows its first byte.
fn next_on_this_line(input: &mut Input) -> io::Result<Option<u8>> {
    while matches!(input.peek()?, Some(b' ' | b'\t' | 0x0b | 0x0c)) {
        input.next += 1;
    }
    input.peek()
}

/// Shows the next item's first byte without waiting for more input. None if only blanks have come.
fn arrived_item(input: &Input) -> Option<u8> {
    input.text[input.next..].iter().copied().find(|&byte| !input.is_blank(byte))
}

fn is_move(byte: u8) -> bool {
    b"UDLRudlr".contains(&byte)
}
