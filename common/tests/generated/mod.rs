//! For the tests that must not depend on the stored pairs, since users add pairs of their own.

use common::{ball_sim, maze_rooms, table_rotate, Case};

/// A problem's cases, without the stored pairs at their start.
pub fn generated(problem: &str) -> Vec<Case> {
    let mut cases = match problem {
        "ball-sim" => ball_sim::cases(),
        "maze-rooms" => maze_rooms::cases(),
        _ => table_rotate::cases(),
    };
    cases.split_off(common::stored(problem).len())
}
