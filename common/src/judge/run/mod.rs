//! Tries a program on cases.

pub mod evidence;
pub mod meter;
pub mod round;
pub mod sanitizer;
mod trace;
pub mod verdict;

use super::build::launch::{Stack, USUAL_STACK_MEGABYTES};
use super::build::{tool, Kind, Program};
use super::language::PYTHON;
use crate::support::{files, paths::root, scratch::Scratch, text};
use crate::Case;
use meter::{Bounds, Job, Metered, Run, Usage};
use std::collections::BTreeMap;
use std::sync::atomic::Ordering;
use verdict::{Failure, CEILING_MEGABYTES, LEEWAY};

/// How many times the memory allowed may be used before the program is stopped. A stack that fills
/// the memory has room to overflow first, and to say so.
const MEMORY_MARGIN: f64 = 1.25;
/// Where a driver saves the function's value, since the function may close its standard output.
const RETURNED_FILE: &str = "judge-returned";
/// How many times a case is started anew because the judge was paused while it ran.
const MOST_RERUNS: usize = 3;

/// By input, the runs that were made before their case's turn. Each counts when that turn comes.
pub type EarlyRuns = BTreeMap<String, Run>;

impl Program {
    /// Runs the program on one case. The outer error means that it could not start.
    pub fn attempt<'a>(&self, case: &'a Case) -> Result<Result<Usage, Box<Failure<'a>>>, String> {
        Ok(verdict::of(self, case, self.run(&case.input)?))
    }

    /// The same, but an early run of the case stands, so that a second try cannot undo a failure.
    pub(super) fn take_turn<'a>(
        &self,
        case: &'a Case,
        early_runs: &mut EarlyRuns,
    ) -> Result<Result<Usage, Box<Failure<'a>>>, String> {
        match early_runs.remove(&case.input) {
            Some(run) => Ok(verdict::of(self, case, run)),
            None => self.attempt(case),
        }
    }

    pub(super) fn run(&self, input: &str) -> Result<Run, String> {
        self.start(|job, bounds| job.run_within(&bounds, input))
    }

    /// Has `run` start the program, and start it again after a pause such as Ctrl-Z. The pause may
    /// have used up its time, or have let it run on past a deadline that nobody was watching.
    fn start(&self, run: impl Fn(Job, Bounds) -> Result<Metered, String>) -> Result<Run, String> {
        for _ in 0..MOST_RERUNS {
            let done = self.start_once(&run)?;
            if !done.was_paused {
                return Ok(done.run);
            }
        }
        Ok(self.start_once(&run)?.run)
    }

    /// Starts the program under its limits. A source file gets a new folder each time.
    fn start_once(
        &self,
        run: impl Fn(Job, Bounds) -> Result<Metered, String>,
    ) -> Result<Metered, String> {
        let limits = self.binding_limits();
        let job = Job {
            words: &self.words,
            folder: &root(),
            environment: &[],
            stack_megabytes: self.stack().map(Stack::megabytes),
            deadline: verdict::deadline(self),
            may_flood: self.is_function(),
        };
        let folder = Scratch::default();
        let bounds = Bounds {
            scratch: &folder,
            megabytes: limits.megabytes.map_or(CEILING_MEGABYTES, |limit| limit * MEMORY_MARGIN),
            seconds: limits.seconds.map(|limit| limit * LEEWAY),
            is_dropped: tool::changes_printing,
        };
        let Kind::Source(source, build) = &self.kind else { return run(job, bounds) };
        let mut environment = tool::VARIABLES.to_vec();
        if self.is_in(&PYTHON) && self.form.is_boj() {
            environment.push(tool::PYTHON_ON_BOJ);
        }
        let mut job = Job { folder: &folder.0, environment: &environment, ..job };
        if source.language.run.is_some() {
            folder.fill_from(&build.folder.0)?;
            // An interpreter may get more stack than usual, but could not start with much less.
            job.stack_megabytes =
                limits.stack_megabytes.filter(|&size| size > USUAL_STACK_MEGABYTES);
        }
        let mut done = run(job, Bounds { is_dropped: tool::tunes_a_language, ..bounds })?;
        let outcome = &mut done.run.outcome;
        outcome.stderr = source.with_own_name(build, &folder.strip_from(&outcome.stderr));
        self.most_printed.fetch_max(outcome.stdout.len(), Ordering::Relaxed);
        // The report shows the value below whatever the function printed.
        if let Ok(returned) = files::read(&folder.0.join(RETURNED_FILE)) {
            if !outcome.stdout.is_empty() && !outcome.stdout.ends_with('\n') {
                outcome.stdout.push('\n');
            }
            outcome.stdout += &text::decode(&returned);
        }
        Ok(done)
    }
}
