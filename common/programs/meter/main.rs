//! `meter REPORT STACK_BYTES MOST_BYTES MOST_SECONDS PATIENCE PROGRAM [ARGUMENT...]` runs a program
//! and measures it.
//!
//! It is a process of its own because Linux starts a child's peak memory at its parent's, and the
//! tests are large. The program reads the file that `JUDGE_INPUT` names. A stack of 0 is left as it
//! is. The meter stops the program, and whatever that started, when its own input closes, past
//! MOST_BYTES of memory or MOST_SECONDS of CPU time, or after PATIENCE seconds of idling.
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
use std::io::{self, Read};
use std::process::{Command, ExitCode};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};
use std::time::Instant;
use std::{env, thread};

/// On a busy machine, a second of CPU time may take this long on the clock and be no idling.
const SLOWEST_PACE: f64 = 20.0;

/// The largest figures that were seen while the program ran.
static SEEN: Mutex<Figures> = Mutex::new(Figures { seconds: None, bytes: None });
static WAS_STOPPED: AtomicBool = AtomicBool::new(false);
static MISSED_DEADLINE: OnceLock<f64> = OnceLock::new();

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
    let must_stop = move |now: Figures| {
        // A process that has ended drops out of `now`, but its work was no idling.
        let mut seen = SEEN.lock().unwrap();
        *seen = seen.max(now);
        let seconds = seen.seconds.unwrap_or(0.0);
        let deadline = patience + SLOWEST_PACE * seconds;
        let is_idle = start.elapsed().as_secs_f64() > deadline;
        if is_idle {
            MISSED_DEADLINE.get_or_init(|| deadline);
        }
        let is_over = is_idle || seconds > most_seconds || now.bytes > Some(most_bytes);
        WAS_STOPPED.fetch_or(is_over, Ordering::SeqCst);
        is_over
    };

    let mut command = Command::new(program);
    command.args(arguments).stdin(File::open(env::var_os("JUDGE_INPUT").unwrap_or_default())?);
    let (status, at_end) = system::run(&mut command, number(stack)? as u64, must_stop)?;

    // A launcher that was stopped has not passed on the figures of what it started.
    let figures = if status.success() { at_end } else { at_end.max(*SEEN.lock().unwrap()) };
    let show = |figure: Option<f64>| figure.map_or("-".to_string(), |figure| figure.to_string());
    let missed = MISSED_DEADLINE.get().map(|seconds| format!("stopped after {seconds:.1}s"));
    let ending = missed.unwrap_or(status.to_string());
    fs::write(report, format!("{}\n{}\n{ending}\n", show(figures.seconds), show(figures.bytes)))?;
    Ok(if WAS_STOPPED.load(Ordering::SeqCst) { 3 } else { u8::from(!status.success()) })
}

fn number(word: &OsString) -> io::Result<f64> {
    word.to_string_lossy().parse().map_err(io::Error::other)
}

/// The input also closes if the tests are interrupted, so no program is left behind.
fn when_input_closes(stop: impl FnOnce() + Send + 'static) {
    thread::spawn(|| {
        let _ = io::stdin().read(&mut [0]);
        stop();
    });
}
