//! Runs cases of a Rust, C or C++ file once more with checks on, to find the line that is at fault.

use super::meter::{Bounds, Job};
use super::verdict::{Failure, CEILING_MEGABYTES, USUAL_DEADLINE, WRONG_ANSWER};
use crate::judge::build::{source::line_number, tool, Kind, Program};
use crate::judge::language::RUST;
use crate::judge::problem::{Planned, Tier};
use crate::Case;
use std::time::{Duration, Instant};

const OPTIONS: [(&str, &str); 3] = [
    ("RUST_BACKTRACE", "1"),
    ("ASAN_OPTIONS", "detect_leaks=0:allow_addr2line=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:allow_addr2line=1"),
];
/// The sanitizers make each call's frame larger, which must not pass for a fault.
const STACK_GROWTH: f64 = 4.0;
/// After a pass, the first cases are checked for an overflow, and then one in so many.
const FIRST_CHECKED: usize = 30;
const CASES_PER_CHECK: usize = 10;
/// The checked build is not optimised, and the cases that a user adds may be large.
const SEARCH_TIME: Duration = Duration::from_secs(5);

pub struct Finding {
    pub case: String,
    /// In the user's file, counted from 1.
    pub line: usize,
    /// In the check's own words.
    pub fault: String,
    pub is_stack_overflow: bool,
}

/// What lies behind a failure.
pub fn inspect(program: &Program, failure: &Failure) -> Option<Finding> {
    if failure.is_past_a_limit() {
        return None;
    }
    let is_our_doing = |found: &Finding| found.is_stack_overflow && failure.verdict == WRONG_ANSWER;
    check(program, failure.case).filter(|found| !is_our_doing(found))
}

/// An overflow in a Rust file that has passed. It wraps on a judge, but panics under `cargo run`.
pub fn overflow(program: &Program, cases: &[Planned]) -> Option<Finding> {
    let start = Instant::now();
    let spread = cases.iter().skip(FIRST_CHECKED).step_by(CASES_PER_CHECK);
    let chosen = cases.iter().take(FIRST_CHECKED).chain(spread);
    let short = chosen.filter(|planned| planned.tier != Tier::Largest);
    let mut in_time = short.take_while(|_| start.elapsed() < SEARCH_TIME);
    in_time.find_map(|planned| check(program, planned.case()))
}

fn check(program: &Program, case: &Case) -> Option<Finding> {
    let Kind::Source(source, build) = &program.kind else { return None };
    let checked = source.checked(build)?;
    let run = program.start(|job, bounds| {
        let job = Job {
            words: &[checked.program()],
            environment: &[&tool::VARIABLES[..], &OPTIONS].concat(),
            stack_megabytes: job.stack_megabytes.map(|size| size * STACK_GROWTH),
            deadline: USUAL_DEADLINE,
            ..job
        };
        job.run_within(
            &Bounds { megabytes: CEILING_MEGABYTES, seconds: None, ..bounds },
            &case.input,
        )
    });
    let said = run.ok()?.outcome.stderr;
    let lines: Vec<&str> = said.lines().collect();
    let (at, fault) =
        lines.iter().enumerate().find_map(|(at, line)| Some((at, fault_in(line)?)))?;
    // A panic gives its place on the line above its message.
    let trace = lines[at.saturating_sub(usize::from(program.is_in(&RUST)))..].iter();
    let line = trace.flat_map(|line| line.split(&source.name).skip(1)).find_map(line_number)?;
    let is_stack_overflow = fault == "stack-overflow";
    Some(Finding { case: case.name.clone(), line, fault: fault.to_string(), is_stack_overflow })
}

/// The fault, if this line of Rust or of either sanitizer names one.
fn fault_in(line: &str) -> Option<&str> {
    if line.starts_with("attempt to ") && line.ends_with(" with overflow") {
        return Some(line);
    }
    if let Some((_, rest)) = line.split_once("ERROR: AddressSanitizer: ") {
        return rest.split([' ', ':']).next();
    }
    line.split_once(": runtime error: ").map(|(_, fault)| fault)
}
