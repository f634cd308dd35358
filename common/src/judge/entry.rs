//! What a crate's tests call: the whole judging, or one stored pair.

use super::trial::{AfterAPass, Trial};
use super::{problem::Problem, report::Progress, Settings};
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Mutex;

include!(concat!(env!("OUT_DIR"), "/pair_tests.rs"));

impl Problem {
    /// A crate's `judge` test: tries what `SOLUTION` names, or else the crate's `main.rs`.
    pub fn judge(&self) -> ExitCode {
        let settings = match Settings::from_environment() {
            Ok(settings) => settings,
            Err(message) => return conclude(&Settings::default().title(&self.name), Err(message)),
        };
        // Not `println!`, which a passing test hides.
        let show = |report: String| drop(writeln!(io::stdout(), "\n{report}"));
        conclude(&settings.title(&self.name), self.report(&settings).map(show))
    }

    /// Tries one file on every case, whatever `SOLUTION` and `CASE` say.
    #[doc(hidden)] // For our own tests.
    pub fn judge_file(&self, path: &str) -> ExitCode {
        let settings = Settings { solution: Some(path.to_string()), ..Settings::default() };
        let trial = Trial::prepare(self, &settings);
        conclude(path, trial.and_then(|trial| trial.play(AfterAPass::Stop, None)).map(drop))
    }

    /// The report of a pass, or else of whatever went wrong.
    #[doc(hidden)] // For our own tests.
    pub fn report(&self, settings: &Settings) -> Result<String, String> {
        let progress = Progress;
        progress.show("building");
        Trial::prepare(self, settings)?.play(AfterAPass::RunWithChecks, Some(&progress))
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
        conclude(&Settings::default().title(&problem.name), result)
    }
}
