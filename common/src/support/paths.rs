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

/// The workspace's top folder.
pub fn root() -> PathBuf {
    ROOT.clone().expect("found no folder with `common` and `testdata`; run this through cargo")
}

/// Whether the workspace has a crate of this name.
pub fn is_crate(name: &str) -> bool {
    ROOT.as_ref().is_some_and(|root| root.join(name).join("src/main.rs").is_file())
}

/// The folder above `TARGET/PROFILE/deps/THIS_PROGRAM`, so wherever Cargo was told to build.
pub fn target() -> PathBuf {
    above_this_program(3)
}

/// Where a crate's binary is now, given its name or an earlier path. Other programs stay put.
pub fn binary(program: impl AsRef<Path>) -> PathBuf {
    let name = program.as_ref().file_stem().unwrap_or_default().to_string_lossy();
    if !is_crate(&name) {
        return program.as_ref().to_path_buf();
    }
    match env::var_os(format!("CARGO_BIN_EXE_{name}")) {
        Some(path) => path.into(),
        None => above_this_program(2).join(format!("{name}{}", env::consts::EXE_SUFFIX)),
    }
}

fn above_this_program(levels: usize) -> PathBuf {
    let program = env::current_exe().expect("cannot find the running program");
    program.ancestors().nth(levels).expect("run this from Cargo's target folder").to_path_buf()
}
