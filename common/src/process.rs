//! Compiles and runs programs, and stops those that hang or flood their output.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{self, Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, thread};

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

/// A new folder under `target`, removed when dropped.
pub struct Scratch(pub PathBuf);

impl Default for Scratch {
    fn default() -> Scratch {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("{}-{}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let path = crate::root().join("target").join("scratch").join(name);
        fs::create_dir_all(&path).unwrap();
        Scratch(path)
    }
}

impl Scratch {
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.0.join(name), content).unwrap();
        self.0.join(name)
    }

    /// Builds `source` as a judge does: alone in this folder, by `rustc -O`. A warning fails.
    pub fn compile(&self, rustc: &mut Command, edition: &str, source: &str) -> PathBuf {
        self.write("main.rs", source);
        let built = rustc.args(["-O", "--edition", edition, "main.rs"]).current_dir(&self.0);
        let built = built.output().expect("cannot start rustc");
        let messages = String::from_utf8_lossy(&built.stderr);
        assert!(built.status.success() && messages.is_empty(), "{messages}");
        self.0.join("main").with_extension(env::consts::EXE_EXTENSION)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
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
