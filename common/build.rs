//! Lists the pairs in `testdata`, so that each can be a named test.
//!
//! rstest's own `#[files]` finds no file in a checkout whose path has brackets in it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // This also rebuilds the tests of any problem that does use `#[files]`.
    println!("cargo::rerun-if-changed=../testdata");
    let mut rules = String::new();
    for problem in names_in(Path::new("../testdata")) {
        let files = names_in(&Path::new("../testdata").join(&problem));
        let mut pairs: Vec<&str> = files.iter().filter_map(|file| pair_name(file)).collect();
        pairs.sort_by_key(|name| !name.starts_with("sample"));
        let mut list = String::new();
        list.extend(pairs.iter().map(|name| format!(", {} = {name:?}", label(name))));
        rules += &format!(
            "({problem:?}, $problem:expr) => {{ $crate::listed_pair_tests!($problem{list}); }};\n"
        );
    }
    let text = format!(
        "/// `pair_tests!(\"CRATE\", PROBLEM)` makes a test of each pair in `testdata/CRATE`.
        #[macro_export]
        macro_rules! pair_tests {{
            {rules}
            ($no_folder:literal, $problem:expr) => {{ $crate::listed_pair_tests!($problem); }};
        }}"
    );
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap()).join("pair_tests.rs"), text)
}

/// What a folder holds, less the hidden files. The tests report a folder that cannot be read.
fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    let mut names: Vec<String> = names.filter(|name| !name.starts_with('.')).collect();
    names.sort();
    names
}

/// The name that `case.rs` gives to a pair, if this file is its input.
fn pair_name(file: &str) -> Option<&str> {
    let is_input = file.to_lowercase().trim_end_matches(".txt").ends_with(".in");
    is_input.then(|| file.strip_suffix(".in").unwrap_or(file))
}

/// The name as an identifier. The ending keeps it from being a keyword.
fn label(name: &str) -> String {
    let is_kept = |c: char| c.is_ascii_alphanumeric() || ('가'..='힣').contains(&c);
    let start = if name.starts_with(char::is_numeric) { "_" } else { "" };
    format!("{start}{}_in", name.replace(|c: char| !is_kept(c), "_"))
}
