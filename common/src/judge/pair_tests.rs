//! The stored pairs as named tests, and the same check for any case that a test makes.

use super::build::Program;
use super::run::{self, round::Failed, verdict::Attempt};
use super::{problem::Problem, trial::Trial, Settings};
use crate::{support::files::or_fail, Case};
use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;

// Defines `pair_tests!`, which passes a crate's pairs to the macro below.
include!(concat!(env!("OUT_DIR"), "/pair_tests.rs"));

#[doc(hidden)]
#[macro_export]
macro_rules! listed_pair_tests {
    ($problem:expr $(, $($label:ident = $name:literal),+)?) => {
        #[allow(clippy::incompatible_msrv)] // That version binds only the `main.rs` files.
        static PAIRS: std::sync::LazyLock<$crate::judge::PairTests> =
            std::sync::LazyLock::new(|| $crate::judge::PairTests::new($problem));

        $(
            #[rstest::rstest]
            $(#[case::$label($name)])+
            #[allow(non_snake_case)]
            fn pair(#[case] name: &str) -> std::process::ExitCode {
                PAIRS.check(name)
            }
        )?

        #[test]
        fn sweep() -> std::process::ExitCode {
            PAIRS.sweep(&[$($($name),+)?])
        }
    };
}

/// What the tests of one crate's pairs share, so that its `main.rs` is built once.
#[doc(hidden)]
pub struct PairTests {
    trial: Result<Trial<'static>, String>,
    /// The pair on which the program hung. The others are not made to wait as long.
    hung_on: OnceLock<String>,
}

impl PairTests {
    pub fn new(problem: Problem) -> PairTests {
        let trial = Settings::from_environment().and_then(|settings| {
            let settings = Settings { solution: None, case: None, ..settings };
            Trial::prepare(Box::leak(Box::new(problem)), Box::leak(Box::new(settings)))
        });
        PairTests { trial, hung_on: OnceLock::new() }
    }

    pub fn check(&self, name: &str) -> ExitCode {
        conclude(self.try_pairs(|pair| pair.name == name).and_then(|count| match count {
            0 => Err(format!("found no pair called {name}")),
            _ => Ok(count),
        }))
    }

    /// Fails if the folder has no pairs or a broken one, and tries those that are not `listed`.
    pub fn sweep(&self, listed: &[&str]) -> ExitCode {
        conclude(self.try_pairs(|pair| !listed.contains(&pair.name.as_str())))
    }

    /// Gives the number of pairs tried, or the report on the first that fails.
    fn try_pairs(&self, is_wanted: impl Fn(&Case) -> bool) -> Result<usize, String> {
        let trial = self.trial.as_ref()?;
        let program = &trial.choice.program;
        let pairs: Vec<&Case> = trial.pairs.iter().filter(|pair| is_wanted(pair)).collect();
        for case in pairs.iter().flat_map(|pair| program.restate(&trial.choice.form, pair)) {
            if let Some(earlier) = self.hung_on.get() {
                return Err(format!("not tried, after the time limit on {earlier}"));
            }
            let attempt = run::attempt(program, &case).map_err(|message| trial.stopped(message))?;
            if let Attempt::Failed(failure) = attempt {
                if failure.is_slow() {
                    self.hung_on.get_or_init(|| case.name.clone());
                }
                return Err(trial.blame(&Failed { case: &case, failure }, None));
            }
        }
        Ok(pairs.len())
    }
}

/// Fails a test with the report alone, where a panic would add a backtrace.
fn conclude(result: Result<usize, String>) -> ExitCode {
    let Err(report) = result else { return ExitCode::SUCCESS };
    println!("{report}");
    ExitCode::FAILURE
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
