//! The local judge. Data goes one way, and each part uses only those before it:
//!
//! - `language`, `plan`, `form` and `problem` are plain data.
//! - `settings` is what the user asked for.
//! - `build` turns a source file, a command or a crate's binary into a program.
//! - `run` tries a program on cases, and gives each attempt a verdict.
//! - `detect` finds out which of the problem's forms a program speaks.
//! - `report` tells the user.
//! - `trial` takes a problem through all of these, and `pair_tests` does so a pair at a time.

pub(crate) mod build;
mod detect;
pub(crate) mod form;
pub(crate) mod language;
mod pair_tests;
pub(crate) mod plan;
pub(crate) mod problem;
pub(crate) mod report;
pub(crate) mod run;
mod settings;
mod trial;

pub use crate::released::judge::*;
pub use pair_tests::{check, check_all, PairTests};
pub use settings::Settings;
