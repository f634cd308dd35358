//! Runs cases of a Rust, C or C++ file once more with checks on, to find the line that is at fault.

use super::meter::Job;
use super::verdict::{Verdict, CEILING_MEGABYTES, USUAL_DEADLINE};
use crate::judge::build::environment::{Environment, FOR_A_SOURCE_FILE};
use crate::judge::build::source::line_number;
use crate::judge::build::{Kind, Program};
use crate::judge::plan::{Planned, Tier};
use crate::judge::{form::Form, language::Language};
use crate::{Case, Scratch};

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

pub struct Finding {
    pub case: String,
    /// In the user's file, counted from 1.
    pub line: usize,
    /// In the check's own words.
    pub fault: String,
    pub is_stack_overflow: bool,
}

/// What lies behind a failure.
pub fn inspect(program: &Program, form: &Form, case: &Case, verdict: Verdict) -> Option<Finding> {
    if !matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return None;
    }
    let is_our_doing = |found: &Finding| found.is_stack_overflow && verdict == Verdict::WrongAnswer;
    check(program, form, case).filter(|found| !is_our_doing(found))
}

/// An overflow in a Rust file that has passed. It wraps on a judge, but panics under `cargo run`.
pub fn overflow(program: &Program, form: &Form, cases: &[Planned]) -> Option<Finding> {
    program.source().filter(|source| source.language == Language::Rust)?;
    let spread = cases.iter().skip(FIRST_CHECKED).step_by(CASES_PER_CHECK);
    let checked = cases.iter().take(FIRST_CHECKED).chain(spread);
    let mut short = checked.filter(|planned| planned.tier != Tier::Largest);
    short.find_map(|planned| check(program, form, planned.case()))
}

fn check(program: &Program, form: &Form, case: &Case) -> Option<Finding> {
    let Kind::Source { source, build, stack } = &program.kind else { return None };
    let build = source.checked(form, build)?;
    let added = [FOR_A_SOURCE_FILE.added, &OPTIONS].concat();
    let folder = Scratch::default();
    let job = Job {
        words: &[build.program()],
        folder: &folder.0,
        environment: Environment { added: &added, ..FOR_A_SOURCE_FILE },
        stack_megabytes: Some(stack.megabytes() * STACK_GROWTH),
        may_flood: program.is_function,
        most_megabytes: CEILING_MEGABYTES,
        most_seconds: None,
        deadline: USUAL_DEADLINE,
    };
    let said = source.with_own_name(build, &job.run(&case.input).ok()?.outcome.stderr);
    let lines: Vec<&str> = said.lines().collect();
    let (at, fault) =
        lines.iter().enumerate().find_map(|(at, line)| Some((at, fault_in(line)?)))?;
    // A panic gives its place on the line above its message.
    let trace = lines[at.saturating_sub(usize::from(source.language == Language::Rust))..].iter();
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
