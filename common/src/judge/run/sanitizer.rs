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
use std::time::{Duration, Instant};

/// The address sanitizer's name for this fault.
pub const STACK_OVERFLOW: &str = "stack-overflow";
const OPTIONS: [(&str, &str); 3] = [
    ("RUST_BACKTRACE", "1"),
    // An `assert`, or an exception that nothing catches, ends in an abort.
    ("ASAN_OPTIONS", "detect_leaks=0:allow_addr2line=1:handle_abort=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:allow_addr2line=1"),
];
/// The time for a run with checks on of a slow program or a largest case, since it may never end.
const SHORT_DEADLINE: Duration = Duration::from_secs(3);
/// After a pass, the first cases are checked for an overflow, and then one in so many.
const FIRST_CHECKED: usize = 30;
const CASES_PER_CHECK: usize = 10;
/// The checked build is not optimised, and the cases that a user adds may be large.
const SEARCH_TIME: Duration = Duration::from_secs(5);

/// What lies behind a failure.
pub fn inspect(program: &Program, failure: &Failure) -> Option<Finding> {
    let (source, build) = program.built.as_ref()?;
    let stack = program.stack()?;
    let has_overflowed = failure.run.outcome.stderr.contains("has overflowed its stack");
    // Rust names no line when its stack overflows, but its address sanitizer does.
    let flags = format!("{} -Zsanitizer=address", source.language.row().checks);
    let sanitized = has_overflowed.then(|| source.rebuild(build, stack, &flags)).flatten();
    let checked = sanitized.as_ref().or_else(|| source.checked(build, stack))?;
    let deadline = if failure.is_past_a_limit() { SHORT_DEADLINE } else { USUAL_DEADLINE };
    let said = rerun(program, checked, failure.case, deadline)?.outcome.stderr;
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

/// A fault that a file has got away with in a round that passed, and the case's name.
pub fn unpunished<'a>(
    program: &Program,
    cases: &'a [Planned],
    fullest: &str,
) -> Option<(&'a str, Finding)> {
    let (source, build) = program.built.as_ref()?;
    let check = |planned: &'a Planned| {
        let checked = source.checked(build, program.stack()?)?;
        let run = rerun(program, checked, planned.case(), SHORT_DEADLINE)?;
        Some((&*planned.name, finding(source, &run.outcome.stderr)?))
    };
    if !program.is_in(Language::Rust) {
        let largest = cases.iter().max_by_key(|it| (it.name == fullest, it.case().input.len()))?;
        return check(largest).filter(|(_, found)| found.fault != STACK_OVERFLOW);
    }
    let start = Instant::now();
    let spread = cases.iter().skip(FIRST_CHECKED).step_by(CASES_PER_CHECK);
    let chosen = cases.iter().take(FIRST_CHECKED).chain(spread);
    let short = chosen.filter(|planned| planned.tier != Tier::Largest);
    let mut found = short.take_while(|_| start.elapsed() < SEARCH_TIME).filter_map(check);
    found.find(|(_, found)| found.fault.ends_with(" with overflow"))
}

/// Runs another `build` of the program, with our ceiling on memory and a larger stack.
pub(super) fn rerun(
    program: &Program,
    build: &Build,
    case: &Case,
    deadline: Duration,
) -> Option<Run> {
    let run = program.run(&case.input, |job| {
        job.words = vec![build.program()];
        job.environment.extend(OPTIONS);
        job.stack_megabytes = job.stack_megabytes.map(|size| size * STACK_GROWTH);
        job.megabytes = CEILING_MEGABYTES;
        job.seconds = None;
        job.deadline = deadline;
    });
    run.ok()
}

/// The first fault that Rust or a sanitizer names, if it leads to a line of the user's.
fn finding(source: &Source, said: &str) -> Option<Finding> {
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
