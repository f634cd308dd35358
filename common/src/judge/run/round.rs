//! Tries a program on a list of cases, and searches for its smallest failure.
//!
//! The result is that of trying one case after another. Company only makes it come sooner.

use super::meter::Usage;
use super::verdict::{Attempt, Failure, Verdict};
use super::{attempt, company};
use crate::judge::build::{Kind, Program};
use crate::judge::plan::Planned;
use crate::Case;

pub struct Round<'a> {
    program: &'a Program,
    cases: &'a [Planned],
    /// For each case that has passed, what it used.
    passed: Vec<Option<Usage>>,
    /// Is told the index of the case whose turn it is, and how many have passed.
    progress: &'a dyn Fn(usize, usize),
}

pub struct Failed<'a> {
    pub case: &'a Case,
    pub failure: Box<Failure>,
}

/// How a program that is too slow or too large does on the cases where that cannot matter.
pub enum SmallCases<'a> {
    Passed(usize),
    Failed(&'a Case, Verdict),
}

impl<'a> Round<'a> {
    pub fn new(
        program: &'a Program,
        cases: &'a [Planned],
        progress: &'a dyn Fn(usize, usize),
    ) -> Round<'a> {
        Round { program, cases, passed: vec![None; cases.len()], progress }
    }

    /// Tries the cases in order, and after a failure those that are smaller. The attempt at the
    /// first case may have been made already.
    pub fn play(&mut self, first_attempt: Option<Attempt>) -> Result<Option<Failed<'a>>, String> {
        let mut failed = first_attempt.and_then(|attempt| self.record(0, attempt));
        if failed.is_none() {
            failed = self.first_failure(&self.indices(|planned| !planned.is_spare))?;
        }
        failed.map(|failed| self.shrink(failed)).transpose()
    }

    /// The smallest failure of all, unless looking for it would take long.
    fn shrink(&mut self, known: Failed<'a>) -> Result<Failed<'a>, String> {
        if known.failure.is_slow() {
            return Ok(known);
        }
        let mut smaller = self.indices(|planned| planned.is_shorter_than(known.case.input.len()));
        smaller.sort_by_key(|&index| self.cases[index].case().input.len());
        Ok(self.first_failure(&smaller)?.unwrap_or(known))
    }

    /// None unless the failure is one of time or memory.
    pub fn small_cases(&mut self, failed: &Failed<'a>) -> Result<Option<SmallCases<'a>>, String> {
        let verdict = failed.failure.verdict;
        if !matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
            return Ok(None);
        }
        let small = self.indices(|planned| planned.tier.is_small() && !planned.is_spare);
        let is_the_case =
            |planned: &Planned| planned.tier.is_small() && planned.name == failed.case.name;
        if self.cases.iter().any(is_the_case) {
            return Ok(Some(SmallCases::Failed(failed.case, verdict)));
        }
        Ok(Some(match self.first_failure(&small)? {
            Some(Failed { case, failure }) => SmallCases::Failed(case, failure.verdict),
            None => SmallCases::Passed(small.len()),
        }))
    }

    /// The name of each case that has passed, and what it used.
    pub fn usages(&self) -> Vec<(&'a str, Usage)> {
        let results = self.cases.iter().zip(&self.passed);
        results.filter_map(|(planned, usage)| Some((planned.name.as_str(), (*usage)?))).collect()
    }

    fn indices(&self, is_wanted: impl Fn(&Planned) -> bool) -> Vec<usize> {
        (0..self.cases.len()).filter(|&index| is_wanted(&self.cases[index])).collect()
    }

    fn first_failure(&mut self, order: &[usize]) -> Result<Option<Failed<'a>>, String> {
        let cases = self.cases;
        let go_together =
            |a: &usize, b: &usize| cases[*a].tier.takes_company() && cases[*b].tier.takes_company();
        for group in self.waiting(order).chunk_by(go_together) {
            let failed = match group {
                [index] => self.alone(*index)?,
                _ => self.in_company(group)?,
            };
            if failed.is_some() {
                return Ok(failed);
            }
        }
        Ok(None)
    }

    fn alone(&mut self, index: usize) -> Result<Option<Failed<'a>>, String> {
        self.show(index);
        let attempt = attempt(self.program, self.cases[index].case())?;
        Ok(self.record(index, attempt))
    }

    fn record(&mut self, index: usize, attempt: Attempt) -> Option<Failed<'a>> {
        match attempt {
            Attempt::Passed(usage) => {
                self.passed[index] = Some(usage);
                None
            }
            Attempt::Failed(failure) => Some(Failed { case: self.cases[index].case(), failure }),
        }
    }

    fn in_company(&mut self, group: &[usize]) -> Result<Option<Failed<'a>>, String> {
        if self.program.is_function {
            let right = company::right_in_a_pack(self.program, &self.cases_at(group))?;
            group[..right].iter().for_each(|&index| self.passed[index] = Some(Usage::default()));
        }
        while let Some((index, failure)) = self.side_by_side(&self.waiting(group))? {
            // Neighbours can cost time and memory, and the starts of a command may share a file.
            let ran_to_its_end = failure.execution.outcome.status.is_some() && !failure.is_slow();
            if ran_to_its_end && !matches!(self.program.kind, Kind::Command) {
                return Ok(Some(Failed { case: self.cases[index].case(), failure }));
            }
            if let Some(failed) = self.alone(index)? {
                return Ok(Some(failed));
            }
        }
        Ok(None)
    }

    /// The failure that comes first in the `group`, whichever was found first.
    fn side_by_side(&mut self, group: &[usize]) -> Result<Option<(usize, Box<Failure>)>, String> {
        let mut failures = Vec::new();
        company::side_by_side(self.program, &self.cases_at(group), |place, attempt| {
            match attempt {
                Attempt::Passed(usage) => self.passed[group[place]] = Some(usage),
                Attempt::Failed(failure) => failures.push((place, failure)),
            }
            self.show(group[place]);
        })?;
        let first = failures.into_iter().min_by_key(|(place, _)| *place);
        Ok(first.map(|(place, failure)| (group[place], failure)))
    }

    fn waiting(&self, indices: &[usize]) -> Vec<usize> {
        indices.iter().copied().filter(|&index| self.passed[index].is_none()).collect()
    }

    fn cases_at(&self, indices: &[usize]) -> Vec<&'a Case> {
        indices.iter().map(|&index| self.cases[index].case()).collect()
    }

    fn show(&self, index: usize) {
        (self.progress)(index, self.passed.iter().flatten().count());
    }
}
