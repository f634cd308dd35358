//! Takes a problem from the user's settings to the report.

use super::build::{Obstacle, Program, Solution};
use super::detect::{Choice, Detector};
use super::problem::{Planned, Problem, Tier};
use super::report::{obstacle, Progress, Report};
use super::run::{round::Round, sanitizer};
use super::{language::RUST, Failure, Settings};
use crate::support::{paths, process::PATIENCE};
use crate::Case;
use std::mem;

const VARIES: &str = "the output varies: a second run on this input gave something else\n\
                      The usual causes are a variable or an array that was never set, an index out \
                      of range, the order of a hash set, and random numbers.";

/// A solution that is built, and known to speak some of the problem's forms.
pub struct Trial {
    problem: Problem,
    settings: Settings,
    /// The stored pairs, and then the added cases.
    given: Vec<Case>,
    choice: Choice,
    /// The report on a pair that took too long. The others are not made to wait as well.
    too_slow: Option<String>,
}

impl Trial {
    pub fn prepare(problem: &Problem, settings: &Settings) -> Result<Trial, String> {
        let given = [problem.pairs()?, problem.added.clone()].concat();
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
        let detector = Detector { problem, cases: &given, time_limit };
        let choice = readings.map_err(Obstacle::from).and_then(|all| detector.choose(&all));
        let choice = choice.map_err(|why| obstacle::of_program(problem, settings, why))?;
        let (problem, settings) = (problem.clone(), settings.clone());
        Ok(Trial { problem, settings, given, choice, too_slow: None })
    }

    /// Plays a round in each form.
    pub fn play(mut self, looks_for_overflow: bool) -> Result<String, String> {
        let progress = Progress { is_shown: self.settings.shows_progress };
        let early_runs = mem::take(&mut self.choice.early_runs);
        let mut reports = Vec::new();
        for (program, early_runs) in self.choice.programs.iter().zip(early_runs) {
            let cases = self.settings.select(self.plan(program), |planned| &planned.name);
            if self.settings.case.is_some() && cases.is_empty() {
                continue;
            }
            let show = |index: usize, passed: usize| {
                progress.show(&format!("{passed} passed; at {}", cases[index].name));
            };
            let mut round = Round::new(program, &cases, &show);
            round.early_runs = early_runs;
            if let Some(failure) = round.play().map_err(|why| self.stopped(why))? {
                let small_cases = small_cases(&mut round, &cases, &failure);
                return Err(self.blame(program, &failure, small_cases));
            }
            let report = self.report(program);
            reports.push(if reports.is_empty() {
                let is_checked = looks_for_overflow && program.is_in(&RUST);
                let overflow = is_checked.then(|| sanitizer::overflow(program, &cases));
                report.pass(&round.usages(), overflow.flatten())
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
        let pair = self.given.iter().find(|pair| pair.name == name);
        let pair = pair.ok_or(format!("found no pair called {name}"))?;
        for (index, program) in self.choice.programs.iter().enumerate() {
            for case in program.restate(pair) {
                let result = program.take_turn(&case, &mut self.choice.early_runs[index]);
                if let Err(failure) = result.map_err(|why| self.stopped(why))? {
                    let report = self.blame(program, &failure, None);
                    self.too_slow = failure.is_slow().then(|| report.clone());
                    return Err(report);
                }
            }
        }
        Ok(())
    }

    /// Every case as the program must get it: the samples, the other pairs, and then the rest.
    fn plan(&self, program: &Program) -> Vec<Planned> {
        let mut cases = Vec::new();
        for case in &self.given {
            let tier = if case.is_sample() { Tier::Sample } else { Tier::Given };
            cases.extend(program.restate(case).into_iter().map(|part| Planned::ready(tier, part)));
        }
        cases.extend((self.problem.generate)(&program.form));
        cases
    }

    /// The report on a failure. If it was on a stored pair, the fault may be the pair's.
    fn blame(&self, program: &Program, failure: &Failure, small_cases: Option<String>) -> String {
        let is_it =
            |part: &Case| part.name == failure.case.name && part.input == failure.case.input;
        let pair = self.given.iter().find(|pair| program.restate(pair).iter().any(is_it));
        let faulty_pair = pair.and_then(|pair| obstacle::of_pair(&self.problem, pair));
        faulty_pair.unwrap_or_else(|| {
            let remark = small_cases.or_else(|| program.varies(failure).then(|| VARIES.into()));
            self.report(program).failure(failure, sanitizer::inspect(program, failure), remark)
        })
    }

    /// The report on a program that could not start.
    fn stopped(&self, message: String) -> String {
        obstacle::of_program(&self.problem, &self.settings, Obstacle::CannotStart(message))
    }

    fn report<'a>(&'a self, program: &'a Program) -> Report<'a> {
        let Trial { problem, settings, choice, .. } = self;
        Report { problem, settings, program, is_guess: choice.is_guess }
    }
}

/// After a failure of time or memory, tells a brute force from a program that is wrong as well.
fn small_cases(round: &mut Round, cases: &[Planned], failure: &Failure) -> Option<String> {
    let small: Vec<&Planned> = cases.iter().filter(|planned| planned.tier.is_small()).collect();
    let line = |failed: &Failure| {
        format!("the small cases did not pass: {} on {}", failed.verdict, failed.case.name)
    };
    if !failure.is_past_a_limit() || small.is_empty() {
        return None;
    } else if small.iter().any(|planned| planned.name == failure.case.name) {
        return Some(line(failure));
    }
    Some(match round.small_failure().ok()? {
        Some(failed) => line(&failed),
        None => {
            format!("all {} small cases passed, so it may be right but for this limit", small.len())
        }
    })
}
