//! What a crate's tests call: the whole judging, one stored pair, or cases of their own.

use super::{problem::Problem, report::Progress, trial::Trial, Program, Settings};
use crate::{support::files::or_fail, Case};
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Mutex;

include!(concat!(env!("OUT_DIR"), "/pair_tests.rs"));

impl Problem {
    /// A crate's `judge` test: tries what `SOLUTION` names, or else the crate's `main.rs`.
    pub fn judge(&self) -> ExitCode {
        let settings = match Settings::from_environment() {
            Ok(settings) => settings,
            Err(message) => return conclude(&self.name, Err(message)),
        };
        // Not `println!`, which a passing test hides.
        let show = |report: String| drop(writeln!(io::stdout(), "\n{report}"));
        conclude(&settings.title(&self.name), self.report(&settings).map(show))
    }

    /// Tries one file on every case, whatever `SOLUTION` and `CASE` say.
    #[doc(hidden)] // For our own tests.
    pub fn judge_file(&self, path: &str) -> ExitCode {
        let settings = Settings::from(|name| (name == "SOLUTION").then(|| path.to_string()));
        let trial = settings.and_then(|settings| Trial::prepare(self, &settings));
        conclude(path, trial.and_then(|trial| trial.play(false)).map(drop))
    }

    /// The report of a pass, or else of whatever went wrong.
    #[doc(hidden)] // For our own tests.
    pub fn report(&self, settings: &Settings) -> Result<String, String> {
        let progress = Progress { is_shown: settings.shows_progress };
        progress.show("building");
        Trial::prepare(self, settings)?.play(true)
    }
}

/// Ends a test without a panic's backtrace. One fault fails many tests of the same `program`, so
/// only the first of them prints its report.
fn conclude(program: &str, result: Result<(), String>) -> ExitCode {
    static REPORTED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let Err(report) = result else { return ExitCode::SUCCESS };
    if REPORTED.lock().unwrap().insert(program.to_string()) {
        println!("{report}");
    }
    ExitCode::FAILURE
}

/// What the tests of one crate's pairs share, so that its `main.rs` is built once for them all.
#[doc(hidden)]
pub struct PairTests {
    problem: fn() -> Problem,
    /// The trial, and how many tests have yet to use it.
    shared: Mutex<(Option<Result<Trial, String>>, usize)>,
}

impl PairTests {
    pub const fn new(problem: fn() -> Problem, count: usize) -> PairTests {
        PairTests { problem, shared: Mutex::new((None, count)) }
    }

    pub fn check(&self, name: &str) -> ExitCode {
        let problem = (self.problem)();
        let (trial, tests_left) = &mut *self.shared.lock().unwrap();
        let prepare = || {
            let settings = Settings { solution: None, case: None, ..Settings::from_environment()? };
            Trial::prepare(&problem, &settings)
        };
        let result = match trial.get_or_insert_with(prepare) {
            Ok(trial) => trial.try_pair(name),
            Err(report) => Err(report.clone()),
        };
        *tests_left -= 1;
        if *tests_left == 0 {
            *trial = None; // Nothing else would remove the build, since a static is never dropped.
        }
        conclude(&problem.name, result)
    }
}

/// Panics unless our `binary`, a crate's name or a path, prints exactly the case's answer.
#[track_caller]
pub fn check(binary: impl AsRef<Path>, case: &Case) {
    check_all(binary, std::slice::from_ref(case));
}

/// The same for many cases, naming all that fail.
#[track_caller]
pub fn check_all(binary: impl AsRef<Path>, cases: &[Case]) {
    let program = Program::ours(binary);
    let failures = cases.iter().filter_map(|case| or_fail(program.attempt(case)).err());
    let lines: Vec<String> = failures.map(|failure| failure.to_string()).collect();
    assert!(lines.is_empty(), "{}", lines.join("\n"));
}
