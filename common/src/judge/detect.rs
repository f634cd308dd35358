//! Finds out which of a problem's forms a solution speaks, by trying the sample in each.

use super::build::{Obstacle, Program, Solution};
use super::form::Form;
use super::run::{self, verdict::Attempt, verdict::Verdict};
use crate::Case;
use std::time::Duration;

pub struct Choice {
    pub program: Program,
    pub form: Form,
    /// Nothing told which form was meant.
    pub is_guess: bool,
    /// The attempt at the sample, or at its first part, if one was needed.
    pub attempt: Option<Attempt>,
}

/// What is needed to try a solution.
pub struct Detector<'a> {
    pub forms: &'a [Form],
    pub sample: Option<&'a Case>,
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

    fn is_slow(&self) -> bool {
        matches!(&self.attempt, Some(Attempt::Failed(failure)) if failure.is_slow())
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
    /// Of the `readings` of a solution, takes the first that runs without a crash, or else the first.
    pub fn choose(&self, readings: &[Solution]) -> Result<Choice, Obstacle> {
        let possible = self.possible(&readings[0]);
        if self.sample.is_none() || (readings.len() == 1 && possible.len() == 1) {
            let form = self.forms[possible[0]];
            let program = readings[0].program(&form, self.time_limit)?;
            return Ok(Choice { program, form, is_guess: false, attempt: None });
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

    /// The ranks of the forms to try. The judges that take the solution's language come first.
    fn possible(&self, solution: &Solution) -> Vec<usize> {
        let mut ranks: Vec<usize> = (0..self.forms.len()).collect();
        match solution {
            Solution::Ours(_) => ranks.truncate(1),
            Solution::Command(_) => ranks.retain(|&rank| !self.forms[rank].is_function),
            Solution::File(source) => {
                let has_function = source.text.contains("solution");
                ranks.retain(|&rank| has_function || !self.forms[rank].is_function);
                if source.is_lone_function() && self.forms.iter().any(|form| form.is_function) {
                    ranks.retain(|&rank| self.forms[rank].is_function);
                }
                ranks.sort_by_key(|&rank| {
                    self.forms[rank].refused_languages.contains(&source.language)
                });
            }
        }
        ranks
    }

    fn probe(&self, solution: &Solution) -> Vec<Probe> {
        let text = solution.text();
        let mut probes: Vec<Probe> = Vec::new();
        for rank in self.possible(solution) {
            let form = &self.forms[rank];
            let program = solution.program(form, self.time_limit);
            let attempt = program.as_ref().ok().and_then(|program| {
                let parts = program.restate(form, self.sample?);
                run::attempt(program, parts.first()?).ok()
            });
            let printed = match &attempt {
                Some(Attempt::Failed(failure)) => &failure.execution.outcome.stdout,
                _ => "",
            };
            let looks_meant = (form.looks_like)(&text, printed);
            let probe = Probe { rank, program, attempt, looks_meant };
            // A function that is slow under our driver is as slow under a `main` of its own.
            let is_settled =
                probe.has_passed() || (form.is_function && looks_meant && probe.is_slow());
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
        let form = self.forms[probe.rank];
        Ok(Choice {
            program: probe.program?,
            form,
            is_guess: known.is_none(),
            attempt: probe.attempt,
        })
    }
}
