//! The local judge. Data goes one way, and each part uses only those before it:
//!
//! - `language`, `form` and `problem` are plain data.
//! - `settings` is what the user asked for.
//! - `build` turns a source file, a command or a crate's binary into a program.
//! - `run` tries a program on cases, and gives each attempt a verdict.
//! - `detect` finds out which of the problem's forms a program speaks.
//! - `report` tells the user.
//! - `trial` takes a problem through all of these, and `entry` is what a crate's tests call.

mod build;
mod detect;
mod entry;
mod form;
pub(crate) mod language;
pub(crate) mod problem;
pub(crate) mod report;
pub(crate) mod run;
mod settings;
mod trial;

pub use crate::released::judge::*;
pub use build::Program;
pub(crate) use build::READER_MARKER;
pub use entry::{check, check_all, PairTests};
pub use form::{Form, Limits};
pub use language::{Language, LANGUAGES};
pub use run::verdict::Failure;
pub use settings::Settings;
