//! Runs a program under `programs/meter`, which measures its CPU time and memory.

use crate::judge::build::tool;
use crate::support::files::{self, cannot};
use crate::support::process::{self, Outcome};
use crate::support::{paths, scratch::Scratch, text};
use std::cell::Cell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, fs};

const MEGABYTE: f64 = 1024.0 * 1024.0;
/// Two of the meter's exit codes.
const COULD_NOT_START: i32 = 2;
const WAS_STOPPED: i32 = 3;
/// We look at a running program every few milliseconds, so a gap this long is a pause.
const PAUSE: Duration = Duration::from_millis(500);
const MAIN: &str = include_str!("../../../programs/meter/main.rs");
const MODULES: [(&str, &str); 2] = [
    ("unix.rs", include_str!("../../../programs/meter/unix.rs")),
    ("windows.rs", include_str!("../../../programs/meter/windows.rs")),
];
static METER: LazyLock<Result<PathBuf, String>> = LazyLock::new(build);

/// CPU time and peak resident memory, or `None` where the system gives no figure. On Linux the
/// memory never reads below the meter's own 2 MB or so.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
    pub bytes_printed: usize,
}

/// One start of a program.
pub struct Run {
    /// The status in it is the meter's, which succeeds if the program does.
    pub outcome: Outcome,
    /// How the program ended, in the system's words.
    pub ending: String,
    /// For a function, the values that its driver has saved, one a line.
    pub returned: Option<String>,
    /// Whether a script's driver found the function, even if the call then failed.
    pub(crate) has_found_the_function: bool,
    pub usage: Usage,
    /// Whether this process stood still meanwhile, as after Ctrl-Z, while the clocks went on.
    pub was_paused: bool,
}

impl Run {
    pub fn answer(&self) -> &str {
        self.returned.as_deref().unwrap_or(&self.outcome.stdout)
    }
}

pub struct Job {
    pub words: Vec<PathBuf>,
    pub folder: PathBuf,
    pub environment: Vec<(&'static str, &'static str)>,
    /// Which of the user's variables are left out.
    pub is_dropped: fn(&str) -> bool,
    pub stack_megabytes: Option<f64>,
    pub megabytes: f64,
    /// The most CPU time. If there is one, a busy machine's delays do not count for the deadline.
    pub seconds: Option<f64>,
    pub deadline: Duration,
    /// What a function prints is not judged, so it may print without end.
    pub is_function: bool,
}

impl Job {
    /// The input and the figures are kept in `scratch`. Fails only if the program cannot start.
    pub fn run(&self, scratch: &Scratch, input: &str) -> Result<Run, String> {
        let meter = METER.clone()?;
        let report = scratch.0.join(".judge-report");
        let figures = [
            self.stack_megabytes.unwrap_or(0.0) * MEGABYTE,
            self.megabytes * MEGABYTE,
            self.seconds.unwrap_or(f64::INFINITY),
            self.seconds.map_or(f64::INFINITY, |_| self.deadline.as_secs_f64()),
        ];
        let mut command = Command::new(&meter);
        command.arg(&report).args(figures.map(|figure| figure.to_string())).args(&self.words);
        tool::drop_variables(&mut command, self.is_dropped);
        command.envs(self.environment.iter().copied());
        command.env("JUDGE_INPUT", scratch.write(".judge-input", input));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let last_look = Cell::new(Instant::now());
        let was_paused = Cell::new(false);
        let child = command.current_dir(&self.folder).spawn().map_err(cannot("start", &meter))?;

        // Where the meter keeps the time, our clock starts only with its report. It then limits
        // how long a process that was left behind may hold the output open.
        let start = Cell::new(Instant::now());
        let must_stop = || {
            if self.seconds.is_some() && !report.is_file() {
                start.set(Instant::now());
            }
            let is_late = start.get().elapsed() >= self.deadline;
            if last_look.replace(Instant::now()).elapsed() > PAUSE {
                was_paused.set(true);
            }
            is_late
        };
        let mut outcome =
            process::supervise(child, self.is_function, must_stop, |meter| meter.stdin = None);
        outcome.status.take_if(|status| status.code() == Some(WAS_STOPPED));

        if let (Some(COULD_NOT_START), _, reason) = outcome.parts() {
            let (program, folder) = (&self.words[0], self.folder.display());
            let places = format!(", looking in {folder} and on the PATH");
            let places = if program.is_absolute() { "" } else { &places };
            return Err(format!("cannot start {}{places}: {}", program.display(), reason.trim()));
        }
        let report = text::decode(&files::read(&report)?);
        let line = |index: usize| report.lines().nth(index).unwrap_or_default();
        let megabytes = line(1).parse().ok().map(|bytes: f64| bytes / MEGABYTE);
        let bytes_printed = outcome.stdout.len();
        let usage = Usage { seconds: line(0).parse().ok(), megabytes, bytes_printed };
        // A driver saves the value in a file, since the function may close its standard output.
        // A script's driver makes that file just before its first call.
        let saved = fs::read_to_string(scratch.0.join("judge-returned"));
        let has_found_the_function = saved.is_ok();
        let returned = self.is_function.then(|| saved.unwrap_or_default());
        Ok(Run {
            outcome,
            ending: line(2).into(),
            returned,
            has_found_the_function,
            usage,
            was_paused: was_paused.get(),
        })
    }
}

/// Builds the meter, unless this very text was built before.
fn build() -> Result<PathBuf, String> {
    let mut hasher = DefaultHasher::new();
    (MAIN, MODULES).hash(&mut hasher);
    let name = format!("meter-{:x}{}", hasher.finish(), env::consts::EXE_SUFFIX);
    let meter = paths::target().join("scratch").join(name);
    if !meter.is_file() {
        let folder = Scratch::default();
        for (name, text) in MODULES {
            folder.write(name, text);
        }
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let moved = fs::rename(folder.compile(rustc.arg("-Awarnings"), "2021", MAIN), &meter);
        if !meter.is_file() {
            moved.map_err(cannot("write", &meter))?; // Another test may have been quicker.
        }
    }
    Ok(meter)
}
