//! The local judge, and what the tests and the `explain` examples share. No submission uses it.
//! Each module uses only those listed below it.
//!
//! - `problems`: for each problem its input, brute force, reference, cases and limits.
//! - `checks`: what every binary and every `explain` example must do.
//! - `judge`: the local judge, which builds a solution, runs it, and reports a verdict.
//! - `explainer`: what the `explain` examples share.
//! - `stale`: a guard against running another problem's `explain`.
//! - `case`: a case, and the stored pairs.
//! - `support`: text, files, paths, scratch folders, processes and random numbers.
//! - `reader`: a copy of the submissions' input reader.
//!
//! `../programs` holds the sources that are compiled while the tests run.

mod case;
pub mod checks;
pub mod explainer;
pub mod judge;
mod problems;
#[clippy::msrv = "1.56"] // It has the text of a main.rs.
mod reader;
pub mod stale;
pub mod support;

pub use case::Case;
pub use judge::problem::Problem;
pub use problems::{ball_sim, maze_rooms, table_rotate};
pub use reader::Input;
pub use support::{random::Random, scratch::Scratch};
