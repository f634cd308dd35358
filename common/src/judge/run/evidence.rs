//! Gathers what can be learnt of a failure's cause. None of it changes the verdict.

use super::sanitizer;
use super::trace::{self, Trace};
use super::verdict::{self, Failure, Verdict};
use super::{unset, Program};
use crate::judge::build::inspection::LARGEST_ARRAY_MEGABYTES;
use crate::judge::build::places::Finding;
use crate::judge::Language;
use std::thread;

#[derive(Default)]
pub struct Evidence {
    /// What the failing run wrote on stderr.
    pub trace: Trace,
    /// What a run with checks on found.
    pub finding: Option<Finding>,
    pub warnings: Vec<Finding>,
    /// Whether a second run on the same input did something else.
    pub varies: bool,
    /// Whether a Rust file no longer fails in this way once `cfg(ONLINE_JUDGE)` is set.
    pub needs_cfg: bool,
    /// Whether a C or C++ file failed because it reads a local variable that it never set.
    pub(crate) is_unset: bool,
}

pub fn of(program: &Program, failure: &Failure) -> Evidence {
    let stderr = &failure.run.outcome.stderr;
    let Some((source, build)) = &program.built else {
        let trace = Trace { places: Vec::new(), rest: stderr.clone() };
        return Evidence { trace, ..Evidence::default() };
    };
    let varies = varies(program, failure);
    let is_out_of_memory = failure.verdict == Verdict::MemoryLimit;
    // An array costs no memory until it is used, so its size alone is seldom a fault.
    let allowed = program.limits.megabytes.filter(|_| is_out_of_memory);
    let largest_array = allowed.unwrap_or(LARGEST_ARRAY_MEGABYTES);
    thread::scope(|scope| {
        let warnings = scope.spawn(|| source.warnings(program.form, build.line, largest_array));
        // If the failure needed this cause in order to count, the round has already shown it.
        let is_shown = unset::needs_a_cause(program, failure);
        let is_unset = scope.spawn(move || is_shown || unset::is_the_cause(program, failure));
        let finding = sanitizer::inspect(program, failure);
        Evidence {
            trace: trace::of(source, stderr),
            finding,
            warnings: warnings.join().unwrap(),
            varies,
            needs_cfg: is_cured_by_cfg(program, failure) == Some(true),
            is_unset: is_unset.join().unwrap(),
        }
    })
}

fn is_cured_by_cfg(program: &Program, failure: &Failure) -> Option<bool> {
    let (source, build) = program.built.as_ref()?;
    let asks = program.is_in(Language::Rust) && source.tokens().contains(&"ONLINE_JUDGE");
    let stack = program.stack().filter(|_| asks)?;
    let other = source.rebuild(build, stack, "--cfg ONLINE_JUDGE")?;
    let run = sanitizer::rerun(program, &other, failure.case, verdict::deadline(program))?;
    let fault = verdict::fault(program, failure.case, &run);
    Some(fault.is_none_or(|(verdict, _)| verdict != failure.verdict))
}

/// Whether a file that was wrong or crashed does something else when it gets the case again.
fn varies(program: &Program, failure: &Failure) -> bool {
    if !failure.is_the_files_own(program) {
        return false;
    }
    match program.take_turn(failure.case) {
        Ok(Ok(_)) => true,
        Ok(Err(again)) => !again.is_past_a_limit() && again.detail != failure.detail,
        Err(_) => false,
    }
}
