//! An `explain` that Cargo built for one crate does not stand in for another's.

use common::root;
use common::support::paths;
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

/// One test, since the examples share a file.
#[test]
fn a_stale_example_starts_the_right_one_or_gives_the_command() {
    for (built_for, wanted, input, start) in [
        ("ball-sim", "maze-rooms", "3 4 DDRR", "The 3 x 3 maze"),
        ("maze-rooms", "table-rotate", "4 1 6 3 4", "The 4 x 4 table"),
        ("table-rotate", "maze-rooms", "3 4 DDRR", "The 3 x 3 maze"),
    ] {
        let outcome = run_stale(built_for, wanted, env!("CARGO"), input);
        assert_eq!(outcome.parts().0, Some(0), "{}", outcome.stderr);
        assert!(outcome.stdout.starts_with(start), "{}", outcome.stdout);

        let outcome = run_stale(built_for, wanted, "no-such-cargo", input);
        let command =
            format!("cargo run -p {wanted} --example explain --target-dir target/{wanted}\n");
        assert_eq!(outcome.parts().0, Some(1));
        assert!(outcome.stderr.ends_with(&command), "{}", outcome.stderr);
    }
}
