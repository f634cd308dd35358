//! Each pair in `testdata` is a test of the real binary.

use common::{judge, Case};
use std::path::PathBuf;

#[rstest::rstest]
fn pair(
    #[base_dir = "../testdata/maze-rooms"]
    #[files("*.in")]
    input: PathBuf,
) {
    judge::check(env!("CARGO_BIN_EXE_maze-rooms"), &Case::read(&input));
}
