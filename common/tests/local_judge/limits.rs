//! The figures are the program's own, and the limits are its judge's.

use crate::{ball_that_first, changed, fails, figure, passes, unruly, Trial, BALL, MAZE, TABLE};
use common::Problem;
use rstest::rstest;
use std::hint::black_box;

/// One case with no input and no output.
fn silent() -> Trial {
    Trial::new("a").pair("a", "", "")
}

#[rstest]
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
    Trial { problem: Problem::new("a").on_boj(seconds, 128.0), ..silent() }
}

/// The file uses 0.3 s of CPU time.
#[test]
#[cfg(target_os = "linux")]
fn time_fails_past_twice_the_limit() {
    let source = unruly_source("work");
    let warning = "\nwarning: the CPU time is over";
    fails(allowing(0.1).file("a.rs", &source), &["time limit", "twice the 0.1 s"]);
    passes(allowing(0.25).file("a.rs", &source), &[warning]);
    passes(allowing(0.1).time_limit(60.0).file("a.rs", &source), &[]);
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

/// The plain deadline is 4 s, and 0.3 s of CPU time add 6 s to it.
#[rstest]
#[case::only_waits("()", 4.0)]
#[case::works_first("work_until(30)", 10.0)]
#[cfg(target_os = "linux")]
fn a_file_that_waits_is_stopped(#[case] first: &str, #[case] deadline: f64) {
    let hang = format!("{{ {first}; loop {{ thread::park() }} }}");
    let source = unruly_source("work").replace("work_until(30)", &hang);
    let report = fails(allowing(0.5).file("a.rs", source), &["time limit", "is ours", "is busy"]);
    let seconds = figure(&report.replace("s;", " "), "stopped after ");
    assert!((deadline..deadline + 2.0).contains(&seconds), "{report}");
}

#[test]
fn memory_soon_stops_a_file_and_only_warns_a_command() {
    let report = fails(allowing(9.0).file("a.rs", unruly_source("hoard")), &["of the 128 MB"]);
    assert!(figure(&report, "was stopped after using ") < 1000.0, "{report}");
    passes(allowing(9.0).solution(&unruly("fill")), &["\nwarning: the memory is over what BOJ"]);
}

#[rstest]
#[case::program("hoard")]
#[case::behind_a_launcher("launch hoard")]
fn our_ceiling_holds_where_no_limit_does(#[case] mode: &str) {
    let trial = silent().time_limit(120.0);
    let report = fails(trial.solution(&unruly(mode)), &["memory limit with", "2 GB is ours"]);
    assert!(figure(&report, "\nused ") < 2900.0, "{report}");
}

#[test]
fn memory_that_leaks_from_case_to_case_is_caught() {
    let leak = "let mut first";
    let leaky = format!("std::hint::black_box(vec![1_u8; moves.len() * 64]).leak(); {leak}");
    let source = changed("common/programs/plain-maze-rooms.rs", leak, &leaky);
    let start = "memory limit with T = 20, N up to 100000 and K up to 300000, on limit-most-moves";
    fails(Trial::whole(MAZE).file("a.rs", source), &[start]);
}

#[test]
fn a_stack_that_we_chose_is_called_ours() {
    let source = ball_that_first("std::hint::black_box(&mut [0_u8; 16 << 20]);");
    fails(Trial::brief(BALL).file("a.rs", source), &["(8 MB, which is our choice"]);
}

fn table_that_first(code: &str) -> String {
    changed("table-rotate/exam/boj.rs", "fn main() {", &format!("fn main() {{ {code}"))
}

const FILL: &str = "std::hint::black_box(vec![1_u8; 150 << 20]);";

#[test]
fn memory_counts_when_stopped_for_time() {
    let source = table_that_first(&format!("{FILL} loop {{ std::thread::park(); }}"));
    let trial = Trial::brief(TABLE).time_limit(2.0);
    fails(trial.file("a.rs", source), &["memory limit with"]);
}

#[test]
fn memory_brings_no_verdict_where_its_limit_is_unknown() {
    let source = ball_that_first(FILL);
    passes(Trial::brief(BALL).file("a.rs", source), &["the limit on Programmers is unknown"]);
}

#[test]
fn the_stack_is_the_judges() {
    let array = |bytes: usize| format!("std::hint::black_box(&mut [0_u8; {bytes}]);");
    passes(Trial::brief(TABLE).file("a.rs", table_that_first(&array(16 << 20))), &[]);
    let plain = "common/programs/plain-maze-rooms.rs";
    let maze = |bytes| changed(plain, "let text", &(array(bytes) + "let text"));
    let trial = Trial::brief(MAZE);
    passes(trial.file("a.rs", maze(600_000)), &["form: Codeground's"]);
    fails(trial.file("a.rs", maze(1_600_000)), &["this may be the stack (1 MB on Codeground)"]);
    let both_forms =
        changed("maze-rooms/src/main.rs", "let mut out", &(array(1_600_000) + "let mut out"));
    fails(trial.file("a.rs", both_forms), &["runtime error", "form: Codeground's"]);
}

#[test]
#[ignore = "needs other languages"]
fn javas_garbage_and_recursion_are_no_fault() {
    let source = "class Main { static int[] last;
        static int depth(int n) { last = new int[1000]; return n == 0 ? 0 : depth(n - 1) + 1; }
        public static void main(String[] a) { System.out.println(depth(300000) / 100000); } }";
    passes(Trial::three().file("a.java", source), &[]);
    let roomy = Trial { problem: Problem::new(TABLE).on_boj(2.0, 512.0), ..Trial::three() };
    passes(roomy.file("a.java", source), &[]);
}
