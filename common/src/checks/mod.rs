//! What every binary and every `explain` example must do.

pub mod binary;
pub mod explain;
pub mod rules;

use std::io::{self, Read, Write};

/// A submission's `run`, or an example's `explain`, called in this process.
pub type Run = fn(Box<dyn Read>, &mut dyn Write) -> io::Result<()>;
