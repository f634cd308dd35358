//! Recognises the usual slips behind a failure.

use super::program::{Kind, Program};
use super::verdict::Failure;
use super::{command, Settings};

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

pub fn stack(program: &Program, site: &str, Failure { run, .. }: &Failure) -> Option<String> {
    let shows = |sign: &&str| run.ending.contains(sign) || run.outcome.stderr.contains(sign);
    let megabytes = program.binding_limits().stack_megabytes;
    let size = megabytes.map_or(String::new(), |megabytes| format!(" ({megabytes} MB on {site})"));
    let hint = format!("hint: this may be the stack{size}: a large local array, or deep recursion");
    STACK_SIGNS.iter().any(shows).then_some(hint)
}

pub fn silence(program: &Program, Failure { verdict, run, .. }: &Failure) -> Option<String> {
    let opens_a_file = match &program.kind {
        Kind::Source { source, .. } => source.text.contains("freopen"),
        _ => false,
    };
    let is_silent = run.outcome.stdout.trim().is_empty() && !program.is_function;
    let hint = "hint: it printed nothing. Does it read a file, through freopen? Or is it a \
                function with no driver? We add one to a source file with Programmers' `solution`";
    (is_silent && (*verdict == "wrong answer" || opens_a_file)).then(|| hint.to_string())
}
