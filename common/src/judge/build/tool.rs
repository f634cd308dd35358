//! Finds a language's compiler or interpreter.

use super::source::ENVIRONMENT;
use crate::judge::language::Row;
use crate::support::paths;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The first tool on the PATH that works. Windows and macOS have stand-ins that only fail.
pub fn find(language: &Row) -> Result<PathBuf, String> {
    let probe = |tool: PathBuf| {
        let mut command = Command::new(&tool);
        command.args(language.probe).envs(ENVIRONMENT).stdin(Stdio::null());
        let done = command.current_dir(paths::root()).output().ok()?;
        let real = PathBuf::from(String::from_utf8_lossy(&done.stdout).trim());
        done.status.success().then(|| if real.is_file() { real } else { tool })
    };
    let tool = language.tools.iter().flat_map(|name| on_path(name)).find_map(probe);
    let (names, install) = (language.tools.join(" or "), language.install);
    tool.ok_or(format!("found no working {names} on the PATH; install {install}"))
}

/// Every program of this name on the PATH, in order.
fn on_path(name: &str) -> Vec<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd", ".bat"] } else { &[""] };
    let folders: Vec<PathBuf> =
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let in_folder = |folder: &Path| -> Vec<PathBuf> {
        endings.iter().map(|ending| folder.join(format!("{name}{ending}"))).collect()
    };
    // Not `is_file`, which fails on the links by which the Microsoft Store installs Python.
    let files = folders.iter().flat_map(|folder| in_folder(folder));
    files.filter(|file| file.symlink_metadata().is_ok()).collect()
}
