//! Judges this crate's binary, or the command in `SOLUTION`.

#[test]
fn judge() -> std::process::ExitCode {
    common::judge::main("maze-rooms", "maze-rooms", &common::maze_rooms::cases())
}
