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
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Mutex;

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
pub(super) fn conclude(program: &str, result: Result<(), String>) -> ExitCode {
    static REPORTED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let Err(report) = result else { return ExitCode::SUCCESS };
    if REPORTED.lock().unwrap().insert(program.to_string()) {
        println!("{report}");
    }
    ExitCode::FAILURE
}

/// A solution that is built, and known to speak some of the problem's forms.
pub(super) struct Trial {
    problem: Problem,
    settings: Settings,
    pairs: Vec<Case>,
    /// One for each form, the one in which it would be submitted first.
    choices: Vec<Choice>,
    /// The report on a pair that took too long. The others are not made to wait as well.
    too_slow: Option<String>,
}

impl Trial {
    pub fn prepare(problem: &Problem, settings: &Settings) -> Result<Trial, String> {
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
        let cases = pairs.iter().chain(&problem.added).collect();
        let detector = Detector { problem, cases, time_limit };
        let choices =
            readings.map_err(Obstacle::from).and_then(|readings| detector.choose(&readings));
        let choices = choices.map_err(|why| obstacle::of_program(problem, settings, why))?;
        let (problem, settings) = (problem.clone(), settings.clone());
        Ok(Trial { problem, settings, pairs, choices, too_slow: None })
    }

    /// Plays a round in each form.
    fn play(mut self, looks_for_overflow: bool) -> Result<String, String> {
        let progress = Progress { is_shown: self.settings.shows_progress };
        let mut first_attempt = self.choices[0].attempt.take();
        let mut reports = Vec::new();
        for choice in &self.choices {
            let all = self.plan(choice);
            let sample = all.first().map(|planned| planned.name.clone());
            let cases = self.settings.select(all, |planned| &planned.name);
            let starts_with_it = cases.first().map(|planned| &planned.name) == sample.as_ref();
            let first_attempt = first_attempt.take().filter(|_| starts_with_it);
            if self.settings.case.is_some() && cases.is_empty() {
                continue;
            }

            let show = |index: usize, passed: usize| {
                progress.show(&format!("{passed} passed; at {}", cases[index].name));
            };
            let stopped = |message: String| self.stopped(message);
            let mut round = Round::new(&choice.program, &cases, &show);
            if let Some(failed) = round.play(first_attempt).map_err(stopped)? {
                let small_cases = round.small_cases(&failed).map_err(stopped)?;
                return Err(self.blame(choice, &failed, small_cases));
            }
            let report = self.report(choice);
            reports.push(if reports.is_empty() {
                let checked = if looks_for_overflow { &cases[..] } else { &[] };
                let overflow = sanitizer::overflow(&choice.program, &choice.form, checked);
                report.pass(&round.usages(), overflow)
            } else {
                report.further_pass(&round.usages())
            });
        }
        if reports.is_empty() {
            return Err(self.settings.no_such_case());
        }
        Ok(reports.join("\n"))
    }

    /// Tries one stored pair in each form.
    pub fn try_pair(&mut self, name: &str) -> Result<(), String> {
        if let Some(report) = &self.too_slow {
            return Err(report.clone());
        }
        let pair = self.pairs.iter().find(|pair| pair.name == name);
        let pair = pair.ok_or(format!("found no pair called {name}"))?;
        for choice in &self.choices {
            for case in choice.program.restate(&choice.form, pair) {
                let attempt = super::run::attempt(&choice.program, &case);
                let attempt = attempt.map_err(|message| self.stopped(message))?;
                if let super::run::verdict::Attempt::Failed(failure) = attempt {
                    let is_slow = failure.is_slow();
                    let report = self.blame(choice, &Failed { case: &case, failure }, None);
                    self.too_slow = is_slow.then(|| report.clone());
                    return Err(report);
                }
            }
        }
        Ok(())
    }

    /// Every case as the program must get it: the samples, the other pairs, and then the rest.
    fn plan(&self, Choice { program, form, .. }: &Choice) -> Vec<Planned> {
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
    fn blame(&self, choice: &Choice, failed: &Failed, small_cases: Option<SmallCases>) -> String {
        let Failed { case, failure } = failed;
        let Choice { program, form, .. } = choice;
        let is_the_case = |part: &Case| part.name == case.name && part.input == case.input;
        let pair =
            self.pairs.iter().find(|pair| program.restate(form, pair).iter().any(is_the_case));
        let faulty_pair = pair.and_then(|pair| obstacle::of_pair(&self.problem, pair));
        faulty_pair.unwrap_or_else(|| {
            let finding = sanitizer::inspect(program, form, case, failure.verdict);
            self.report(choice).failure(failed, finding, small_cases)
        })
    }

    /// The report on a program that could not start.
    fn stopped(&self, message: String) -> String {
        obstacle::of_program(&self.problem, &self.settings, Obstacle::CannotStart(message))
    }

    fn report<'a>(&'a self, choice: &'a Choice) -> Report<'a> {
        Report { problem: &self.problem, settings: &self.settings, choice }
    }
}
