//! Each pair in `testdata` is a test of `main.rs`. Cargo goes by name, so these run first.

common::pair_tests!("maze-rooms", common::maze_rooms::problem());
