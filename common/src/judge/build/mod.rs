//! Turns what `SOLUTION` names into a program that is ready to run.

pub mod command;
pub mod environment;
pub mod java;
pub mod launch;
pub mod source;
mod tool;

use super::form::{Form, Limits};
use super::{language::Language, problem::Checker};
use crate::support::paths::{self, root};
use crate::support::{files, process::PATIENCE, text};
use crate::Case;
use launch::Stack;
use source::{Build, Source};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

/// The comment above the input reader in each of our `main.rs` files.
pub const READER_MARKER: &str = "// ---- Input and main";

pub enum Solution {
    Ours(PathBuf),
    Command(Vec<String>),
    File(Arc<Source>),
}

pub struct Program {
    pub words: Vec<PathBuf>,
    pub pack_words: Option<Vec<PathBuf>>,
    pub kind: Kind,
    pub is_function: bool,
    pub limits: Limits,
    /// `TIME_LIMIT`.
    pub time_limit: Option<Duration>,
    pub checker: Option<Checker>,
}

pub enum Kind {
    /// Held to exact bytes and a silent stderr.
    Ours,
    /// In a language that we cannot know, so the limits only bring warnings.
    Command,
    /// Held to the limits.
    Source { source: Arc<Source>, build: Arc<Build>, stack: Stack },
}

/// Why a solution could not be tried.
#[derive(Clone)]
pub enum Obstacle {
    /// What the compiler said, and two likely causes.
    CompileError {
        said: String,
        is_garbled: bool,
        is_lone_function: bool,
    },
    /// The file builds, but not with the driver.
    Uncallable {
        said: String,
        language: Language,
    },
    CannotStart(String),
    Other(String),
}

impl From<String> for Obstacle {
    fn from(message: String) -> Obstacle {
        Obstacle::Other(message)
    }
}

impl Solution {
    /// A crate's `main.rs`, ours too. The tests that use it at the same time share its builds.
    pub fn in_crate(name: &str) -> Result<Solution, String> {
        static IN_USE: Mutex<BTreeMap<String, Weak<Source>>> = Mutex::new(BTreeMap::new());
        let mut in_use = IN_USE.lock().unwrap();
        let source = match in_use.get(name).and_then(Weak::upgrade) {
            Some(source) => source,
            None => Source::read(&root().join(name).join("src/main.rs"), Language::Rust)?.into(),
        };
        in_use.insert(name.to_string(), Arc::downgrade(&source));
        Ok(Solution::File(source))
    }

    /// The ways to take the value of `SOLUTION`, the likeliest first.
    pub fn named(line: &str) -> Result<Vec<Solution>, String> {
        let words = command::words(line)?;
        let file = root().join(&words[0]);
        let Some(language) = Language::of(&file).filter(|_| words.len() == 1) else {
            return Ok(vec![Solution::Command(words)]);
        };
        let source = Source::read(&file, language)?;
        // A script that names its own interpreter may need that, or the files beside it.
        let script = source.text.starts_with("#!/").then_some(Solution::Command(words));
        Ok([Solution::File(source.into())].into_iter().chain(script).collect())
    }

    /// The text of the source file, or of those among a command's words.
    pub fn text(&self) -> String {
        match self {
            Solution::Ours(_) => String::new(),
            Solution::File(source) => source.text.clone(),
            Solution::Command(words) => {
                let paths = words.iter().map(|word| root().join(word));
                let sources = paths.filter(|path| Language::of(path).is_some());
                let contents = sources.filter_map(|path| files::read(&path).ok());
                contents.map(|bytes| text::decode(&bytes)).collect()
            }
        }
    }

    pub fn program(&self, form: &Form, time_limit: Option<Duration>) -> Result<Program, Obstacle> {
        let native = |words: Vec<PathBuf>, kind: Kind| {
            let limits = (form.limits)(Language::Rust);
            Ok(Program {
                words,
                pack_words: None,
                kind,
                is_function: false,
                limits,
                time_limit,
                checker: None,
            })
        };
        match self {
            Solution::Ours(binary) => native(vec![binary.clone()], Kind::Ours),
            Solution::Command(words) => {
                let mut words: Vec<PathBuf> = words.iter().map(PathBuf::from).collect();
                words[0] = command::program(&words[0]);
                native(words, Kind::Command)
            }
            Solution::File(source) => {
                let build = source.build(form)?;
                let limits = (form.limits)(source.language);
                let stack = Stack::of(source.language, form);
                let words = launch::words(source, &build, form, stack);
                let pack_words = launch::pack_words(source, form, &words);
                let kind = Kind::Source { source: Arc::clone(source), build, stack };
                Ok(Program {
                    words,
                    pack_words,
                    kind,
                    is_function: form.is_function,
                    limits,
                    time_limit,
                    checker: None,
                })
            }
        }
    }
}

impl Program {
    /// Our `binary`: a crate's name, or a path.
    pub fn ours(binary: impl AsRef<Path>) -> Program {
        Program {
            words: vec![paths::binary(binary)],
            pack_words: None,
            kind: Kind::Ours,
            is_function: false,
            limits: Limits::default(),
            time_limit: Some(PATIENCE),
            checker: None,
        }
    }

    /// The limits that can fail this program. `TIME_LIMIT` replaces the one on CPU time.
    pub fn binding_limits(&self) -> Limits {
        let seconds = self.limits.seconds.filter(|_| self.time_limit.is_none());
        match self.kind {
            Kind::Source { .. } => Limits { seconds, ..self.limits },
            _ => Limits::default(),
        }
    }

    /// The case as the program must get it, perhaps in parts. Our binaries read every form.
    pub fn restate(&self, form: &Form, case: &Case) -> Vec<Case> {
        let parts = match self.kind {
            Kind::Ours => None,
            _ => (form.restate)(case),
        };
        parts.unwrap_or_else(|| vec![case.clone()])
    }

    pub fn source(&self) -> Option<&Source> {
        match &self.kind {
            Kind::Source { source, .. } => Some(source),
            _ => None,
        }
    }
}
