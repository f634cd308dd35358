//! The local judge in a process of its own, with the variables and the signals of a user's shell.

use crate::{holding, MAZE, TABLE};
use common::support::paths::{self, root};
use common::{support::process, Scratch};
use rstest::rstest;
use std::path::Path;
use std::process::Command;

/// Starts the program that `cargo test -p PROBLEM --test judge` runs, on the first sample.
pub fn judge(problem: &str, solution: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "-p", problem]).args("--test judge --no-run --color never".split(' '));
    let built = cargo.arg("--target-dir").arg(paths::target()).output().unwrap();
    let said = String::from_utf8(built.stderr).unwrap();
    let (_, path) = said.split_once("judge.rs (").unwrap_or_else(|| panic!("{said}"));
    let mut command = Command::new(root().join(path.trim_end().trim_end_matches(')')));
    command.env("SOLUTION", solution).env("CASE", "sample-1").env_remove("TIME_LIMIT");
    command
}

/// What the local judge prints. The answer to the table's first sample is 3.
pub fn printed(problem: &str, file: &str, source: &str, variables: &[(&str, &str)]) -> String {
    let folder = Scratch::default();
    let mut command = judge(problem, &folder.write(file, source));
    process::run(command.envs(variables.to_vec()), b"", process::PATIENCE).unwrap().stdout
}

#[rstest]
#[cfg_attr(unix, case::no_compiler(("PATH", ""), "found no working rustc on the PATH; install Rust\n"))]
#[case::words(("TIME_LIMIT", "soon"), "TIME_LIMIT must be seconds, not \"soon\"")]
#[case::zero(("TIME_LIMIT", "0"), "TIME_LIMIT must be seconds")]
#[case::endless(("TIME_LIMIT", "inf"), "TIME_LIMIT must be seconds")]
#[case::part_of_a_name(("CASE", "sample"), "CASE=sample: no such case")]
#[case::blank_after_it(("CASE", "sample-1 "), "passed CASE=sample-1 alone (1 case);")]
fn a_variable(#[case] variable: (&str, &str), #[case] line: &str) {
    holding(printed(TABLE, "a.rs", "fn main() { print!(\"3\") }", &[variable]), &[line]);
}

#[rstest]
#[case::node_options("a.js", "console.log(3)", ("NODE_OPTIONS", "--require ./missing"))]
#[case::unbuffered("a.py", "import sys\nprint(3 + sys.stdout.write_through)", ("PYTHONUNBUFFERED", "1"))]
#[case::optimised("a.py", "print(2 + __debug__)", ("PYTHONOPTIMIZE", "1"))]
#[case::command("a.js", "", ("SOLUTION", "node -e console.log(3)"))]
#[case::java_options(
    "a.java",
    "class Main { public static void main(String[] a) { assert false; System.out.println(3); } }",
    ("JAVA_TOOL_OPTIONS", "-ea")
)]
#[ignore = "needs other languages"]
fn the_shells_settings_do_not_reach_a_file(
    #[case] file: &str,
    #[case] source: &str,
    #[case] variable: (&str, &str),
) {
    holding(printed(TABLE, file, source, &[variable, ("FORCE_COLOR", "1")]), &["passed CASE"]);
}

#[rstest]
#[case::cc("a.c", "CC", "gcc")]
#[case::cxx("a.cpp", "CXX", "g++")]
#[ignore = "needs other languages"]
fn the_users_compiler_is_taken(#[case] file: &str, #[case] variable: &str, #[case] compiler: &str) {
    let source = "#include <stdio.h>\nint main() { printf(\"%d\", THREE); }";
    let with = |line: &str| printed(TABLE, file, source, &[(variable, line)]);
    let line = format!("{compiler} -DTHREE=4");
    holding(with(&line), &["found \"4\"", &format!("{variable}='{line}' CASE=")]);
    holding(with("missing"), &[&format!("{variable}=missing is no working compiler")]);
}

/// The macros stand in for Windows' compilers, and the programs include no header that they upset.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs other languages"]
fn windows_compilers_link_statically_and_have_a_narrow_long() {
    // The maze's first form is Codeground's, where no other compiler links statically.
    let is_static = "extern char _DYNAMIC[] __attribute__((weak));
        int main() { __builtin_puts(_DYNAMIC ? \"Case #1 dynamic\" : \"Case #1 static\"); }";
    for (compiler, word) in [("g++ -D__MINGW32__", "1 static"), ("g++", "1 dynamic")] {
        holding(printed(MAZE, "a.cpp", is_static, &[("CXX", compiler)]), &[word]);
    }

    let narrow = [("CC", "gcc -U__SIZEOF_LONG__ -D__SIZEOF_LONG__=4")];
    let hint = "hint: `long` has 32 bits";
    holding(printed(TABLE, "a.c", "long sum; int main() {}", &narrow), &[hint]);
    assert!(!printed(TABLE, "a.c", "long long sum; int main() {} // long", &narrow).contains(hint));
}

/// Under static linking, the C++ library's own call of `read` jumps to the variable.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs other languages"]
fn a_global_called_read_crashes_as_on_boj() {
    let source = "#include <iostream>\nint read;
        int main() { std::ios::sync_with_stdio(false); read = 1; std::cin >> read; std::cout << read - 1; }";
    let report = printed(TABLE, "a.cpp", source, &[("CXX", "g++")]);
    holding(report, &["runtime error on sample-1", "hint: BOJ links statically"]);
}

/// The script stands in for a Clang with `-fsanitize=undefined`, whose static programs may crash
/// before their `main`.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs other languages"]
fn a_file_is_linked_statically_only_if_it_then_runs() {
    let folder = Scratch::default();
    let script = r#"case "$*" in *-static*) set -- "$@" -Wl,--entry=0;; esac; exec gcc "$@""#;
    let compiler = format!("sh '{}'", folder.write("cc", script).display());
    let source = "#include <stdio.h>\nint main() { puts(\"3\"); }";
    holding(printed(TABLE, "a.c", source, &[("CC", &compiler)]), &["passed CASE"]);
}

/// A translated compiler chooses its language by `LANGUAGE`, before any other variable.
#[test]
fn a_tool_speaks_english_in_any_locale() {
    let source = "fn main() { print!(\"{}\", 2 + u8::from(env!(\"LANGUAGE\") == \"en\")) }";
    holding(printed(TABLE, "a.rs", source, &[("LANGUAGE", "ko_KR")]), &["passed CASE"]);
}

#[cfg(unix)]
fn wait_for(what: &str, has_happened: &dyn Fn() -> bool) {
    let start = std::time::Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < process::PATIENCE, "{what}");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}

#[cfg(unix)]
fn send(signal: &str, child: &std::process::Child) {
    let line = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
}

/// The first start waits until the judge has stopped, and then fills the pipe that nobody reads.
#[rstest]
#[case::by_the_meters_clock("")]
#[case::by_the_judges_clock("2")]
#[cfg(unix)]
fn a_case_that_ctrl_z_held_up_is_rerun(#[case] time_limit: &str) {
    let folder = Scratch::default();
    let [started, stopped] = ["started", "stopped"].map(|name| folder.0.join(name));
    let source = format!(
        "fn main() {{ if std::fs::File::create_new({started:?}).is_ok() {{
            while !std::path::Path::new({stopped:?}).exists() {{
                std::thread::sleep(std::time::Duration::from_millis(20)) }}
            eprint!(\"{{}}\", \"7\".repeat(1 << 20));
            std::thread::sleep(std::time::Duration::from_secs(1)) }} print!(\"3\") }}"
    );
    let mut command = judge(TABLE, &folder.write("a.rs", source));
    command.env("TIME_LIMIT", time_limit);
    let child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    wait_for("it never started", &|| started.exists());
    send("STOP", &child);
    folder.write("stopped", "");
    std::thread::sleep(std::time::Duration::from_secs(7));
    send("CONT", &child);
    holding(process::watch(child, process::PATIENCE).stdout, &["passed CASE=sample-1"]);
}

/// The program takes twice its time, but the first start ends while the judge is stopped.
#[test]
#[cfg(unix)]
fn a_slow_case_does_not_pass_during_a_pause() {
    let folder = Scratch::default();
    let [started, ended] = ["started", "ended"].map(|name| folder.0.join(name));
    let source = format!(
        "fn main() {{ std::fs::write({started:?}, \"\").unwrap();
            std::thread::sleep(std::time::Duration::from_secs(6));
            print!(\"3\"); std::fs::write({ended:?}, \"\").unwrap() }}"
    );
    let mut command = judge(TABLE, &folder.write("a.rs", source));
    command.env("TIME_LIMIT", "3");
    let child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    wait_for("it never started", &|| started.exists());
    send("STOP", &child);
    wait_for("it never ended", &|| ended.exists());
    std::thread::sleep(std::time::Duration::from_secs(1));
    send("CONT", &child);
    holding(process::watch(child, process::PATIENCE).stdout, &["time limit with N = 4 and K = 1"]);
}

/// The program hangs on cases that run side by side.
#[test]
#[cfg(unix)]
fn ctrl_c_leaves_no_process_and_a_much_later_run_clears_only_its_folders() {
    use common::support::files;
    use std::time::SystemTime;

    let folder = Scratch::default();
    let sign = folder.0.join("is-hanging");
    let hang = format!(
        "if numbers[1] > 3 {{ std::fs::write({sign:?}, \"\").unwrap(); loop {{ std::thread::park() }} }} let size"
    );
    let source = crate::changed("table-rotate/exam/boj.rs", "let size", &hang);
    let mut command = judge(TABLE, &folder.write("a.rs", source));
    command.env("CASE", "random-*").env("TIME_LIMIT", "600").stdout(std::process::Stdio::null());
    let mut child = command.spawn().unwrap();
    wait_for("it never started", &|| sign.exists());

    let its_own = format!("scratch/{}-", child.id());
    assert!(crate::is_running(&its_own));
    // A job in the background ignores Ctrl-C's own signal. This one ends it just as abruptly.
    send("TERM", &child);
    wait_for("a process was left", &|| !crate::is_running(&its_own));
    child.wait().unwrap();

    let mut left = files::list(&paths::target().join("scratch")).unwrap();
    left.retain(|folder| folder.to_string_lossy().contains(&its_own));
    let notes = Scratch(paths::target().join(format!("{its_own}notes")));
    notes.write("mine.txt", "");
    let run_again =
        || holding(printed(TABLE, "a.rs", "fn main() { print!(\"3\") }", &[]), &["passed"]);
    run_again();
    assert!(left[0].exists(), "a run that is still going keeps its folders");
    for folder in left.iter().chain([&notes.0]) {
        std::fs::File::open(folder).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    run_again();
    assert!(notes.0.exists() && !left.iter().any(|folder| folder.exists()));
}
