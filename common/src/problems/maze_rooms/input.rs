//! maze-rooms' input in either of its forms, read as `main.rs` reads it, but with the letters kept.

use super::{is_inside, moved, Walk};
use crate::reader::{number, refusal, Input};
use std::io;

const MAX_CASES: i64 = 100_000;
const MAX_SIZE: i64 = 1_000_000;
const MAX_MOVES: i64 = 3_000_000;

impl Walk {
    /// Hands each walk to `take` as soon as it is read, with its number if the input has a T.
    pub fn read_each(
        input: &mut Input,
        mut take: impl FnMut(Option<i64>, Walk) -> io::Result<()>,
    ) -> io::Result<()> {
        while input.skip_heading()? {}
        // Only the third item tells BOJ's `N K letters` from Codeground's `T N K`.
        let first = number(input, "T or N", 0, MAX_SIZE)?;
        let first_line = input.line_number;
        if first == 0 && !input.rest().starts_with(char::is_numeric) {
            return Ok(()); // T is 0, so there are no cases.
        }
        let second = number(input, "N or K", 0, MAX_MOVES)?;
        // If K is 0 then no letters follow, so do not wait for another line.
        let third = if second == 0 { input.rest() } else { input.next_item()? };
        let is_one_case = !third.starts_with(char::is_numeric);
        if is_one_case && first > 0 {
            return take(None, walk(input, first, second as usize)?);
        } else if is_one_case || first > MAX_CASES {
            return refusal(first_line, "T up to 100000, or N above 0", &first.to_string());
        } else if second == 0 || second > MAX_SIZE {
            return refusal(input.line_number, "N from 1 to 1000000", &second.to_string());
        }
        for case in 1..=first {
            let size = if case == 1 { second } else { number(input, "N", 1, MAX_SIZE)? };
            let moves = number(input, "K", 0, MAX_MOVES)? as usize;
            take(Some(case), walk(input, size, moves)?)?;
        }
        Ok(())
    }
}

fn walk(input: &mut Input, size: i64, count: usize) -> io::Result<Walk> {
    let is_move = |letter: char| "UDLR".contains(letter.to_ascii_uppercase());
    let mut cell = (0, 0);
    let mut moves = String::new();
    for number in 1..=count {
        let letter = input.next_item()?.chars().next().unwrap_or_default().to_ascii_uppercase();
        cell = moved(cell, letter);
        if !is_move(letter) || !is_inside(size, cell) {
            let rule = format!("be U, D, L or R and stay inside the {size} x {size} maze");
            return input.refuse(&format!("move {number} of {count} to {rule}"));
        }
        moves.push(letter);
        input.used += 1;
    }
    let is_mid_word = input.line[input.used..].starts_with(|c: char| !c.is_whitespace());
    let next_word = input.rest().split_whitespace().next();
    if is_mid_word || next_word.is_some_and(|word| word.chars().all(is_move)) {
        return input.refuse(&format!("the end of the walk (K = {count})"));
    }
    Ok(Walk { size, moves })
}
