//! Judges this crate's binary, or the command in `SOLUTION`.

#[test]
fn judge() -> std::process::ExitCode {
    common::judge::main("ball-sim", "ball-sim", &common::ball_sim::cases())
}
