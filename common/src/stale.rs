//! Keeps `cargo run --example explain` from running another problem's example.
//!
//! With the MSVC toolchain the examples called `explain` share one file, and Cargo takes whichever
//! was built last to be fresh. It does name the crate that was asked for, in `CARGO_PKG_NAME`.

use crate::support::paths;
use std::env;
use std::process::{self, Command};

/// Returns if the example, built for the crate `built_for`, is the right one. Otherwise builds the
/// right one in a target folder of its own, runs it, and exits.
pub fn hand_over(built_for: &str) {
    let Ok(wanted) = env::var("CARGO_PKG_NAME") else { return };
    if wanted == built_for || !paths::root().join(&wanted).join("src/main.rs").is_file() {
        return;
    }
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "-q", "-p", &wanted, "--example", "explain", "--target-dir"]);
    cargo.arg(paths::target().join(&wanted)).arg("--").args(env::args_os().skip(1));
    match cargo.current_dir(paths::root()).status() {
        Ok(status) => process::exit(status.code().unwrap_or(1)),
        Err(_) => {
            eprintln!(
                "error: this is {built_for}'s example; \
                 use: cargo run -p {wanted} --example explain --target-dir target/{wanted}"
            );
            process::exit(1)
        }
    }
}
