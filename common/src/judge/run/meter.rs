//! Runs a program under `programs/meter.rs`, which measures its CPU time and memory.

use crate::support::files::{self, cannot};
use crate::support::process::{self, Outcome};
use crate::support::{paths, scratch::Scratch, text};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs};

const MEGABYTE: f64 = 1024.0 * 1024.0;
static METER: LazyLock<Result<PathBuf, String>> = LazyLock::new(build);

/// CPU time and peak resident memory. `None` where the system gives no figure.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
}

/// One start of a program.
pub struct Execution {
    /// The status in it is the meter's, which succeeds if the program does.
    pub outcome: Outcome,
    /// How the program ended, in the system's words.
    pub ending: String,
    pub usage: Usage,
}

pub struct Job<'a> {
    pub words: &'a [PathBuf],
    pub folder: &'a Path,
    pub environment: &'a [(&'a str, &'a str)],
    pub stack_megabytes: Option<f64>,
    pub deadline: Duration,
    pub may_flood: bool,
}

impl Job<'_> {
    /// Fails only if the program cannot start.
    pub fn run(&self, input: &str) -> Result<Execution, String> {
        let (meter, scratch) = (METER.clone()?, Scratch::default());
        let (report, stack) = (scratch.0.join("report"), self.stack_megabytes.unwrap_or(0.0));
        let mut command = Command::new(&meter);
        command.arg(&report).arg((stack * MEGABYTE).round().to_string()).args(self.words);
        command.env("JUDGE_INPUT", scratch.write("input", input)).envs(self.environment.to_vec());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let child = command.current_dir(self.folder).spawn().map_err(cannot("start", &meter))?;
        let outcome =
            process::supervise(child, self.deadline, self.may_flood, |meter| meter.stdin = None);

        if let (Some(2), _, reason) = outcome.parts() {
            let (program, folder) = (&self.words[0], self.folder.display());
            let places = format!(", looking in {folder} and on the PATH");
            let places = if program.is_absolute() { "" } else { &places };
            return Err(format!("cannot start {}{places}: {}", program.display(), reason.trim()));
        }
        let report = text::decode(&files::read(&report)?);
        let line = |index: usize| report.lines().nth(index).unwrap_or_default();
        let megabytes = line(1).parse().ok().map(|bytes: f64| bytes / MEGABYTE);
        let usage = Usage { seconds: line(0).parse().ok(), megabytes };
        Ok(Execution { outcome, ending: line(2).to_string(), usage })
    }
}

/// Builds the meter, unless this very text was built before.
fn build() -> Result<PathBuf, String> {
    let (source, mut hasher) = (include_str!("../../../programs/meter.rs"), DefaultHasher::new());
    source.hash(&mut hasher);
    let name = format!("meter-{:x}{}", hasher.finish(), env::consts::EXE_SUFFIX);
    let meter = paths::target().join("scratch").join(name);
    if !meter.is_file() {
        let folder = Scratch::default();
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let moved = fs::rename(folder.compile(rustc.arg("-Awarnings"), "2021", source), &meter);
        if !meter.is_file() {
            moved.map_err(cannot("write", &meter))?; // Another test may have been quicker.
        }
    }
    Ok(meter)
}
