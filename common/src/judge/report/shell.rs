//! Writes commands that the user can paste, for a POSIX shell or for PowerShell.

use crate::judge::Settings;
use crate::support::paths::root;
use std::env;
use std::path::Path;

#[derive(Clone, Copy)]
pub enum Shell {
    Posix,
    PowerShell,
}

impl Shell {
    /// Git Bash and MSYS2 set `MSYSTEM`.
    pub fn usual() -> Shell {
        if cfg!(windows) && env::var_os("MSYSTEM").is_none() {
            return Shell::PowerShell;
        }
        Shell::Posix
    }

    pub fn explain(self, problem: &str, input: &str) -> String {
        let (cargo, input) =
            (format!("cargo run -p {problem} --example explain"), self.quote(input));
        match self {
            Shell::Posix => format!("{cargo} < {input}"),
            Shell::PowerShell => {
                format!("Get-Content -LiteralPath {input} | {cargo} --target-dir target/{problem}")
            }
        }
    }

    /// Runs the local judge as `settings` did, on one case.
    pub fn rerun(self, problem: &str, settings: &Settings, case: &str) -> String {
        let seconds = settings.time_limit.map(|limit| limit.as_secs_f64().to_string());
        let variables = [
            ("SOLUTION", settings.solution.as_deref()),
            ("TIME_LIMIT", seconds.as_deref()),
            ("CASE", Some(case)),
        ];
        let set = |(name, value): (&str, Option<&str>)| match self {
            Shell::Posix => Some(format!("{name}={} ", self.quote(value?))),
            Shell::PowerShell => Some(format!("$env:{name} = {}; ", self.quote(value?))),
        };
        let start: String = variables.into_iter().filter_map(set).collect();
        let end = if matches!(self, Shell::PowerShell) { "; $env:CASE = $null" } else { "" };
        format!("{start}cargo test -p {problem} --test judge{end}")
    }

    fn quote(self, text: &str) -> String {
        let is_plain = text.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
        match self {
            Shell::Posix if is_plain => text.to_string(),
            Shell::Posix => format!("'{}'", text.replace('\'', r"'\''")),
            Shell::PowerShell => format!("'{}'", text.replace('\'', "''")),
        }
    }
}

/// A path from the workspace's top, unless the user's shell is known to stand elsewhere.
pub fn as_typed(path: &Path) -> String {
    let is_at_top = env::var_os("PWD").is_none_or(|folder| Path::new(&folder) == root());
    path.strip_prefix(root()).ok().filter(|_| is_at_top).unwrap_or(path).display().to_string()
}
