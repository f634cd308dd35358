//! An `explain` that Cargo built for one crate does not stand in for another's.

use common::support::paths::{self, root};
use common::support::process::{self, Outcome, PATIENCE};
use std::env;
use std::process::Command;

/// Builds one crate's example, and starts it as `cargo run` would for the crate `wanted`.
fn run_stale(built_for: &str, wanted: &str, cargo_then: &str, input: &str) -> Outcome {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "-q", "-p", built_for, "--example", "explain", "--target-dir"]);
    assert!(cargo.arg(paths::target()).current_dir(root()).status().unwrap().success());
    let example = format!("debug/examples/explain{}", env::consts::EXE_SUFFIX);
    let mut stale = Command::new(paths::target().join(example));
    stale.env("CARGO_PKG_NAME", wanted).env("CARGO", cargo_then);
    process::run(&mut stale, input.as_bytes(), 10 * PATIENCE).unwrap()
}

#[test]
fn a_stale_example_starts_the_right_one_or_gives_the_command() {
    let outcome = run_stale("ball-sim", "maze-rooms", env!("CARGO"), "3 4 DDRR");
    assert_eq!(outcome.parts().0, Some(0), "{}", outcome.stderr);
    assert!(outcome.stdout.starts_with("The 3 x 3 maze"), "{}", outcome.stdout);

    let outcome = run_stale("ball-sim", "maze-rooms", "no-such-cargo", "");
    let command = "cargo run -p maze-rooms --example explain --target-dir target/maze-rooms\n";
    assert_eq!(outcome.parts().0, Some(1));
    assert!(outcome.stderr.ends_with(command), "{}", outcome.stderr);
}
