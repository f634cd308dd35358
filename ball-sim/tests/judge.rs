//! The local judge, on this crate's binary or on what `SOLUTION` names.

use common::problems::ball_sim::{cases, FORMS};

#[test]
fn judge() -> std::process::ExitCode {
    common::judge::run("ball-sim", &cases(), &FORMS)
}
