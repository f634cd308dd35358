//! The commands in a report work as they are printed.

#![cfg(unix)]

use crate::new_problem::{with_my_problem, RIGHT};
use crate::Checkout;
use common::judge::{Settings, Shell};

/// The first line of a report that has `part` in it.
#[track_caller]
fn line_with<'a>(report: &'a str, part: &str) -> &'a str {
    report.lines().find(|line| line.contains(part)).unwrap_or_else(|| panic!("{report}")).trim()
}

#[test]
fn explain_gets_the_saved_input_in_each_shell() {
    let [posix, powershell] = [Shell::Posix, Shell::PowerShell].map(|it| it.explain("a", "b c.in"));
    let cargo = "cargo run -p a --example explain";
    assert_eq!(posix, format!("{cargo} < 'b c.in'"));
    let piped = format!("Get-Content -LiteralPath 'b c.in' | {cargo} --target-dir target/a");
    assert_eq!(powershell, piped);
}

#[test]
fn a_rerun_tries_that_program_on_that_case_and_nothing_else() {
    let checkout = with_my_problem();
    checkout.write("my-problem/src/main.rs", "fn main() {}");
    checkout.write("it's.rs", "fn main() {}");
    // The second pair's test has `judge` in its name.
    for name in ["sample-1", "judge"] {
        checkout.write(&format!("testdata/my-problem/{name}.in"), "a b\n");
        checkout.write(&format!("testdata/my-problem/{name}.out"), "b a\n");
    }
    let report = checkout.fails("SOLUTION=it's.rs cargo test -p my-problem -- --exact judge", &[]);
    checkout.write("it's.rs", RIGHT);
    let (is_green, printed) = checkout.in_shell("sh", "", line_with(&report, "--test judge"));
    assert!(is_green && printed.contains("running 1 test\n"), "{printed}");

    // A pair's own test judges `main.rs`, and so does its rerun, although `SOLUTION` is still set.
    let report = checkout.fails("SOLUTION=it's.rs cargo test -p my-problem sample", &[]);
    let lines = format!("export SOLUTION=other.rs; {}", line_with(&report, "--test judge"));
    let (is_green, printed) = checkout.in_shell("sh", "", &lines);
    assert!(!is_green && printed.contains("src/main.rs: wrong answer on sample-1"), "{printed}");
}

/// PowerShell exports no `PWD`, so the report cannot know that it stands in a subfolder.
#[test]
#[ignore = "needs PowerShell"]
fn powershell_explains_from_a_subfolder_and_leaves_nothing_set() {
    let checkout = Checkout::fresh();
    checkout.write("it's’.rs", "fn main() {}");
    let settings = Settings { solution: Some("it's’.rs".into()), ..Settings::default() };
    let rerun = Shell::PowerShell.rerun("table-rotate", &settings, None, "sample-1");
    let lines = format!("{rerun}; \"left: [$env:SOLUTION$env:CASE]\"");
    let (_, report) = checkout.in_shell("pwsh", "maze-rooms", &lines);
    assert!(report.contains("SOLUTION=it's’.rs: wrong answer on sample-1"), "{report}");
    assert_eq!(line_with(&report, "left: "), "left: []");

    let saved = line_with(&report, "saved as ").trim_start_matches("saved as ");
    let explain = Shell::PowerShell.explain("table-rotate", saved.split(", with").next().unwrap());
    let (_, printed) = checkout.in_shell("pwsh", "maze-rooms", &explain);
    assert!(printed.contains("Answer:\n3\n"), "{printed}");
    assert!(!checkout.top.join("maze-rooms/target").exists());
}
