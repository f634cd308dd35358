//! Recognises the usual slips behind a failure.

use crate::judge::build::{command, java, launch::Stack, Kind, Program};
use crate::judge::run::verdict::{Failure, Verdict};
use crate::judge::Settings;
use crate::judge::{form::Form, language::Language};
use crate::Case;

/// How the languages report an overflow of the stack, and how the systems report what may be one.
const OVERFLOW_SIGNS: [&str; 4] =
    ["0xc00000fd", "overflowed its stack", "StackOverflowError", "Maximum call stack"];
const BAD_ACCESS_SIGNS: [&str; 2] = ["SIGSEGV", "SIGBUS"];

pub const ONLY_DRIVER: &str = "our drivers call only ball-sim's `solution(n, m, x, y, queries)`, \
                               and any other problem needs a program that reads its input";

/// A hint, and the words of compilers and interpreters that call for it.
const KNOWN_WORDS: [(&str, &[&str]); 4] = [
    (
        "a judge takes a single file and has only the standard library, so put all your code in it",
        &[
            "E0583",
            "couldn't read",
            ".h: No such file",
            ".h' file not found",
            "No module named",
            "Cannot find module",
        ],
    ),
    (OWN_FILE, &["FileNotFoundException", "FileNotFoundError", "ENOENT"]),
    ("BOJ's Node takes no `import`; use `require`", &["import statement outside a module"]),
    (
        "the judges' g++ may build this in C++ where Clang does not; name yours, as in CXX=g++-15",
        &["variable-sized object may not be initialized"],
    ),
];
const OWN_FILE: &str = "a judge has none of your files, so read standard input";

pub fn known_words(said: &str) -> Option<String> {
    let is_said = |words: &&str| said.contains(words);
    let (hint, _) = KNOWN_WORDS.iter().find(|(_, signs)| signs.iter().any(is_said))?;
    Some(hint.to_string())
}

pub fn shell(settings: &Settings) -> Option<String> {
    let hint = "SOLUTION runs without a shell, so `&&`, `<` and `X=1` do not work in it; \
                name the source file, or put the command in a script";
    settings.solution.as_deref().is_some_and(command::has_shell_syntax).then(|| hint.to_string())
}

pub fn stack(program: &Program, site: &str, Failure { execution, .. }: &Failure) -> Option<String> {
    let shows =
        |sign: &&str| execution.ending.contains(sign) || execution.outcome.stderr.contains(sign);
    if shows(&"RecursionError") {
        return Some("this is Python's own limit, which `sys.setrecursionlimit` raises".into());
    }
    let size = match &program.kind {
        Kind::Source { source, stack, .. } => match (source.language, stack) {
            (Language::Python, _) => String::new(),
            (Language::JavaScript, _) if cfg!(windows) => " (Node's own, on Windows)".to_string(),
            (_, Stack::TheSites(size)) => format!(" ({size} MB on {site})"),
            (_, Stack::Ours(size)) => format!(" ({size} MB, which is our choice and not {site}'s)"),
        },
        _ => String::new(),
    };
    let stack = format!("the stack{size}: a large local array, or deep recursion");
    if OVERFLOW_SIGNS.iter().any(shows) {
        return Some(format!("this may be {stack}"));
    }
    BAD_ACCESS_SIGNS
        .iter()
        .any(shows)
        .then(|| format!("this may be an index out of range, or {stack}"))
}

pub fn freopen(program: &Program, form: &Form) -> Option<String> {
    let Kind::Source { source, build, .. } = &program.kind else { return None };
    let hint = format!("{OWN_FILE}: remove `freopen`, or put it under `#ifndef ONLINE_JUDGE`");
    source.reopens_a_file(form, build).then_some(hint)
}

pub fn narrow_long(program: &Program, failure: &Failure) -> Option<String> {
    let source = program.source().filter(|source| source.tool.has_a_narrow_long())?;
    let code = format!(" {} ", java::tokens(&source.text).join(" "));
    let has_long =
        code.replace(" long long ", " ").replace(" long double ", " ").contains(" long ");
    let hint = "`long` has 32 bits with this compiler and 64 on the online judge, \
                so this failure may be only here; `long long` has 64 on both";
    (has_long && failure.verdict != Verdict::MemoryLimit).then(|| hint.to_string())
}

pub fn silence(program: &Program, Failure { verdict, execution, .. }: &Failure) -> Option<String> {
    let is_silent = execution.outcome.stdout.trim().is_empty() && !program.is_function;
    let hint = "it printed nothing. Does it read or write a file? If it is a function:";
    (is_silent && *verdict == Verdict::WrongAnswer).then(|| format!("{hint} {ONLY_DRIVER}"))
}

pub fn case_line(
    site: &str,
    case: &Case,
    Failure { verdict, execution, .. }: &Failure,
) -> Option<String> {
    let starts_with_it = |text: &str| text.lines().next().map(str::trim_end) == Some("Case #1");
    let is_missing = starts_with_it(&case.answer) && !starts_with_it(&execution.outcome.stdout);
    let hint = format!("{site} wants `Case #1` on a line of its own, and the answer on the next");
    (is_missing && *verdict == Verdict::WrongAnswer).then_some(hint)
}
