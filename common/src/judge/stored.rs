//! Brings a stored pair of one of our problems into the shape that the reference reads and writes.

use crate::reader::{is_heading, output_of, Task};
use crate::{support::text, Case};

/// The word that starts a line of Programmers' console.
const CONSOLE_LABEL: &str = "입력값";

/// Drops the answer's headings. Restates the input if it gives that answer only when read loosely.
pub(super) fn tidy(pair: &mut Case, reference: Task) {
    pair.answer = below_headings(&pair.answer, "Case #").to_string();
    let gives_the_answer = |input: &str| {
        let output = output_of(reference, input);
        output.is_ok_and(|output| text::trim_lines(&output) == text::trim_lines(&pair.answer))
    };
    let restated = read_loosely(&pair.input);
    if restated != pair.input && !gives_the_answer(&pair.input) && gives_the_answer(&restated) {
        pair.input = restated;
    }
}

/// A pair of format 1 may have what a binary finds ambiguous: commas with a query count, the
/// console's label before a lone number, or a heading whose first word is a number. Its `.out`
/// file settles what was meant.
fn read_loosely(input: &str) -> String {
    let data = below_headings(input, CONSOLE_LABEL);
    data.trim_start().trim_start_matches(CONSOLE_LABEL).replace(',', " ")
}

/// The text without the headings at its top, which may start with a number here. A line that
/// starts with `data_start` is no heading.
fn below_headings<'a>(text: &'a str, data_start: &str) -> &'a str {
    let Some((line, rest)) = text.trim_start().split_once('\n') else { return text };
    let words = line.trim_start_matches(char::is_numeric).trim_start();
    if is_heading(words) && !line.starts_with(data_start) && !rest.is_empty() {
        below_headings(rest.trim_start(), data_start)
    } else {
        text
    }
}
