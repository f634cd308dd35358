//! The stored pairs as named tests, and the same check for any case that a test makes.

use super::build::Program;
use super::run::{self, verdict::Attempt};
use super::trial::{conclude, Trial};
use super::{problem::Problem, Settings};
use crate::{support::files::or_fail, Case};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Mutex;

include!(concat!(env!("OUT_DIR"), "/pair_tests.rs"));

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
    let mut lines = Vec::new();
    for case in cases {
        if let Attempt::Failed(failure) = or_fail(run::attempt(&program, case)) {
            let verdict = failure.verdict.name();
            let stderr = failure.execution.outcome.stderr.trim_end();
            lines.push(format!("{verdict} on {}: {} {stderr}", case.name, failure.detail));
        }
    }
    assert!(lines.is_empty(), "{}", lines.join("\n"));
}
