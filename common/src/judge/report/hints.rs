//! Recognises the usual slips behind a failure.

use crate::judge::build::{command, Program};
use crate::judge::run::verdict::{Failure, Verdict};
use crate::judge::Settings;

/// How the systems and the languages report what may be an overflow of the stack.
const STACK_SIGNS: [&str; 7] = [
    "SIGSEGV",
    "SIGBUS",
    "0xc00000fd",
    "overflowed its stack",
    "StackOverflowError",
    "RecursionError",
    "Maximum call stack",
];

pub fn shell(settings: &Settings) -> Option<String> {
    let hint = "hint: SOLUTION runs without a shell, so `&&`, `<` and `X=1` do not work in it; \
                name the source file, or put the command in a script";
    settings.solution.as_deref().is_some_and(command::has_shell_syntax).then(|| hint.to_string())
}

pub fn stack(program: &Program, site: &str, Failure { execution, .. }: &Failure) -> Option<String> {
    let shows =
        |sign: &&str| execution.ending.contains(sign) || execution.outcome.stderr.contains(sign);
    let megabytes = program.binding_limits().stack_megabytes;
    let size = megabytes.map_or(String::new(), |megabytes| format!(" ({megabytes} MB on {site})"));
    let hint = format!("hint: this may be the stack{size}: a large local array, or deep recursion");
    STACK_SIGNS.iter().any(shows).then_some(hint)
}

pub fn silence(program: &Program, Failure { verdict, execution, .. }: &Failure) -> Option<String> {
    let opens_a_file = program.source().is_some_and(|source| source.text.contains("freopen"));
    let is_silent = execution.outcome.stdout.trim().is_empty() && !program.is_function;
    let hint = "hint: it printed nothing. Does it read a file, through freopen? Or is it a \
                function with no driver? We add one to a source file with Programmers' `solution`";
    (is_silent && (*verdict == Verdict::WrongAnswer || opens_a_file)).then(|| hint.to_string())
}
