//! What the other modules build on: files, the workspace's paths, processes, random numbers,
//! scratch folders, text, and a guard against a stale `explain`.

pub mod files;
pub mod paths;
pub mod process;
pub mod random;
pub mod scratch;
pub mod stale;
pub mod text;
