//! Finds a language's compiler or interpreter.

use super::{command, environment::FOR_A_SOURCE_FILE};
use crate::judge::language::Row;
use crate::support::paths::root;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A program, with the arguments that `CC` or `CXX` gave it.
pub struct Tool {
    pub path: PathBuf,
    arguments: Vec<String>,
    /// What a C or C++ compiler defines, which tells its make and its system.
    macros: String,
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
                let tool = Tool::probe(path, arguments, language);
                return tool
                    .ok_or(format!("{variable}={line} is no working compiler; mend or unset it"));
            }
        }
        let mut paths = language.tools.iter().flat_map(|name| on_path(name));
        let names = language.tools.join(" or ");
        let missing = format!("found no working {names} on the PATH; install {}", language.install);
        paths.find_map(|path| Tool::probe(path, Vec::new(), language)).ok_or(missing)
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).stdin(Stdio::null());
        FOR_A_SOURCE_FILE.apply(&mut command);
        command
    }

    /// What this compiler needs in order to build as the judges' GCC does.
    pub fn flags(&self) -> String {
        let needs = [
            ("#define __MINGW32__ ", "-static"), // Or it loads any libstdc++ that the PATH has.
            ("#define __clang__ ", "-Wno-error=c++11-narrowing"),
        ];
        let needed = needs.iter().filter(|(sign, _)| self.macros.contains(sign));
        needed.flat_map(|(_, flag)| [flag, " "]).collect()
    }

    pub fn has_a_narrow_long(&self) -> bool {
        self.macros.contains("#define __SIZEOF_LONG__ 4")
    }

    /// The tool if it works, or the real one if it is a launcher.
    fn probe(path: PathBuf, arguments: Vec<String>, language: &Row) -> Option<Tool> {
        let tool = Tool { path, arguments, macros: String::new() };
        let real = PathBuf::from(tool.printed(language.probe)?.trim());
        let macros = language.variable.and_then(|_| tool.printed(&["-dM", "-E", "-x", "c", "-"]));
        let path = if real.is_file() { real } else { tool.path };
        Some(Tool { path, macros: macros.unwrap_or_default(), ..tool })
    }

    fn printed(&self, arguments: &[&str]) -> Option<String> {
        let done = self.command().args(arguments).current_dir(root()).output().ok()?;
        done.status.success().then(|| String::from_utf8_lossy(&done.stdout).into_owned())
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
