//! What makes a round quick changes no verdict, and `CASE` picks from every released name.

use crate::{changed, fails, holding, passes, Trial};
use common::support::files::text_of;
use rstest::rstest;

const BALL: &str = "ball-sim/exam/solution.rs";
const TABLE: &str = "table-rotate/exam/boj.rs";

/// Code that adds a letter to the file `starts` in the trial's folder.
fn count_a_start(trial: &Trial) -> String {
    // From the folder of the build, since a function's file has each word `main` renamed.
    trial.folder.write("starts", "");
    let log = format!("../{}/starts", trial.folder.0.file_name().unwrap().to_string_lossy());
    let open = format!("std::fs::File::options().append(true).open({log:?}).unwrap()");
    let count = format!("std::io::Write::write_all(&mut {open}, b\"x\").unwrap();");
    // Only the runs that look for an overflow have this variable.
    format!("if std::env::var_os(\"RUST_BACKTRACE\").is_none() {{ {count} }}")
}

fn starts(trial: &Trial) -> usize {
    text_of(trial.folder.0.join("starts")).len()
}

fn ball_that_first(code: &str) -> String {
    changed(BALL, "    count_starts(n.into()", &format!("{code} count_starts(n.into()"))
}

#[test]
fn a_function_gets_the_random_cases_in_one_process() {
    let trial = Trial::whole("ball-sim").with("CASE", "random-*");
    let once = format!(
        "static ONCE: std::sync::Once = std::sync::Once::new(); ONCE.call_once(|| {{ {} }});",
        count_a_start(&trial)
    );
    passes(trial.file("a.rs", ball_that_first(&once)), &[]);
    assert_eq!(starts(&trial), 1);
}

#[rstest]
#[case::wrong_value("return -1")]
#[case::crash("panic!()")]
#[case::hang("loop { std::thread::park() }")]
fn state_in_a_global_is_no_fault(#[case] second_call: &str) {
    let state = format!(
        "use std::sync::atomic::*; static USED: AtomicBool = AtomicBool::new(false);
        if USED.swap(true, Ordering::SeqCst) {{ {second_call} }}"
    );
    passes(
        Trial::whole("ball-sim").with("CASE", "random-*").file("a.rs", ball_that_first(&state)),
        &[],
    );
}

#[test]
fn a_slow_sample_runs_once() {
    let trial = Trial::whole("ball-sim").with("TIME_LIMIT", "1");
    let hang = format!("{} if n > 0 {{ loop {{ std::thread::park() }} }}", count_a_start(&trial));
    let report = trial.file("a.rs", ball_that_first(&hang) + "fn main() {}");
    fails(report, &["time limit on sample-1", "the small cases did not pass"]);
    assert_eq!(starts(&trial), 1);
}

/// The program fails on every case, but takes longest over the first, which is also the smallest.
#[test]
fn the_first_failure_counts_and_not_the_quickest() {
    let trial = Trial::whole("table-rotate").with("CASE", "random-?");
    let cases = common::table_rotate::cases();
    let chosen =
        cases.iter().filter(|case| case.name.len() == 8 && case.name.starts_with("random-"));
    let smallest = chosen.min_by_key(|case| case.input.len()).unwrap();
    let source = format!(
        "fn main() {{ if std::io::read_to_string(std::io::stdin()).unwrap() == {:?} {{
            std::thread::sleep(std::time::Duration::from_millis(500)) }} }}",
        smallest.input
    );
    fails(trial.file("a.rs", source), &[&format!("wrong answer on {}\n", smallest.name)]);
}

#[test]
#[cfg(target_os = "linux")]
fn one_core_gives_the_same_report() {
    use std::process::Command;
    let folder = common::Scratch::default();
    let file = folder.write("a.rs", changed(TABLE, "(*row + down) % size", "*row + down"));
    let mut all_cores = crate::environment::judge(&file);
    all_cores.env("CASE", "random-*");
    let status = text_of("/proc/self/status");
    let cores = status.split_once("Cpus_allowed_list:").unwrap().1;
    let mut one_core = Command::new("taskset");
    one_core.args(["-c", &common::support::text::numbers(cores)[0].to_string()]);
    one_core.arg(all_cores.get_program()).env("SOLUTION", &file).env("CASE", "random-*");
    let [many, one] = [all_cores, one_core].map(|mut command| {
        let printed = String::from_utf8(command.output().unwrap().stdout).unwrap();
        printed[printed.find("SOLUTION=").unwrap()..printed.find("saved as").unwrap()].to_string()
    });
    assert_eq!(holding(many, &["wrong answer on random-"]), one);
}

/// Two starts of this command cannot overlap, like those of a script that compiles to one file.
#[test]
fn a_command_that_fails_only_in_company_passes() {
    let trial = Trial::whole("table-rotate").with("CASE", "random-1?");
    let lock = trial.folder.0.join("lock");
    let guard = format!(
        "fn main() {{ let lock = {lock:?};
        std::fs::File::create_new(lock).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(30));
        std::fs::remove_file(lock).unwrap();"
    );
    let source = changed(TABLE, "fn main() {", &guard);
    let binary = trial.folder.compile(&mut std::process::Command::new("rustc"), "2021", &source);
    passes(trial.solution(binary.to_str().unwrap()), &[]);
}

#[rstest]
#[case::only_slow("", "\nall 173 small cases passed")]
#[case::wrong_as_well(
    "if numbers[1] > 3 { return; }",
    "\nthe small cases did not pass: wrong answer on random-"
)]
fn a_limit_says_how_the_small_cases_went(
    #[case] slip: &str,
    #[case] line: &str,
    #[values("loop { std::thread::park() }", "std::hint::black_box(vec![1; 50 << 20]);")]
    waste: &str,
) {
    let source =
        changed(TABLE, "let size", &format!("if numbers[0] > 99 {{ {waste} }} {slip} let size"));
    fails(
        Trial::whole("table-rotate").with("TIME_LIMIT", "2").file("a.rs", source),
        &[" limit on ", line],
    );
}

#[rstest]
#[case::one("sample-2", 1)]
#[case::star("sample-*", 3)]
#[case::stars("*-to-*", 1)]
#[case::question_mark("random-24?", 10)]
fn case_takes_a_pattern(#[case] pattern: &'static str, #[case] count: usize) {
    let trial = Trial::whole("table-rotate").with("CASE", pattern);
    let source = changed(TABLE, "let size", &format!("{} let size", count_a_start(&trial)));
    passes(trial.file("a.rs", source), &[&format!("passed CASE={pattern} alone")]);
    assert_eq!(starts(&trial), count);
}

/// The released cases hold 582 walks.
#[test]
fn every_walk_can_still_be_asked_for() {
    let trial = Trial::whole("maze-rooms").with("CASE", "*");
    let source = changed(
        "maze-rooms/exam/boj.rs",
        "let size",
        &format!("{} let size", count_a_start(&trial)),
    );
    passes(trial.file("a.rs", &source), &[]);
    assert_eq!(starts(&trial), 582 + 6, "six starts show that it speaks no other form");
    passes(
        Trial::whole("maze-rooms").with("CASE", "limit-most-cases.20").file("a.rs", &source),
        &[],
    );
}
