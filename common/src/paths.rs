//! Finds every path at run time. Cargo does not rebuild a checkout that was copied or renamed, so
//! a path that `env!` or rstest's `#[files]` compiled in may lead to the old folder.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs, io};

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

pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(cannot("read", path))
}

/// Writes a file, and makes its folder if need be.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), String> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(path, content))
        .map_err(cannot("write", path))
}

/// What a folder holds, in order of name, less the hidden files.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(cannot("read", folder))? {
        let entry = entry.map_err(cannot("read", folder))?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

/// Turns an error into a message that names the path.
pub fn cannot<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> String + 'a {
    move |error| format!("cannot {verb} {}: {error}", path.display())
}

/// Fails the test with the error's own words.
#[track_caller]
pub fn or_fail<T>(result: Result<T, String>) -> T {
    match result {
        Ok(value) => value,
        Err(message) => panic!("{message}"),
    }
}

/// The text of one of the workspace's own files.
#[track_caller]
pub fn text_of(path: impl AsRef<Path>) -> String {
    crate::text::decode(&or_fail(read(&root().join(path))))
}
