//! One of our binaries, and what it must print for an input, from a file or typed by hand.

use super::explain::output;
use crate::support::files::{cannot, or_fail};
use crate::support::process::{self, Outcome, PATIENCE};
use crate::support::{paths, text};
use crate::{reader::Task, Case, Problem};
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;

pub struct Binary {
    pub(super) name: String,
    /// It reads with our copy of the reader, which must take and refuse what the binary does.
    pub(super) reference: Task,
}

impl Binary {
    pub fn of(problem: Problem) -> Binary {
        Binary { name: problem.name, reference: problem.reference.unwrap() }
    }

    pub fn outcome(&self, input: impl AsRef<[u8]>) -> Outcome {
        process::run(&mut self.command(), input.as_ref(), PATIENCE).unwrap()
    }

    pub(super) fn command(&self) -> Command {
        Command::new(paths::profile().join(&self.name))
    }

    pub fn spawn(&self, stdout: Stdio) -> Child {
        self.command().stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap()
    }

    /// Pipes in `start`, then `tail` for ever. The input never ends, even with an empty `tail`.
    pub(super) fn feed(&self, start: String, tail: &str) -> Outcome {
        let mut child = self.spawn(Stdio::piped());
        let mut pipe = child.stdin.take().unwrap();
        let tail = tail.repeat(10_000_usize.div_ceil(tail.len().max(1)));
        let writer = thread::spawn(move || {
            let _ = pipe.write_all(start.as_bytes());
            while !tail.is_empty() && pipe.write_all(tail.as_bytes()).is_ok() {}
            pipe
        });
        let outcome = process::watch(child, PATIENCE);
        drop(writer.join());
        outcome
    }

    /// The answer and nothing else, from a file and typed by hand.
    #[track_caller]
    pub fn answers(&self, input: &str, answer: &str) {
        let start = text::cut(input, 200);
        let typed = if input.ends_with('\n') { input.to_string() } else { format!("{input}\n") };
        assert_eq!(self.outcome(input).parts(), (Some(0), answer, ""), "{start:?}");
        assert_eq!(self.feed(typed, "").parts(), (Some(0), answer, ""), "{start:?}");
        assert_eq!(output(self.reference, input).as_deref(), Ok(answer), "{start:?}");
    }

    /// The answer, and a warning that quotes the `rest`.
    #[track_caller]
    pub fn warns(&self, input: &str, answer: &str, rest: &str) {
        let warning = format!("warning: ignored the rest of the input, which starts {rest:?}\n");
        assert_eq!(self.outcome(input).parts(), (Some(0), answer, &*warning));
        assert_eq!(output(self.reference, input).as_deref(), Ok(answer), "{input:?}");
    }

    /// One error line and no answer, from a file and typed by hand.
    #[track_caller]
    pub fn refuses(&self, input: &str, message: &str) {
        let error = format!("error: {message}\n");
        assert_eq!(self.outcome(input).parts(), (Some(1), "", &*error));
        assert_eq!(output(self.reference, input), Err(message.to_string()));
        if !message.contains("found the end of input") {
            assert_eq!(self.feed(format!("{input}\n"), "").parts(), (Some(1), "", &*error));
        }
    }
}

/// Any program of ours prints the case's answer to the byte, and nothing on stderr.
#[track_caller]
pub fn assert_answers(program: &Path, case: &Case) {
    let outcome = process::run(&mut Command::new(program), case.input.as_bytes(), PATIENCE);
    let outcome = or_fail(outcome.map_err(cannot("start", program)));
    assert_eq!(outcome.parts(), (Some(0), &*case.answer, ""), "{}", case.name);
}
