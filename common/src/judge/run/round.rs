//! Tries a program on a list of cases, and searches for its smallest failure.
//!
//! A case fails only on a start of its own, with no other running. Two shortcuts can pass short
//! cases before their turn: a pack of them in one process, and one start on each core.

use super::meter::{Job, Usage};
use super::verdict::{self, Attempt, Failure, Verdict, CEILING_MEGABYTES};
use super::{attempt, start};
use crate::judge::build::Program;
use crate::judge::plan::{Planned, Tier};
use crate::Case;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::Duration;
use std::{mem, thread};

/// Programs that run side by side share our ceiling on memory, but each gets at least this much.
const LEAST_SHARE_MEGABYTES: f64 = 256.0;
/// Less than would fail any one case. What a pack has not reached by then gets starts of its own.
const PACK_DEADLINE: Duration = Duration::from_secs(4);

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
            failed = self.first_failure(&self.waiting(|_| true), Tier::is_random)?;
        }
        failed.map(|failed| self.shrink(failed)).transpose()
    }

    /// The smallest failure of all, unless looking for it would take long.
    fn shrink(&mut self, known: Failed<'a>) -> Result<Failed<'a>, String> {
        if known.failure.is_slow() {
            return Ok(known);
        }
        let mut smaller = self.waiting(|planned| planned.is_shorter_than(known.case.input.len()));
        smaller.sort_by_key(|&index| self.cases[index].case().input.len());
        Ok(self.first_failure(&smaller, Tier::is_short)?.unwrap_or(known))
    }

    /// None unless the failure is one of time or memory.
    pub fn small_cases(&mut self, failed: &Failed<'a>) -> Result<Option<SmallCases<'a>>, String> {
        let verdict = failed.failure.verdict;
        if !matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
            return Ok(None);
        }
        let small = self.cases.iter().filter(|planned| planned.tier.is_small());
        if small.clone().any(|planned| planned.name == failed.case.name) {
            return Ok(Some(SmallCases::Failed(failed.case, verdict)));
        }
        let waiting = self.waiting(|planned| planned.tier.is_small());
        Ok(Some(match self.first_failure(&waiting, Tier::is_random)? {
            Some(Failed { case, failure }) => SmallCases::Failed(case, failure.verdict),
            None => SmallCases::Passed(small.count()),
        }))
    }

    /// The name of each case that has passed, and what it used.
    pub fn usages(&self) -> Vec<(&'a str, Usage)> {
        let results = self.cases.iter().zip(&self.passed);
        results.filter_map(|(planned, usage)| Some((planned.name.as_str(), (*usage)?))).collect()
    }

    /// The indices of the wanted cases that have not passed yet.
    fn waiting(&self, is_wanted: impl Fn(&Planned) -> bool) -> Vec<usize> {
        let is_waiting = |&index: &usize| self.passed[index].is_none();
        (0..self.cases.len()).filter(is_waiting).filter(|&at| is_wanted(&self.cases[at])).collect()
    }

    fn first_failure(
        &mut self,
        order: &[usize],
        is_packed: fn(Tier) -> bool,
    ) -> Result<Option<Failed<'a>>, String> {
        let cases = self.cases;
        let are_short =
            |a: &usize, b: &usize| cases[*a].tier.is_short() && cases[*b].tier.is_short();
        let mut pack = order.to_vec();
        pack.retain(|&index| is_packed(cases[index].tier));
        for group in order.chunk_by(are_short) {
            if group.len() > 1 {
                self.pass_in_a_pack(mem::take(&mut pack))?;
                self.pass_side_by_side(group);
            }
            for &index in group {
                if self.passed[index].is_none() {
                    self.show(index);
                    let attempt = attempt(self.program, cases[index].case())?;
                    if let Some(failed) = self.record(index, attempt) {
                        return Ok(Some(failed));
                    }
                }
            }
        }
        Ok(None)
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

    /// Runs the cases in one process, which makes the program's globals anew for each.
    fn pass_in_a_pack(&mut self, packed: Vec<usize>) -> Result<(), String> {
        let program = self.program;
        let Some(words) = program.pack_words.as_ref().filter(|_| packed.len() > 1) else {
            return Ok(());
        };
        let inputs: Vec<&str> = packed.iter().map(|&at| &*self.cases[at].case().input).collect();
        let execution = start(program, |job| {
            let deadline = job.deadline.min(PACK_DEADLINE);
            Job { words, most_seconds: None, deadline, ..job }.run(&inputs.join("\n"))
        })?;
        let allowed = program.binding_limits().megabytes.unwrap_or(CEILING_MEGABYTES);
        if execution.usage.megabytes > Some(allowed) {
            return Ok(());
        }
        for (index, part) in
            packed.into_iter().zip(execution.outcome.stdout.split_inclusive('\x0c'))
        {
            let case = self.cases[index].case();
            let is_right = |printed: &str| verdict::difference(program, case, printed).is_none();
            if !part.strip_suffix('\x0c').is_some_and(is_right) {
                break;
            }
            self.passed[index] = Some(Usage::default());
        }
        Ok(())
    }

    /// Starts the program on every core, until a case does not pass.
    fn pass_side_by_side(&mut self, group: &[usize]) {
        let (program, cases) = (self.program, self.cases);
        let queue: Vec<usize> =
            group.iter().copied().filter(|&at| self.passed[at].is_none()).collect();
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let share = (CEILING_MEGABYTES / cores as f64).max(LEAST_SHARE_MEGABYTES);
        let next = AtomicUsize::new(0);
        let work = |passes: mpsc::Sender<(usize, Usage)>| {
            while let Some(&index) = queue.get(next.fetch_add(1, Ordering::SeqCst)) {
                let case = cases[index].case();
                let execution = start(program, |job| {
                    Job { most_megabytes: job.most_megabytes.min(share), ..job }.run(&case.input)
                });
                match execution.map(|execution| verdict::of(program, case, execution)) {
                    Ok(Attempt::Passed(usage)) => drop(passes.send((index, usage))),
                    _ => next.store(queue.len(), Ordering::SeqCst),
                }
            }
        };
        thread::scope(|scope| {
            let (sender, passes) = mpsc::channel();
            for sender in vec![sender; cores] {
                scope.spawn(|| work(sender));
            }
            for (index, usage) in passes {
                self.passed[index] = Some(usage);
                self.show(index);
            }
        });
    }

    fn show(&self, index: usize) {
        (self.progress)(index, self.passed.iter().flatten().count());
    }
}
