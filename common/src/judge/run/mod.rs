//! Tries a program on cases.

pub mod meter;
pub mod round;
pub mod sanitizer;
pub mod verdict;

use super::build::launch::{Stack, USUAL_STACK_MEGABYTES};
use super::build::{tool, Kind, Program};
use crate::support::{paths::root, scratch::Scratch};
use crate::Case;
use meter::{Bounds, Job, Run, Usage};
use verdict::{Failure, CEILING_MEGABYTES, LEEWAY};

/// How many times the memory allowed may be used before the program is stopped. A stack that fills
/// the memory has room to overflow first, and to say so.
const MEMORY_MARGIN: f64 = 1.25;

impl Program {
    /// Runs the program on one case. The outer error means that it could not start.
    pub fn attempt<'a>(&self, case: &'a Case) -> Result<Result<Usage, Box<Failure<'a>>>, String> {
        Ok(verdict::of(self, case, self.run(&case.input)?))
    }

    pub(super) fn run(&self, input: &str) -> Result<Run, String> {
        self.start(|job, bounds| job.run_within(&bounds, input))
    }

    /// Has `run` start the program under its limits. A source file gets a new folder each time.
    fn start(&self, run: impl FnOnce(Job, Bounds) -> Result<Run, String>) -> Result<Run, String> {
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
        let mut job = Job { folder: &folder.0, environment: &tool::VARIABLES, ..job };
        if source.language.run.is_some() {
            folder.fill_from(&build.folder.0)?;
            // An interpreter may get more stack than usual, but could not start with much less.
            job.stack_megabytes =
                limits.stack_megabytes.filter(|&size| size > USUAL_STACK_MEGABYTES);
        }
        let mut done = run(job, Bounds { is_dropped: tool::tunes_a_language, ..bounds })?;
        done.outcome.stderr = source.with_own_name(build, &folder.strip_from(&done.outcome.stderr));
        Ok(done)
    }
}
