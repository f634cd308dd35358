//! How a round runs its cases: packs, starts side by side, second tries, and the choice by `CASE`.

use crate::{ball_that_first, changed, fails, lacking, passes, Trial, BALL, MAZE, TABLE};
use common::support::files::text_of;
use rstest::rstest;

const TABLE_FILE: &str = "table-rotate/exam/boj.rs";

/// Code that adds a letter to the file `starts` in the trial's folder.
fn count_a_start(trial: &Trial) -> String {
    let log = trial.folder.write("starts", "");
    let open = format!("std::fs::File::options().append(true).open({log:?}).unwrap()");
    let count = format!("std::io::Write::write_all(&mut {open}, b\"x\").unwrap();");
    // Only the runs that look for an overflow have this variable.
    format!("if std::env::var_os(\"RUST_BACKTRACE\").is_none() {{ {count} }}")
}

fn starts(trial: &Trial) -> usize {
    text_of(trial.folder.0.join("starts")).len()
}

/// The function is wrong on one random case, and there only if no earlier call has set `used`.
#[rstest]
#[case::c(
    "solution.c",
    "(void)queries_cols;",
    "static int used; if (!used++ && n == N) return -1;"
)]
#[case::java(
    "Solution.java",
    "        return countStarts",
    "class G { static int used; } if (G.used++ == 0 && n == N) return -1;"
)]
#[case::python(
    "solution.py",
    "    return count_starts",
    "    if n == N and 'used' not in globals(): return -1\n    globals()['used'] = 1\n"
)]
#[case::javascript(
    "solution.js",
    "    return BigInt",
    "if (n === N && typeof used === 'undefined') return -1; used = 1;"
)]
#[ignore = "needs other languages"]
fn every_call_is_a_first_call(#[case] file: &str, #[case] place: &str, #[case] slip: &str) {
    let cases = common::ball_sim::problem().generated();
    let case = cases.iter().find(|case| case.name == "random-249").unwrap();
    let slip = slip.replace('N', case.input.lines().next().unwrap());
    let source = changed(&format!("ball-sim/exam/{file}"), place, &format!("{slip}{place}"));
    let trial = Trial::whole(BALL).case("random-24?");
    fails(trial.file(file, source), &["wrong answer on random-249\n"]);
}

/// Each counts its starts in a way that outlives its globals.
#[rstest]
#[case::java("Solution.java", "        return countStarts", "if (System.setProperty(\"used\", \"1\") == null) try { new java.io.FileOutputStream(LOG, true).write(1); } catch (Exception e) {}")]
#[case::python(
    "solution.py",
    "    return count_starts",
    "    import sys\n    if not hasattr(sys, 'used'): sys.used = open(LOG, 'ab', 0).write(b'x')\n"
)]
#[case::javascript(
    "solution.js",
    "    return BigInt",
    "if (!Math.used) require('fs').appendFileSync(LOG, Math.used = 'x');"
)]
#[ignore = "needs other languages"]
fn only_the_random_cases_share_a_start(
    #[case] file: &str,
    #[case] place: &str,
    #[case] count: &str,
) {
    let trial = Trial::whole(BALL).case("*-?");
    let count = count.replace("LOG", &format!("{:?}", trial.folder.write("starts", "")));
    let source = changed(&format!("ball-sim/exam/{file}"), place, &format!("{count}{place}"));
    passes(trial.file(file, source), &[]);
    assert_eq!(starts(&trial), 1 + 16 + 1 + 8, "the sample, the smallest, a pack, the largest");
}

/// Each is right, but breaks a pack.
#[rstest]
#[case::exit("System.exit(0);")]
#[case::state("if (System.setProperty(\"used\", \"1\") != null) System.out.println(7);")]
#[ignore = "needs other languages"]
fn a_failure_in_a_pack_is_no_fault(#[case] ending: &str) {
    let print = "System.out.println(sum);";
    let source = changed("common/programs/PlainMaze.java", print, &format!("{print} {ending}"));
    passes(Trial::whole(MAZE).case("random-?").file("a.java", source), &[]);
}

#[rstest]
#[case::smallest("2", "R")]
#[case::short("3", "RLDR")]
#[ignore = "needs other languages"]
fn no_walk_is_left_out(#[case] size: &str, #[case] moves: &str) {
    let slip = format!("String moves = in.next(); if (size == {size} && moves.equals({moves:?})) sum++; for (char letter : moves");
    let source = changed("common/programs/PlainMaze.java", "for (char letter : in.next()", &slip);
    fails(Trial::whole(MAZE).file("a.java", source), &[&format!("\n    {moves}\noutput")]);
}

/// The file must not be there at a start, and must still be its own after a pause.
#[test]
fn each_start_has_a_folder_of_its_own() {
    let spool = r#"std::fs::File::create_new("spool.txt").unwrap();
        std::fs::write("spool.txt", &text).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(20));
        let text = std::fs::read_to_string("spool.txt").unwrap();
        let numbers"#;
    let trial = Trial::whole(TABLE).case("random-1?");
    passes(trial.file("a.rs", changed(TABLE_FILE, "let numbers", spool)), &[]);
    assert!(!common::support::paths::root().join("spool.txt").exists());
}

#[test]
fn a_slow_sample_runs_once() {
    let trial = Trial::whole(BALL).time_limit(1.0);
    let hang = format!("{} if n > 0 {{ loop {{ std::thread::park() }} }}", count_a_start(&trial));
    let report = trial.file("a.rs", ball_that_first(&hang) + "fn main() {}");
    let verdict = "time limit with n = 2, m = 2 and queries = 5, on sample-1";
    fails(report, &[verdict, "the samples did not pass"]);
    assert_eq!(starts(&trial), 1);
}

/// The program fails on every case, but takes longest over the first, which is also the smallest.
#[test]
fn the_first_failure_counts_and_not_the_quickest() {
    let trial = Trial::whole(TABLE).case("random-?");
    let cases = trial.problem.generated();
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

/// Code that does `slip` on the first start only.
fn once(trial: &Trial, slip: &str) -> String {
    let sign = trial.folder.0.join("has-slipped");
    format!("if std::fs::File::create_new({sign:?}).is_ok() {{ {slip} }}")
}

#[rstest]
#[case::wrong("println!(\"7\");", "wrong answer on random-1")]
#[case::crash("std::process::abort();", "runtime error on random-1")]
fn one_failure_beside_another_start_fails_the_round(#[case] slip: &str, #[case] verdict: &str) {
    let trial = Trial::whole(TABLE).case("random-1?");
    let source = changed(TABLE_FILE, "let size", &format!("{} let size", once(&trial, slip)));
    fails(trial.file("a.rs", source), &[verdict, "the output varies", "never set"]);
}

/// The file speaks both forms, and slips on the run that tells so.
#[test]
fn one_failure_while_the_form_is_sought_fails_the_round() {
    let trial = Trial::brief(MAZE);
    let slip = once(&trial, "println!(\"7\");");
    let source = changed("maze-rooms/src/main.rs", "let mut out", &format!("{slip} let mut out"));
    fails(trial.file("a.rs", source), &["wrong answer on own-1.1", "the output varies"]);
}

#[rstest]
#[case::time("loop { std::thread::park() }")]
#[case::memory("std::hint::black_box(vec![1_u8; 150 << 20]);")]
#[case::refused_memory("std::hint::black_box(vec![1_u8; 1 << 60]);")]
fn a_limit_beside_another_start_is_tried_again(#[case] slip: &str) {
    let trial = Trial::whole(TABLE).case("random-1?").time_limit(2.0);
    let source = changed(TABLE_FILE, "let size", &format!("{} let size", once(&trial, slip)));
    passes(trial.file("a.rs", source), &[]);
}

/// Two starts of this command cannot overlap, like those of a script that compiles to one file.
#[test]
fn a_command_that_fails_only_beside_another_passes() {
    let trial = Trial::whole(TABLE).case("random-1?");
    let lock = trial.folder.0.join("lock");
    let guard = format!(
        "fn main() {{ let lock = {lock:?};
        std::fs::File::create_new(lock).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(30));
        std::fs::remove_file(lock).unwrap();"
    );
    let source = changed(TABLE_FILE, "fn main() {", &guard);
    let binary = trial.folder.compile(&mut std::process::Command::new("rustc"), "2021", &source);
    passes(trial.solution(binary.to_str().unwrap()), &[]);
}

#[rstest]
#[case::only_slow("", "\nall 187 small cases passed")]
#[case::wrong_as_well("if numbers[1] > 9 { return; }", "wrong answer on random-")]
fn a_limit_says_how_the_small_cases_went(
    #[case] slip: &str,
    #[case] line: &str,
    #[values("loop { std::thread::park() }", "std::hint::black_box(vec![1; 50 << 20]);")]
    waste: &str,
) {
    let source = changed(
        TABLE_FILE,
        "let size",
        &format!("if numbers[0] == 10000 {{ {waste} }} {slip} let size"),
    );
    let trial = Trial::whole(TABLE).time_limit(2.0).pair("my-trap", "10000 1 100000000 1 1", "2");
    let report = fails(trial.file("a.rs", source), &[line]);
    let start = " limit with N = 10000 and K = 1, on my-trap (the case is named after one";
    assert_eq!(report.contains(start), slip.is_empty(), "{report}");
    lacking(report, &["more lines"]);
}

#[rstest]
#[case::one("sample-1", 1)]
#[case::star("smallest-*", 16)]
#[case::stars("*-meets-*", 1)]
#[case::question_mark("random-24?", 10)]
fn case_takes_a_pattern(#[case] pattern: &'static str, #[case] count: usize) {
    let trial = Trial::whole(TABLE).case(pattern);
    let source = changed(TABLE_FILE, "let size", &format!("{} let size", count_a_start(&trial)));
    passes(trial.file("a.rs", source), &[&format!("passed CASE={pattern} alone ({count} case")]);
    assert_eq!(starts(&trial), count);
}

#[test]
fn every_walk_runs_and_can_be_asked_for() {
    let path = "maze-rooms/exam/boj.rs";
    let mut inputs = common::maze_rooms::problem().generated();
    // This one is only about what adds up over Codeground's cases.
    inputs.retain(|case| case.name != "limit-most-moves");
    let walks: usize = inputs.iter().map(|case| case.answer.matches("Case #").count()).sum();
    let count = 3 + walks; // The sample has three walks.
    passes(Trial::whole(MAZE).solution(path), &[&format!("passed all {count} cases")]);
    passes(Trial::whole(MAZE).case("limit-most-cases.20").solution(path), &[]);
}
