//! Takes a problem from the user's settings to the report.

use super::build::{Obstacle, Solution};
use super::detect::{Choice, Detector};
use super::problem::{Planned, Problem, Tier};
use super::report::{obstacle, Progress, Report};
use super::run::{evidence, meter::Usage, round::Round, round::Standing, sanitizer, Program};
use super::{stored, Failure, Language, Settings};
use crate::Case;
use std::thread;

/// The run with checks on can only add a note, so it is skipped where nobody reads the report.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum AfterAPass {
    RunWithChecks,
    Stop,
}

/// A solution that is built, and known to speak some of the problem's forms.
pub struct Trial {
    problem: Problem,
    settings: Settings,
    /// The stored pairs, and then the added cases.
    given: Vec<Case>,
    choice: Choice,
    /// The report on the first pair that failed. No later one is printed, so none is made.
    first_report: Option<String>,
    /// Whether a pair took too long. The others are then not made to wait as well.
    is_too_slow: bool,
}

impl Trial {
    pub fn prepare(problem: &Problem, settings: &Settings) -> Result<Trial, String> {
        let given = [problem.pairs(&settings.testdata)?, problem.added.clone()].concat();
        let solution = match &settings.solution {
            Some(line) => Solution::named(line),
            None => Solution::in_crate(&problem.name),
        };
        let report = |source, obstacle| obstacle::of_program(problem, settings, source, obstacle);
        let solution = solution.map_err(|why| report(None, why.into()))?;
        let detector = Detector { problem, cases: &given, time_limit: settings.time_limit };
        let choice = detector.choose(&solution).map_err(|why| report(solution.source(), why))?;
        let (problem, settings) = (problem.clone(), settings.clone());
        Ok(Trial { problem, settings, given, choice, first_report: None, is_too_slow: false })
    }

    /// Plays a round in each form.
    pub(super) fn play(
        self,
        after_a_pass: AfterAPass,
        progress: Option<&Progress>,
    ) -> Result<String, String> {
        let is_whole = self.settings.case.is_none();
        let mut reports = Vec::new();
        for program in &self.choice.programs {
            let mut cases = self.plan_given(program);
            cases.extend((self.problem.generate)(&program.form));
            let cases = self.settings.select(cases, |planned| &planned.name);
            if self.settings.case.is_some() && cases.is_empty() {
                continue;
            }
            for pair in cases.iter().filter(|it| matches!(it.tier, Tier::Sample | Tier::Given)) {
                self.check_for_driver(program, pair.case())?;
            }
            let usages = thread::scope(|scope| {
                if is_whole {
                    scope.spawn(|| sanitizer::build_ahead(program));
                }
                self.play_each_build(program, &cases, progress)
            })?;
            let report = self.report(program);
            if !reports.is_empty() {
                reports.push(report.further_pass(&usages));
                continue;
            }
            let is_checked = after_a_pass == AfterAPass::RunWithChecks
                && (is_whole || program.is_in(Language::Rust));
            let doubt = is_checked
                .then(|| sanitizer::unpunished(program, &cases, self.problem.fullest_case));
            reports.push(report.all_right(&usages, doubt.flatten())?);
        }
        if reports.is_empty() {
            return Err(self.settings.no_such_case());
        }
        Ok(reports.join("\n"))
    }

    /// A C or C++ file may have passed because a variable that it never set held 0 by luck, so its
    /// filled build plays the cases too. The figures are those of the online judge's own build.
    fn play_each_build(
        &self,
        program: &Program,
        cases: &[Planned],
        progress: Option<&Progress>,
    ) -> Result<Vec<(String, Usage)>, String> {
        let usages = self.play_round(program, cases, progress)?;
        if let Some(filled) = program.filled() {
            self.play_round(&filled, cases, progress)?;
        }
        Ok(usages)
    }

    /// What each case used if all of them pass, or else the report on a failure.
    fn play_round(
        &self,
        program: &Program,
        cases: &[Planned],
        progress: Option<&Progress>,
    ) -> Result<Vec<(String, Usage)>, String> {
        let show = |index: usize, passed: usize| {
            let name = &cases[index].name;
            progress.inspect(|it| it.show(&format!("{passed} passed; at {name}")));
        };
        let mut round = Round::new(program, cases, &show);
        let Some(failure) = round.play().map_err(|why| self.stopped(why))? else {
            return Ok(round.usages());
        };
        Err(self.blame(program, &failure, &round.standing(&failure)))
    }

    /// Tries one stored pair in each form.
    pub fn try_pair(&mut self, name: &str) -> Result<(), String> {
        if let Some(report) = self.first_report.as_ref().filter(|_| self.is_too_slow) {
            return Err(report.clone());
        }
        let pair = self.given.iter().find(|pair| pair.name == name);
        let pair = pair.ok_or(format!("found no pair called {name}"))?;
        for program in &self.choice.programs {
            self.check_for_driver(program, pair)?;
            for case in program.restate(pair) {
                if let Err(failure) = program.take_turn(&case).map_err(|why| self.stopped(why))? {
                    self.is_too_slow = failure.is_slow();
                    let report = match self.first_report.take() {
                        Some(report) => report,
                        None => self.blame_the_pair(program, &failure)?,
                    };
                    return Err(self.first_report.insert(report).clone());
                }
            }
        }
        Ok(())
    }

    /// Our drivers check nothing, so a bad input that they misread could pass by chance.
    fn check_for_driver(&self, program: &Program, pair: &Case) -> Result<(), String> {
        let is_unreadable = program.form.is_function && (program.form.restate)(pair).is_none();
        if is_unreadable && stored::misleads_a_driver(&pair.input, program.is_script()) {
            return obstacle::of_pair(&self.problem, pair).map_or(Ok(()), Err);
        }
        Ok(())
    }

    /// The pairs and the added cases as the program must get them, the samples first.
    fn plan_given(&self, program: &Program) -> Vec<Planned> {
        let stored = self.given.len() - self.problem.added.len();
        let mut cases = Vec::new();
        for (index, case) in self.given.iter().enumerate() {
            let tier = if case.is_sample() {
                Tier::Sample
            } else if index < stored {
                Tier::Given
            } else {
                Tier::Added
            };
            cases.extend(program.restate(case).into_iter().map(|part| Planned::ready(tier, part)));
        }
        cases.sort_by_key(|planned| planned.tier != Tier::Sample);
        cases
    }

    /// The report on a pair that failed in a test of its own, or on a small case that fails too.
    fn blame_the_pair(&self, program: &Program, failure: &Failure) -> Result<String, String> {
        let mut cases = self.plan_given(program);
        if failure.is_past_a_limit() {
            cases.extend((self.problem.generate)(&program.form));
        }
        cases.retain(|planned| planned.tier.is_small() && !failure.case.is_sample());
        let mut round = Round::new(program, &cases, &|_, _| ());
        let smaller = round.play().map_err(|why| self.stopped(why))?;
        let failure = smaller.as_deref().unwrap_or(failure);
        Ok(self.blame(program, failure, &round.standing(failure)))
    }

    /// The report on a failure. If it was on a stored pair, the fault may be the pair's.
    fn blame(&self, program: &Program, failure: &Failure, standing: &Standing) -> String {
        let is_it =
            |part: &Case| part.name == failure.case.name && part.input == failure.case.input;
        let pair = self.given.iter().find(|pair| program.restate(pair).iter().any(is_it));
        let faulty_pair = pair.and_then(|pair| obstacle::of_pair(&self.problem, pair));
        faulty_pair.unwrap_or_else(|| {
            self.report(program).failure(failure, standing, &evidence::of(program, failure))
        })
    }

    /// The report on a program that could not start.
    fn stopped(&self, message: String) -> String {
        obstacle::of_program(&self.problem, &self.settings, None, Obstacle::CannotStart(message))
    }

    fn report<'a>(&'a self, program: &'a Program) -> Report<'a> {
        let Trial { problem, settings, choice, .. } = self;
        Report { problem, settings, program, choice }
    }
}
