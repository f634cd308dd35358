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
        let line = format!("\nskipped our input rules: {problem}/src/main.rs is your own file");
        assert_eq!(printed.matches(&line).count(), 1, "{printed}");
    }
    checkout.fails("cargo test -p table-rotate --test input", &[]);

    checkout.replace("maze-rooms/src/main.rs", "(0, 0, 1)", "(0, 0, 0)");
    checkout.fails("cargo test -p maze-rooms", &["maze-rooms: wrong answer on sample-1.1"]);
}

#[rstest]
#[case::ball("ball-sim", "shift +=", "shift -=")]
#[case::maze("maze-rooms", "+ 1 - outside", "+ 1 + outside")]
#[case::table("table-rotate", "later_rows) || is_any_on", "later_rows) && is_any_on")]
fn a_wrong_solver_fails_first_on_an_answer(
    #[case] problem: &str,
    #[case] old: &str,
    #[case] new: &str,
) {
    let checkout = Checkout::fresh();
    checkout.replace(&format!("{problem}/src/main.rs"), old, new);
    let rerun = format!("to rerun pass `-p {problem} --test answers`");
    let printed = checkout.fails("cargo test --workspace", &[&rerun]);
    let first = printed.split_once(" stdout ----\n").unwrap().1;
    assert!(first.starts_with(&format!("{problem}: wrong answer on ")), "{printed}");

    // The command in the report explains the right answer, although the solver is wrong.
    let line = first.lines().find(|line| line.contains("--example explain")).unwrap();
    let saved = line.split(['\'', ' ']).find(|word| word.ends_with(".in")).unwrap();
    let saved = checkout.top.join(saved);
    let explain = format!("cargo run -q -p {problem} --example explain");
    let explained = checkout.run_with(&explain, &text_of(&saved)).stdout;
    assert_eq!(explained.lines().last(), text_of(saved.with_extension("out")).lines().last());
}

#[test]
fn an_endless_loop_is_waited_for_once() {
    let checkout = Checkout::fresh();
    checkout.replace(
        "table-rotate/src/main.rs",
        "let width",
        "while size > 0 { std::thread::park(); } let width",
    );
    let line = "TIME_LIMIT=1 cargo test -p table-rotate -- --test-threads=1";
    let printed = checkout.fails(line, &["not tried, after the time limit on sample-1"]);
    assert_eq!(printed.matches("table-rotate: time limit").count(), 1, "{printed}");
}

#[test]
fn explain_needs_no_main_rs_and_ends_as_the_binary_does() {
    let checkout = Checkout::fresh();
    checkout.write("table-rotate/src/main.rs", "not even Rust");
    let explain = "cargo run -q -p table-rotate --example explain";
    let leftover = checkout.run_with(explain, "4 1\n6 3 4\n6 2 2\n");
    assert!(leftover.stdout.ends_with("Answer:\n3\n"), "{}", leftover.stderr);
    assert_eq!(leftover.parts().0, Some(0));
    assert_eq!(leftover.stderr, "warning: line 3: text left over; wrong count?\n");
    let error = "error: line 2: expected X from 1 to 16, found \"17\"\n";
    assert_eq!(checkout.run_with(explain, "4 1\n17 1 1\n").parts(), (Some(1), "", error));
    let usage = "usage: table-rotate < FILE, which holds: N K, then K times: X R C\n";
    assert_eq!(checkout.run_with(&format!("{explain} -- a"), "").parts(), (Some(2), "", usage));
}
