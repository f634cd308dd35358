//! Tools that know nothing of the problems or of judging.

pub mod files;
pub mod paths;
pub mod process;
pub mod random;
pub mod scratch;
pub mod stale;
pub mod text;
