//! Takes the stack trace out of what a Java, Python or JavaScript program wrote on stderr.

use crate::judge::build::{places::Place, source::Source};
use crate::judge::Language;

/// How a frame starts, after its indentation: in Java and JavaScript, and in Python.
const FRAME_STARTS: [&str; 2] = ["at ", "File \""];
/// The line above a Python trace. Only these traces have the deepest call at their end.
const PYTHON_HEADING: &str = "Traceback (most recent call last):";
/// What the languages write around a trace. Rust's advice cannot work, since we drop its variable.
const TRIMMINGS: [&str; 6] = [
    PYTHON_HEADING,
    "Current thread 0x",
    "Extension modules:",
    "}", // This closes the fields that Node lists below a trace.
    "Node.js v",
    "note: run with `RUST_",
];

#[derive(Default)]
pub struct Trace {
    /// The user's own frames, the deepest first. Of chained errors, those of the last one shown.
    pub places: Vec<Place>,
    /// All else that was written, such as the error's own words.
    pub rest: String,
}

pub fn of(source: &Source, stderr: &str) -> Trace {
    let is_indented = |line: &str| line.starts_with([' ', '\t']);
    let mut lines: Vec<&str> = stderr.lines().filter(|line| !line.is_empty()).collect();
    let mut trace = Trace::default();
    // Node first gives a place, its code, and a line of carets. A thrown string has no other trace.
    let is_quote = |three: &[&str]| three[0].contains(':') && three[2].trim().starts_with('^');
    let quote = lines.windows(3).position(is_quote);
    if let Some(at) = quote.filter(|_| source.language == Language::JavaScript) {
        trace.places = source.places_in(&lines[at..=at]);
        lines.drain(at..at + 3);
    }
    let mut line_above = "";
    for group in lines.chunk_by(|a, b| is_indented(a) && is_indented(b)) {
        let first = group[0];
        let starts_as = |start: &&str| first.trim_start().starts_with(start);
        if is_indented(first) && FRAME_STARTS.iter().any(starts_as) {
            let mut frames = group.to_vec();
            // Python writes this heading on a line that the program may have begun.
            if line_above.ends_with(PYTHON_HEADING) {
                frames.reverse();
            }
            let places = source.places_in(&frames);
            if !places.is_empty() {
                trace.places = places;
            }
        } else if !TRIMMINGS.iter().any(starts_as) {
            trace.rest.extend(group.iter().flat_map(|line| [line, "\n"]));
        }
        line_above = first;
    }
    trace
}
