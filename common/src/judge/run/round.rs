//! Tries a program on a list of cases, and searches for its smallest failure.
//!
//! Two shortcuts run short cases before their turn: a pack of them in one process, and one start on
//! each core. A failure that the other cases may have caused is forgotten, and its case runs alone.

use super::meter::Usage;
use super::verdict::{self, Failure, CEILING_MEGABYTES};
use super::{unset, Program};
use crate::judge::{problem::Planned, problem::Tier, Language};
use crate::Case;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::Duration;
use std::{mem, thread};

/// Programs that run side by side share our ceiling on memory, but each gets at least this much.
const LEAST_SHARE_MEGABYTES: f64 = 256.0;
/// A pack is stopped after this long. No case fails for time any sooner, so a case that is too
/// slow cannot pass in a pack. The cases that the pack has not reached get starts of their own.
const PACK_DEADLINE: Duration = Duration::from_secs(4);

pub struct Round<'a> {
    program: &'a Program,
    cases: &'a [Planned],
    /// For each case that has passed, what it used.
    passed: Vec<Option<Usage>>,
    /// Is told the index of the case whose turn it is, and how many have passed.
    progress: &'a dyn Fn(usize, usize),
}

/// How the other cases went. Each part is there only if it is known and worth saying.
pub struct Standing {
    /// An error is the name of the first sample that failed.
    pub samples: Option<Result<(), String>>,
    /// After a failure of time or memory, how many small cases there are if all of them passed.
    pub small_cases: Option<usize>,
    /// Whether the case that failed may be named for a mistake.
    pub is_trap: bool,
}

/// The failure that was found, if any. An error means that the program could not start.
type Found<'a> = Result<Option<Box<Failure<'a>>>, String>;

impl<'a> Round<'a> {
    pub fn new(
        program: &'a Program,
        cases: &'a [Planned],
        progress: &'a dyn Fn(usize, usize),
    ) -> Round<'a> {
        Round { program, cases, passed: vec![None; cases.len()], progress }
    }

    /// Tries the cases in order, and after a failure looks for one that is easier to learn from.
    pub fn play(&mut self) -> Found<'a> {
        let Some(mut known) = self.first_failure(&self.waiting(|_| true), Tier::is_random)? else {
            return Ok(None);
        };
        // A program that fails a sample fails most traps too, and not for the mistakes they name.
        let may_show_a_trap = self.failed_sample().is_none();
        // A program that is too slow or too large may be wrong as well, which the small cases tell.
        let is_limited = known.is_past_a_limit();
        if is_limited && !self.tier_of(known.case).is_small() {
            let small = self.waiting(|planned| planned.tier.is_small());
            known = self.first_failure(&small, Tier::is_random)?.unwrap_or(known);
        }
        if known.is_slow() {
            return Ok(Some(known));
        }
        let may_be_large = !is_limited || known.is_past_a_limit();
        let mut smaller = self.waiting(|planned| {
            (may_show_a_trap || !planned.tier.may_name_a_mistake())
                && (may_be_large || planned.tier.is_small())
                && planned.is_shorter_than(known.case.input.len())
        });
        smaller.sort_by_key(|&index| self.cases[index].case().input.len());
        let found = self.first_failure(&smaller, Tier::is_short)?;
        Ok(found.filter(|it| !it.is_past_a_limit() || known.is_past_a_limit()).or(Some(known)))
    }

    fn tier_of(&self, case: &Case) -> Tier {
        let mut namesakes = self.cases.iter().filter(|planned| planned.name == case.name);
        namesakes.find(|it| it.case().input == case.input).map_or(Tier::Given, |it| it.tier)
    }

    /// The name of the first sample that has not passed. The samples have the first turns.
    fn failed_sample(&self) -> Option<&'a str> {
        let waiting = self.waiting(|planned| planned.tier == Tier::Sample);
        waiting.first().map(|&index| self.cases[index].name.as_str())
    }

    pub fn standing(&self, failure: &Failure) -> Standing {
        let has_samples = self.cases.iter().any(|planned| planned.tier == Tier::Sample);
        let samples = self.failed_sample().map_or(Ok(()), |name| Err(name.to_string()));
        let count = self.cases.iter().filter(|planned| planned.tier.is_small()).count();
        let have_passed = count > 0 && self.waiting(|planned| planned.tier.is_small()).is_empty();
        Standing {
            samples: has_samples.then_some(samples),
            small_cases: (have_passed && failure.is_past_a_limit()).then_some(count),
            is_trap: !failure.case.is_sample() && self.tier_of(failure.case).may_name_a_mistake(),
        }
    }

    /// The name of each case that has passed, and what it used.
    pub fn usages(&self) -> Vec<(String, Usage)> {
        let results = self.cases.iter().zip(&self.passed);
        results.filter_map(|(planned, usage)| Some((planned.name.clone(), (*usage)?))).collect()
    }

    /// The indices of the wanted cases that have not passed yet.
    fn waiting(&self, is_wanted: impl Fn(&Planned) -> bool) -> Vec<usize> {
        let is_waiting = |&index: &usize| self.passed[index].is_none();
        (0..self.cases.len()).filter(is_waiting).filter(|&at| is_wanted(&self.cases[at])).collect()
    }

    fn first_failure(&mut self, order: &[usize], is_packed: fn(Tier) -> bool) -> Found<'a> {
        let cases = self.cases;
        let is_short = |index: &usize| cases[*index].tier.is_short();
        let mut pack = order.to_vec();
        pack.retain(|&index| is_packed(cases[index].tier));
        for group in order.chunk_by(|a, b| is_short(a) && is_short(b)) {
            if group.len() > 1 {
                self.pass_in_a_pack(mem::take(&mut pack))?;
                self.pass_side_by_side(group);
            }
            for &index in group {
                if self.passed[index].is_none() {
                    self.show(index);
                    match self.program.take_turn(cases[index].case())? {
                        Ok(usage) => self.passed[index] = Some(usage),
                        Err(failure) => return Ok(self.counts(&failure).then_some(failure)),
                    }
                }
            }
        }
        Ok(None)
    }

    /// A failure that filling alone may have caused fails no file, but no later case is played.
    fn counts(&self, failure: &Failure) -> bool {
        !unset::needs_a_cause(self.program, failure) || unset::is_the_cause(self.program, failure)
    }

    /// Runs the cases in one process, which makes the program's globals anew for each.
    fn pass_in_a_pack(&mut self, packed: Vec<usize>) -> Result<(), String> {
        let program = self.program;
        let is_java = program.is_in(Language::Java);
        let is_slow_to_start = is_java || (program.is_script() && program.form.is_function);
        if !is_slow_to_start || packed.len() < 2 {
            return Ok(());
        }
        let inputs: Vec<&str> = packed.iter().map(|&at| &*self.cases[at].case().input).collect();
        let run = program.run(&inputs.join("\n"), |job| {
            if is_java {
                job.words.insert(job.words.len() - 1, "judge.Pack".into());
            }
            job.deadline = job.deadline.min(PACK_DEADLINE);
            job.seconds = None;
        })?;
        let allowed = program.binding_limits().megabytes.unwrap_or(CEILING_MEGABYTES);
        if run.usage.megabytes > Some(allowed) {
            return Ok(());
        }
        let end = if program.form.is_function { '\n' } else { '\x0c' };
        for (index, part) in packed.into_iter().zip(run.answer().split_inclusive(end)) {
            let case = self.cases[index].case();
            let is_right = |printed: &str| verdict::difference(program, case, printed).is_none();
            if !part.strip_suffix(end).is_some_and(is_right) {
                break;
            }
            self.passed[index] = Some(Usage::default());
        }
        Ok(())
    }

    /// Starts the program on every core, until a case does not pass. A failure that counts waits
    /// for its case's turn, so that the report does not depend on which core was the quickest.
    fn pass_side_by_side(&mut self, group: &[usize]) {
        let (program, cases) = (self.program, self.cases);
        let queue: Vec<usize> =
            group.iter().copied().filter(|&at| self.passed[at].is_none()).collect();
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let share = (CEILING_MEGABYTES / cores as f64).max(LEAST_SHARE_MEGABYTES);
        let next = AtomicUsize::new(0);
        let stop_all = || next.store(queue.len(), Ordering::SeqCst);
        let work = |results: mpsc::Sender<(usize, Usage)>| {
            while let Some(&index) = queue.get(next.fetch_add(1, Ordering::SeqCst)) {
                let case = cases[index].case();
                let run = program.run(&case.input, |job| job.megabytes = job.megabytes.min(share));
                match run.map(|run| verdict::of(program, case, run)) {
                    Ok(Ok(usage)) => drop(results.send((index, usage))),
                    Ok(Err(failure)) if failure.is_the_files_own(program) => {
                        stop_all();
                        program.keep(case, failure.run);
                    }
                    _ => stop_all(),
                }
            }
        };
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for sender in vec![sender; cores] {
                scope.spawn(|| work(sender));
            }
            for (index, usage) in results {
                self.passed[index] = Some(usage);
                self.show(index);
            }
        });
    }

    fn show(&self, index: usize) {
        (self.progress)(index, self.passed.iter().flatten().count());
    }
}
