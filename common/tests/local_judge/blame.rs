//! A report blames nothing that the user did not do.

use crate::{changed, fails, lacking, Trial};
use rstest::rstest;

/// Each problem has a trap that is as short as its smallest generated case, and comes before it.
#[rstest]
#[case::silent_maze("maze-rooms", "fn main() {}")]
#[case::silent_table("table-rotate", "fn main() {}")]
#[case::crashing_ball(
    "ball-sim",
    "fn solution(_: i32, _: i32, _: i32, _: i32, _: &[[i32; 2]]) -> i64 { panic!() }"
)]
fn failing_a_sample_is_not_shown_under_a_traps_name(
    #[case] problem: &'static str,
    #[case] source: &str,
) {
    let trial = Trial::stored(problem);
    let report =
        fails(trial.file("a.rs", source), &["\nthe samples did not pass: it fails sample"]);
    let name = report.lines().next().unwrap().rsplit(" on ").next().unwrap();
    assert!(name.starts_with("smallest-") || name.starts_with("sample"), "{report}");
    assert!(trial.saved(&format!("{name}.in")).len() <= 16, "{report}");
}

#[test]
fn a_whole_round_says_that_the_samples_passed() {
    let source = changed("table-rotate/exam/boj.rs", "(*row + down) % size", "*row + down");
    fails(Trial::whole("table-rotate").file("a.rs", &source), &["\nthe samples passed\n"]);
    let some = Trial::whole("table-rotate").with("CASE", "random-*");
    lacking(fails(some.file("a.rs", source), &[]), &["samples"]);
}

#[rstest]
#[case::buffered_writer(
    "a.java",
    "import java.io.*; class Main { static int solution() { return 3; } public static void main(String[] a) throws Exception { new BufferedWriter(new OutputStreamWriter(System.out)).write(\"\" + solution()); } }",
    "Call `flush` before it ends, or what its BufferedWriter holds is lost"
)]
#[case::print_writer(
    "a.java",
    "class Main { public static void main(String[] a) { new java.io.PrintWriter(System.out).println(3); } }",
    "Call `flush` before it ends, or what its PrintWriter holds is lost"
)]
#[case::buf_writer(
    "a.rs",
    "use std::io::*; fn main() { let mut out = BufWriter::new(stdout()); writeln!(out, \"3\"); std::process::exit(0) }",
    "Call `flush` before it ends, or what its BufWriter holds is lost"
)]
#[case::file("a.py", "print(3, file=open('output.txt', 'w'))", "Does it read or write a file?")]
#[case::function(
    "a.py",
    "def solution(a): return a",
    "If its `solution` is for Programmers: our drivers"
)]
#[case::dropped_writer("a.rs", "fn main() { std::io::BufWriter::new(std::io::stdout()); }", "")]
#[case::main_is_never_called("a.py", "# My solution.\ndef main(): print(3)", "")]
#[ignore = "needs other languages"]
fn silence_gets_only_a_cause_that_the_code_suggests(
    #[case] file: &str,
    #[case] source: &str,
    #[case] cause: &str,
) {
    let report = fails(Trial::three().file(file, source), &[]);
    let (_, hint) = report.split_once("hint: it printed nothing.").unwrap();
    let hint = hint.lines().next().unwrap().trim();
    assert!(hint.starts_with(cause) && hint.is_empty() == cause.is_empty(), "{report}");
    assert_eq!(report.contains("drivers"), cause.contains("drivers"), "{report}");
}

#[test]
#[ignore = "needs other languages"]
fn a_java_function_for_another_problem_is_told_of_the_drivers() {
    let source = "class Solution { public int solution(int remain) { return remain; } }";
    let report = fails(Trial::echo().file("a.java", source), &["hint: our drivers call only"]);
    lacking(report, &["Could not find"]);
}

/// Only Windows fails in these ways, so here the programs say what it would.
#[rstest]
#[case::dev_stdin(
    "raise FileNotFoundError(2, 'No such file or directory', '/dev/stdin')",
    ["works on BOJ", "`open(0)`"]
)]
#[case::small_stack("exit('exit code: 0xc00000fd')", ["Python's own, on Windows", "2 MB in 3.11"])]
#[ignore = "needs other languages"]
fn python_on_windows(#[case] source: &str, #[case] parts: [&str; 2]) {
    lacking(fails(Trial::three().file("a.py", source), &parts), &["none of your files"]);
}

/// The program makes the meter's report go to a device that is always full.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs other languages"]
fn a_full_disk_is_not_blamed_on_the_files_kind() {
    let source = "import os\nos.symlink('/dev/full', '.judge-report')";
    lacking(fails(Trial::three().file("a.py", source), &["No space left"]), &["no source file"]);
}
