//! Finds the lines of the user's file that a tool's message speaks of.

use super::source::{Build, Source};

/// What messages call the lines that were added below the user's.
pub const DRIVER: &str = "<our driver>";

/// A line of the user's file.
#[derive(Clone, PartialEq)]
pub struct Place {
    /// Such as `mine.py:12`.
    pub label: String,
    pub code: String,
}

/// What a compiler or a check at run time has found.
#[derive(Clone)]
pub struct Finding {
    /// In the tool's own words.
    pub fault: String,
    /// The line at fault, and then those that called it.
    pub places: Vec<Place>,
}

impl Source {
    /// A tool's message, with the user's name for the file in place of the copy's.
    pub fn with_own_name(&self, build: &Build, message: &str) -> String {
        let message = build.folder.strip_from(message);
        let mut pieces = message.split(&build.file);
        let mut renamed = pieces.next().unwrap_or_default().to_string();
        // A driver starts after one more line break, and so below this line.
        let last_line = self.text.matches('\n').count() + 1;
        for after_name in pieces {
            let is_driver = line_number(after_name).is_some_and(|line| line > last_line);
            renamed += if is_driver { DRIVER } else { &self.name };
            renamed += after_name;
        }
        renamed
    }

    /// The places that these lines of a message name, in order. A recursion's come only once.
    pub fn places_in(&self, lines: &[&str]) -> Vec<Place> {
        let mut places = Vec::new();
        for place in lines.iter().filter_map(|line| self.place_in(line)) {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        places
    }

    fn place_in(&self, line: &str) -> Option<Place> {
        let (before, after) = line.rsplit_once(&self.name)?;
        // The user's `t.rs` must not be found at the end of the library's `rt.rs`.
        if before.ends_with(|c: char| c.is_alphanumeric() || c == '_') {
            return None;
        }
        let number = line_number(after)?;
        let code = self.text.lines().nth(number.checked_sub(1)?)?.trim();
        Some(Place { label: format!("{}:{number}", self.name), code: code.to_string() })
    }
}

/// The line that a message gives right after a file's name: `:12`, or in Python `", line 12`.
fn line_number(after_name: &str) -> Option<usize> {
    let rest = after_name.strip_prefix(':').or(after_name.strip_prefix("\", line "))?;
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
