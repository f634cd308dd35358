//! Finds out which of a problem's forms a solution speaks, by trying the sample in each.

use super::build::{Obstacle, Program, Solution, READER_MARKER};
use super::run::{self, verdict, verdict::Attempt, verdict::Verdict};
use super::{form::Form, language::Language, problem::Problem};
use crate::Case;
use std::time::Duration;

/// So many cases are tried to see whether a file speaks a further form.
const FURTHER_PROBES: usize = 6;

pub struct Choice {
    pub program: Program,
    pub form: Form,
    /// The form's place in the problem's list.
    pub rank: usize,
    /// Nothing told which form was meant.
    pub is_guess: bool,
    /// The attempt at the sample, or at its first part, if one was needed.
    pub attempt: Option<Attempt>,
}

/// What is needed to try a solution.
pub struct Detector<'a> {
    pub problem: &'a Problem,
    /// The stored and added cases, the sample first.
    pub cases: Vec<&'a Case>,
    pub time_limit: Option<Duration>,
}

/// A solution's attempt at the sample, in one form.
struct Probe {
    /// The form's place in the problem's list.
    rank: usize,
    program: Result<Program, Obstacle>,
    attempt: Option<Attempt>,
    looks_meant: bool,
}

impl Probe {
    fn has_passed(&self) -> bool {
        matches!(self.attempt, Some(Attempt::Passed(_)))
    }

    /// Whether the driver got as far as the function. A script may end before it is called.
    fn has_called_a_function(&self) -> bool {
        let (Ok(program), Some(Attempt::Failed(failure))) = (&self.program, &self.attempt) else {
            return false;
        };
        let (code, printed, _) = failure.execution.outcome.parts();
        let is_script = program.source().is_some_and(|source| source.is_script());
        let ended_early = is_script && code == Some(0) && verdict::returned(printed).count() == 0;
        program.is_function && !ended_early
    }

    fn ran_without_a_crash(&self) -> bool {
        match &self.attempt {
            Some(Attempt::Passed(_)) => true,
            Some(Attempt::Failed(failure)) => failure.verdict != Verdict::RuntimeError,
            None => false,
        }
    }
}

impl Detector<'_> {
    /// The form in which the solution would be submitted, and any other that a Rust file speaks.
    pub fn choose(&self, readings: &[Solution]) -> Result<Vec<Choice>, Obstacle> {
        let mut choices = vec![self.first_choice(readings)?];
        let Some(source) = choices[0].program.source() else { return Ok(choices) };
        if source.language != Language::Rust {
            return Ok(choices);
        }
        // To read every form is one of our input rules.
        let must_speak_all = source.text.contains(READER_MARKER);
        for rank in self.possible(&readings[0]) {
            let form = self.problem.forms[rank];
            if rank == choices[0].rank || form.is_function {
                continue;
            }
            let Ok(program) = self.program(&readings[0], rank) else { continue };
            if must_speak_all || self.speaks(&program, &form) {
                choices.push(Choice { program, form, rank, is_guess: false, attempt: None });
            }
        }
        Ok(choices)
    }

    /// Of the `readings` of a solution, takes the first that runs without a crash, or else the first.
    fn first_choice(&self, readings: &[Solution]) -> Result<Choice, Obstacle> {
        let possible = self.possible(&readings[0]);
        if self.cases.is_empty() || (readings.len() == 1 && possible.len() == 1) {
            let rank = possible[0];
            let program = self.program(&readings[0], rank)?;
            let form = self.problem.forms[rank];
            return Ok(Choice { program, form, rank, is_guess: false, attempt: None });
        }
        let mut tried = Vec::new();
        for solution in readings {
            let probes = self.probe(solution);
            if probes.iter().any(Probe::ran_without_a_crash) {
                return self.likeliest(probes);
            }
            tried.push(probes);
        }
        self.likeliest(tried.swap_remove(0))
    }

    /// Whether it gives two different right answers. A `main` that prints one sample's does not.
    fn speaks(&self, program: &Program, form: &Form) -> bool {
        let parts = self.cases.iter().flat_map(|case| program.restate(form, case));
        let mut right_answers = Vec::new();
        for case in parts.take(FURTHER_PROBES) {
            match run::attempt(program, &case) {
                Ok(Attempt::Passed(_)) => right_answers.push(case.answer),
                Ok(Attempt::Failed(failure)) if !failure.is_slow() => {}
                _ => break,
            }
        }
        right_answers.iter().any(|answer| *answer != right_answers[0])
    }

    fn program(&self, solution: &Solution, rank: usize) -> Result<Program, Obstacle> {
        let program = solution.program(&self.problem.forms[rank], self.time_limit)?;
        Ok(Program { checker: self.problem.checker.clone(), ..program })
    }

    /// The ranks of the forms to try. The judges that take the solution's language come first.
    fn possible(&self, solution: &Solution) -> Vec<usize> {
        let mut ranks: Vec<usize> = (0..self.problem.forms.len()).collect();
        match solution {
            Solution::Ours(_) => ranks.truncate(1),
            Solution::Command(_) => ranks.retain(|&rank| !self.problem.forms[rank].is_function),
            Solution::File(source) => {
                let has_function = source.text.contains("solution");
                ranks.retain(|&rank| has_function || !self.problem.forms[rank].is_function);
                if source.is_lone_function()
                    && self.problem.forms.iter().any(|form| form.is_function)
                {
                    ranks.retain(|&rank| self.problem.forms[rank].is_function);
                }
                ranks.sort_by_key(|&rank| {
                    self.problem.forms[rank].refused_languages.contains(&source.language)
                });
            }
        }
        ranks
    }

    fn probe(&self, solution: &Solution) -> Vec<Probe> {
        let text = solution.text();
        let mut probes: Vec<Probe> = Vec::new();
        for rank in self.possible(solution) {
            let form = &self.problem.forms[rank];
            let program = self.program(solution, rank);
            let attempt = program.as_ref().ok().and_then(|program| {
                let parts = program.restate(form, self.cases.first()?);
                run::attempt(program, parts.first()?).ok()
            });
            let printed = match &attempt {
                Some(Attempt::Failed(failure)) => &failure.execution.outcome.stdout,
                _ => "",
            };
            let looks_meant = (form.looks_like)(&text, printed);
            let probe = Probe { rank, program, attempt, looks_meant };
            // The online judge calls only the function, so a right `main` cannot make up for it.
            let is_settled = probe.has_passed() || (looks_meant && probe.has_called_a_function());
            probes.push(probe);
            if is_settled {
                break;
            }
        }
        probes
    }

    /// The form that passed; or else the problem's first that looks meant; or else the first tried.
    fn likeliest(&self, mut probes: Vec<Probe>) -> Result<Choice, Obstacle> {
        let passed = probes.iter().position(Probe::has_passed);
        let meant = (0..probes.len()).filter(|&at| probes[at].looks_meant);
        let known = passed.or(meant.min_by_key(|&at| probes[at].rank));
        let probe = probes.swap_remove(known.unwrap_or(0));
        let form = self.problem.forms[probe.rank];
        Ok(Choice {
            program: probe.program?,
            form,
            rank: probe.rank,
            is_guess: known.is_none(),
            attempt: probe.attempt,
        })
    }
}
