//! The local judge. Data goes one way, and each part uses only those before it:
//!
//! - `stored` tidies a stored pair, and tells whether a driver would misread it.
//! - `language`, `form` and `problem` are plain data.
//! - `settings` is what the user asked for.
//! - `build` finds a command, or builds a source file.
//! - `run` tries a program on cases, and gives each attempt a verdict.
//! - `detect` finds out which of the problem's forms a program speaks.
//! - `report` tells the user.
//! - `trial` takes a problem through all of these, and `entry` is what a crate's tests call.

mod build;
mod detect;
mod entry;
mod form;
mod language;
pub(crate) mod problem;
mod report;
mod run;
mod settings;
mod stored;
mod trial;

pub(crate) use build::READER_MARKER;
pub use entry::PairTests;
pub(crate) use form::{Form, Limits, Site};
pub(crate) use language::Language;
pub use report::shell::Shell;
use run::verdict::Failure;
pub use settings::Settings;
