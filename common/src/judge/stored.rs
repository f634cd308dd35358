//! Brings a stored pair of one of our problems into the shape that the reference reads and writes.

use crate::reader::{is_heading, output_of, Input, Task};
use crate::support::text::{numbers, trim_lines};
use crate::Case;

/// The word that starts a line of Programmers' console.
const CONSOLE_LABEL: &str = "입력값";
/// A line that starts like this comes from the console, so it is data even with only one number.
const CONSOLE_LINE: &str = "입력값 〉";
/// The numbers before the ball's list are n, m, x and y.
const BALL_ARGUMENTS: usize = 4;

/// Drops the answer's headings, and restates the input if it must be read loosely.
///
/// A stored pair may have what a binary finds ambiguous: a heading that starts with a number,
/// commas with a query count, or the console's label before a lone number. Its `.out` file settles
/// what was meant. An answer can match by chance, so a reading that leaves no data unread comes
/// first. One that does leave some, such as an answer that was pasted below, must not have split a
/// number at a thousands separator.
pub(super) fn tidy(pair: &mut Case, reference: Task) {
    pair.answer = below_headings(&pair.answer, Some("Case #")).to_string();
    let without_headings = below_headings(&pair.input, None);
    let without_label = below_label(&pair.input);
    let loose = without_label.replace(',', " ");
    if without_headings == pair.input && loose == pair.input {
        return;
    }
    let answer = trim_lines(&pair.answer);
    let gives_the_answer = |input: &mut Input| {
        output_of(reference, input).is_ok_and(|output| trim_lines(&output) == answer)
    };
    let leaves_no_data = |reading: &&str| {
        let mut input = Input::of(reading);
        gives_the_answer(&mut input) && !input.peek().is_ok_and(starts_like_data)
    };
    let first_choices = [&pair.input, &loose, without_headings];
    // A comma that may be a thousands separator stays in this reading. The reference refuses it
    // among the data, but never reaches one in the text after the data.
    let cautious = keeping_only_separators(without_label);
    let from_the_console = below_headings(&pair.input, Some(CONSOLE_LINE));
    let last_resorts = [&pair.input, from_the_console, without_headings, &cautious];
    let meant = first_choices.into_iter().find(leaves_no_data).or_else(|| {
        last_resorts.into_iter().find(|reading| gives_the_answer(&mut Input::of(reading)))
    });
    if let Some(reading) = meant {
        pair.input = reading.to_string();
    }
}

/// Whether a ball's input would be misread by a driver that takes its numbers as they come: first
/// the arguments, and then two for each query.
pub(super) fn misleads_a_driver(input: &str) -> bool {
    let has_a_separator = |text: &str| (0..text.len()).any(|at| may_be_a_separator(text, at));
    let data = below_label(input);
    let is_split = match data.split_once(['[', '{']) {
        Some((before, _)) => has_a_separator(before) && numbers(before).len() != BALL_ARGUMENTS,
        None => has_a_separator(data),
    };
    is_split || numbers(input).len() % 2 == 1
}

fn starts_like_data(text: &str) -> bool {
    text.starts_with(|c: char| c.is_numeric() || "[]{}".contains(c))
}

/// The text with a space for each comma that cannot be a thousands separator.
fn keeping_only_separators(text: &str) -> String {
    let is_dropped = |at: usize, c: char| c == ',' && !may_be_a_separator(text, at);
    text.char_indices().map(|(at, c)| if is_dropped(at, c) { ' ' } else { c }).collect()
}

/// Whether the byte at this place is a comma like that of `1,500`.
fn may_be_a_separator(text: &str, at: usize) -> bool {
    if text.as_bytes()[at] != b',' {
        return false;
    }
    let is_no_digit = |c: char| !c.is_ascii_digit();
    let before = text[..at].rsplit(is_no_digit).next().unwrap_or_default();
    let after = text[at + 1..].split(is_no_digit).next().unwrap_or_default();
    matches!(before.parse(), Ok(1..1000)) && after.len() == 3
}

/// The input without its headings and the console's label.
fn below_label(input: &str) -> &str {
    below_headings(input, Some(CONSOLE_LABEL)).trim_start().trim_start_matches(CONSOLE_LABEL)
}

/// The text without the headings at its top. A line that starts with `data_start` is no heading.
fn below_headings<'a>(text: &'a str, data_start: Option<&str>) -> &'a str {
    let Some((line, rest)) = text.trim_start().split_once('\n') else { return text };
    let is_data = data_start.is_some_and(|start| line.starts_with(start));
    if is_loosely_a_heading(line) && !is_data && !rest.is_empty() {
        below_headings(rest.trim_start(), data_start)
    } else {
        text
    }
}

/// Here a heading may start with any number, and its first word may too, as in `1 2회차`.
fn is_loosely_a_heading(line: &str) -> bool {
    let words = after_a_number(line).trim_start();
    let rest = after_a_number(words);
    let is_in_a_word = !rest.starts_with([' ', '\t', ',']);
    is_heading(words) || (is_in_a_word && is_heading(rest))
}

fn after_a_number(text: &str) -> &str {
    text.trim_start_matches(['+', '-']).trim_start_matches(char::is_numeric)
}
