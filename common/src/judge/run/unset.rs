//! Tells whether a C or C++ file failed because of what its local variables held at their start.

use super::meter::Run;
use super::sanitizer::{self, SHORT_TIME};
use super::verdict::{Failure, Verdict};
use super::Program;
use crate::judge::build::{filling::Fill, source::Build};

/// Filling with the pattern can take several times as long as filling with zeros. Only a run that
/// is this many times as slow shows that the program used the value.
const SLOWDOWN_BY_A_VALUE: f64 = 100.0;
/// Two builds also differ if the output is random, so the build with zeros must give its first
/// result this many more times.
const REPEATS: usize = 5;

/// Whether the failure counts only if an unset variable is its cause. Filling alone can crash a
/// right program or take it past a limit, but it cannot change an answer.
pub(super) fn needs_a_cause(program: &Program, failure: &Failure) -> bool {
    program.is_filled && failure.verdict != Verdict::WrongAnswer
}

/// Starting each variable as zero must change what the case does, and no other fault may explain it.
pub(super) fn is_the_cause(program: &Program, failure: &Failure) -> bool {
    if zeros_change_the_result(program, failure) != Some(true) {
        return false;
    }
    // A fault that the checks find may come from the unset value, or may be the real cause.
    has_another_fault(program, failure) != Some(true)
        || sanitizer::inspect(program, failure).is_none()
}

/// Whether the build with zeros does something else than the one with the pattern, or than the
/// run that failed. None of them has to be right.
fn zeros_change_the_result(program: &Program, failure: &Failure) -> Option<bool> {
    let (source, plain) = program.built.as_ref()?;
    let pattern = plain.filled.as_deref()?;
    let (roomy, stack) = (program.filled()?, program.stack()?);
    let build_with = |fill: Fill| source.filled(plain.form, plain.line, stack, fill);
    let run_within = |build: &Build, megabytes: Option<f64>| {
        let run = roomy.run(&failure.case.input, |job| {
            job.words = vec![build.program()];
            job.megabytes = megabytes.unwrap_or(job.megabytes);
            job.seconds = Some(SHORT_TIME.as_secs_f64());
            job.deadline = SHORT_TIME;
        });
        run.ok()
    };
    let run = |build: &Build| run_within(build, None);
    let zeros = build_with(Fill::Zeros)?;
    // A program that ran out of memory may grow without end, so its first run here has that limit.
    let is_out_of_memory = failure.verdict == Verdict::MemoryLimit;
    let limit = program.binding_limits().megabytes.filter(|_| is_out_of_memory);
    // If this run has to be stopped, it leaves no result to compare the others with.
    let with_zeros = run_within(&zeros, limit).filter(|run| run.outcome.status.is_some())?;

    let is_changed = if program.is_filled {
        differs(&failure.run, &with_zeros)
    } else if differs(&run(pattern)?, &with_zeros) {
        true
    } else if with_zeros.outcome.has_crashed() {
        false // Both filled builds crash alike, as they do when an array is too large to fill.
    } else if failure.run.outcome.has_crashed() {
        // The larger stack alone may have cured the crash, so a plain build gets that stack too.
        differs(&run(&build_with(Fill::Nothing)?)?, &with_zeros)
    } else {
        differs(&failure.run, &with_zeros)
    };
    let is_repeated = |_| run(&zeros).is_some_and(|again| !differs(&again, &with_zeros));
    Some(is_changed && (0..REPEATS).all(is_repeated))
}

/// A run that was stopped at a limit has no result to compare, so only its time can differ.
fn differs(run: &Run, with_zeros: &Run) -> bool {
    if run.outcome.status.is_none() && !run.outcome.flooded {
        let times = run.usage.seconds.zip(with_zeros.usage.seconds);
        return times.is_some_and(|(slow, quick)| slow > quick * SLOWDOWN_BY_A_VALUE);
    }
    run.ending != with_zeros.ending || run.answer() != with_zeros.answer()
}

/// Whether the checks find a fault even when every variable starts as zero. Such a fault, an index
/// out of range for example, can also make two builds differ.
fn has_another_fault(program: &Program, failure: &Failure) -> Option<bool> {
    let (source, build) = program.built.as_ref()?;
    let flags = format!("{} {}", source.language.row().checks, source.flags_for(Fill::Zeros));
    let checked = source.rebuild(build, program.stack()?, &flags)?;
    let run = sanitizer::rerun(program, &checked, failure.case, SHORT_TIME)?;
    Some(sanitizer::finding(source, &run.outcome.stderr).is_some())
}
