//! Runs programs, and stops those that hang or flood their output.

use super::scratch::Scratch;
use std::fs::File;
use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, TryRecvError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// Only a hang keeps one of our own programs running for this long.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// More than any right output. Of what comes after so many bytes, only the `TAIL` is kept.
pub(crate) const FLOOD: usize = 16 << 20;
const TAIL: usize = 1 << 20;

pub struct Outcome {
    /// `None` if the program had to be stopped.
    pub status: Option<ExitStatus>,
    pub(crate) flooded: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// The exit code, stdout and stderr.
    pub fn parts(&self) -> (Option<i32>, &str, &str) {
        (self.status.and_then(|status| status.code()), &self.stdout, &self.stderr)
    }

    /// Whether the program ended by itself, and with a failure.
    pub(crate) fn has_crashed(&self) -> bool {
        self.status.is_some_and(|status| !status.success())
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
    let (stdout, stderr) = (Collector::of(child.stdout.take()), Collector::of(child.stderr.take()));
    let (status, flooded) = loop {
        let ended = child.try_wait().ok().flatten().filter(|_| stdout.has_ended());
        let flooded = !may_flood && stdout.bytes.lock().unwrap().len() >= FLOOD;
        // Ask `must_stop` even if the program has ended, since that is how the judge notices a pause.
        if must_stop() || ended.is_some() || flooded {
            break (ended, flooded);
        }
        stdout.pause();
    };
    if status.is_none() {
        stop(&mut child);
        let _ = child.wait();
    }
    Outcome { status, flooded, stdout: stdout.text(), stderr: stderr.text() }
}

/// Drains a pipe on a thread of its own.
struct Collector {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Nothing is sent on it. It closes when the pipe does.
    end: Receiver<()>,
}

impl Collector {
    fn of(pipe: Option<impl Read + Send + 'static>) -> Collector {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let (open, end) = mpsc::channel();
        thread::spawn(move || {
            let _open = open;
            let Some(mut pipe) = pipe else { return };
            let mut block = [0; 8 << 10];
            while let Ok(count @ 1..) = pipe.read(&mut block) {
                let mut bytes = shared.lock().unwrap();
                bytes.extend_from_slice(&block[..count]);
                if bytes.len() >= FLOOD + 2 * TAIL {
                    bytes.drain(FLOOD..FLOOD + TAIL);
                }
            }
        });
        Collector { bytes, end }
    }

    fn has_ended(&self) -> bool {
        self.end.try_recv() == Err(TryRecvError::Disconnected)
    }

    /// Waits a little. Once the pipe has closed, the program's own end is mostly very near.
    fn pause(&self) {
        if self.end.recv_timeout(Duration::from_millis(5)) != Err(RecvTimeoutError::Timeout) {
            thread::sleep(Duration::from_micros(100));
        }
    }

    /// What came. A process that was left behind may hold the pipe open, so the wait is short.
    fn text(&self) -> String {
        let _ = self.end.recv_timeout(Duration::from_secs(1));
        String::from_utf8_lossy(&self.bytes.lock().unwrap()).into_owned()
    }
}
