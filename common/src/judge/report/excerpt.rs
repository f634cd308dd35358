//! Shortens text for a report.

use crate::judge::run::verdict::DATA_WIDTH;
use crate::support::text::cut;

/// The most characters that are shown of a line of a tool's message.
const MESSAGE_WIDTH: usize = 180;
/// Any case that a brute force can answer is within these, and is shown whole.
const MOST_WHOLE_LINES: usize = 30;
const MOST_WHOLE_BYTES: usize = 500;
/// How the languages start to tell why a program crashed.
const CRASH_SIGNS: [&str; 5] = ["Error", "Exception", "panicked at", "terminat", "Assertion"];

/// A short input or output whole, or else its start and its end.
pub fn data(text: &str) -> String {
    let count = text.lines().count();
    if count <= MOST_WHOLE_LINES && text.len() <= MOST_WHOLE_BYTES {
        return excerpt(text, MOST_WHOLE_BYTES, |_| true);
    }
    excerpt(text, DATA_WIDTH, |index| index < 6 || index + 1 == count)
}

/// One line of a tool's message.
pub fn message(line: &str) -> String {
    cut(line, MESSAGE_WIDTH)
}

/// The start and the end of what a program wrote on stderr, and the error's own two lines. A
/// command's stack trace is still in it, so the three lines of Python's deepest frame are kept too.
pub fn stderr(text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    // The lines of a stack trace are indented.
    let is_error = |line: &&str| {
        !line.starts_with(char::is_whitespace) && CRASH_SIGNS.iter().any(|sign| line.contains(sign))
    };
    let error = lines.iter().rposition(is_error).map_or(0..0, |at| at.saturating_sub(3)..at + 2);
    excerpt(text, MESSAGE_WIDTH, |index| {
        index < 4 || index + 2 >= lines.len() || error.contains(&index)
    })
}

/// The start of what a compiler said, and its first error, however far down that is.
pub fn compiler(text: &str) -> String {
    let error = text.lines().position(|line| line.contains("error:"));
    excerpt(text, MESSAGE_WIDTH, |index| index < 20 || Some(index) == error)
}

/// The lines that are kept, each on an indented line of its own, and a count for each gap.
fn excerpt(text: &str, width: usize, is_kept: impl Fn(usize) -> bool) -> String {
    let lines: Vec<(usize, &str)> = text.lines().enumerate().collect();
    let mut shown = Vec::new();
    for group in lines.chunk_by(|a, b| !is_kept(a.0) && !is_kept(b.0)) {
        shown.push(match group {
            [(_, line)] => cut(line, width),
            gap => format!("... {} more lines", gap.len()),
        });
    }
    shown.iter().flat_map(|line| ["\n    ", line]).collect()
}
