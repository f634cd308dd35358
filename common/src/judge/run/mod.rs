//! Tries a program on cases.

pub mod evidence;
pub mod meter;
mod program;
pub mod round;
pub mod sanitizer;
mod trace;
mod unset;
pub mod verdict;

use super::build::launch::{Stack, USUAL_STACK_MEGABYTES};
use super::build::tool;
use super::{Language, Site};
use crate::support::{paths::root, scratch::Scratch};
use crate::Case;
use meter::{Job, Run, Usage};
pub use program::Program;
use verdict::{Failure, CEILING_MEGABYTES, LEEWAY};

/// How many times the memory allowed may be used before the program is stopped. A stack that fills
/// the memory has room to overflow first, and to say so.
const MEMORY_MARGIN: f64 = 1.25;
/// How many times a case is started anew because the judge was paused while it ran.
const MOST_RERUNS: usize = 3;

impl Program {
    /// Runs one case, unless it has an early run: a second try must not undo a failure. The outer
    /// error means that the program could not start.
    pub(super) fn take_turn<'a>(
        &self,
        case: &'a Case,
    ) -> Result<Result<Usage, Box<Failure<'a>>>, String> {
        let early = self.early_runs.lock().unwrap().remove(&case.input);
        Ok(verdict::of(self, case, early.map_or_else(|| self.run(&case.input, |_| ()), Ok)?))
    }

    /// Starts the program under its limits, as `adjust` leaves them, and again after a pause such
    /// as Ctrl-Z. That may have used up its time, or have let it run on past its deadline unseen.
    pub(super) fn run(&self, input: &str, adjust: impl Fn(&mut Job)) -> Result<Run, String> {
        for _ in 0..MOST_RERUNS {
            let run = self.run_once(input, &adjust)?;
            if !run.was_paused {
                return Ok(run);
            }
        }
        self.run_once(input, &adjust)
    }

    /// A source file gets a new folder each time.
    fn run_once(&self, input: &str, adjust: impl Fn(&mut Job)) -> Result<Run, String> {
        let limits = self.binding_limits();
        let scratch = Scratch::default();
        let stack_size = if self.is_filled { Stack::for_filling } else { Stack::megabytes };
        let mut job = Job {
            words: self.words.clone(),
            folder: root(),
            environment: Vec::new(),
            is_dropped: tool::changes_printing,
            stack_megabytes: self.stack().map(stack_size),
            megabytes: limits.megabytes.map_or(CEILING_MEGABYTES, |limit| limit * MEMORY_MARGIN),
            seconds: limits.seconds.map(|limit| limit * LEEWAY),
            deadline: verdict::deadline(self),
            is_function: self.form.is_function,
        };
        let Some((source, build)) = &self.built else {
            adjust(&mut job);
            return job.run(&scratch, input);
        };
        job.folder = scratch.0.clone();
        job.is_dropped = tool::tunes_a_language;
        job.environment.extend(tool::VARIABLES);
        if source.language == Language::Python && self.form.site == Site::Boj {
            job.environment.push(tool::PYTHON_ON_BOJ);
        }
        if source.language.row().run.is_some() {
            scratch.fill_from(&build.folder.0)?;
            // An interpreter may get more stack than usual, but could not start with much less.
            job.stack_megabytes =
                limits.stack_megabytes.filter(|&size| size > USUAL_STACK_MEGABYTES);
        }
        adjust(&mut job);
        let mut run = job.run(&scratch, input)?;
        run.outcome.stderr = source.with_own_name(build, &scratch.strip_from(&run.outcome.stderr));
        Ok(run)
    }
}
