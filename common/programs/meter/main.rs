//! `meter REPORT STACK_BYTES MOST_BYTES MOST_SECONDS PATIENCE PROGRAM [ARGUMENT...]` runs a program
//! and measures it.
//!
//! It is a process of its own because Linux starts a child's peak memory at its parent's, and the
//! tests are large. The program reads the file that `JUDGE_INPUT` names. A stack of 0 is left as it
//! is. The meter stops the program, and whatever that started, when its own input closes, past
//! MOST_BYTES of memory or MOST_SECONDS of CPU time, or after PATIENCE seconds of idling. The input
//! also closes if the tests are interrupted, so no program is left behind.
//!
//! REPORT gets three lines: CPU seconds, peak resident bytes, and how the program ended. A figure
//! that the system does not give is `-`. The exit code is 0 if the program's was, otherwise 1; or
//! 2 if it could not start, and then stderr says why; or 3 if it was stopped at one of its bounds.

#![allow(unsafe_code)] // The project's only unsafe code: system calls that std does not wrap.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::ffi::OsString;
use std::fs::{self, File};
use std::process::{Command, ExitCode};
use std::time::Instant;
use std::{env, io};

/// On a busy machine, a second of CPU time may take this long on the clock and be no idling.
const SLOWEST_PACE: f64 = 20.0;

/// The CPU time of the program and all that it started, and the memory of the largest of them.
#[derive(Clone, Copy)]
struct Figures {
    seconds: Option<f64>,
    bytes: Option<f64>,
}

impl Figures {
    fn max(self, other: Figures) -> Figures {
        let larger = |a: Option<f64>, b: Option<f64>| if a > b { a } else { b };
        Figures {
            seconds: larger(self.seconds, other.seconds),
            bytes: larger(self.bytes, other.bytes),
        }
    }
}

fn main() -> ExitCode {
    ExitCode::from(measure().unwrap_or_else(|error| {
        eprintln!("{error}");
        2
    }))
}

fn measure() -> io::Result<u8> {
    let words: Vec<OsString> = env::args_os().collect();
    let [_, report, stack, bytes, seconds, patience, program, arguments @ ..] = &words[..] else {
        return Err(io::Error::other("too few arguments"));
    };
    let most_bytes = number(bytes)?;
    let most_seconds = number(seconds)?;
    let patience = number(patience)?;
    let start = Instant::now();
    let mut seen = Figures { seconds: None, bytes: None }; // The largest so far.
    let mut missed_deadline = None;
    let mut was_stopped = false;
    let must_stop = |now: Figures| {
        // A process that has ended drops out of `now`, but its work was no idling.
        seen = seen.max(now);
        let seconds = seen.seconds.unwrap_or(0.0);
        let deadline = patience + SLOWEST_PACE * seconds;
        let is_idle = start.elapsed().as_secs_f64() > deadline;
        missed_deadline = missed_deadline.or(is_idle.then_some(deadline));
        was_stopped |= is_idle || seconds > most_seconds || now.bytes > Some(most_bytes);
        was_stopped
    };

    let mut command = Command::new(program);
    command.args(arguments).stdin(File::open(env::var_os("JUDGE_INPUT").unwrap_or_default())?);
    let (status, at_end) = system::run(&mut command, number(stack)? as u64, must_stop)?;

    // A launcher that was stopped has not passed on the figures of what it started.
    let figures = if status.success() { at_end } else { at_end.max(seen) };
    let show = |figure: Option<f64>| figure.map_or("-".to_string(), |figure| figure.to_string());
    let missed = missed_deadline.map(|seconds| format!("stopped after {seconds:.1}s"));
    let ending = missed.unwrap_or(status.to_string());
    fs::write(report, format!("{}\n{}\n{ending}\n", show(figures.seconds), show(figures.bytes)))?;
    Ok(if was_stopped { 3 } else { u8::from(!status.success()) })
}

fn number(word: &OsString) -> io::Result<f64> {
    word.to_string_lossy().parse().map_err(io::Error::other)
}
