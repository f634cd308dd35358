//! Finds a language's compiler or interpreter, and keeps the user's settings away from it.

use super::command;
use crate::judge::language::{Language, Row};
use crate::support::{paths::root, scratch::Scratch};
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

/// What a source file and its tools find in their environment. Java needs a UTF-8 locale to open a
/// path with Korean in it, and our hints match only a compiler's English messages.
pub const VARIABLES: [(&str, &str); 4] =
    [("ONLINE_JUDGE", "1"), ("PYTHONUTF8", "1"), ("LC_ALL", "C.UTF-8"), ("LANGUAGE", "en")];
/// With this, Python finds `programs/as-on-boj.py` where the build has put it.
pub const PYTHON_ON_BOJ: (&str, &str) = ("PYTHONPATH", "as-on-boj");

/// A compiler or an interpreter, with the arguments that `CC` or `CXX` gave it.
pub struct Tool {
    pub path: PathBuf,
    arguments: Vec<String>,
    /// What it printed for its language's probe: C's macros, Java's properties, or its own path.
    about: String,
    can_link_statically: OnceLock<bool>,
}

impl Tool {
    /// The tool that the language's variable names, or else the first of its usual ones that works.
    /// Windows and macOS have stand-ins that only fail.
    pub fn find(language: Language) -> Result<Tool, String> {
        if let Some((variable, line)) = language.chosen_compiler() {
            let mut arguments = command::words(&line)?;
            let path = command::program(Path::new(&arguments.remove(0)));
            let tool = Tool::probe(path, arguments, language);
            return tool
                .ok_or(format!("{variable}={line} is no working compiler; mend or unset it"));
        }
        let Row { tools, install, .. } = language.row();
        let tool = tools.iter().find_map(|name| Tool::probe(name.into(), Vec::new(), language));
        tool.ok_or(format!("found no working {} on the PATH; install {install}", tools[0]))
    }

    fn probe(path: PathBuf, arguments: Vec<String>, language: Language) -> Option<Tool> {
        let tool =
            Tool { path, arguments, about: String::new(), can_link_statically: OnceLock::new() };
        let done = tool.command().args(language.row().probe).current_dir(root()).output().ok()?;
        let printed = if language == Language::Java { done.stderr } else { done.stdout };
        let about = String::from_utf8_lossy(&printed).trim().to_string();
        let path = if Path::new(&about).is_file() { about.clone().into() } else { tool.path };
        done.status.success().then_some(Tool { path, about, ..tool })
    }

    /// What follows these `words`, up to the line's end, in the tool's answer to its probe.
    pub fn told(&self, words: &str) -> Option<&str> {
        self.about.split_once(words)?.1.lines().next()
    }

    /// The value of one of a C or C++ compiler's own macros, such as its version.
    pub(super) fn number_of(&self, name: &str) -> Option<u32> {
        self.told(&format!("#define {name} "))?.parse().ok()
    }

    /// What runs a build. The first `java` on the PATH may be older than the JDK that made it.
    pub fn runner(&self) -> PathBuf {
        let Some(home) = self.told("java.home = ").map(Path::new) else { return self.path.clone() };
        let java = home.join("bin/java").with_extension(env::consts::EXE_EXTENSION);
        // Java 8 prints a Korean path in the system's code page, which then names no file here.
        Some(java).filter(|java| java.is_file()).unwrap_or("java".into())
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).stdin(Stdio::null());
        drop_variables(&mut command, tunes_a_language);
        command.envs(VARIABLES);
        command
    }

    /// MinGW always links statically, or its programs would load any libstdc++ that the PATH has.
    pub fn flags(&self) -> Option<&str> {
        self.about.contains("#define __MINGW32__ ").then_some("-static")
    }

    /// Whether a program that it links statically will run. macOS has no static libraries,
    /// nor by default has Fedora, and with some sanitizers Clang links a program that crashes.
    pub fn can_link_statically(&self, language: Language) -> bool {
        let try_it = || {
            let throw = "try { throw 0; } catch (int) {}";
            let needs_its_library = if language == Language::Cpp { throw } else { "" };
            let folder = Scratch::default();
            let file = format!("probe.{}", language.row().extensions[0]);
            folder.write(&file, format!("int main() {{ {needs_its_library} }}"));
            let succeeds = |command: &mut Command| {
                command.current_dir(&folder.0).output().is_ok_and(|done| done.status.success())
            };
            succeeds(self.command().args([&file, "-static", "-o", "probe.exe"]))
                && succeeds(&mut Command::new(folder.0.join("probe.exe")))
        };
        *self.can_link_statically.get_or_init(try_it)
    }

    pub fn is_clang(&self) -> bool {
        self.about.contains("#define __clang__ ")
    }

    pub fn has_a_narrow_long(&self) -> bool {
        self.about.contains("#define __SIZEOF_LONG__ 4")
    }
}

/// Leaves out those of the user's variables whose name, in upper case, `is_dropped`.
pub fn drop_variables(command: &mut Command, is_dropped: fn(&str) -> bool) {
    for (name, _) in env::vars_os() {
        if is_dropped(&name.to_string_lossy().to_uppercase()) {
            command.env_remove(name);
        }
    }
}

/// A command may need the user's variables, so it loses only these.
pub fn changes_printing(name: &str) -> bool {
    ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHONUNBUFFERED"].contains(&name)
}

/// A source file loses these. Those that only say where things are installed stay.
pub fn tunes_a_language(name: &str) -> bool {
    let starts =
        ["PYTHON", "NODE_", "JAVA_TOOL_", "_JAVA_", "JDK_JAVA", "RUST_", "CARGO", "MALLOC"];
    let is_a_place = ["PYTHONHOME", "PYTHONPATH", "NODE_PATH", "CARGO_HOME"].contains(&name);
    changes_printing(name) || (starts.iter().any(|start| name.starts_with(start)) && !is_a_place)
}
