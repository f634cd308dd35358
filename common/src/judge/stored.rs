//! Brings a stored pair of one of our problems into the shape that the reference reads and writes.

use crate::reader::{is_heading, output_of, Input, Task};
use crate::support::text::trim_lines;
use crate::Case;

/// The word that starts a line of Programmers' console.
const CONSOLE_LABEL: &str = "입력값";
/// A line that starts like this comes from the console, so it is data even with only one number.
const CONSOLE_LINE: &str = "입력값 〉";
/// The numbers before the ball's list are n, m, x and y.
const BALL_ARGUMENTS: usize = 4;
const BALL_COMMANDS: [&str; 4] = ["0", "1", "2", "3"];
const OPENING_BRACKETS: [char; 2] = ['[', '{'];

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

/// Whether a driver would misread a ball's input, which it gets unchanged if we cannot read it.
///
/// A compiled driver takes each run of digits, even in a heading, for an `int`: first the arguments,
/// and then two for each query. A script's driver reads JSON, so it does understand `1e9` or `-1`.
pub(super) fn misleads_a_driver(input: &str, is_script: bool) -> bool {
    let numbers = written_numbers(input);
    let is_a_plain_int = |number: &&str| matches!(number.parse::<i32>(), Ok(0..));
    let mut commands = numbers.iter().skip(BALL_ARGUMENTS).step_by(2);
    numbers.len() % 2 == 1
        || has_an_extra_argument(without_a_remark(input))
        || commands.any(|command| !BALL_COMMANDS.contains(command))
        || !(is_script || numbers.iter().all(is_a_plain_int))
}

/// Whether too many numbers come before the list. With no list, any thousands separator may add one.
fn has_an_extra_argument(input: &str) -> bool {
    let data = below_label(input);
    if !data.contains(OPENING_BRACKETS) {
        return (0..data.len()).any(|at| may_be_a_separator(data, at));
    }
    // A bracket that comes before the fourth number belongs to a heading, or wraps the arguments.
    let brackets = input.match_indices(OPENING_BRACKETS);
    let mut counts_before = brackets.map(|(at, _)| written_numbers(&input[..at]).len());
    counts_before.find(|&count| count >= BALL_ARGUMENTS) > Some(BALL_ARGUMENTS)
}

/// The text without a last remark such as `[checked]`, whose bracket starts no list.
fn without_a_remark(text: &str) -> &str {
    let Some((before, rest)) = text.rsplit_once(OPENING_BRACKETS) else { return text };
    if rest.starts_with(char::is_alphabetic) && written_numbers(rest).is_empty() {
        return before;
    }
    text
}

/// The numbers as they are written, each with any minus sign, decimal point or exponent.
fn written_numbers(text: &str) -> Vec<&str> {
    let is_no_digit = |c: char| !c.is_ascii_digit();
    let words = text.split(|c: char| is_no_digit(c) && !"+-.eE".contains(c));
    let words = words.map(|word| word.trim_start_matches(['+', '.', 'e', 'E']));
    words.map(|word| word.trim_end_matches(is_no_digit)).filter(|word| !word.is_empty()).collect()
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
