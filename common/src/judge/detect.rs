//! Finds out which of a problem's forms a solution speaks, by trying the sample in each.

use super::build::{Obstacle, Program, Solution, READER_MARKER};
use super::run::verdict;
use super::{language::Language, problem::Problem, run::EarlyRuns, Form};
use crate::Case;
use std::{mem, time::Duration};

/// So many cases are tried to see whether a file speaks a further form.
const FURTHER_PROBES: usize = 6;

pub struct Choice {
    /// One for each form. The first is for the form in which the solution would be submitted.
    pub programs: Vec<Program>,
    /// Nothing told which form was meant.
    pub is_guess: bool,
    /// For each program, the runs that it took to choose it.
    pub early_runs: Vec<EarlyRuns>,
}

/// What is needed to try a solution.
pub struct Detector<'a> {
    pub problem: &'a Problem,
    /// The stored and added cases, the sample first.
    pub cases: &'a [Case],
    pub time_limit: Option<Duration>,
}

/// A solution's attempt at the sample, in one form.
struct Probe {
    /// The form's place in the problem's list.
    rank: usize,
    program: Result<Program, Obstacle>,
    /// Its run on the sample, or on the sample's first part, if one was needed.
    early_runs: EarlyRuns,
    has_passed: bool,
    looks_meant: bool,
}

impl Probe {
    /// Whether this is a function that is meant to be one. The online judge looks at nothing else,
    /// so a right `main` cannot make up for its wrong value or its compile error.
    fn is_the_function(&self, form: &Form) -> bool {
        let is_there = match (&self.program, self.early_runs.values().next()) {
            (Err(obstacle), _) => matches!(obstacle, Obstacle::CompileError(_)),
            // A script may end before our driver has called anything.
            (Ok(program), Some(run)) if program.is_script() => {
                run.outcome.parts().0 != Some(0) || !run.returned.is_empty()
            }
            (Ok(_), run) => run.is_some(),
        };
        form.is_function && self.looks_meant && is_there
    }
}

impl Detector<'_> {
    /// Takes the form that passed; or else the problem's first that looks meant; or else the first tried.
    pub fn choose(&self, solution: &Solution) -> Result<Choice, Obstacle> {
        let mut probes = self.probe(solution);
        let passed = probes.iter().position(|probe| probe.has_passed);
        let meant = (0..probes.len()).filter(|&at| probes[at].looks_meant);
        let known = passed.or(meant.min_by_key(|&at| probes[at].rank));
        let Probe { rank, program, early_runs, .. } = probes.swap_remove(known.unwrap_or(0));
        let mut chosen = vec![(program?, early_runs)];
        if chosen[0].0.is_in(Language::Rust) {
            chosen.extend(self.in_further_forms(solution, rank, probes));
        }
        let (programs, early_runs) = chosen.into_iter().unzip();
        Ok(Choice { programs, is_guess: known.is_none(), early_runs })
    }

    /// The programs for any other forms that a file speaks. With our reader, it must speak them all.
    fn in_further_forms(
        &self,
        solution: &Solution,
        chosen: usize,
        mut probes: Vec<Probe>,
    ) -> Vec<(Program, EarlyRuns)> {
        let mut ranks = self.possible(solution);
        ranks.retain(|&rank| rank != chosen && !self.problem.forms[rank].is_function);
        let has_our_reader = solution.source().is_some_and(|it| it.text.contains(READER_MARKER));
        let if_spoken = |rank: usize| {
            let program = self.program(solution, rank).ok()?;
            let probe = probes.iter_mut().find(|probe| probe.rank == rank);
            let mut runs = probe.map(|probe| mem::take(&mut probe.early_runs)).unwrap_or_default();
            (has_our_reader || self.speaks(&program, &mut runs)).then_some((program, runs))
        };
        ranks.into_iter().filter_map(if_spoken).collect()
    }

    /// Whether it gives two different right answers. A `main` that prints one sample's does not.
    fn speaks(&self, program: &Program, early_runs: &mut EarlyRuns) -> bool {
        let mut right_answers = Vec::new();
        for case in self.cases.iter().flat_map(|case| program.restate(case)).take(FURTHER_PROBES) {
            match program.take_turn(&case, early_runs) {
                Ok(Ok(_)) => right_answers.push(case.answer.clone()),
                Ok(Err(failure)) if !failure.is_slow() => {
                    early_runs.insert(case.input.clone(), failure.run);
                }
                _ => break,
            }
        }
        right_answers.iter().any(|answer| *answer != right_answers[0])
    }

    fn program(&self, solution: &Solution, rank: usize) -> Result<Program, Obstacle> {
        solution.program(self.problem, self.problem.forms[rank], self.time_limit)
    }

    /// The ranks of the forms to try. The judges that would take the file come first,
    /// and of those the ones that it looks meant for, since each form may need a build of its own.
    fn possible(&self, solution: &Solution) -> Vec<usize> {
        let forms = &self.problem.forms;
        let mut ranks: Vec<usize> = (0..forms.len()).collect();
        match solution {
            Solution::Command(_) => ranks.retain(|&rank| !forms[rank].is_function),
            Solution::File(source) => {
                if source.lacks_main() && forms.iter().any(|form| form.is_function) {
                    ranks.retain(|&rank| forms[rank].is_function);
                } else if !source.has_solution() {
                    ranks.retain(|&rank| !forms[rank].is_function);
                }
                let code = solution.code();
                ranks.sort_by_key(|&rank| {
                    let form = &forms[rank];
                    let is_refused = form.refused_languages.contains(&source.language)
                        || !source.refusals(form).is_empty();
                    (!form.is_function, is_refused, !(form.looks_like)(&code, ""))
                });
            }
        }
        ranks
    }

    /// Tries the forms until one is certain. Where there is no choice, nothing is run.
    fn probe(&self, solution: &Solution) -> Vec<Probe> {
        let ranks = self.possible(solution);
        let sample = self.cases.first().filter(|_| ranks.len() > 1);
        let mut probes = Vec::new();
        for rank in ranks {
            let program = self.program(solution, rank);
            let tried = program.as_ref().ok().and_then(|program| {
                let part = program.restate(sample?).into_iter().next()?;
                let run = program.run(&part.input, |_| ()).ok()?;
                Some((verdict::fault(program, &part, &run).is_none(), (part.input, run)))
            });
            let (has_passed, run) = tried.unzip();
            let has_passed = has_passed == Some(true);
            let printed = run.as_ref().map_or("", |(_, run)| &run.outcome.stdout);
            let form = &self.problem.forms[rank];
            let looks_meant = sample.is_none() || (form.looks_like)(&solution.code(), printed);
            let early_runs = EarlyRuns::from_iter(run);
            let probe = Probe { rank, program, early_runs, has_passed, looks_meant };
            let is_certain = has_passed || sample.is_none() || probe.is_the_function(form);
            probes.push(probe);
            if is_certain {
                break;
            }
        }
        probes
    }
}
