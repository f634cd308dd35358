//! Each pair in `testdata` is a test of the real binary.

use common::{judge, Case};
use std::path::PathBuf;

#[rstest::rstest]
fn pair(
    #[base_dir = "../testdata/table-rotate"]
    #[files("*.in")]
    input: PathBuf,
) {
    judge::check(env!("CARGO_BIN_EXE_table-rotate"), &Case::read(&input));
}
