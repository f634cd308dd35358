//! Runs programs, and stops those that hang or flood their output.

use super::scratch::Scratch;
use std::fs::File;
use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Only a hang keeps one of our own programs running for this long.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// More than any right output. Of what comes after so many bytes, only the `TAIL` is kept.
const FLOOD: usize = 16 << 20;
const TAIL: usize = 1 << 20;

pub struct Outcome {
    /// `None` if the program had to be stopped.
    pub status: Option<ExitStatus>,
    pub flooded: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// The exit code, stdout and stderr.
    pub fn parts(&self) -> (Option<i32>, &str, &str) {
        (self.status.and_then(|status| status.code()), &self.stdout, &self.stderr)
    }
}

/// Runs `command` with `input` coming from a file, as on a judge.
pub fn run(command: &mut Command, input: &[u8], limit: Duration) -> io::Result<Outcome> {
    let scratch = Scratch::default();
    command.stdin(File::open(scratch.write("input", input))?);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    command.stdin(Stdio::null()); // Closes the file, so that Windows can remove it.
    Ok(watch(child, limit))
}

/// Collects a program's output until it ends, floods or runs out of time.
pub fn watch(child: Child, limit: Duration) -> Outcome {
    let start = Instant::now();
    supervise(child, false, || start.elapsed() >= limit, |child| drop(child.kill()))
}

/// The same, with a choice of whether the program `may_flood`, and of when and how to `stop` it.
pub(crate) fn supervise(
    mut child: Child,
    may_flood: bool,
    must_stop: impl Fn() -> bool,
    stop: fn(&mut Child),
) -> Outcome {
    let start = Instant::now();
    let (stdout, stderr) = (Collector::of(child.stdout.take()), Collector::of(child.stderr.take()));
    let (status, flooded) = loop {
        let ended = child.try_wait().ok().flatten().filter(|_| stdout.reader.is_finished());
        let flooded = !may_flood && stdout.bytes.lock().unwrap().len() >= FLOOD;
        if ended.is_some() || flooded || must_stop() {
            break (ended, flooded);
        }
        pause(start);
    };
    if status.is_none() {
        stop(&mut child);
        let _ = child.wait();
    }
    Outcome { status, flooded, stdout: stdout.text(), stderr: stderr.text() }
}

/// Sleeps briefly at first, and longer the longer the wait has been.
fn pause(since: Instant) {
    thread::sleep(
        (since.elapsed() / 20).clamp(Duration::from_micros(100), Duration::from_millis(5)),
    );
}

/// Drains a pipe on a thread of its own.
struct Collector {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Collector {
    fn of(pipe: Option<impl Read + Send + 'static>) -> Collector {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let (Some(mut pipe), mut block) = (pipe, [0; 64 << 10]) else { return };
            while let Ok(count @ 1..) = pipe.read(&mut block) {
                let mut bytes = shared.lock().unwrap();
                bytes.extend_from_slice(&block[..count]);
                if bytes.len() >= FLOOD + 2 * TAIL {
                    bytes.drain(FLOOD..FLOOD + TAIL);
                }
            }
        });
        Collector { bytes, reader }
    }

    /// What came. A process that was left behind may hold the pipe open, so the wait is short.
    fn text(&self) -> String {
        let start = Instant::now();
        while !self.reader.is_finished() && start.elapsed() < Duration::from_secs(1) {
            pause(start);
        }
        String::from_utf8_lossy(&self.bytes.lock().unwrap()).into_owned()
    }
}
