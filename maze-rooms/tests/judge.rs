//! The local judge, on this crate's binary or on what `SOLUTION` names.

use common::problems::maze_rooms::{cases, FORMS};

#[test]
fn judge() -> std::process::ExitCode {
    common::judge::run("maze-rooms", &cases(), &FORMS)
}
