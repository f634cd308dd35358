//! Judges this crate's binary, or the command in `SOLUTION`.

#[test]
fn judge() -> std::process::ExitCode {
    common::judge::main("table-rotate", "table-rotate", &common::table_rotate::cases())
}
