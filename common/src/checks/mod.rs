//! What every binary and every `explain` example must do.

mod binary;
pub mod explain;
pub mod rules;

pub use binary::{assert_answers, Binary};
