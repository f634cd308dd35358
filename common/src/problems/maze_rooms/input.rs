//! maze-rooms' input in either of its forms, read as `main.rs` reads it, but with the letters kept.

use super::{is_inside, moved, Walk};
use crate::reader::{first_word, is_heading, number, Input};
use std::io;

impl Walk {
    /// Hands each walk to `take` as soon as it is read, with its number if the input has a T.
    pub fn read_each(
        input: &mut Input,
        mut take: impl FnMut(Option<i64>, Walk) -> io::Result<()>,
    ) -> io::Result<()> {
        while is_heading(input.peek()?) {
            input.skip_line();
        }
        // Only the third item tells BOJ's `N K letters` from Codeground's `T N K`.
        let t_or_n = number(input, "T or N", 0, MAX_NUMBER)?;
        if t_or_n == 0 && !number_follows_on_this_line(input) {
            return Ok(()); // No maze has N = 0, so a lone 0 is T, and there are no cases.
        }
        let n_or_k = number(input, "N or K", 0, MAX_NUMBER)?;
        if !third_item_is_a_number(input, t_or_n, n_or_k)? {
            return take(None, walk(input, t_or_n, n_or_k as usize)?);
        }
        for case in 1..=t_or_n {
            let size = if case == 1 { n_or_k } else { number(input, "N", 1, MAX_NUMBER)? };
            let moves = number(input, "K", 0, MAX_NUMBER)? as usize;
            take(Some(case), walk(input, size, moves)?)?;
        }
        Ok(())
    }
}

fn walk(input: &mut Input, size: i64, count: usize) -> io::Result<Walk> {
    if size < 1 {
        return Err(input.error("an N of at least 1", "0"));
    }
    let mut cell = (0, 0);
    let mut moves = String::new();
    for number in 1..=count {
        let letter = input.peek()?.chars().next().unwrap_or_default().to_ascii_uppercase();
        if !"UDLR".contains(letter) {
            return Err(input.unexpected(&format!("U, D, L or R as move {number} of {count}")));
        }
        cell = moved(cell, letter);
        if !is_inside(size, cell) {
            let expected = format!("a walk inside the {size} x {size} maze");
            return Err(input.error(&expected, &format!("a wall at move {number}")));
        }
        moves.push(letter);
        input.skip(1);
    }
    if walk_goes_on(input) {
        return Err(input.unexpected(&format!("the end of the walk (K = {count})")));
    }
    Ok(Walk { size, moves })
}

// ---- From here on, the text of main.rs ----

/// The most that T, N or K may be. This limit keeps the sum of any walk within 64 bits.
const MAX_NUMBER: i64 = 3_000_000;

/// Looks at what follows the input's `first` and `second` numbers, and leaves it unread.
fn third_item_is_a_number(input: &mut Input, first: i64, second: i64) -> io::Result<bool> {
    // `5 0` is already a whole input, a walk of no moves, and `0 5` is already a wrong one.
    // Someone who types either expects the result at once, so do not wait for another line.
    if first == 0 || second == 0 {
        return Ok(number_follows_on_this_line(input));
    }
    Ok(input.peek()?.starts_with(char::is_numeric))
}

fn number_follows_on_this_line(input: &Input) -> bool {
    word_on_this_line(input).starts_with(char::is_numeric)
}

/// Whether the last word has more letters, or more moves follow on its line. Then K is wrong.
fn walk_goes_on(input: &Input) -> bool {
    let is_mid_word = !first_word(input.rest()).is_empty();
    let next_word = word_on_this_line(input);
    let has_only_moves = next_word.chars().all(|letter| "UDLRudlr".contains(letter));
    is_mid_word || (!next_word.is_empty() && has_only_moves)
}

/// The next word, or "" if the line ends first. A CR alone also ends a line.
fn word_on_this_line(input: &Input) -> &str {
    let is_blank = |c: char| c.is_whitespace() && c != '\r';
    first_word(input.rest().trim_start_matches(is_blank))
}
