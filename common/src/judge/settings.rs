//! What the user asked of the local judge, through environment variables.

use crate::support::paths;
use std::env;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone)]
pub struct Settings {
    /// `SOLUTION`: a source file or a command.
    pub solution: Option<String>,
    /// `TIME_LIMIT`: the time on the clock that a case may take.
    pub time_limit: Option<Duration>,
    /// `CASE`: the only case to try, or a pattern of names.
    pub case: Option<String>,
    /// Where the pairs are stored, and where failures are saved, in a folder for each problem.
    pub testdata: PathBuf,
    pub saved: PathBuf,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            solution: None,
            time_limit: None,
            case: None,
            testdata: paths::root().join("testdata"),
            saved: paths::target().join("judge"),
        }
    }
}

impl Settings {
    pub(super) fn from_environment() -> Result<Settings, String> {
        // A blank value counts as none. cmd.exe's `set X=1 && ...` leaves a blank after the value.
        let get = |name: &str| {
            let value = env::var_os(name)?.to_string_lossy().trim().to_string();
            (!value.is_empty()).then_some(value)
        };
        let time_limit = get("TIME_LIMIT").map(|text| duration(&text)).transpose()?;
        Ok(Settings {
            solution: get("SOLUTION"),
            time_limit,
            case: get("CASE"),
            ..Settings::default()
        })
    }

    /// What a report calls the program. It names the variable, for those who left it set.
    pub(super) fn title(&self, problem: &str) -> String {
        let main = format!("{problem}/src/main.rs");
        self.solution.as_ref().map_or(main, |value| format!("SOLUTION={value}"))
    }

    /// The cases that `CASE` leaves. `NAME` also picks `NAME.1` and so on, the parts of a case.
    pub(crate) fn select<T>(&self, mut cases: Vec<T>, name: fn(&T) -> &str) -> Vec<T> {
        let Some(wanted) = &self.case else { return cases };
        let parts = format!("{wanted}.*");
        if cases.iter().any(|case| name(case) == wanted) {
            cases.retain(|case| name(case) == wanted);
        } else {
            cases.retain(|case| fits(wanted, name(case)) || fits(&parts, name(case)));
        }
        cases
    }

    /// The message for a `CASE` that leaves none.
    pub(crate) fn no_such_case(&self) -> String {
        let wanted = self.case.as_deref().unwrap_or_default();
        format!(
            "CASE={wanted}: no such case; give a name or a pattern such as 'sample-*', or unset it"
        )
    }
}

/// Whether a name fits a pattern, in which `*` is any text and `?` any one character.
fn fits(pattern: &str, name: &str) -> bool {
    let mut wanted = pattern.chars();
    let mut found = name.chars();
    match (wanted.next(), found.next()) {
        (Some('*'), first) => {
            fits(wanted.as_str(), name) || (first.is_some() && fits(pattern, found.as_str()))
        }
        (Some(sign), Some(letter)) if sign == letter || sign == '?' => {
            fits(wanted.as_str(), found.as_str())
        }
        (sign, letter) => sign.is_none() && letter.is_none(),
    }
}

fn duration(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or(format!("TIME_LIMIT must be seconds, not {text:?}"))
}
