//! Runs cases of a Rust, C or C++ file once more with checks on, to find the line that is at fault.

use super::meter::Run;
use super::verdict::{Failure, Verdict, CEILING_MEGABYTES, USUAL_DEADLINE};
use super::Program;
use crate::judge::build::inspection::STACK_GROWTH;
use crate::judge::build::places::Finding;
use crate::judge::build::source::{Build, Source};
use crate::judge::problem::{Planned, Tier};
use crate::judge::Language;
use crate::Case;
use std::time::Duration;

/// The address sanitizer's name for this fault.
pub const STACK_OVERFLOW: &str = "stack-overflow";
const OPTIONS: [(&str, &str); 3] = [
    ("RUST_BACKTRACE", "1"),
    // An `assert`, or an exception that nothing catches, ends in an abort.
    ("ASAN_OPTIONS", "detect_leaks=0:allow_addr2line=1:handle_abort=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:allow_addr2line=1"),
];
/// The CPU time for checking a slow program or a largest case, since such a run may never end.
pub(super) const SHORT_TIME: Duration = Duration::from_secs(3);
/// After a pass, the first cases are checked for an overflow, and then one in so many.
const FIRST_CHECKED: usize = 30;
const CASES_PER_CHECK: usize = 10;
/// The CPU time for all the checks after a pass. They need a limit, since the checked build is not
/// optimised, and the cases that a user adds may be large.
const SEARCH_SECONDS: f64 = 5.0;

/// Makes the checked build of a C or C++ file, which a whole round needs whether it passes or not.
/// It does nothing under `TIME_LIMIT`, since a compiler beside the cases could make one late.
pub(crate) fn build_ahead(program: &Program) {
    let Some(((source, build), stack)) = program.built.as_ref().zip(program.stack()) else {
        return;
    };
    if source.language.is_c_or_cpp() && program.time_limit.is_none() {
        source.checked(build, stack);
    }
}

/// What lies behind a failure.
pub fn inspect(program: &Program, failure: &Failure) -> Option<Finding> {
    let (source, build) = program.built.as_ref()?;
    let stack = program.stack()?;
    let has_overflowed = failure.run.outcome.stderr.contains("has overflowed its stack");
    // Rust names no line when its stack overflows, but its address sanitizer does.
    let flags = format!("{} -Zsanitizer=address", source.language.row().checks);
    let sanitized = has_overflowed.then(|| source.rebuild(build, stack, &flags)).flatten();
    let checked = sanitized.as_ref().or_else(|| source.checked(build, stack))?;
    let time = if failure.is_past_a_limit() { SHORT_TIME } else { USUAL_DEADLINE };
    let said = rerun(program, checked, failure.case, time)?.outcome.stderr;
    // The optimiser may turn a deep recursion into a loop, so that only the checked build overflows
    // its stack. That overflow is then not the cause. But on a sample no recursion should be deep
    // enough to run out of time, so there it is likely to be endless.
    let may_be_sound = match failure.verdict {
        Verdict::WrongAnswer => true,
        Verdict::TimeLimit => !failure.case.is_sample(),
        _ => false,
    };
    let found = finding(source, &said)?;
    // If Rust says that the stack overflowed, that stands, whatever the sanitizer calls it.
    let fault = if has_overflowed { STACK_OVERFLOW.to_string() } else { found.fault };
    (fault != STACK_OVERFLOW || !may_be_sound).then_some(Finding { fault, ..found })
}

/// What the checks have to say of a file that passed, each with the name of a case.
pub(crate) enum Doubt<'a> {
    /// A fault that the file has got away with.
    Fault(&'a str, Finding),
    /// The checks stopped at this case, so they may have missed a fault.
    Unfinished(&'a str),
}

/// Looks for a fault that a file has got away with in a round that passed.
pub(crate) fn unpunished<'a>(
    program: &Program,
    cases: &'a [Planned],
    fullest: &str,
) -> Option<Doubt<'a>> {
    let (source, build) = program.built.as_ref()?;
    let checked = source.checked(build, program.stack()?)?;
    let is_rust = program.is_in(Language::Rust);
    let mut unfinished = None;
    let mut seconds_used = 0.0;
    for planned in cases_to_check(is_rust, cases, fullest) {
        if seconds_used >= SEARCH_SECONDS {
            return Some(Doubt::Unfinished(unfinished.unwrap_or(&planned.name)));
        }
        let run = rerun(program, checked, planned.case(), SHORT_TIME)?;
        seconds_used += run.usage.seconds.unwrap_or(0.0);
        // The checks make each call's frame larger, so a full stack is no fault of the file's.
        let found = finding(source, &run.outcome.stderr).filter(|found| match is_rust {
            true => found.fault.ends_with(" with overflow"),
            false => found.fault != STACK_OVERFLOW,
        });
        if let Some(found) = found {
            return Some(Doubt::Fault(&planned.name, found));
        } else if run.outcome.status.is_none() {
            unfinished = unfinished.or(Some(&*planned.name));
        }
    }
    unfinished.map(Doubt::Unfinished)
}

/// Rust is checked for an overflow on short cases, and C or C++ for an overrun on one largest case.
fn cases_to_check<'a>(is_rust: bool, cases: &'a [Planned], fullest: &str) -> Vec<&'a Planned> {
    if !is_rust {
        let largest = cases.iter().max_by_key(|it| (it.name == fullest, it.case().input.len()));
        return Vec::from_iter(largest);
    }
    let spread = cases.iter().skip(FIRST_CHECKED).step_by(CASES_PER_CHECK);
    let chosen = cases.iter().take(FIRST_CHECKED).chain(spread);
    chosen.filter(|planned| planned.tier != Tier::Largest).collect()
}

/// Runs another `build` of the program, with our ceiling on memory and a larger stack. It may use
/// this much CPU `time`, or idle for as long, so a busy machine does not cut it short.
pub(super) fn rerun(program: &Program, build: &Build, case: &Case, time: Duration) -> Option<Run> {
    let run = program.run(&case.input, |job| {
        job.words = vec![build.program()];
        job.environment.extend(OPTIONS);
        job.stack_megabytes = job.stack_megabytes.map(|size| size * STACK_GROWTH);
        job.megabytes = CEILING_MEGABYTES;
        job.seconds = Some(time.as_secs_f64());
        job.deadline = time;
    });
    run.ok()
}

/// The first fault that Rust or a sanitizer names, if it leads to a line of the user's.
pub(super) fn finding(source: &Source, said: &str) -> Option<Finding> {
    let lines: Vec<&str> = said.lines().collect();
    let (at, fault) = (0..lines.len()).find_map(|at| Some((at, fault_at(&lines[at..])?)))?;
    // After a blank line come other traces, such as that of the memory's allocation.
    let trace = lines[at..].split(|line| line.is_empty()).next()?;
    let places = source.places_in(trace);
    (!places.is_empty()).then_some(Finding { fault, places })
}

/// The fault, if the first of these lines starts the report of one.
fn fault_at(lines: &[&str]) -> Option<String> {
    if lines[0].contains(" panicked at ") {
        return lines.get(1).map(|message| message.to_string());
    }
    if let Some((_, rest)) = lines[0].split_once("ERROR: AddressSanitizer: ") {
        // An address would tell the user nothing. Any other number in hexadecimal is a size.
        let words = rest.split(' ').take_while(|word| *word != "on" && !word.starts_with("[0x"));
        let size = |word: &str| u64::from_str_radix(word.strip_prefix("0x")?, 16).ok();
        let plain = |word: &str| size(word).map_or(word.to_string(), |size| size.to_string());
        let name = words.map(plain).collect::<Vec<String>>().join(" ");
        return Some(name.replace("ABRT", "an abort").replace("SEGV", "a bad memory access"));
    }
    lines[0].split_once(": runtime error: ").map(|(_, fault)| fault.to_string())
}
