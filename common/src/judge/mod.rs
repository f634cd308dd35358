//! The local judge. A run goes through its parts in this order:
//!
//! - `settings` reads what the user asked for, and `command` what `SOLUTION` names.
//! - `source` builds a source file, by its row in `language` and with the help of `java`.
//! - `solution` finds out which of the problem's forms (`form`) the program speaks.
//! - `program` runs it on the cases, under the `meter`, and `verdict` judges each run.
//! - `progress` and `report` tell the user, with an `excerpt`, `hints`, and commands to `paste`.

mod command;
mod excerpt;
mod form;
mod hints;
mod java;
mod language;
pub mod meter;
pub mod paste;
mod program;
mod progress;
mod report;
mod settings;
mod solution;
mod source;
mod verdict;

pub use form::{Form, Limits};
pub use language::{Language, LANGUAGES};
pub use program::Program;
pub use settings::Settings;

use crate::paths::or_fail;
use crate::Case;
use progress::Progress;
use report::Report;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// A crate's `judge` test: tries what `SOLUTION` names, or else the crate's own binary.
pub fn run(problem: &str, cases: &[Case], forms: &[Form]) -> ExitCode {
    let settings = Settings::from_environment();
    let (text, code) = match settings.and_then(|settings| judge(problem, cases, forms, &settings)) {
        Ok(text) => (text, ExitCode::SUCCESS),
        Err(text) => (text, ExitCode::FAILURE),
    };
    // Neither `println!`, which a passing test hides, nor a panic with its backtrace.
    let _ = writeln!(io::stdout(), "\n{text}\n");
    code
}

/// The same, for a problem that has one form and no known limits. The binary is found by name.
pub fn main(problem: &str, _binary: &str, cases: &[Case]) -> ExitCode {
    run(problem, cases, &[Form::PLAIN])
}

/// The report of a pass, or else of whatever went wrong.
pub fn judge(
    problem: &str,
    cases: &[Case],
    forms: &[Form],
    settings: &Settings,
) -> Result<String, String> {
    let progress = Progress { is_shown: settings.shows_progress };
    progress.show("building");
    let named = |message: String| report::error(problem, settings, &message);
    let choice = solution::prepare(problem, cases, forms, settings).map_err(named)?;
    let cases = settings.choose(choice.program.cases(choice.form, cases))?;
    let show = |index: usize| progress.show(&format!("case {} of {}", index + 1, cases.len()));
    let report = Report { problem, settings, choice: &choice };
    match choice.program.judge(&cases, show).map_err(named)? {
        Ok(usages) => Ok(report.pass(&cases, &usages)),
        Err(failure) => Err(report.failure(&failure)),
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
