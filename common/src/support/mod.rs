//! What the other modules build on.

pub mod files;
pub mod paths;
pub mod process;
pub mod random;
pub(crate) mod scratch;
pub mod text;
