//! The local judge in a process of its own, with the variables and the signals of a user's shell.

use crate::holding;
use common::support::{paths, process};
use common::{root, Scratch};
use rstest::rstest;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

static JUDGE: LazyLock<PathBuf> = LazyLock::new(|| built_judge("table-rotate"));

/// The program that `cargo test -p PROBLEM --test judge` runs.
fn built_judge(problem: &str) -> PathBuf {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap());
    cargo.args(
        format!("test -p {problem} --test judge --no-run --color never --target-dir").split(' '),
    );
    let built = cargo.arg(paths::target()).current_dir(root()).output().unwrap();
    let said = String::from_utf8(built.stderr).unwrap();
    let (_, path) = said.split_once("judge.rs (").unwrap_or_else(|| panic!("{said}"));
    root().join(path.trim_end().trim_end_matches(')'))
}

pub fn judge(solution: &Path) -> Command {
    judge_by(&JUDGE, solution)
}

fn judge_by(judge: &Path, solution: &Path) -> Command {
    let mut command = Command::new(judge);
    command.env("SOLUTION", solution).env_remove("CASE").env_remove("TIME_LIMIT");
    command
}

/// What the local judge prints on the table's first sample, whose answer is 3.
pub fn printed(file: &str, source: &str, variables: &[(&str, &str)]) -> String {
    printed_by(&JUDGE, file, source, variables)
}

/// The same on the first sample of another problem.
#[cfg(unix)]
pub fn printed_on(problem: &str, file: &str, source: &str, variables: &[(&str, &str)]) -> String {
    printed_by(&built_judge(problem), file, source, variables)
}

fn printed_by(judge: &Path, file: &str, source: &str, variables: &[(&str, &str)]) -> String {
    let folder = Scratch::default();
    let mut command = judge_by(judge, &folder.write(file, source));
    command.env("CASE", "sample-1").envs(variables.to_vec());
    process::run(&mut command, b"", process::PATIENCE).unwrap().stdout
}

#[test]
fn a_missing_compiler_gets_one_line() {
    let line = "Main.java: found no working javac on the PATH; install a JDK\n";
    holding(printed("Main.java", "", &[("PATH", "")]), &[line]);
}

#[rstest]
#[case::colour("a.js", "console.log(3)", ("FORCE_COLOR", "1"))]
#[case::node_options("a.js", "console.log(3)", ("NODE_OPTIONS", "--require ./missing"))]
#[case::unbuffered("a.py", "import sys\nprint(3 + sys.stdout.write_through)", ("PYTHONUNBUFFERED", "1"))]
#[case::optimised("a.py", "print(2 + __debug__)", ("PYTHONOPTIMIZE", "1"))]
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
    holding(printed(file, source, &[variable]), &["passed CASE=sample-1"]);
}

#[test]
#[ignore = "needs other languages"]
fn a_command_prints_no_colour() {
    let variables = [("SOLUTION", "node -e console.log(3)"), ("FORCE_COLOR", "1")];
    holding(printed("unused", "", &variables), &["passed CASE=sample-1"]);
}

#[rstest]
#[case::cc("a.c", "CC", "gcc")]
#[case::cxx("a.cpp", "CXX", "g++")]
#[ignore = "needs other languages"]
fn the_users_compiler_is_taken(#[case] file: &str, #[case] variable: &str, #[case] compiler: &str) {
    let source = "#include <stdio.h>\nint main() { printf(\"%d\", THREE); }";
    let line = format!("{compiler} -DTHREE=3");
    holding(printed(file, source, &[(variable, &line)]), &["passed CASE=sample-1"]);
    let wrong = format!("{compiler} -DTHREE=4");
    holding(
        printed(file, source, &[(variable, &wrong)]),
        &[&format!("{variable}='{wrong}' CASE=")],
    );
    let refusal = format!("{variable}=missing is no working compiler");
    holding(printed(file, source, &[(variable, "missing")]), &[&refusal]);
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
        holding(printed_on("maze-rooms", "a.cpp", is_static, &[("CXX", compiler)]), &[word]);
    }

    let narrow = [("CC", "gcc -U__SIZEOF_LONG__ -D__SIZEOF_LONG__=4")];
    let hint = "hint: `long` has 32 bits";
    holding(printed("a.c", "long sum; int main() {}", &narrow), &[hint]);
    assert!(!printed("a.c", "long long sum; int main() {} // long", &narrow).contains(hint));
}

/// Under static linking, the C++ library's own call of `read` jumps to the variable.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs other languages"]
fn a_global_called_read_crashes_as_on_boj() {
    let source = "#include <iostream>\nint read;
        int main() { std::ios::sync_with_stdio(false); read = 1; std::cin >> read; std::cout << read - 1; }";
    let report = printed("a.cpp", source, &[("CXX", "g++")]);
    holding(report, &["runtime error on sample-1", "hint: BOJ links statically"]);

    // This stands in for a compiler that has no static libraries.
    let folder = Scratch::default();
    let script = folder.write("cxx", "case \"$*\" in *-static*) exit 1;; esac; exec g++ \"$@\"");
    let compiler = format!("sh '{}'", script.display());
    holding(printed("a.cpp", source, &[("CXX", &compiler)]), &["passed CASE"]);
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
    holding(printed("a.c", source, &[("CC", &compiler)]), &["passed CASE"]);
}

/// The script stands in for a translated GCC, which chooses its language as gettext does.
#[rstest]
#[cfg(unix)]
#[ignore = "needs other languages"]
fn a_hint_does_not_depend_on_the_locale(
    #[values("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")] variable: &str,
) {
    let folder = Scratch::default();
    let script = r#"case "${LANGUAGE:-${LC_ALL:-${LC_MESSAGES:-$LANG}}} $*" in
        ko*submission*) echo "그런 파일이나 디렉터리가 없습니다"; exit 1;; esac; exec g++ "$@""#;
    let compiler = format!("sh '{}'", folder.write("cxx", script).display());
    let variables =
        [("LANGUAGE", ""), ("LC_ALL", ""), (variable, "ko_KR.UTF-8"), ("CXX", &compiler)];
    let report = printed("a.cpp", "#include \"mine.hpp\"", &variables);
    holding(report, &["hint: BOJ has only"]);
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
    let mut command = judge(&folder.write("a.rs", source));
    command.env("CASE", "sample-1").env("TIME_LIMIT", time_limit);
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
    let mut command = judge(&folder.write("a.rs", source));
    command.env("CASE", "sample-1").env("TIME_LIMIT", "3");
    let child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    wait_for("it never started", &|| started.exists());
    send("STOP", &child);
    wait_for("it never ended", &|| ended.exists());
    std::thread::sleep(std::time::Duration::from_secs(1));
    send("CONT", &child);
    holding(
        process::watch(child, process::PATIENCE).stdout,
        &["time limit with N = 4 and K = 1, on sample-1"],
    );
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
    let mut command = judge(&folder.write("a.rs", source));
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
    let run_again = || holding(printed("a.rs", "fn main() { print!(\"3\") }", &[]), &["passed"]);
    run_again();
    assert!(left[0].exists(), "a run that is still going keeps its folders");
    for folder in left.iter().chain([&notes.0]) {
        std::fs::File::open(folder).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    run_again();
    assert!(notes.0.exists() && !left.iter().any(|folder| folder.exists()));
}
