//! Each pair in `testdata` is a test of `main.rs`. Cargo goes by name, so these run first.

common::pair_tests!("table-rotate", common::table_rotate::problem());
