//! Writes commands that the user can paste, for a POSIX shell or for PowerShell.

use crate::judge::Settings;
use crate::support::paths::{self, root};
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
        let cargo = format!("cargo run -p {problem} --example explain");
        // Only a relative `input` shows that the shell stands at the workspace's top.
        let target = match Path::new(input).is_absolute() {
            true => self.quote(&paths::target().join(problem).display().to_string()),
            false => format!("target/{problem}"),
        };
        let input = self.quote(input);
        match self {
            Shell::Posix => format!("{cargo} < {input}"),
            Shell::PowerShell => {
                format!("Get-Content -LiteralPath {input} | {cargo} --target-dir {target}")
            }
        }
    }

    /// Runs the local judge as `settings` did, on one case, and leaves no variable set.
    pub fn rerun(
        self,
        problem: &str,
        settings: &Settings,
        compiler: Option<(&str, String)>,
        case: &str,
    ) -> String {
        // A pair's test judges `main.rs` even while `SOLUTION` is set, so its rerun blanks that.
        let solution = settings.solution.as_deref().or(env::var_os("SOLUTION").map(|_| ""));
        let seconds = settings.time_limit.map(|limit| limit.as_secs_f64().to_string());
        let mut variables = vec![("SOLUTION", solution), ("TIME_LIMIT", seconds.as_deref())];
        variables.extend(compiler.as_ref().map(|(name, line)| (*name, Some(line.as_str()))));
        variables.push(("CASE", Some(case)));
        // In an added problem, the file `judge` holds the tests of the pairs as well.
        let mut line = format!("cargo test -p {problem} --test judge -- --exact judge");
        for (name, value) in variables.into_iter().rev() {
            let Some(value) = value.map(|value| self.quote(value)) else { continue };
            line = match self {
                Shell::Posix => format!("{name}={value} {line}"),
                Shell::PowerShell => format!("$env:{name} = {value}; {line}; $env:{name} = $null"),
            };
        }
        line
    }

    fn quote(self, text: &str) -> String {
        let is_plain = text.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
        match self {
            Shell::Posix if is_plain => text.to_string(),
            Shell::Posix => format!("'{}'", text.replace('\'', r"'\''")),
            Shell::PowerShell => {
                // A curly quote ends a string too, and any quote is escaped by writing it twice.
                let times = |c: char| 1 + usize::from("'‘’‚‛".contains(c));
                format!("'{}'", String::from_iter(text.chars().flat_map(|c| vec![c; times(c)])))
            }
        }
    }
}

/// A path from the workspace's top if the user's shell is known to stand there, or else in full.
pub fn as_typed(path: &Path) -> String {
    // PowerShell does not keep `PWD`, so there any value is that of the shell that started it.
    let folder = env::var_os("PWD").filter(|_| matches!(Shell::usual(), Shell::Posix));
    let is_at_top = folder.is_some_and(|folder| Path::new(&folder) == root());
    path.strip_prefix(root()).ok().filter(|_| is_at_top).unwrap_or(path).display().to_string()
}
