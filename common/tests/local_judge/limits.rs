//! The figures are the program's own, and the limits are its judge's.

use crate::{changed, fails, passes, unruly, Trial, UNRULY};
use common::judge::meter::{Job, Usage};
use common::judge::{Form, LANGUAGES};
use common::{ball_sim, maze_rooms, process::PATIENCE, root, table_rotate};
use rstest::rstest;
use std::hint::black_box;
use std::path::PathBuf;

fn usage(mode: &str) -> Usage {
    let words: Vec<PathBuf> =
        [UNRULY.clone()].into_iter().chain(mode.split(' ').map(PathBuf::from)).collect();
    let job = Job {
        words: &words,
        folder: &root(),
        environment: &[],
        stack_megabytes: None,
        deadline: PATIENCE,
        may_flood: false,
    };
    job.run("").unwrap().usage
}

#[rstest]
#[case("nap", 0.0)]
#[case("reserve", 0.0)]
#[case("fill", 150.0)]
#[case("launch fill", 150.0)]
fn memory_is_the_programs_own(#[case] mode: &str, #[case] filled: f64) {
    let _ballast = black_box(vec![1_u8; 200 << 20]);
    let megabytes = usage(mode).megabytes.unwrap();
    assert!(filled < megabytes && megabytes < filled + 30.0, "{megabytes}");
}

#[rstest]
#[case("nap", 0.0)]
#[case("work", 0.29)]
#[case("launch work", 0.29)]
#[cfg(target_os = "linux")]
fn cpu_time_is_the_programs_own(#[case] mode: &str, #[case] worked: f64) {
    let seconds = usage(mode).seconds.unwrap();
    assert!(worked <= seconds && seconds < worked + 0.1, "{seconds}");
}

#[rstest]
#[case(&table_rotate::FORMS[0], "C++", [Some(1.0), Some(128.0), Some(128.0)])]
#[case(&table_rotate::FORMS[0], "Java", [Some(3.0), Some(272.0), Some(272.0)])]
#[case(&table_rotate::FORMS[0], "Python", [Some(5.0), Some(288.0), Some(288.0)])]
#[case(&maze_rooms::FORMS[1], "JavaScript", [Some(5.0), Some(256.0), Some(256.0)])]
#[case(&maze_rooms::FORMS[0], "C", [Some(1.0), Some(256.0), Some(1.0)])]
#[case(&maze_rooms::FORMS[0], "Java", [Some(2.0), Some(256.0), Some(1.0)])]
#[case(&maze_rooms::FORMS[0], "Python", [Some(5.0), Some(256.0), Some(1.0)])]
#[case(&ball_sim::FORMS[0], "Python", [Some(10.0), None, None])]
fn by_judge_and_language(
    #[case] form: &Form,
    #[case] name: &str,
    #[case] expected: [Option<f64>; 3],
) {
    let limits = (form.limits)(LANGUAGES.iter().find(|language| language.name == name).unwrap());
    assert_eq!([limits.seconds, limits.megabytes, limits.stack_megabytes], expected);
}

/// A file that uses 0.3 s of CPU time, under limits made to fit.
#[test]
#[cfg(target_os = "linux")]
fn time_fails_past_twice_the_limit() {
    use common::{judge::Limits, Case};
    const fn allowing<const HUNDREDTHS: u8>() -> [Form; 1] {
        let limits =
            |_: &_| Limits { seconds: Some(HUNDREDTHS as f64 / 100.0), ..Limits::default() };
        [Form { limits, ..Form::PLAIN }]
    }
    let source =
        changed("common/programs/unruly.rs", "env::args().nth(1).unwrap().as_str()", "\"work\"");
    let cases = || vec![Case { name: "a".into(), input: String::new(), answer: String::new() }];
    let (tight, fair) = (&const { allowing::<10>() }, &const { allowing::<25>() });
    fails(
        Trial::new("a", cases(), tight).file("a.rs", &source),
        &["time limit on a\nused 0.", "twice the 0.1 s"],
    );
    passes(
        Trial::new("a", cases(), fair).file("a.rs", &source),
        &["\nwarning: the CPU time is over"],
    );
    passes(Trial::new("a", cases(), tight).with("TIME_LIMIT", "60").file("a.rs", &source), &[]);
    passes(
        Trial::new("a", cases(), tight).solution(&unruly("work")),
        &["\nwarning: the CPU time is over"],
    );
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
        &["memory limit on first\nused 1", "of the 128 MB allowed"],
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
    fails(trial.file("a.rs", source), &["memory limit on first"]);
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
}

#[rstest]
#[case(
    "a.cpp",
    "int t[10000][10000]; int main() { for (auto& r : t) for (volatile int& c : r) c = 1; }",
    "128 MB"
)]
#[case(
    "a.java",
    "class Main { public static void main(String[] a) { int[][] t = new int[10000][10000]; } }",
    "272 MB"
)]
#[case("a.py", "table = [[1] * 10000 for _ in range(5000)]", "288 MB")]
#[ignore = "needs other languages"]
fn building_the_table(#[case] file: &str, #[case] source: &str, #[case] allowed: &str) {
    fails(Trial::brief("table-rotate").file(file, source), &["memory limit on first", allowed]);
}

#[test]
#[ignore = "needs other languages"]
fn javas_garbage_and_recursion_are_no_fault() {
    let source = "class Main { static int[] last;
        static int depth(int n) { last = new int[1000]; return n == 0 ? 0 : depth(n - 1) + 1; }
        public static void main(String[] a) { System.out.println(depth(300000) / 100000); } }";
    passes(Trial::brief("table-rotate").with("CASE", "first").file("a.java", source), &[]);
}
