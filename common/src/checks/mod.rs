//! What every binary and every `explain` example must do.

pub mod binary;
pub mod explain;
pub mod rules;
