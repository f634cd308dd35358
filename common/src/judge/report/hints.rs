//! Recognises the usual slips behind a failure, from what the tools said and what the code has.

use super::{notes, streams};
use crate::judge::build::variable_arrays::INITIALISED_ARRAY;
use crate::judge::build::{command, launch::Stack, source::Source, source::ALL_CPP_HEADERS};
use crate::judge::run::{evidence::Evidence, meter::Run, sanitizer::STACK_OVERFLOW};
use crate::judge::run::{round::Standing, verdict, verdict::Verdict, Program};
use crate::judge::{Failure, Form, Language, Settings, Site};
use crate::support::files;

/// How the languages report an overflow of the stack, and how the systems report what may be one.
const OVERFLOW_SIGNS: [&str; 4] =
    [WINDOWS_OVERFLOW, "overflowed its stack", "StackOverflowError", "Maximum call stack"];
const BAD_ACCESS_SIGNS: [&str; 3] = ["SIGSEGV", "SIGBUS", "0xc0000005"];
const WINDOWS_OVERFLOW: &str = "0xc00000fd";
/// The writers of Java and Rust that hold their output back.
const BUFFERS: [&str; 5] =
    ["BufferedWriter", "PrintWriter", "OutputStreamWriter", "BufferedOutputStream", "BufWriter"];
/// Code that opens a file to write it, or to read it with no complaint if it is missing.
const FILE_WORDS: [&str; 7] =
    ["fopen", "ifstream", "ofstream", "FileWriter", "writeFileSync", "\"w\"", "'w'"];

const ONLY_DRIVER: &str = "our drivers call only ball-sim's `solution(n, m, x, y, queries)`, \
                               and any other problem needs a program that reads its input";

const UNSET_VALUE: &str =
    "the program reads a local variable or array that it never set. On this case, what it does \
     depends on what happened to be in that memory.\n\
     Give each one a first value, as in `int sum = 0;` or `int count[4] = {0};`, and each member \
     of a struct too.\n\
     If the size is a variable, as in `int a[n];`, follow that with `memset(a, 0, sizeof a);` \
     from <string.h>, or in C++ use `vector<int> a(n);`.\n\
     Check your reads too: one that fails sets nothing, and `scanf(\"%d\")` sets only half of a \
     `long long`, which needs `%lld`";

const NO_INITIALISER_IN_CPP: &str =
    "Programmers has Clang, which refuses first values for an array whose size is a variable.\n\
     Write `int a[n]; memset(a, 0, sizeof a);`, with <string.h>, and then assign any value that \
     is not 0. Or use `vector<int> a(n);` instead.\n\
     An array of strings or vectors starts out empty, so it needs neither braces nor `memset`";

const NO_INITIALISER_IN_C: &str =
    "an array whose size is a variable cannot have first values. For GCC a `const` size counts as \
     a variable too, but `#define K 4` works with both GCC and Clang.\n\
     If the size is not fixed, write `int a[n]; memset(a, 0, sizeof a);`, with <string.h>, and \
     then assign any value that is not 0";

const ONLY_SCANF: &str = "`scanf_s` is Visual Studio's, and the judge has only `scanf`; call that \
                          instead, with no size after a buffer";

const OWN_FILE: &str = "a judge has none of your files, so read standard input";
/// System functions that the C and C++ libraries call, and whose names people give to variables.
const SYSTEM_FUNCTIONS: [&str; 6] = ["read", "write", "open", "close", "poll", "free"];

/// What compilers and interpreters say of a file or a package that they cannot find.
const MISSING_CODE: [&str; 5] =
    ["E0583", ": No such file", "' file not found", "No module named", "Cannot find module"];
const MISSING_FILE: [&str; 4] =
    ["FileNotFoundException", "FileNotFoundError", "ENOENT", "kind: NotFound"];
/// What Clang says of C++ that GCC builds.
const ONLY_GCC_BUILDS: [&str; 2] = [INITIALISED_ARRAY, "non-constant-expression cannot"];

fn says(said: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| said.contains(sign))
}

pub fn on_compile_error(source: &Source, said: &str, forms: &[Form]) -> Vec<&'static str> {
    let is_for_gcc = !forms.iter().any(|form| form.is_function);
    let is_clang = source.tool.is_clang() && source.language == Language::Cpp;
    let is_c = source.language == Language::C;
    let no_initialiser = if is_c { NO_INITIALISER_IN_C } else { NO_INITIALISER_IN_CPP };
    let hints = [
        (source.is_garbled, "Korean outside the comments is garbled; save the file as UTF-8"),
        (!is_for_gcc && said.contains("[-Werror="), "Programmers has Clang, which refuses this"),
        (!is_for_gcc && said.contains(INITIALISED_ARRAY), no_initialiser),
        (
            is_for_gcc && is_clang && says(said, &ONLY_GCC_BUILDS),
            "the judge has GCC; try CXX=g++-15",
        ),
        (said.contains("scanf_s") && !source.has_tokens("define scanf_s"), ONLY_SCANF),
        (said.contains("import statement outside"), "BOJ's Node takes no `import`; use `require`"),
        (is_for_gcc && source.has_solution() && source.lacks_main(), ONLY_DRIVER),
    ];
    let true_ones = hints.into_iter().filter(|(is_true, _)| *is_true).map(|(_, hint)| hint);
    true_ones.chain(missing_code(source, said, forms)).collect()
}

/// Why a file or a package was not found, where the program was meant for one of these `forms`.
fn missing_code(source: &Source, said: &str, forms: &[Form]) -> Option<&'static str> {
    if source.language == Language::C && misses_a_cpp_header(said) {
        return Some("that header is C++, but a `.c` file is built as C; name the file `.cpp`");
    }
    let lines = said.lines().filter(|line| says(line, &MISSING_CODE));
    let words = Vec::from_iter(lines.flat_map(|line| line.split([' ', '\'', '`', '/', '.'])));
    let beside = files::list(source.path.parent()?).unwrap_or_default();
    let others = beside.iter().filter(|file| file.file_stem() != source.path.file_stem());
    if others.filter_map(|file| file.file_stem()?.to_str()).any(|stem| words.contains(&stem)) {
        return Some("a judge takes a single file, so put all your own code in it");
    }
    // Rust ends the first line of its error with the name of a crate that it does not know.
    let is_unknown = |name: &str| name != "std" && said.contains(&format!(" `{name}`\n"));
    let is_crate = |pair: &[&str]| ["use", "crate"].contains(&pair[0]) && is_unknown(pair[1]);
    let is_missing = !words.is_empty() || source.tokens().windows(2).any(is_crate);
    let is_boj = forms.iter().any(|form| form.site == Site::Boj);
    (is_missing && is_boj).then_some("BOJ has only the standard library")
}

/// Whether GCC or Clang has said that it cannot find a header of the C++ library.
fn misses_a_cpp_header(said: &str) -> bool {
    let includes = ALL_CPP_HEADERS.lines().filter_map(|line| line.strip_prefix("#include <"));
    let mut headers = includes.map(|rest| rest.trim_end_matches('>')).chain(["bits/stdc++.h"]);
    headers.any(|name| says(said, &[&format!(" {name}: No such"), &format!("'{name}' file not")]))
}

/// The hint that a crash's own words call for.
fn on_crash(program: &Program, said: &str) -> Option<&'static str> {
    let source = program.source()?;
    if says(said, &["directory: '/dev/stdin'", "\\dev\\stdin ("]) {
        return Some("`/dev/stdin` works on BOJ, but not on Windows; standard input works on both");
    }
    says(said, &MISSING_FILE).then_some(OWN_FILE).or(missing_code(source, said, &[program.form]))
}

pub fn shell(settings: &Settings) -> Option<&'static str> {
    let hint = "SOLUTION runs without a shell, so `&&`, `<` and `X=1` do not work in it; \
                name the source file, or put the command in a script";
    settings.solution.as_deref().is_some_and(command::has_shell_syntax).then_some(hint)
}

pub fn on_failure(
    program: &Program,
    failure: &Failure,
    standing: &Standing,
    evidence: &Evidence,
) -> Vec<String> {
    if evidence.needs_cfg {
        let hint = "BOJ does not set `cfg(ONLINE_JUDGE)`, so the code for your own machine runs \
                    there too; with it set, this failure goes away";
        return vec![hint.to_string()];
    } else if evidence.is_unset && program.is_filled {
        // The plain build passed, so no other hint can explain this failure.
        return vec![UNSET_VALUE.to_string()];
    }
    let run = &failure.run;
    let lost_input = freopen(program);
    // A guess is made only where no tool has named the fault.
    let guesses = match &evidence.finding {
        // Input that is lost leaves variables unset too, but first values would not mend that.
        _ if evidence.is_unset => vec![lost_input.is_none().then(|| UNSET_VALUE.to_string())],
        Some(found) if found.fault == STACK_OVERFLOW => {
            vec![Some(format!("this may be {}", the_stack(program, run)))]
        }
        Some(_) => Vec::new(),
        None => vec![
            replaced_function(program, run).or_else(|| stack(program, run)),
            idling(program, failure),
            overflow(failure),
        ],
    };
    let printed = if failure.is_slow() { run.usage.bytes_printed } else { 0 };
    let hints = [
        on_crash(program, &evidence.trace.rest).map(String::from),
        notes::printing(program, printed),
        narrow_long(program),
        number_as_a_character(program, failure)
            .or(lost_input)
            .or_else(|| missing_output(program, failure)),
        // A real mix makes reads fail, so it must be mended before any variable that is left unset.
        streams::mixed(program, failure, standing),
    ];
    hints.into_iter().chain(guesses).flatten().collect()
}

fn shows(Run { ending, outcome, .. }: &Run, signs: &[&str]) -> bool {
    says(ending, signs) || says(&outcome.stderr, signs)
}

fn stack(program: &Program, run: &Run) -> Option<String> {
    let stack = the_stack(program, run);
    let is_bad_access = shows(run, &BAD_ACCESS_SIGNS);
    // In Python an index out of range raises an error, so a bad access can only be the stack.
    if shows(run, &OVERFLOW_SIGNS) || (is_bad_access && program.is_in(Language::Python)) {
        return Some(format!("this may be {stack}"));
    }
    is_bad_access.then(|| format!("this may be an index out of range, or {stack}"))
}

/// The stack that the program had, and what fills one.
fn the_stack(program: &Program, run: &Run) -> String {
    let site = program.form.title;
    let is_windows = cfg!(windows) || shows(run, &[WINDOWS_OVERFLOW]);
    let is_spawned = shows(run, &["overflowed its stack"]) && !shows(run, &["thread 'main'"]);
    let size = match program.stack() {
        _ if is_windows && program.is_script() => format!(" (Windows' own; {site} may give more)"),
        _ if is_spawned => " of a spawned thread (2 MB, unless `stack_size` sets more)".to_string(),
        _ if program.is_in(Language::Python) => String::new(),
        None => String::new(),
        Some(Stack::TheSites(size)) => format!(" ({size} MB on {site})"),
        Some(Stack::Ours(size)) => format!(" ({size} MB, which is our choice and not {site}'s)"),
    };
    // Java, Python and JavaScript keep their arrays on the heap, so only calls fill their stacks.
    let is_native = program.source().is_none_or(|source| source.language.row().run.is_none());
    let array = if is_native { "a large local array, or " } else { "" };
    format!("the stack{size}: {array}deep recursion{}", spreading(program))
}

/// JavaScript puts each argument of a call on the stack, however many there are.
fn spreading(program: &Program) -> &'static str {
    let source = program.source().filter(|source| source.language == Language::JavaScript);
    if !source.is_some_and(|source| source.has_tokens(". . .") || source.has_tokens(". apply (")) {
        return "";
    }
    ", or spreading a long array into a call, as in `list.push(...more)` or `Math.max(...list)`; \
     go through such an array in a loop"
}

fn idling(program: &Program, failure: &Failure) -> Option<String> {
    let used = verdict::idle_seconds(program, failure)?;
    Some(format!("it used {used:.2} s of CPU time, so it was waiting, or this machine is busy"))
}

/// A 32-bit value that wraps is off by a multiple of 2^32, or of 2^31 once it has been halved, as
/// in `d * (d + 1) / 2`. If it is off by a multiple of 2^64, a 64-bit value has wrapped instead.
fn overflow(failure: &Failure) -> Option<String> {
    let printed = failure.run.answer().split_whitespace();
    let (expected, found) =
        failure.case.answer.split_whitespace().zip(printed).find(|(a, b)| a != b)?;
    let difference = expected.parse::<i128>().ok()?.abs_diff(found.parse().ok()?);
    let has_wrapped = difference % (1 << 31) == 0 && difference % (1 << 64) != 0;
    let hint =
        "a 32-bit value has probably overflowed, since the two numbers differ by a multiple \
                of 2^31; use 64 bits for every step, and not only for the result";
    (has_wrapped && failure.verdict == Verdict::WrongAnswer).then(|| hint.to_string())
}

/// Java's `write(int)` and C's `putchar` write the character that has the number as its code.
fn number_as_a_character(program: &Program, failure: &Failure) -> Option<String> {
    let printed = failure.run.answer();
    let mut lines = failure.case.answer.lines().map(str::trim).zip(printed.split_inclusive('\n'));
    let (expected, found) = lines.find(|(expected, found)| *expected != found.trim())?;
    let first = found.chars().next().filter(|&c| expected.parse() == Ok(u32::from(c)))?;
    // Ordinary output can start with that character by chance, as a wrong 1 does in place of 49.
    let is_unprintable = first.is_control() && !first.is_whitespace();
    let stands_alone = found[first.len_utf8()..].trim().is_empty() && !first.is_ascii_digit();
    let is_no_chance = is_unprintable || (stands_alone && !printed.contains(expected));
    let has_a_writer = program.source().is_some_and(|source| source.mentions("BufferedWriter"));
    let example = if has_a_writer { ", as in `write(number + \"\\n\")`" } else { "" };
    (is_no_chance && failure.verdict == Verdict::WrongAnswer).then(|| {
        format!(
            "the number {expected} was written as a character, the one whose code is {expected}; \
             turn it into text before you write it{example}"
        )
    })
}

fn replaced_function(program: &Program, run: &Run) -> Option<String> {
    let source = program.source().filter(|_| shows(run, &BAD_ACCESS_SIGNS))?;
    let tokens = source.tokens();
    let is_variable = |pair: &&[&str]| SYSTEM_FUNCTIONS.contains(&pair[0]) && pair[1] != "(";
    let name = tokens.windows(2).find(is_variable)?[0];
    source.links_statically(&program.form).then(|| {
        format!(
            "BOJ links statically, so a global variable called `{name}` replaces the system's \
             function of that name; if yours is global, rename it"
        )
    })
}

fn freopen(program: &Program) -> Option<String> {
    let (source, build) = program.built.as_ref()?;
    let hint = format!("{OWN_FILE}: remove `freopen`, or put it under `#ifndef ONLINE_JUDGE`");
    source.reopens_a_file(build).then_some(hint)
}

fn narrow_long(program: &Program) -> Option<String> {
    let source = program.source().filter(|source| source.tool.has_a_narrow_long())?;
    let code = format!(" {} ", source.tokens().join("  "));
    let rest = code.replace(" long  long ", "").replace(" long  double ", "");
    let hint = "`long` has 32 bits with this compiler and 64 on the online judge, \
                so this failure may be only here; `long long` has 64 on both";
    rest.contains(" long ").then(|| hint.to_string())
}

fn missing_output(program: &Program, failure: &Failure) -> Option<String> {
    let printed = &failure.run.outcome.stdout;
    let has_label = |text: &str| text.lines().next().map(str::trim_end) == Some("Case #1");
    if failure.verdict != Verdict::WrongAnswer || program.form.is_function {
        return None;
    } else if printed.trim().is_empty() {
        let cause = program.source().and_then(cause_of_silence).unwrap_or_default();
        return Some(format!("it printed nothing. {cause}").trim_end().to_string());
    }
    let site = program.form.title;
    let hint = format!("{site} wants `Case #1` on a line of its own, and the answer on the next");
    // A label that is only misspelt or misnumbered, such as `Case #0`, is in the right place.
    let is_number = |line: &str| line.trim().parse::<i128>().is_ok();
    let has_the_layout = printed.lines().take(2).map(is_number).eq([false, true]);
    (has_label(&failure.case.answer) && !has_label(printed) && !has_the_layout).then_some(hint)
}

/// Why a file printed nothing, if its code suggests a cause.
fn cause_of_silence(source: &Source) -> Option<String> {
    let tokens = source.tokens();
    let has = |word: &&str| tokens.contains(word);
    // Rust flushes a writer when it drops it, which only `process::exit` prevents.
    let may_stay_unflushed = source.language != Language::Rust || has(&"exit");
    if let Some(buffer) = BUFFERS.into_iter().find(has).filter(|_| may_stay_unflushed) {
        return Some(format!("Call `flush` before it ends, or what its {buffer} holds is lost"));
    } else if FILE_WORDS.iter().any(has) {
        return Some("Does it read or write a file? A judge has only the standard streams".into());
    }
    source.has_solution().then(|| format!("If its `solution` is for Programmers: {ONLY_DRIVER}"))
}
