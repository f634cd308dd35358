//! Test fixtures: each problem's references and cases, and the means to try a program on them.

pub mod ball_sim;
pub mod maze_rooms;
pub mod table_rotate;

mod binary;
pub mod explain;
pub mod judge;
pub mod process;
mod random;
pub mod rules;
mod scratch;

pub use {binary::Binary, random::Random, scratch::Scratch};

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// A submission's `run`, or an example's `explain`, called in this process.
pub type Run = fn(Box<dyn Read>, &mut dyn Write) -> io::Result<()>;

/// An input, and the output that is right for it.
#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: String,
    pub answer: String,
}

impl Case {
    /// Reads a `NAME.in` and the `NAME.out` beside it.
    pub fn read(input: &Path) -> Case {
        let read = |path: &Path| {
            fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
        };
        let name = input.file_stem().unwrap().to_string_lossy().into_owned();
        Case { name, input: read(input), answer: read(&input.with_extension("out")) }
    }
}

/// A problem's pairs in `testdata`, the samples first.
pub fn stored(problem: &str) -> Vec<Case> {
    let mut cases: Vec<Case> = fs::read_dir(root().join("testdata").join(problem))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "in"))
        .filter(|path| !path.file_name().unwrap().to_string_lossy().starts_with('.'))
        .map(|path| Case::read(&path))
        .collect();
    cases.sort_by_key(|case| (!case.name.starts_with("sample"), case.name.clone()));
    cases
}

/// The workspace's top folder.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().to_path_buf()
}
