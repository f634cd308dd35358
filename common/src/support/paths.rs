//! Finds every path at run time. Cargo does not rebuild a checkout that was copied or renamed, so
//! a path that `env!` or rstest's `#[files]` compiled in may lead to the old folder.

use std::env;
use std::path::PathBuf;

/// The workspace's top folder, which holds every crate.
pub fn root() -> PathBuf {
    let mut folder = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("run this with cargo"));
    folder.pop();
    folder
}

/// The folder of the binaries, such as `target/debug`. Where a test program lies depends on Cargo's
/// version and settings, but Cargo always puts this folder on the search path for libraries.
/// It is the first there with an `examples` folder, which Cargo makes even if it stays empty.
pub(crate) fn profile() -> PathBuf {
    let variable = match env::consts::OS {
        "windows" => "PATH",
        "macos" => "DYLD_FALLBACK_LIBRARY_PATH",
        _ => "LD_LIBRARY_PATH",
    };
    let search_path = env::var_os(variable).unwrap_or_default();
    let mut folders = env::split_paths(&search_path);
    folders.find(|folder| folder.join("examples").is_dir()).expect("run this with cargo")
}

/// Cargo's target folder, wherever it was told to put that.
pub fn target() -> PathBuf {
    profile().parent().unwrap().to_path_buf()
}
