//! What the user asked of the local judge, through environment variables.

use crate::{support::paths, Case};
use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

pub struct Settings {
    /// `SOLUTION`: a source file or a command.
    pub solution: Option<String>,
    /// `TIME_LIMIT`: the time on the clock that a case may take.
    pub time_limit: Option<Duration>,
    /// `CASE`: the only case to try.
    pub case: Option<String>,
    /// Where failures are saved, in a folder for each problem.
    pub saved: PathBuf,
    pub shows_progress: bool,
}

impl Settings {
    pub fn from_environment() -> Result<Settings, String> {
        let get = |name: &str| Some(env::var_os(name)?.to_string_lossy().into_owned());
        Ok(Settings { shows_progress: io::stderr().is_terminal(), ..Settings::from(get)? })
    }

    /// A blank value counts as none. cmd.exe's `set X=1 && ...` leaves a blank after the value.
    pub fn from(variable: impl Fn(&str) -> Option<String>) -> Result<Settings, String> {
        let get = |name: &str| Some(variable(name)?.trim().to_string()).filter(|v| !v.is_empty());
        Ok(Settings {
            solution: get("SOLUTION"),
            time_limit: get("TIME_LIMIT").map(|text| duration(&text)).transpose()?,
            case: get("CASE"),
            saved: paths::target().join("judge"),
            shows_progress: false,
        })
    }

    /// What a report calls the program. It names the variable, for those who left it set.
    pub fn title(&self, problem: &str) -> String {
        self.solution.as_ref().map_or(problem.to_string(), |value| format!("SOLUTION={value}"))
    }

    /// The cases that `CASE` leaves. `NAME` also picks `NAME.1` and so on, the parts of a case.
    pub fn choose(&self, mut cases: Vec<Case>) -> Result<Vec<Case>, String> {
        let Some(wanted) = &self.case else { return Ok(cases) };
        let first = cases.first().map_or(String::new(), |case| case.name.clone());
        let is_exact = cases.iter().any(|case| case.name == *wanted);
        let part = format!("{wanted}.");
        cases.retain(
            |case| if is_exact { case.name == *wanted } else { case.name.starts_with(&part) },
        );
        if cases.is_empty() {
            return Err(format!(
                "CASE={wanted}: no such case; give a name such as {first}, or unset CASE"
            ));
        }
        Ok(cases)
    }
}

fn duration(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or(format!("TIME_LIMIT must be seconds, not {text:?}"))
}
