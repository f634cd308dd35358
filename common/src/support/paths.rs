//! Finds every path at run time. Cargo does not rebuild a checkout that was copied or renamed, so
//! a path that `env!` or rstest's `#[files]` compiled in may lead to the old folder.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

static ROOT: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let manifest = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let starts = [manifest, env::current_dir().ok(), env::current_exe().ok()];
    let mut folders = starts.iter().flatten().flat_map(|start| start.ancestors());
    let is_root = |top: &&Path| top.join("common").is_dir() && top.join("testdata").is_dir();
    folders.find(is_root).map(Path::to_path_buf)
});

/// The folder of the binaries, such as `target/debug`. Where a test program lies depends on Cargo's
/// version and settings, but Cargo always puts this folder on the search path for libraries.
static PROFILE: LazyLock<PathBuf> = LazyLock::new(|| {
    let variable = match env::consts::OS {
        "windows" => "PATH",
        "macos" => "DYLD_FALLBACK_LIBRARY_PATH",
        _ => "LD_LIBRARY_PATH",
    };
    let search_path = env::var_os(variable).unwrap_or_default();
    let program = env::current_exe().expect("cannot find the running program");
    let above_program = program.ancestors().map(Path::to_path_buf);
    let mut folders = env::split_paths(&search_path).chain(above_program);
    let profile = folders.find(|folder| folder.join(".cargo-lock").is_file());
    let usual = program.ancestors().nth(2).map(Path::to_path_buf);
    profile.or(usual).expect("run this through cargo")
});

/// The workspace's top folder.
pub fn root() -> PathBuf {
    ROOT.clone().expect("found no folder with `common` and `testdata`; run this through cargo")
}

/// Whether the workspace has a crate of this name.
pub fn is_crate(name: &str) -> bool {
    ROOT.as_ref().is_some_and(|root| root.join(name).join("src/main.rs").is_file())
}

/// Cargo's target folder, wherever it was told to put that.
pub fn target() -> PathBuf {
    PROFILE.parent().expect("run this through cargo").to_path_buf()
}

/// Where a crate's binary is now, given its name or an earlier path. Other programs stay put.
pub fn binary(program: impl AsRef<Path>) -> PathBuf {
    let name = program.as_ref().file_stem().unwrap_or_default().to_string_lossy();
    if !is_crate(&name) {
        return program.as_ref().to_path_buf();
    }
    match env::var_os(format!("CARGO_BIN_EXE_{name}")) {
        Some(path) => path.into(),
        None => PROFILE.join(format!("{name}{}", env::consts::EXE_SUFFIX)),
    }
}
