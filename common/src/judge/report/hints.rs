//! Recognises the usual slips: those behind a failure, and those that only the online judge minds.

use crate::judge::build::{command, java, launch::Stack, Kind, Program};
use crate::judge::language::{JAVASCRIPT, PYTHON, RUST};
use crate::judge::run::{meter::Run, sanitizer::Finding, verdict::WRONG_ANSWER};
use crate::judge::{Failure, Settings};

/// How the languages report an overflow of the stack, and how the systems report what may be one.
const OVERFLOW_SIGNS: [&str; 4] =
    ["0xc00000fd", "overflowed its stack", "StackOverflowError", "Maximum call stack"];
const BAD_ACCESS_SIGNS: [&str; 3] = ["SIGSEGV", "SIGBUS", "0xc0000005"];

pub const ONLY_DRIVER: &str = "our drivers call only ball-sim's `solution(n, m, x, y, queries)`, \
                               and any other problem needs a program that reads its input";

/// A hint, and the words of compilers and interpreters that call for it.
const KNOWN_WORDS: [(&str, &[&str]); 4] = [
    (
        "a judge takes a single file and has only the standard library, so put all your code in it",
        &[
            "E0583",
            "couldn't read",
            "compilation terminated",
            "' file not found",
            "No module named",
            "Cannot find module",
        ],
    ),
    (OWN_FILE, &["FileNotFoundException", "FileNotFoundError", "ENOENT"]),
    ("BOJ's Node takes no `import`; use `require`", &["import statement outside a module"]),
    (
        "the judges' g++ may build this in C++ where Clang does not; name yours, as in CXX=g++-15",
        &[
            "variable-sized object may not be initialized",
            "non-constant-expression cannot be narrowed",
            "' cannot be narrowed",
            "a type specifier",
        ],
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

pub fn on_failure(program: &Program, failure: &Failure, finding: Option<&Finding>) -> Vec<String> {
    let may_be_the_stack = finding.is_none_or(|finding| finding.is_stack_overflow);
    let hints = [
        program.source().and_then(|_| known_words(&failure.run.outcome.stderr)),
        stack(program, &failure.run).filter(|_| may_be_the_stack),
        replaced_function(program, &failure.run).filter(|_| finding.is_none()),
        narrow_long(program),
        freopen(program).or_else(|| missing_output(program, failure)),
    ];
    hints.into_iter().flatten().collect()
}

fn stack(program: &Program, Run { ending, outcome, .. }: &Run) -> Option<String> {
    let shows = |sign: &&str| ending.contains(sign) || outcome.stderr.contains(sign);
    if shows(&"RecursionError") {
        return Some("this is Python's own limit, which `sys.setrecursionlimit` raises".into());
    }
    let site = program.form.site;
    let size = match program.stack().filter(|_| !program.is_in(&PYTHON)) {
        None => String::new(),
        _ if cfg!(windows) && program.is_in(&JAVASCRIPT) => " (Node's own, on Windows)".to_string(),
        Some(Stack::TheSites(size)) => format!(" ({size} MB on {site})"),
        Some(Stack::Ours(size)) => format!(" ({size} MB, which is our choice and not {site}'s)"),
    };
    let stack = format!("the stack{size}: a large local array, or deep recursion");
    if OVERFLOW_SIGNS.iter().any(shows) {
        return Some(format!("this may be {stack}"));
    }
    let is_bad_access = BAD_ACCESS_SIGNS.iter().any(shows);
    is_bad_access.then(|| format!("this may be an index out of range, or {stack}"))
}

fn replaced_function(program: &Program, Run { ending, .. }: &Run) -> Option<String> {
    let is_bad_access = BAD_ACCESS_SIGNS.iter().any(|sign| ending.contains(sign));
    let hint = "BOJ links statically, so a global variable that has a system function's name, \
                such as `read` or `write`, replaces that function; if you have one, rename it";
    (is_bad_access && program.source()?.links_statically(&program.form)).then(|| hint.to_string())
}

fn freopen(program: &Program) -> Option<String> {
    let Kind::Source(source, build) = &program.kind else { return None };
    let hint = format!("{OWN_FILE}: remove `freopen`, or put it under `#ifndef ONLINE_JUDGE`");
    source.reopens_a_file(build).then_some(hint)
}

fn narrow_long(program: &Program) -> Option<String> {
    let source = program.source().filter(|source| source.tool.has_a_narrow_long())?;
    let code = format!(" {} ", java::tokens(&source.text).join("  "));
    let rest = code.replace(" long  long ", "").replace(" long  double ", "");
    let hint = "`long` has 32 bits with this compiler and 64 on the online judge, \
                so this failure may be only here; `long long` has 64 on both";
    rest.contains(" long ").then(|| hint.to_string())
}

fn missing_output(program: &Program, failure: &Failure) -> Option<String> {
    let printed = &failure.run.outcome.stdout;
    let has_label = |text: &str| text.lines().next().map(str::trim_end) == Some("Case #1");
    if failure.verdict != WRONG_ANSWER || program.is_function() {
        return None;
    } else if printed.trim().is_empty() {
        let hint = "it printed nothing. Does it read or write a file? If it is a function:";
        return Some(format!("{hint} {ONLY_DRIVER}"));
    }
    let site = program.form.site;
    let hint = format!("{site} wants `Case #1` on a line of its own, and the answer on the next");
    (has_label(&failure.case.answer) && !has_label(printed)).then_some(hint)
}

/// What the online judge would refuse in a source file, although it runs here.
pub fn notes(Program { kind, form, .. }: &Program) -> Vec<String> {
    let Kind::Source(source, build) = kind else { return Vec::new() };
    let site = form.site;
    let mut notes = Vec::new();
    if form.refused_languages.contains(&source.language.name) {
        notes.push(format!("{site} takes no {}", source.language.name));
    }
    if let (Some(outline), Some(wanted)) = (source.outline(), form.java_class) {
        let class = outline.class_with(if form.is_function { "solution" } else { "main" });
        let mut names = class.into_iter().chain(outline.public);
        if let Some(name) = names.find(|&name| name != wanted) {
            notes.push(format!("{site} wants the class to be {wanted}, not {name}"));
        }
        if outline.package.is_some() {
            notes.push(format!("remove the `package` line before you submit to {site}"));
        }
    }
    let asks_cfg = |line: &str| {
        line.contains("cfg") && line.contains("ONLINE_JUDGE") && !line.contains("env!")
    };
    if source.language.is(&RUST) && source.text.lines().any(asks_cfg) {
        notes.push("BOJ does not set `cfg(ONLINE_JUDGE)`, although it was set here".to_string());
    }
    let standard = |line: &'static str| line.split(' ').next().unwrap_or_default();
    let needed = standard(build.line);
    if needed != standard(source.language.builds[0]) {
        notes.push(format!("it needed {needed} to build, so choose that version on {site}"));
    }
    notes
}
