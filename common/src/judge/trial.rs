//! Takes a problem from the user's settings to the report.

use super::build::{Obstacle, Solution};
use super::detect::{Choice, Detector};
use super::report::{self, progress::Progress, Report};
use super::run::round::{self, Round};
use super::{problem::Problem, Settings};
use crate::{support::paths, Case};
use std::io::{self, Write};
use std::process::ExitCode;

impl Problem {
    /// A crate's `judge` test: tries what `SOLUTION` names, or else the crate's own binary.
    pub fn judge(&self) -> ExitCode {
        let report = Settings::from_environment().and_then(|settings| self.report(&settings));
        let (Ok(text) | Err(text)) = &report;
        // Neither `println!`, which a passing test hides, nor a panic with its backtrace.
        let _ = writeln!(io::stdout(), "\n{text}\n");
        ExitCode::from(u8::from(report.is_err()))
    }

    /// The report of a pass, or else of whatever went wrong.
    #[doc(hidden)] // For our own tests.
    pub fn report(&self, settings: &Settings) -> Result<String, String> {
        let progress = Progress { is_shown: settings.shows_progress };
        progress.show("building");
        let named = |obstacle: Obstacle| report::obstacle(&self.name, settings, obstacle);
        let stored = self.stored()?;
        let choice = self.choose(&stored, settings).map_err(named)?;
        let Choice { program, form, .. } = &choice;

        let restated = stored.iter().flat_map(|case| program.restate(form, case));
        let cases = settings.choose(restated.chain((form.generate)()).collect())?;
        let show = |index: usize| progress.show(&format!("case {} of {}", index + 1, cases.len()));
        let round = round::play(program, &cases, show).map_err(|message| named(message.into()))?;

        let report = Report { problem: &self.name, settings, choice: &choice };
        match round {
            Round::Passed(usages) => Ok(report.pass(&cases, &usages)),
            Round::Failed(case, failure) => Err(report.failure(case, &failure)),
        }
    }

    /// What `SOLUTION` names, or else the crate's own binary, in the form that it speaks.
    fn choose(&self, stored: &[Case], settings: &Settings) -> Result<Choice, Obstacle> {
        let readings = match &settings.solution {
            Some(line) => Solution::named(line)?,
            None => vec![Solution::Ours(paths::binary(&self.name))],
        };
        let time_limit = settings.time_limit;
        Detector { forms: &self.forms, sample: stored.first(), time_limit }.choose(&readings)
    }
}
