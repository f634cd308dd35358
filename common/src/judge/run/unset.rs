//! Tells whether a C or C++ file failed because of what its local variables held at their start.

use super::sanitizer::{self, SHORT_TIME};
use super::verdict::{self, Failure};
use super::Program;
use std::time::Duration;

/// Why one of a file's two builds, the filled and the plain, fails where the other does not.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cause {
    /// The program reads a local variable or array that it never set.
    UnsetValue,
    /// Filling its large arrays took the time or the memory. A judge's build would not do that.
    CostOfFilling,
}

pub(super) fn cause(program: &Program, failure: &Failure) -> Option<Cause> {
    let twin = program.twin()?;
    let run = twin.run(&failure.case.input, |job| {
        job.seconds = job.seconds.map(|seconds| seconds.min(SHORT_TIME.as_secs_f64()));
        job.deadline = job.deadline.min(SHORT_TIME);
    });
    let twins_failure = verdict::of(program, failure.case, run.ok()?).err();
    let twin_meets_the_limits = twins_failure.as_ref().is_none_or(|it| !it.is_past_a_limit());
    let may_be_the_cost = failure.is_past_a_limit() && twin_meets_the_limits;
    if may_be_the_cost && is_costly_with_zeros(program, failure)? {
        return program.is_filled().then_some(Cause::CostOfFilling);
    }
    twins_failure.is_none().then_some(Cause::UnsetValue)
}

/// Whether the program is also too slow or too large when its variables are filled with zeros. If
/// so, the cause is the filling itself, and not the value that an unset variable got. Times vary
/// from run to run, so this run counts as too slow once it has used half of the failing run's time.
fn is_costly_with_zeros(program: &Program, failure: &Failure) -> Option<bool> {
    let (source, build) = program.built.as_ref()?;
    let zeroed = source.with_zeros(build, program.stack()?, "")?;
    let used = failure.run.usage.seconds.filter(|_| failure.is_slow());
    let time = used.map_or(SHORT_TIME, |seconds| Duration::from_secs_f64(seconds / 2.0));
    let run = sanitizer::rerun(program, &zeroed, failure.case, time)?;
    Some(verdict::of(program, failure.case, run).is_err_and(|it| it.is_past_a_limit()))
}

/// Whether the checks find a fault even when every variable starts as zero. Such a fault, an index
/// out of range for example, can also make two builds differ.
pub(super) fn has_another_fault(program: &Program, failure: &Failure) -> Option<bool> {
    let (source, build) = program.built.as_ref()?;
    let checked = source.with_zeros(build, program.stack()?, source.language.row().checks)?;
    let run = sanitizer::rerun(program, &checked, failure.case, SHORT_TIME)?;
    Some(sanitizer::finding(source, &run.outcome.stderr).is_some())
}
