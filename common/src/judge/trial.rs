//! Takes a problem from the user's settings to the report.

use super::build::{Obstacle, Solution};
use super::detect::{Choice, Detector};
use super::plan::{Planned, Tier};
use super::report::{obstacle, progress::Progress, Report};
use super::run::round::{Failed, Round, SmallCases};
use super::run::sanitizer;
use super::{problem::Problem, Settings};
use crate::support::{paths, process::PATIENCE};
use crate::Case;
use std::io::{self, Write};
use std::process::ExitCode;

impl Problem {
    /// A crate's `judge` test: tries what `SOLUTION` names, or else the crate's `main.rs`.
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
        Trial::prepare(self, settings)?.play(&progress)
    }
}

/// A solution that is built, and known to speak one of the problem's forms.
pub(super) struct Trial<'a> {
    problem: &'a Problem,
    settings: &'a Settings,
    pub pairs: Vec<Case>,
    pub choice: Choice,
}

impl<'a> Trial<'a> {
    pub fn prepare(problem: &'a Problem, settings: &'a Settings) -> Result<Trial<'a>, String> {
        let pairs = problem.pairs()?;
        let mut time_limit = settings.time_limit;
        let readings = match &settings.solution {
            Some(line) => Solution::named(line),
            None if problem.reads_the_workspace => {
                Solution::in_crate(&problem.name).map(|it| vec![it])
            }
            None => {
                time_limit = time_limit.or(Some(PATIENCE));
                Ok(vec![Solution::Ours(paths::binary(&problem.name))])
            }
        };
        let sample = pairs.iter().chain(&problem.added).next();
        let detector = Detector { forms: &problem.forms, sample, time_limit };
        let choice =
            readings.map_err(Obstacle::from).and_then(|readings| detector.choose(&readings));
        let choice = choice.map_err(|why| obstacle::of_program(&problem.name, settings, why))?;
        Ok(Trial { problem, settings, pairs, choice })
    }

    fn play(mut self, progress: &Progress) -> Result<String, String> {
        let all = self.plan();
        let sample = all.first().map(|planned| planned.name.clone());
        let mut cases = self.settings.select(all, |planned| &planned.name)?;
        if self.settings.case.is_some() {
            cases.iter_mut().for_each(|planned| planned.is_spare = false);
        }
        let starts_with_the_sample = cases.first().map(|planned| &planned.name) == sample.as_ref();
        let first_attempt = self.choice.attempt.take().filter(|_| starts_with_the_sample);

        let show = |index: usize, passed: usize| {
            progress.show(&format!("{passed} passed; at {}", cases[index].name));
        };
        let stopped = |message: String| self.stopped(message);
        let mut round = Round::new(&self.choice.program, &cases, &show);
        let Some(failed) = round.play(first_attempt).map_err(stopped)? else {
            return Ok(self.report().pass(&round.usages()));
        };
        let small_cases = round.small_cases(&failed).map_err(stopped)?;
        Err(self.blame(&failed, small_cases))
    }

    /// Every case as the program must get it: the samples, the other pairs, and then the rest.
    fn plan(&self) -> Vec<Planned> {
        let Choice { program, form, .. } = &self.choice;
        let mut cases = Vec::new();
        for case in self.pairs.iter().chain(&self.problem.added) {
            let tier = if case.is_sample() { Tier::Sample } else { Tier::Given };
            let parts = program.restate(form, case).into_iter();
            cases.extend(parts.map(|part| Planned::ready(tier, part)));
        }
        cases.extend((form.generate)());
        cases
    }

    /// The report on a failure. If it was on a stored pair, the fault may be the pair's.
    pub fn blame(&self, failed: &Failed, small_cases: Option<SmallCases>) -> String {
        let Failed { case, failure } = failed;
        let Choice { program, form, .. } = &self.choice;
        let is_the_case = |part: &Case| part.name == case.name && part.input == case.input;
        let pair =
            self.pairs.iter().find(|pair| program.restate(form, pair).iter().any(is_the_case));
        let faulty_pair = pair.and_then(|pair| obstacle::of_pair(self.problem, pair));
        faulty_pair.unwrap_or_else(|| {
            let finding = sanitizer::inspect(program, form, case, failure.verdict);
            self.report().failure(failed, finding, small_cases)
        })
    }

    /// The report on a program that could not start.
    pub fn stopped(&self, message: String) -> String {
        obstacle::of_program(&self.problem.name, self.settings, Obstacle::CannotStart(message))
    }

    fn report(&self) -> Report<'_> {
        Report { problem: &self.problem.name, settings: self.settings, choice: &self.choice }
    }
}
