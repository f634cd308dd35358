//! Runs a failed case of a C or C++ file once more, to find the line that is at fault.

use super::meter::Job;
use super::verdict::{Verdict, CEILING_MEGABYTES, USUAL_DEADLINE};
use crate::judge::build::environment::{Environment, FOR_A_SOURCE_FILE};
use crate::judge::build::source::line_number;
use crate::judge::build::{Kind, Program};
use crate::judge::form::Form;
use crate::Case;

const OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:allow_addr2line=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:allow_addr2line=1"),
];
/// The sanitizers make each call's frame larger, which must not pass for a fault.
const STACK_GROWTH: f64 = 4.0;

pub struct Finding {
    /// In the user's file, counted from 1.
    pub line: usize,
    /// In the sanitizer's words.
    pub fault: String,
    pub is_stack_overflow: bool,
}

pub fn inspect(program: &Program, form: &Form, case: &Case, verdict: Verdict) -> Option<Finding> {
    let Kind::Source { source, build, stack } = &program.kind else { return None };
    if !matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return None;
    }
    let build = source.sanitized(form, build)?;
    let added = [FOR_A_SOURCE_FILE.added, &OPTIONS].concat();
    let job = Job {
        words: &[build.program()],
        folder: &build.folder.0,
        environment: Environment { added: &added, ..FOR_A_SOURCE_FILE },
        stack_megabytes: Some(stack.megabytes() * STACK_GROWTH),
        may_flood: program.is_function,
        most_megabytes: CEILING_MEGABYTES,
        most_seconds: None,
        deadline: USUAL_DEADLINE,
    };
    let said = source.with_own_name(&build, &job.run(&case.input).ok()?.outcome.stderr);
    let mut lines = said.lines().skip_while(|line| fault_in(line).is_none()).peekable();
    let fault = fault_in(lines.peek()?)?.to_string();
    let line = lines.flat_map(|line| line.split(&source.name).skip(1)).find_map(line_number)?;
    let is_stack_overflow = fault == "stack-overflow";
    let is_our_doing = is_stack_overflow && verdict == Verdict::WrongAnswer;
    (!is_our_doing).then_some(Finding { line, fault, is_stack_overflow })
}

/// The fault, if this is the first line of either sanitizer's report.
fn fault_in(line: &str) -> Option<&str> {
    if let Some((_, rest)) = line.split_once("ERROR: AddressSanitizer: ") {
        return rest.split([' ', ':']).next();
    }
    line.split_once(": runtime error: ").map(|(_, fault)| fault)
}
