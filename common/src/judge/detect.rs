//! Finds out which of a problem's forms a solution speaks, by trying the sample in each.

use super::build::{Obstacle, Solution, READER_MARKER};
use super::run::{verdict, Program};
use super::{problem::Problem, Form, Language};
use crate::Case;
use std::time::Duration;

/// So many cases are tried to see whether a file speaks a further form.
const FURTHER_PROBES: usize = 6;

pub struct Choice {
    /// One for each form. The first is for the form in which the solution would be submitted.
    pub programs: Vec<Program>,
    /// Nothing told which form was meant.
    pub is_guess: bool,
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
    has_passed: bool,
    looks_meant: bool,
}

impl Detector<'_> {
    /// Takes the form that passed, or the problem's first that looks meant, or the first tried.
    pub fn choose(&self, solution: &Solution) -> Result<Choice, Obstacle> {
        let mut probes = self.probe(solution);
        let passed = probes.iter().position(|probe| probe.has_passed);
        let meant = (0..probes.len()).filter(|&at| probes[at].looks_meant);
        let known = passed.or(meant.min_by_key(|&at| probes[at].rank));
        let Probe { rank, program, .. } = probes.swap_remove(known.unwrap_or(0));
        let mut programs = vec![program?];
        // Rust is judged in every form that it speaks. With our reader, it must speak them all.
        if let Some(source) = solution.source().filter(|source| source.language == Language::Rust) {
            for other in self.possible(solution).into_iter().filter(|&other| other != rank) {
                let probe = probes.iter().position(|probe| probe.rank == other);
                let program = probe
                    .map_or_else(|| self.program(solution, other), |at| probes.remove(at).program);
                let Some(program) = program.ok().filter(|it| !it.form.is_function) else {
                    continue;
                };
                if source.text.contains(READER_MARKER) || self.speaks(&program) {
                    programs.push(program);
                }
            }
        }
        Ok(Choice { programs, is_guess: known.is_none() })
    }

    /// Whether it gives two different right answers. A `main` that prints one sample's does not.
    fn speaks(&self, program: &Program) -> bool {
        let mut right_answers = Vec::new();
        for case in self.cases.iter().flat_map(|case| program.restate(case)).take(FURTHER_PROBES) {
            match program.take_turn(&case) {
                Ok(Ok(_)) => right_answers.push(case.answer.clone()),
                Ok(Err(failure)) if !failure.is_slow() => program.keep(&case, failure.run),
                _ => break,
            }
        }
        right_answers.iter().any(|answer| *answer != right_answers[0])
    }

    fn program(&self, solution: &Solution, rank: usize) -> Result<Program, Obstacle> {
        Program::of(solution, self.problem, self.problem.forms[rank], self.time_limit)
    }

    /// The ranks of the forms to try. A function comes first if the file seems to have one, and
    /// else last. Of the other forms, the judges that would take the file come first, and of those
    /// the ones that it looks meant for, since each form may need a build of its own.
    fn possible(&self, solution: &Solution) -> Vec<usize> {
        let forms = &self.problem.forms;
        let mut ranks: Vec<usize> = (0..forms.len()).collect();
        match solution {
            Solution::Command(_) => ranks.retain(|&rank| !forms[rank].is_function),
            Solution::File(source) => {
                if source.surely_lacks_main() && forms.iter().any(|form| form.is_function) {
                    ranks.retain(|&rank| forms[rank].is_function);
                } else if !source.mentions("solution") {
                    ranks.retain(|&rank| !forms[rank].is_function);
                }
                let code = solution.code();
                ranks.sort_by_key(|&rank| {
                    let form = &forms[rank];
                    let is_first = form.is_function
                        && (source.has_solution() || (form.looks_like)(&source.text, ""));
                    let is_taken = !form.refused_languages.contains(&source.language);
                    let fits = is_taken && source.refusal(form).is_none();
                    (!is_first, form.is_function, !fits, !(form.looks_like)(&code, ""))
                });
            }
        }
        ranks
    }

    /// Tries the forms until one is certain. Where there is no choice, nothing is run.
    fn probe(&self, solution: &Solution) -> Vec<Probe> {
        let ranks = self.possible(solution);
        let mut probes = Vec::new();
        for &rank in &ranks {
            let form = &self.problem.forms[rank];
            let program = self.program(solution, rank);
            let mut printed = String::new();
            let mut has_passed = ranks.len() == 1; // The only form needs no trial.
            let mut was_called = false;
            let mut may_be_the_function =
                matches!(program, Err(Obstacle::CompileError(_) | Obstacle::Other(_)));
            if let Some(program) = program.as_ref().ok().filter(|_| !has_passed) {
                let parts = program.restate(&self.cases[0]);
                let sample = parts.first().unwrap_or(&self.cases[0]);
                if let Ok(run) = program.run(&sample.input, |_| ()) {
                    has_passed = verdict::fault(program, sample, &run).is_none();
                    printed = run.outcome.stdout.clone();
                    // A compiled driver would not have built without the function.
                    was_called = run.has_found_the_function || !program.is_script();
                    // A script may end by itself before our driver has called anything.
                    let has_ended = run.outcome.parts().0 == Some(0) && run.answer().is_empty();
                    may_be_the_function = !(program.is_script() && has_ended);
                    program.keep(sample, run);
                }
            }
            let looks_meant = looks_meant(solution, form, &printed, was_called);
            probes.push(Probe { rank, program, has_passed, looks_meant });
            // The online judge takes only the function, so a right `main` cannot make up for it.
            if has_passed || (form.is_function && looks_meant && may_be_the_function) {
                break;
            }
        }
        probes
    }
}

/// Whether a solution seems meant for this form. Where its run shows a function or a `main` that
/// its tokens lack, the tokens were misread, and the run counts.
fn looks_meant(solution: &Solution, form: &Form, printed: &str, was_called: bool) -> bool {
    match solution.source() {
        Some(source) if form.is_function && was_called && !source.has_solution() => {
            (form.looks_like)(&source.text, printed)
        }
        Some(source) if !form.is_function && printed.is_empty() && source.lacks_main() => false,
        _ => (form.looks_like)(&solution.code(), printed),
    }
}
