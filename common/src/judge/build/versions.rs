//! Builds a file in the first version of its language that takes it, as a user would choose one.

use super::source::{Build, Source};
use super::Obstacle;
use crate::judge::{Form, Language, Site};
use std::collections::BTreeSet;
use std::thread;

impl Source {
    /// The build by the first of the language's lines that works.
    pub(super) fn compile_by_any_line(&self, form: Form, more: &str) -> Result<Build, Obstacle> {
        let mut lines = self.language.row().builds;
        // Java's last line is the JDK's own version. Only Codeground lists an older one.
        if self.language == Language::Java && form.site != Site::Codeground {
            lines = &lines[lines.len() - 1..];
        }
        let compile = |line: &'static str| self.compile(form, line, more);
        let first = compile(lines[0]);
        let Err(first) = first else { return first };
        if let (Language::Java, [_, between @ .., newest]) = (self.language, lines) {
            let build = compile(newest)?; // It takes all older code, so its error is the user's.
            return Ok(between.iter().find_map(|line| compile(line).ok()).unwrap_or(build));
        }
        // A mere typo fails under every line, so the others are tried side by side.
        let results: Vec<Result<Build, Obstacle>> = thread::scope(|scope| {
            let start = |&line: &&'static str| scope.spawn(move || compile(line));
            let tries: Vec<_> = lines[1..].iter().map(start).collect();
            tries.into_iter().map(|it| it.join().unwrap()).collect()
        });
        let mut errors = vec![first];
        for result in results {
            match result {
                Ok(build) => return Ok(build),
                Err(error) => errors.push(error),
            }
        }
        Err(self.own_error(&errors).clone())
    }

    /// Of the errors under each line, the one to which our choice of a version has added nothing.
    fn own_error<'a>(&self, errors: &'a [Obstacle]) -> &'a Obstacle {
        // Rust stops at syntax of a later edition, before it has looked at the rest.
        let needs_2024 = faults(&errors[0]).iter().any(|fault| fault.contains("Rust 2024"));
        let mut own = &errors[usize::from(self.language == Language::Rust && needs_2024)];
        for other in errors {
            let (fewer, more) = (faults(other), faults(own));
            if !fewer.is_empty() && fewer.len() < more.len() && fewer.is_subset(&more) {
                own = other;
            }
        }
        own
    }
}

/// The lines that state a compiler's errors. Rust's last line only counts them.
fn faults(error: &Obstacle) -> BTreeSet<&str> {
    let is_fault = |line: &&str| line.contains("error:") || line.starts_with("error[");
    error.said().lines().filter(is_fault).filter(|line| !line.contains("aborting due")).collect()
}
