//! What tools and programs find in their environment.

use std::env;
use std::process::Command;

pub struct Environment<'a> {
    pub added: &'a [(&'a str, &'a str)],
    /// Which of the user's variables are left out, by their names in upper case.
    pub is_dropped: fn(&str) -> bool,
}

/// A command may need the user's variables, so it loses only those that change how it prints.
pub const FOR_A_COMMAND: Environment = Environment { added: &[], is_dropped: changes_printing };

pub const FOR_A_SOURCE_FILE: Environment = Environment {
    added: &[("ONLINE_JUDGE", "1"), ("PYTHONUTF8", "1")],
    is_dropped: |name| changes_printing(name) || tunes_a_language(name),
};

impl Environment<'_> {
    pub fn apply(&self, command: &mut Command) {
        for (name, _) in env::vars_os() {
            if (self.is_dropped)(&name.to_string_lossy().to_uppercase()) {
                command.env_remove(name);
            }
        }
        command.envs(self.added.iter().copied());
    }
}

fn changes_printing(name: &str) -> bool {
    ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHONUNBUFFERED"].contains(&name)
}

/// Those that only say where things are installed stay.
fn tunes_a_language(name: &str) -> bool {
    let starts = ["PYTHON", "NODE_", "JAVA_TOOL_", "_JAVA_", "JDK_JAVA", "RUST_", "MALLOC"];
    let is_a_place = ["PYTHONHOME", "PYTHONPATH", "NODE_PATH"].contains(&name);
    starts.iter().any(|start| name.starts_with(start)) && !is_a_place
}
