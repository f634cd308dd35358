//! Test fixtures. No submission uses them. Each module uses only those listed below it.
//!
//! - `released`: paths and signatures that users' programs may call, and that the rest does not.
//! - `problems`: for each problem its input, brute force, reference, cases and limits.
//! - `checks`: what every binary and every `explain` example must do.
//! - `judge`: the local judge, which builds a solution, runs it, and reports a verdict.
//! - `explainer`: what the `explain` examples share.
//! - `case`: a case, and the stored pairs.
//! - `support`: text, files, paths, scratch folders, processes and random numbers.
//! - `reader`: a copy of the submissions' input reader.
//!
//! `../programs` holds the sources that are compiled while the tests run.

#[doc(hidden)] // For our own tests.
pub mod case;
pub mod checks;
pub mod explainer;
pub mod judge;
pub mod problems;
#[clippy::msrv = "1.56"] // It has the text of a main.rs.
mod reader;
mod released;
#[doc(hidden)] // For our own tests.
pub mod support;

pub use case::{stored, Case};
pub use checks::{
    binary::{assert_answers, Binary},
    explain, rules,
};
pub use judge::problem::Problem;
pub use problems::{ball_sim, maze_rooms, table_rotate};
pub use reader::Input as Reader;
pub use released::{pairs, paths, process, random, stale, text};
pub use support::{paths::root, random::Random, scratch::Scratch};
