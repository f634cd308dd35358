//! Writes `pair_tests!`, which makes a named test of each pair in `testdata`.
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
        if !pairs.is_empty() {
            rules += &rule(&format!("{problem:?}"), &pairs);
        }
    }
    rules += &rule("$no_pairs:literal", &["sample-1"]); // That test says what is missing.
    let text = format!(
        "/// `pair_tests!(\"CRATE\", PROBLEM)` makes a test of each pair in `testdata/CRATE`.
        #[macro_export]
        macro_rules! pair_tests {{ {rules} }}"
    );
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap()).join("pair_tests.rs"), text)
}

/// The macro's rule for one problem.
fn rule(problem: &str, pairs: &[&str]) -> String {
    let mut tests = String::new();
    for (number, name) in (1..).zip(pairs) {
        let is_kept = |c: char| c.is_ascii_alphanumeric() || ('가'..='힣').contains(&c);
        let label = name.replace(|c: char| !is_kept(c), "_");
        tests += &format!(
            "#[test]
            fn case_{number:02}_{label}_in() -> std::process::ExitCode {{
                super::PAIRS.check({name:?})
            }}"
        );
    }
    let count = pairs.len();
    format!(
        "({problem}, $problem:expr) => {{
            static PAIRS: $crate::judge::PairTests =
                $crate::judge::PairTests::new(|| $problem, {count});
            #[allow(non_snake_case)]
            mod pair {{ {tests} }}
        }};"
    )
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
