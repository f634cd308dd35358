//! One of our binaries, and what it must print for an input however that arrives.

use crate::support::files::{cannot, or_fail};
use crate::support::paths;
use crate::support::process::{self, Outcome, PATIENCE};
use crate::{root, Case, Run};
use std::io::{self, Cursor, Read, Write};
use std::process::{Child, Command, Stdio};
use std::thread;

pub struct Binary {
    pub problem: &'static str,
    /// Any path or name that `paths::binary` takes.
    pub path: &'static str,
    pub run: Run,
}

impl Binary {
    pub const fn new(problem: &'static str, run: Run) -> Binary {
        Binary { problem, path: problem, run }
    }

    pub fn outcome(&self, input: &[u8]) -> Outcome {
        self.outcome_with(&[], input)
    }

    pub fn outcome_with(&self, arguments: &[&str], input: &[u8]) -> Outcome {
        let path = paths::binary(self.path);
        let outcome = process::run(Command::new(&path).args(arguments), input, PATIENCE);
        or_fail(outcome.map_err(cannot("start", &path)))
    }

    pub fn spawn(&self, stdout: Stdio) -> Child {
        let path = paths::binary(self.path);
        let mut command = Command::new(&path);
        command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped());
        or_fail(command.spawn().map_err(cannot("start", &path)))
    }

    /// Pipes in `start`, then `tail` for ever. The input never ends, even with an empty `tail`.
    pub fn feed(&self, start: &str, tail: &str) -> Outcome {
        let mut child = self.spawn(Stdio::piped());
        let (mut pipe, start, tail) =
            (child.stdin.take().unwrap(), start.to_owned(), tail.repeat(9999));
        let writer = thread::spawn(move || {
            let _ = pipe.write_all(start.as_bytes());
            while !tail.is_empty() && pipe.write_all(tail.as_bytes()).is_ok() {}
            pipe
        });
        let outcome = process::watch(child, PATIENCE);
        drop(writer.join());
        outcome
    }

    /// The answer and nothing else: from a file, split across reads, and typed by hand.
    #[track_caller]
    pub fn answers(&self, input: &str, answer: &str) {
        assert_eq!(self.outcome(input.as_bytes()).parts(), (Some(0), answer, ""), "{input:?}");
        for size in [1, 2, 7] {
            let printed = in_pieces(self.run, input.as_bytes(), size);
            assert_eq!(printed, (answer.into(), None), "{input:?}");
        }
        let typed = if input.ends_with('\n') { input.to_string() } else { format!("{input}\n") };
        assert_eq!(self.feed(&typed, "").parts(), (Some(0), answer, ""), "{input:?}");
    }

    #[track_caller]
    pub fn warns(&self, input: &str, answer: &str, line: usize) {
        let warning = format!("warning: line {line}: text left over; wrong count?\n");
        assert_eq!(self.outcome(input.as_bytes()).parts(), (Some(0), answer, &*warning));
    }

    /// One error line and no answer: from a file, split across reads, and typed by hand.
    #[track_caller]
    pub fn refuses(&self, input: &str, message: &str) {
        let error = format!("error: {message}\n");
        assert_eq!(self.outcome(input.as_bytes()).parts(), (Some(1), "", &*error));
        assert_eq!(in_pieces(self.run, input.as_bytes(), 1).1.as_deref(), Some(message));
        if !message.ends_with("the end of input") {
            assert_eq!(self.feed(&format!("{input}\n"), "").parts(), (Some(1), "", &*error));
        }
    }

    pub fn sample(&self) -> Case {
        Case::read(&root().join("testdata").join(self.problem).join("sample-1.in"))
    }
}

/// What `run` prints, and its error, when each read gives at most `size` bytes.
fn in_pieces(run: Run, input: &[u8], size: usize) -> (String, Option<String>) {
    struct Pieces(Cursor<Vec<u8>>, usize);
    impl Read for Pieces {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            (&mut self.0).take(self.1 as u64).read(buffer)
        }
    }
    let mut out = Vec::new();
    let result = run(Box::new(Pieces(Cursor::new(input.to_vec()), size)), &mut out);
    (String::from_utf8(out).unwrap(), result.err().map(|error| error.to_string()))
}
