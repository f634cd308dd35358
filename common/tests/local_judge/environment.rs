//! The local judge in a process of its own, with the variables and the signals of a user's shell.

use crate::holding;
use common::support::{paths, process};
use common::{root, Scratch};
use rstest::rstest;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// The program that `cargo test -p table-rotate --test judge` runs.
static JUDGE: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap());
    cargo.args("test -p table-rotate --test judge --no-run --color never --target-dir".split(' '));
    let built = cargo.arg(paths::target()).current_dir(root()).output().unwrap();
    let said = String::from_utf8(built.stderr).unwrap();
    let (_, path) = said.split_once("judge.rs (").unwrap_or_else(|| panic!("{said}"));
    root().join(path.trim_end().trim_end_matches(')'))
});

pub fn judge(solution: &Path) -> Command {
    let mut command = Command::new(&*JUDGE);
    command.env("SOLUTION", solution).env_remove("CASE").env_remove("TIME_LIMIT");
    command
}

/// What the local judge prints on the first sample, whose answer is 3.
fn printed(file: &str, source: &str, variables: &[(&str, &str)]) -> String {
    let folder = Scratch::default();
    let mut command = judge(&folder.write(file, source));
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
    let refusal = format!("{variable}=missing is no working compiler");
    holding(printed(file, source, &[(variable, "missing")]), &[&refusal]);
}

/// The macros stand in for Windows' compilers, and the programs include no header that they upset.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs other languages"]
fn windows_compilers_link_statically_and_have_a_narrow_long() {
    let is_static = "extern char _DYNAMIC[] __attribute__((weak));
        int main() { __builtin_puts(_DYNAMIC ? \"4\" : \"3\"); }";
    holding(printed("a.cpp", is_static, &[("CXX", "g++ -D__MINGW32__")]), &["passed CASE"]);

    let narrow = [("CC", "gcc -U__SIZEOF_LONG__ -D__SIZEOF_LONG__=4")];
    let hint = "hint: `long` has 32 bits";
    holding(printed("a.c", "long sum; int main() {}", &narrow), &[hint]);
    assert!(!printed("a.c", "long long sum; int main() {} // long", &narrow).contains(hint));
}

/// The program passes the stored pairs, and then hangs on the cases that run side by side.
#[test]
#[cfg(unix)]
fn ctrl_c_leaves_no_process_and_a_much_later_run_clears_only_its_folders() {
    use common::support::files;
    use std::time::{Duration, Instant, SystemTime};

    let wait_for = |what: &str, has_happened: &dyn Fn() -> bool| {
        let start = Instant::now();
        while !has_happened() {
            assert!(start.elapsed() < process::PATIENCE, "{what}");
            std::thread::sleep(Duration::from_millis(20));
        }
    };
    let folder = Scratch::default();
    let sign = folder.0.join("is-hanging");
    let hang = format!(
        "if numbers[1] > 3 {{ std::fs::write({sign:?}, \"\").unwrap(); loop {{ std::thread::park() }} }} let size"
    );
    let source = crate::changed("table-rotate/exam/boj.rs", "let size", &hang);
    let mut command = judge(&folder.write("a.rs", source));
    command.env("TIME_LIMIT", "600").stdout(std::process::Stdio::null());
    let mut child = command.spawn().unwrap();
    wait_for("it never started", &|| sign.exists());

    let its_own = format!("scratch/{}-", child.id());
    assert!(crate::is_running(&its_own));
    // A job in the background ignores Ctrl-C's own signal. This one ends it just as abruptly.
    let interrupt = format!("kill -TERM {}", child.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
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
