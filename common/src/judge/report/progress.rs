//! Shows on a terminal how far the judging is.

use std::io::{self, Write};

/// One line, rewritten in place and wiped at the end.
pub struct Progress {
    pub is_shown: bool,
}

impl Progress {
    pub fn show(&self, text: &str) {
        if self.is_shown {
            let _ = write!(io::stderr(), "\r{text:60.60}\r");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}
