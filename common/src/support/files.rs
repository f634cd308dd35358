//! Reads, writes and lists files, with errors that name the path.

use super::{paths::root, text};
use std::path::{Path, PathBuf};
use std::{fs, io};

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
    text::decode(&or_fail(read(&root().join(path))))
}
