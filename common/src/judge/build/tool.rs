//! Finds a language's compiler or interpreter.

use super::{command, environment::FOR_A_SOURCE_FILE};
use crate::judge::language::Row;
use crate::support::paths::root;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A program, with the arguments that `CC` or `CXX` gave it.
#[derive(Clone)]
pub struct Tool {
    pub path: PathBuf,
    arguments: Vec<String>,
}

impl Tool {
    /// The tool that the language's variable names, or else the first on the PATH that works.
    /// Windows and macOS have stand-ins that only fail.
    pub fn find(language: &Row) -> Result<Tool, String> {
        if let Some(variable) = language.variable {
            let line = env::var(variable).unwrap_or_default();
            if !line.trim().is_empty() {
                let mut arguments = command::words(line.trim())?;
                let path = command::program(Path::new(&arguments.remove(0)));
                let tool = Tool { path, arguments }.probed(language);
                return tool
                    .ok_or(format!("{variable}={line} is no working compiler; mend or unset it"));
            }
        }
        let paths = language.tools.iter().flat_map(|name| on_path(name));
        let mut tools = paths.map(|path| Tool { path, arguments: Vec::new() });
        let names = language.tools.join(" or ");
        let missing = format!("found no working {names} on the PATH; install {}", language.install);
        tools.find_map(|tool| tool.probed(language)).ok_or(missing)
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).stdin(Stdio::null());
        FOR_A_SOURCE_FILE.apply(&mut command);
        command
    }

    /// The tool if it works, or the real one if it is a launcher.
    fn probed(self, language: &Row) -> Option<Tool> {
        let done = self.command().args(language.probe).current_dir(root()).output().ok()?;
        let real = PathBuf::from(String::from_utf8_lossy(&done.stdout).trim());
        let path = if real.is_file() { real } else { self.path };
        done.status.success().then_some(Tool { path, ..self })
    }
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
