//! The local judge, on this crate's binary or on what `SOLUTION` names.

use common::problems::table_rotate::{cases, FORMS};

#[test]
fn judge() -> std::process::ExitCode {
    common::judge::run("table-rotate", &cases(), &FORMS)
}
