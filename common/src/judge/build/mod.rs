//! Turns what `SOLUTION` names into a program that is ready to run.

pub mod command;
mod function;
pub mod inspection;
mod java;
pub mod launch;
mod leniency;
pub mod places;
pub mod source;
mod tokens;
pub mod tool;
mod versions;

use super::language::Language;
use super::problem::{Checker, Problem};
use super::{Form, Limits};
use crate::support::{files, paths::root, text};
use crate::Case;
use launch::Stack;
use places::Finding;
use source::{Build, Source};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

/// The comment above the input reader in each of our `main.rs` files.
pub const READER_MARKER: &str = "// ---- Input and main";

pub enum Solution {
    Command(Vec<String>),
    File(Arc<Source>),
}

pub struct Program {
    pub(super) words: Vec<PathBuf>,
    pub(super) kind: Kind,
    pub(super) form: Form,
    pub(super) limits: Limits,
    /// `TIME_LIMIT`.
    pub(super) time_limit: Option<Duration>,
    pub(super) checker: Option<Checker>,
}

pub enum Kind {
    /// In a language that we cannot know, so the limits only bring warnings.
    Command,
    /// Held to the limits.
    Source(Arc<Source>, Arc<Build>),
}

/// Why a solution could not be tried.
#[derive(Clone)]
pub enum Obstacle {
    /// What the compiler said.
    CompileError(String),
    /// The file builds, but this was said of it with the driver.
    Uncallable(String),
    /// The linker cannot place a global array. The compiler's warnings may name it.
    TooLarge(Vec<Finding>),
    CannotStart(String),
    Other(String),
}

impl Obstacle {
    /// The compiler's words, if it is a compile error.
    fn said(&self) -> &str {
        let Obstacle::CompileError(said) = self else { return "" };
        said
    }
}

impl From<String> for Obstacle {
    fn from(message: String) -> Obstacle {
        Obstacle::Other(message)
    }
}

impl Solution {
    /// A crate's `main.rs`. The tests that use it at the same time share its builds.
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

    /// What the value of `SOLUTION` names: a source file if it is one path, or else a command.
    pub fn named(line: &str) -> Result<Solution, String> {
        let words = command::words(line)?;
        let file = root().join(&words[0]);
        Ok(match Language::of(&file).filter(|_| words.len() == 1) {
            Some(language) => Solution::File(Source::read(&file, language)?.into()),
            None => Solution::Command(words),
        })
    }

    pub fn source(&self) -> Option<&Source> {
        let Solution::File(source) = self else { return None };
        Some(source)
    }

    /// The source file without its comments, or the same of those among a command's words.
    pub fn code(&self) -> String {
        let code_in = |word: &String| {
            let text = text::decode(&files::read(&root().join(word)).ok()?);
            Some(tokens::of(&text, Language::of(Path::new(word))?).join(" "))
        };
        match self {
            Solution::File(source) => source.tokens().join(" "),
            Solution::Command(words) => words.iter().filter_map(code_in).collect(),
        }
    }

    pub fn program(
        &self,
        problem: &Problem,
        form: Form,
        time_limit: Option<Duration>,
    ) -> Result<Program, Obstacle> {
        let mut limits = problem.limits(&form, Language::Rust);
        let (words, kind) = match self {
            Solution::Command(words) => {
                let mut words: Vec<PathBuf> = words.iter().map(PathBuf::from).collect();
                words[0] = command::program(&words[0]);
                (words, Kind::Command)
            }
            Solution::File(source) => {
                limits = problem.limits(&form, source.language);
                let stack = Stack::of(source.language, &form, &limits);
                let build = source.build(form, stack)?;
                let words = launch::words(source, &build, &form, stack);
                (words, Kind::Source(Arc::clone(source), build))
            }
        };
        let checker = problem.checker.clone();
        Ok(Program { words, kind, form, limits, time_limit, checker })
    }
}

impl Program {
    /// The limits that can fail this program. `TIME_LIMIT` replaces the one on CPU time.
    pub(super) fn binding_limits(&self) -> Limits {
        let seconds = self.limits.seconds.filter(|_| self.time_limit.is_none());
        self.source().map_or(Limits::default(), |_| Limits { seconds, ..self.limits })
    }

    /// The case as the program must get it, perhaps in parts.
    pub(super) fn restate(&self, case: &Case) -> Vec<Case> {
        (self.form.restate)(case).unwrap_or_else(|| vec![case.clone()])
    }

    pub(super) fn source(&self) -> Option<&Source> {
        let Kind::Source(source, _) = &self.kind else { return None };
        Some(source)
    }

    pub(super) fn is_in(&self, language: Language) -> bool {
        self.source().is_some_and(|source| source.language == language)
    }

    pub(super) fn is_script(&self) -> bool {
        self.source().is_some_and(|source| source.language.is_script())
    }

    /// Whether it is a function, under our driver.
    pub(super) fn is_function(&self) -> bool {
        self.form.is_function && self.source().is_some()
    }

    pub(super) fn stack(&self) -> Option<Stack> {
        Some(Stack::of(self.source()?.language, &self.form, &self.limits))
    }
}
