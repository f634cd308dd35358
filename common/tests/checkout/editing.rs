//! Practising in a `main.rs`.

use crate::{Checkout, PROBLEMS};
use common::support::files::text_of;
use rstest::rstest;

#[test]
fn a_users_own_right_files_are_green() {
    let checkout = Checkout::fresh();
    let function = text_of("ball-sim/exam/anchor.rs") + "fn main() {}";
    checkout.write("ball-sim/src/main.rs", &function);
    checkout.write("maze-rooms/src/main.rs", &text_of("maze-rooms/exam/boj.rs"));
    let unsafe_code = "pub fn f() -> u8 { unsafe { std::mem::zeroed() } }";
    checkout
        .write("table-rotate/src/main.rs", &(text_of("table-rotate/exam/boj.rs") + unsafe_code));

    let printed = checkout
        .passes("cargo test --workspace", &["form: Programmers' function", "form: one case"]);
    for problem in PROBLEMS {
        let line = format!("skipped our input rules: {problem}/src/main.rs does not have");
        assert_eq!(printed.matches(&line).count(), 1, "{printed}");
    }
    checkout.fails("cargo test -p table-rotate --test input", &[]);

    // Our driver would split two of these numbers, and the function would then return 1.
    checkout.write("testdata/ball-sim/split.in", "5,500, 3,100, 1, 0, [[2,1]]");
    checkout.write("testdata/ball-sim/split.out", "1");
    checkout.fails("cargo test -p ball-sim split", &["the pair split", "has a bad input"]);

    checkout.replace("maze-rooms/src/main.rs", "(0, 0, 1)", "(0, 0, 0)");
    checkout.fails("cargo test -p maze-rooms", &["maze-rooms/src/main.rs: wrong answer on "]);
}

#[test]
fn the_default_report_is_short() {
    let checkout = Checkout::fresh();
    checkout.passes("cargo test --workspace --no-run", &[]);
    let printed = checkout.passes("cargo test --workspace", &[]);
    let others = printed.lines().filter(|line| !line.starts_with("test pair::"));
    assert!(others.count() < 68, "besides a line for each pair:\n{printed}");
    assert_eq!(printed.matches("running 0 tests").count(), 3, "one for each main.rs:\n{printed}");
}

#[rstest]
#[case::ball("ball-sim/src/main.rs", "shift[axis] +=", "shift[axis] -=")]
#[case::ball_exam("ball-sim/exam/solution.rs", "shift +=", "shift -=")]
#[case::ball_anchor("ball-sim/exam/anchor.rs", "ball != target", "false")]
#[case::maze("maze-rooms/src/main.rs", "+ 1 - outside", "+ 1 + outside")]
#[case::maze_on_boj(
    "maze-rooms/src/main.rs",
    "walk(input, t_or_n",
    "walk(input, t_or_n.min(99_999)"
)]
#[case::maze_exam("maze-rooms/exam/boj.rs", "+ 1 - outside", "+ 1 + outside")]
#[case::table("table-rotate/src/main.rs", "goal.row - row", "row - goal.row")]
#[case::table_exam("table-rotate/exam/boj.rs", "== to_column", "== from_column")]
fn a_wrong_file_fails_once_with_its_name_and_input(
    #[case] file: &str,
    #[case] old: &str,
    #[case] new: &str,
) {
    let checkout = Checkout::fresh();
    let problem = file.split('/').next().unwrap();
    checkout.replace(file, old, new);
    let printed = checkout.fails(&format!("cargo test -p {problem}"), &["\ninput:\n"]);
    assert_eq!(printed.matches(" stdout ----\n").count(), 1, "{printed}");
    let first = printed.split_once(" stdout ----\n").unwrap().1;
    assert!(first.lines().next().unwrap().contains(&format!("{file}: ")), "{printed}");

    // The command in the report explains the right answer, although the solver is wrong.
    let line = first.lines().find(|line| line.contains("--example explain")).unwrap();
    let saved = line.split(['\'', ' ']).find(|word| word.ends_with(".in")).unwrap();
    let saved = checkout.top.join(saved);
    let explain = format!("cargo run -q -p {problem} --example explain");
    let explained = checkout.run_with(&explain, &text_of(&saved)).stdout;
    assert_eq!(explained.lines().last(), text_of(saved.with_extension("out")).lines().last());
}

#[test]
fn an_endless_loop_is_reported_once() {
    let checkout = Checkout::fresh();
    let endless = "while size > 0 { std::thread::park(); } let width";
    checkout.replace("table-rotate/src/main.rs", "let width", endless);
    let printed = checkout.fails("TIME_LIMIT=1 cargo test -p table-rotate", &[]);
    assert_eq!(printed.matches("main.rs: time limit").count(), 1, "{printed}");
}

#[test]
fn a_test_in_main_rs_runs_and_a_second_binary_is_no_obstacle() {
    let checkout = Checkout::fresh();
    checkout.replace(
        "table-rotate/src/main.rs",
        "fn main",
        "#[test] fn mine() { panic!() } fn main",
    );
    checkout.fails("cargo test -p table-rotate", &["test mine ... FAILED"]);

    checkout.write("table-rotate/src/bin/slow.rs", "fn main() { println!(\"slow\"); }");
    assert_eq!(checkout.run_with("cargo run -q -p table-rotate", "4 1 6 3 4").stdout, "3\n");
    let judge = "SOLUTION=table-rotate/src/bin/slow.rs cargo test -p table-rotate --test judge";
    checkout.fails(judge, &["found \"slow\""]);
}

#[rstest]
#[case::newer("2024", "pub fn only_in_2024(_: impl Future) {}")]
#[case::older("2018", "pub async fn only_in_2018(_: &Send) {}")]
fn one_line_of_the_manifest_changes_the_edition(#[case] edition: &str, #[case] code: &str) {
    let checkout = Checkout::fresh();
    let line = "edition.workspace = true";
    assert!(text_of("README.md").contains(line));
    checkout.replace("table-rotate/Cargo.toml", line, &format!("edition = \"{edition}\""));
    checkout.replace("table-rotate/src/main.rs", "fn main", &format!("{code} fn main"));
    checkout.passes("cargo test -p table-rotate", &[&format!("it needed --edition={edition}")]);
}

#[test]
fn a_second_source_file_is_refused_once() {
    let checkout = Checkout::fresh();
    checkout.write("table-rotate/src/scan.rs", "");
    checkout.replace("table-rotate/src/main.rs", "fn main", "mod scan; fn main");
    let printed = checkout.fails("cargo test -p table-rotate", &["a judge takes a single file"]);
    assert_eq!(printed.matches("compile error").count(), 1, "{printed}");
}

#[test]
fn an_overflow_that_wraps_to_the_right_answer_passes_with_a_note() {
    let checkout = Checkout::fresh();
    let wrapping = "((goal.row as usize - row as usize + size as usize) % size as usize) as i16";
    checkout.replace("table-rotate/src/main.rs", "wrap(goal.row - row, size)", wrapping);
    let note = ["`cargo run` panics, at main.rs:", ": attempt to subtract with overflow", wrapping];
    checkout.passes("cargo test -p table-rotate", &note);
}

#[test]
fn a_spoiled_reader_fails_the_default_run() {
    let checkout = Checkout::fresh();
    checkout.replace("table-rotate/src/main.rs", "while is_heading(", "while false && is_heading(");
    checkout
        .fails("cargo test -p table-rotate", &["reader_is_alive ... FAILED", "delete that line"]);
}

#[test]
fn explain_needs_no_main_rs_and_ends_as_the_binary_does() {
    let checkout = Checkout::fresh();
    checkout.write("table-rotate/src/main.rs", "not even Rust");
    let explain = "cargo run -q -p table-rotate --example explain";
    let leftover = checkout.run_with(explain, "4 1\n6 3 4\n6 2 2\n");
    assert!(leftover.stdout.ends_with("Answer:\n3\n"), "{}", leftover.stderr);
    assert_eq!(leftover.parts().0, Some(0));
    assert_eq!(leftover.stderr, "warning: ignored the rest of the input, which starts \"6 2 2\"\n");
    let error = "error: line 2: expected X from 1 to 16, found \"17\"\n";
    assert_eq!(checkout.run_with(explain, "4 1\n17 1 1\n").parts(), (Some(1), "", error));
    let usage = "usage: table-rotate < FILE, which holds: N K, then K times: X R C\n";
    assert_eq!(checkout.run_with(&format!("{explain} -- a"), "").parts(), (Some(2), "", usage));
}

/// Each pair is a test of its own, and any of them may be the first to fail.
#[test]
fn a_pairs_test_shows_a_failing_sample_in_place_of_its_trap() {
    let checkout = Checkout::fresh();
    checkout.write("testdata/table-rotate/my-trap.in", "9 1\n1 1 1\n");
    checkout.write("testdata/table-rotate/my-trap.out", "0\n");
    let test = "cargo test -p table-rotate my_trap";
    checkout.write("table-rotate/src/main.rs", "fn main() {}");
    checkout.fails(test, &["wrong answer on sample-1\n", "the samples did not pass"]);
    checkout.write("table-rotate/src/main.rs", "fn main() { print!(\"3\") }");
    checkout.fails(test, &["wrong answer on my-trap (the case is named", "the samples passed"]);
    let slow = "if std::io::stdin().lines().any(|line| line.unwrap() == \"9 1\") { loop {} } print";
    checkout.replace("table-rotate/src/main.rs", "print", slow);
    checkout.fails(test, &["wrong answer on smallest-"]);
}
