//! Finds what `SOLUTION` names, and builds it if it is a source file.

pub mod command;
pub(super) mod filling;
mod function;
pub mod inspection;
mod java;
pub mod launch;
mod leniency;
pub mod places;
mod refusal;
pub mod source;
mod tokens;
pub mod tool;
pub(super) mod variable_arrays;
mod versions;

use super::Language;
use crate::support::{files, paths::root, text};
use places::Finding;
use source::Source;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex, Weak};

/// The comment above the input reader in each of our `main.rs` files.
pub const READER_MARKER: &str = "// ---- Input and main";

pub enum Solution {
    Command(Vec<String>),
    File(Arc<Source>),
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
}
