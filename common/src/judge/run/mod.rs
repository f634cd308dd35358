//! Tries a program on cases.

mod company;
pub mod meter;
pub mod round;
pub mod sanitizer;
pub mod verdict;

use super::build::environment::{FOR_A_COMMAND, FOR_A_SOURCE_FILE};
use super::build::launch::USUAL_STACK_MEGABYTES;
use super::build::{Kind, Program};
use crate::support::paths::root;
use crate::Case;
use meter::Job;
use std::path::Path;
use verdict::{Attempt, CEILING_MEGABYTES, LEEWAY};

/// How many times the memory allowed may be used before the program is stopped. A stack that fills
/// the memory has room to overflow first, and to say so.
const MEMORY_MARGIN: f64 = 1.25;

/// Runs the program on one case. Fails only if it cannot start.
pub fn attempt(program: &Program, case: &Case) -> Result<Attempt, String> {
    let execution = job(program, &root()).run(&case.input)?;
    Ok(verdict::of(program, case, execution))
}

fn job<'a>(program: &'a Program, workspace: &'a Path) -> Job<'a> {
    let limits = program.binding_limits();
    let job = Job {
        words: &program.words,
        folder: workspace,
        environment: FOR_A_COMMAND,
        stack_megabytes: None,
        may_flood: program.is_function,
        most_megabytes: limits.megabytes.map_or(CEILING_MEGABYTES, |limit| limit * MEMORY_MARGIN),
        most_seconds: limits.seconds.map(|limit| limit * LEEWAY),
        deadline: verdict::deadline(program),
    };
    let Kind::Source { source, build, stack } = &program.kind else { return job };
    let stack_megabytes = match source.language.row().run {
        None => Some(stack.megabytes()),
        // An interpreter may get more stack than usual, but could not start with much less.
        Some(_) => limits.stack_megabytes.filter(|&size| size > USUAL_STACK_MEGABYTES),
    };
    Job { folder: &build.folder.0, environment: FOR_A_SOURCE_FILE, stack_megabytes, ..job }
}
