//! Runs programs, and stops those that hang or flood their output.

use crate::Scratch;
use std::fs::File;
use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// Only a hang keeps one of our own programs running for this long.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// More than any right output.
const FLOOD: usize = 16 << 20;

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
pub fn watch(mut child: Child, limit: Duration) -> Outcome {
    let start = Instant::now();
    let (stdout, stderr) = (collect(child.stdout.take()), collect(child.stderr.take()));
    let stdout = stdout.recv_timeout(limit).ok();
    let flooded = stdout.as_ref().is_some_and(|bytes| bytes.len() == FLOOD);
    let status = loop {
        match child.try_wait().unwrap() {
            Some(status) => break stdout.is_some().then_some(status),
            None if flooded || start.elapsed() >= limit => {
                stop_with_children(child.id());
                let _ = child.kill().and_then(|()| child.wait());
                break None;
            }
            None => thread::sleep(Duration::from_micros(100)),
        }
    };
    let text = |bytes: Option<Vec<u8>>| String::from_utf8_lossy(&bytes.unwrap_or_default()).into();
    let stderr = stderr.recv_timeout(Duration::from_secs(1)).ok();
    Outcome { status, flooded, stdout: text(stdout), stderr: text(stderr) }
}

/// Sends a pipe's first `FLOOD` bytes, and discards the rest.
fn collect(pipe: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    let mut pipe: Box<dyn Read + Send> = pipe.map_or(Box::new(io::empty()), |pipe| Box::new(pipe));
    thread::spawn(move || {
        let mut bytes = Vec::new();
        let _ = pipe.by_ref().take(FLOOD as u64).read_to_end(&mut bytes);
        let _ = sender.send(bytes);
        io::copy(&mut pipe, &mut io::sink())
    });
    receiver
}

/// Behind a script or a launcher, the program that hangs is a child of the one we started.
fn stop_with_children(id: u32) {
    let id = id.to_string();
    if cfg!(windows) {
        let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id]).output();
    } else if let Ok(children) = Command::new("pgrep").args(["-P", &id]).output() {
        let _ = Command::new("kill").args(["-KILL", &id]).output();
        let children = String::from_utf8_lossy(&children.stdout);
        children.lines().filter_map(|id| id.parse().ok()).for_each(stop_with_children);
    }
}
