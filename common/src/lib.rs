//! Test fixtures. No submission uses them.
//!
//! - `problems`: for each problem its brute force, reference, cases and limits.
//! - `judge`: the local judge, which builds a solution, runs it, and reports a verdict.
//! - `checks`: what every binary and every `explain` example must do.
//! - The other modules are tools for those three.
//! - `../programs` holds the sources that are compiled while the tests run.

pub mod checks;
pub mod judge;
pub mod problems;

pub mod explainer;
pub mod pairs;
pub mod paths;
pub mod process;
pub mod random;
mod reader;
mod scratch;
pub mod stale;
pub mod text;

// The short paths, on which problems that users have added rely.
pub use checks::{binary::Binary, explain, rules, Run};
pub use pairs::{stored, Case};
pub use problems::{ball_sim, maze_rooms, table_rotate};
pub use {paths::root, random::Random, reader::Reader, scratch::Scratch};
