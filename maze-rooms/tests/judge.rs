//! The local judge alone, on this crate's `main.rs` or on what `SOLUTION` names.

#[test]
fn judge() -> std::process::ExitCode {
    common::maze_rooms::problem().judge()
}
