//! The figures are the program's own, and the limits are its judge's.

use crate::{changed, fails, passes, unruly, Trial};
use common::Case;
use rstest::rstest;
use std::hint::black_box;

/// One case with no input and no output.
fn silent() -> Trial {
    Trial::new("a", vec![Case { name: "a".into(), input: String::new(), answer: String::new() }])
}

/// The number that follows `words` in a report.
fn figure(report: &str, words: &str) -> f64 {
    let after = report.split_once(words).unwrap_or_else(|| panic!("{report}")).1;
    after.split(' ').next().unwrap().parse().unwrap()
}

#[rstest]
#[case::nap("nap", 0.0)]
#[case::reserve("reserve", 0.0)]
#[case::fill("fill", 150.0)]
#[case::fill_behind_a_launcher("launch fill", 150.0)]
fn memory_is_the_programs_own(#[case] mode: &str, #[case] filled: f64) {
    let _ballast = black_box(vec![1_u8; 200 << 20]);
    let megabytes = figure(&passes(silent().solution(&unruly(mode)), &[]), "\nmemory: ");
    assert!(filled <= megabytes && megabytes < filled + 30.0, "{megabytes}");
}

#[rstest]
#[case::nap("nap", 0.0)]
#[case::work("work", 0.29)]
#[case::work_behind_a_launcher("launch work", 0.29)]
#[cfg(target_os = "linux")]
fn cpu_time_is_the_programs_own(#[case] mode: &str, #[case] worked: f64) {
    let seconds = figure(&passes(silent().solution(&unruly(mode)), &[]), "\nCPU time: ");
    assert!(worked <= seconds && seconds < worked + 0.1, "{seconds}");
}

/// `programs/unruly.rs` as a source file that does one thing when it gets no argument.
fn unruly_source(mode: &str) -> String {
    changed(
        "common/programs/unruly.rs",
        "env::args().nth(1).unwrap()",
        &format!("env::args().nth(1).unwrap_or({mode:?}.into())"),
    )
}

fn allowing(seconds: f64) -> Trial {
    Trial { limits: Some([seconds, 128.0]), ..silent() }
}

/// The file uses 0.3 s of CPU time.
#[test]
#[cfg(target_os = "linux")]
fn time_fails_past_twice_the_limit() {
    let source = unruly_source("work");
    let warning = "\nwarning: the CPU time is over";
    fails(allowing(0.1).file("a.rs", &source), &["time limit with", "\n", "twice the 0.1 s"]);
    passes(allowing(0.25).file("a.rs", &source), &[warning]);
    passes(allowing(0.1).with("TIME_LIMIT", "60").file("a.rs", &source), &[]);
    passes(allowing(0.1).solution(&unruly("work")), &[warning]);
}

/// The file gets a tenth of a core, as on a busy machine, and so takes longer than its deadline.
/// Such a machine also draws out the moments after the work has ended, as the later cases do.
#[rstest]
#[case::at_work("work slowly")]
#[case::until_the_output_closes("work slowly, then leave a child")]
#[case::once_the_worker_is_gone("outlive a slow orphan")]
#[cfg(target_os = "linux")]
fn a_busy_machine_brings_no_time_limit(#[case] mode: &str) {
    passes(allowing(0.5).file("a.rs", unruly_source(mode)), &["passed all"]);
}

#[test]
fn a_file_that_only_waits_is_stopped() {
    fails(
        allowing(0.1).file("a.rs", unruly_source("hang")),
        &["time limit with", "\nstopped after 3.2s", "is ours", "waiting, or this machine is busy"],
    );
}

/// Its 0.3 s of CPU time add 6 s to the plain deadline of 4 s.
#[test]
#[cfg(target_os = "linux")]
fn a_stop_names_the_deadline_that_applied() {
    let source = unruly_source("work")
        .replace("work_until(30)", "{ work_until(30); loop { thread::park() } }");
    let seconds = figure(
        &fails(allowing(0.5).file("a.rs", source), &[]).replace("s;", " "),
        "stopped after ",
    );
    assert!((10.0..12.0).contains(&seconds), "{seconds}");
}

#[test]
fn a_file_is_stopped_soon_after_its_memory_limit() {
    let report = fails(allowing(9.0).file("a.rs", unruly_source("hoard")), &["memory limit with"]);
    assert!(figure(&report, "was stopped after using ") < 1000.0, "{report}");
}

#[rstest]
#[case::program("hoard")]
#[case::behind_a_launcher("launch hoard")]
fn our_ceiling_holds_where_no_limit_does(#[case] mode: &str) {
    let trial = silent().with("TIME_LIMIT", "120");
    let report = fails(trial.solution(&unruly(mode)), &["memory limit with", "2 GB is ours"]);
    assert!(figure(&report, "\nused ") < 2900.0, "{report}");
}

#[test]
fn memory_that_leaks_from_case_to_case_is_caught() {
    let leak = "let mut first";
    let leaky = format!("std::hint::black_box(vec![1_u8; moves.len() * 64]).leak(); {leak}");
    let source = changed("common/programs/plain-maze-rooms.rs", leak, &leaky);
    fails(
        Trial::whole("maze-rooms").file("a.rs", source),
        &["memory limit with T = 20, N up to 100000 and K up to 300000, on limit-most-moves"],
    );
}

#[test]
fn a_stack_that_we_chose_is_called_ours() {
    let array = "std::hint::black_box(&mut [0_u8; 16 << 20]); let first";
    let source = changed("ball-sim/exam/solution.rs", "let first", array);
    fails(Trial::brief("ball-sim").file("a.rs", source), &["(8 MB, which is our choice"]);
}

fn table_that_first(code: &str) -> String {
    changed("table-rotate/exam/boj.rs", "fn main() {", &format!("fn main() {{ {code}"))
}

const FILL: &str = "std::hint::black_box(vec![1_u8; 150 << 20]);";

#[test]
fn memory_fails_a_file_and_warns_a_command() {
    let mut trial = Trial::brief("table-rotate");
    fails(
        trial.file("a.rs", table_that_first(FILL)),
        &["memory limit with", "\nused 1", "of the 128 MB allowed"],
    );
    trial.cases.iter_mut().for_each(|case| case.answer.clear());
    let report =
        passes(trial.solution(&unruly("fill")), &["\nwarning: the memory is over what BOJ 2932"]);
    let last: Vec<&str> = report.lines().rev().take(2).collect();
    assert!(
        last[1].starts_with("CPU time: 0.") && last[1].ends_with("BOJ 2932 allows 1 s"),
        "{report}"
    );
    assert!(
        last[0].starts_with("memory: 1") && last[0].ends_with("BOJ 2932 allows 128 MB"),
        "{report}"
    );
}

#[test]
fn memory_counts_when_stopped_for_time() {
    let source = table_that_first(&format!("{FILL} loop {{ std::thread::park(); }}"));
    let trial = Trial::brief("table-rotate").with("TIME_LIMIT", "2");
    fails(trial.file("a.rs", source), &["memory limit with"]);
}

#[test]
fn memory_brings_no_verdict_where_its_limit_is_unknown() {
    let source = changed("ball-sim/exam/solution.rs", "let first", &format!("{FILL} let first"));
    passes(Trial::brief("ball-sim").file("a.rs", source), &["the limit on Programmers is unknown"]);
}

#[test]
fn the_stack_is_the_judges() {
    let array = |bytes: usize| format!("std::hint::black_box(&mut [0_u8; {bytes}]);");
    passes(Trial::brief("table-rotate").file("a.rs", table_that_first(&array(16 << 20))), &[]);
    let maze = |bytes| {
        changed(
            "common/programs/plain-maze-rooms.rs",
            "fn main() {",
            &format!("fn main() {{ {}", array(bytes)),
        )
    };
    let trial = Trial::brief("maze-rooms");
    passes(trial.file("a.rs", maze(600_000)), &["form: Codeground's"]);
    fails(
        trial.file("a.rs", maze(1_600_000)),
        &["runtime error", "hint: this may be the stack (1 MB on Codeground)"],
    );
    let both_forms =
        changed("maze-rooms/src/main.rs", "let mut out", &(array(1_600_000) + "let mut out"));
    fails(trial.file("a.rs", both_forms), &["runtime error", "form: Codeground's"]);
}

#[rstest]
#[case::cpp(
    "a.cpp",
    "int t[10000][10000]; int main() { for (auto& r : t) for (volatile int& c : r) c = 1; }",
    "128 MB"
)]
#[case::java(
    "a.java",
    "class Main { public static void main(String[] a) { int[][] t = new int[10000][10000]; } }",
    "272 MB"
)]
#[case::python("a.py", "table = [[1] * 10000 for _ in range(5000)]", "288 MB")]
#[ignore = "needs other languages"]
fn building_the_table(#[case] file: &str, #[case] source: &str, #[case] allowed: &str) {
    fails(Trial::brief("table-rotate").file(file, source), &["memory limit with", allowed]);
}

#[test]
#[ignore = "needs other languages"]
fn javas_garbage_and_recursion_are_no_fault() {
    let source = "class Main { static int[] last;
        static int depth(int n) { last = new int[1000]; return n == 0 ? 0 : depth(n - 1) + 1; }
        public static void main(String[] a) { System.out.println(depth(300000) / 100000); } }";
    passes(Trial::three().file("a.java", source), &[]);
    passes(Trial { limits: Some([2.0, 512.0]), ..Trial::three() }.file("a.java", source), &[]);
}
