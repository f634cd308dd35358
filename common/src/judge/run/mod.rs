//! Tries a program on cases.

pub mod meter;
pub mod round;
pub mod sanitizer;
pub mod verdict;

use super::build::environment::{FOR_A_COMMAND, FOR_A_SOURCE_FILE};
use super::build::launch::USUAL_STACK_MEGABYTES;
use super::build::{Kind, Program};
use crate::support::{paths::root, scratch::Scratch};
use crate::Case;
use meter::{Execution, Job};
use verdict::{Attempt, CEILING_MEGABYTES, LEEWAY};

/// How many times the memory allowed may be used before the program is stopped. A stack that fills
/// the memory has room to overflow first, and to say so.
const MEMORY_MARGIN: f64 = 1.25;

/// Runs the program on one case. Fails only if it cannot start.
pub fn attempt(program: &Program, case: &Case) -> Result<Attempt, String> {
    let execution = start(program, |job| job.run(&case.input))?;
    Ok(verdict::of(program, case, execution))
}

/// Has `run` start the program under its limits. A source file gets a new folder each time.
fn start(
    program: &Program,
    run: impl FnOnce(Job) -> Result<Execution, String>,
) -> Result<Execution, String> {
    let limits = program.binding_limits();
    let job = Job {
        words: &program.words,
        folder: &root(),
        environment: FOR_A_COMMAND,
        stack_megabytes: None,
        may_flood: program.is_function,
        most_megabytes: limits.megabytes.map_or(CEILING_MEGABYTES, |limit| limit * MEMORY_MARGIN),
        most_seconds: limits.seconds.map(|limit| limit * LEEWAY),
        deadline: verdict::deadline(program),
    };
    let Kind::Source { source, build, stack } = &program.kind else { return run(job) };
    let folder = Scratch::default();
    let mut stack_megabytes = Some(stack.megabytes());
    if source.language.row().run.is_some() {
        folder.fill_from(&build.folder.0)?;
        // An interpreter may get more stack than usual, but could not start with much less.
        stack_megabytes = limits.stack_megabytes.filter(|&size| size > USUAL_STACK_MEGABYTES);
    }
    let job = Job { folder: &folder.0, environment: FOR_A_SOURCE_FILE, stack_megabytes, ..job };
    let mut execution = run(job)?;
    let stderr = &mut execution.outcome.stderr;
    *stderr = source.with_own_name(build, &folder.strip_from(stderr));
    Ok(execution)
}
