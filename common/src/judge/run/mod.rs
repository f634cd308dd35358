//! Tries a program on cases.

pub mod meter;
pub mod round;
pub mod verdict;

use super::build::source::{ENVIRONMENT, USUAL_STACK_MEGABYTES};
use super::build::{Kind, Program};
use crate::support::paths::root;
use crate::Case;
use meter::Job;
use verdict::Attempt;

/// Runs the program on one case. Fails only if it cannot start.
pub fn attempt(program: &Program, case: &Case) -> Result<Attempt, String> {
    let top = root();
    let mut job = Job {
        words: &program.words,
        folder: &top,
        environment: &[],
        stack_megabytes: None,
        deadline: verdict::deadline(program),
        may_flood: program.is_function,
    };
    if let Kind::Source { source, build } = &program.kind {
        job.folder = &build.folder.0;
        job.environment = &ENVIRONMENT;
        // An interpreter may get more stack than usual, but could not start with much less.
        let is_native = source.language.row().run.is_none();
        let stack = program.limits.stack_megabytes;
        job.stack_megabytes = stack.filter(|&stack| is_native || stack > USUAL_STACK_MEGABYTES);
    }
    Ok(verdict::of(program, case, job.run(&case.input)?))
}
