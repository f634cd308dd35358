//! Shortens text for a report.

use crate::support::text::cut;

/// The most characters that are shown of a line of a tool's message.
pub const MESSAGE_WIDTH: usize = 180;

/// The first and last lines of `text`, each on an indented line of its own.
pub fn excerpt(text: &str, first: usize, last: usize, width: usize) -> String {
    let mut lines: Vec<String> = text.lines().map(|line| cut(line, width)).collect();
    if lines.len() > first + last + 1 {
        let gap = first..lines.len() - last;
        lines.splice(gap.clone(), [format!("... {} more lines", gap.len())]);
    }
    lines.iter().flat_map(|line| ["\n    ", line]).collect()
}
