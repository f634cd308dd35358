//! Brings a stored pair of one of our problems into the shape that the reference reads and writes.

use crate::reader::{is_heading, output_of, Input, Task};
use crate::{support::text::trim_lines, Case};

/// The word that starts a line of Programmers' console.
const CONSOLE_LABEL: &str = "입력값";

/// Drops the answer's headings, and restates the input if it must be read loosely.
///
/// A stored pair may have what a binary finds ambiguous: a heading that starts with a number,
/// commas with a query count, or the console's label before a lone number. Its `.out` file settles
/// what was meant. An answer can match by chance, so a reading must also leave no data unread.
pub(super) fn tidy(pair: &mut Case, reference: Task) {
    pair.answer = below_headings(&pair.answer, Some("Case #")).to_string();
    let without_headings = below_headings(&pair.input, None);
    let loose = without_label_and_commas(&pair.input);
    if without_headings == pair.input && loose == pair.input {
        return;
    }
    let answer = trim_lines(&pair.answer);
    let ends_with_the_answer = trim_lines(&pair.input).ends_with(&format!("\n{answer}"));
    let is_meant = |reading: &&str| {
        let mut input = Input::of(reading);
        let output = output_of(reference, &mut input);
        let gives_the_answer = output.is_ok_and(|output| trim_lines(&output) == answer);
        // An answer that was pasted below the data is numbers too, but it shows no misreading.
        let may_leave_numbers = ends_with_the_answer && *reading == without_headings;
        gives_the_answer && (may_leave_numbers || !input.peek().is_ok_and(starts_like_data))
    };
    let meant = [&pair.input, &loose, without_headings].into_iter().find(is_meant);
    if let Some(reading) = meant {
        pair.input = reading.to_string();
    }
}

fn starts_like_data(text: &str) -> bool {
    text.starts_with(|c: char| c.is_numeric() || "[]{}".contains(c))
}

fn without_label_and_commas(input: &str) -> String {
    let data = below_headings(input, Some(CONSOLE_LABEL));
    data.trim_start().trim_start_matches(CONSOLE_LABEL).replace(',', " ")
}

/// The text without the headings at its top, which may start with any number here. A line that
/// starts with `data_start` is no heading.
fn below_headings<'a>(text: &'a str, data_start: Option<&str>) -> &'a str {
    let Some((line, rest)) = text.trim_start().split_once('\n') else { return text };
    let words = line.trim_start_matches(['+', '-']).trim_start_matches(char::is_numeric);
    let is_data = data_start.is_some_and(|start| line.starts_with(start));
    if is_heading(words.trim_start()) && !is_data && !rest.is_empty() {
        below_headings(rest.trim_start(), data_start)
    } else {
        text
    }
}
