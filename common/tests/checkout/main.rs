//! What users do to a checkout, done to a copy of this one with their own commands.

mod commands;
mod editing;
mod folders;
mod new_problem;
mod pairs;
mod stale;

use common::support::process::{self, Outcome, PATIENCE};
use common::support::{files, paths, paths::root};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs};

const PROBLEMS: [&str; 3] = ["ball-sim", "maze-rooms", "table-rotate"];

/// The copy. The tests take turns with it, and it keeps its build from run to run.
struct Checkout {
    top: PathBuf,
    _turn: MutexGuard<'static, ()>,
}

impl Checkout {
    fn fresh() -> Checkout {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let top = paths::target().join("checkout/새 [폴더]");
        mirror(&root(), &top);
        mirror(&root().join(".cargo"), &top.join(".cargo")); // The line above skips hidden files.
        Checkout { top, _turn }
    }

    fn write(&self, path: &str, text: &str) {
        files::or_fail(files::write(&self.top.join(path), text));
    }

    #[track_caller]
    fn replace(&self, path: &str, old: &str, new: &str) {
        let text = files::text_of(self.top.join(path));
        assert!(text.contains(old), "{path} has no {old}");
        self.write(path, &text.replacen(old, new, 1));
    }

    /// Runs a line such as `CASE=a cargo test`, which is split at its spaces and needs no quotes.
    fn run_with(&self, line: &str, input: &str) -> Outcome {
        let (variables, arguments) = line.split_once("cargo ").unwrap();
        let mut cargo = self.command(env!("CARGO"));
        cargo.envs(variables.split_whitespace().map(|word| word.split_once('=').unwrap()));
        process::run(cargo.args(arguments.split(' ')), input.as_bytes(), 20 * PATIENCE).unwrap()
    }

    /// A program that starts at the copy's top, with none of the settings of these tests.
    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        for name in ["SOLUTION", "CASE", "TIME_LIMIT", "CARGO_BUILD_BUILD_DIR"] {
            command.env_remove(name);
        }
        command.env("CARGO_TARGET_DIR", "target").env("CARGO_TERM_COLOR", "never");
        command.current_dir(&self.top).env("PWD", &self.top);
        command
    }

    /// Whether a shell succeeds with these lines in a `folder` of the copy, and what it prints.
    fn in_shell(&self, shell: &str, folder: &str, lines: &str) -> (bool, String) {
        let mut command = self.command(shell);
        command.args(["-c", lines]).current_dir(self.top.join(folder)).env_remove("PWD");
        let done = command.env("CARGO_TARGET_DIR", self.top.join("target")).output().unwrap();
        (done.status.success(), String::from_utf8([done.stdout, done.stderr].concat()).unwrap())
    }

    #[track_caller]
    fn passes(&self, line: &str, parts: &[&str]) -> String {
        self.ends(line, true, parts)
    }

    #[track_caller]
    fn fails(&self, line: &str, parts: &[&str]) -> String {
        self.ends(line, false, parts)
    }

    #[track_caller]
    fn ends(&self, line: &str, is_green: bool, parts: &[&str]) -> String {
        let outcome = self.run_with(line, "");
        let printed = format!("{}{}", outcome.stdout, outcome.stderr);
        assert_eq!(outcome.parts().0 == Some(0), is_green, "{line}\n{printed}");
        for part in parts {
            assert!(printed.contains(part), "{line}\nno {part:?} in:\n{printed}");
        }
        printed
    }
}

/// Makes `copy` the same as `original`, but for builds. Files that are the same are not touched.
fn mirror(original: &Path, copy: &Path) {
    if original.is_file() {
        let bytes = fs::read(original).unwrap();
        if fs::read(copy).ok().as_ref() != Some(&bytes) {
            files::or_fail(files::write(copy, bytes));
        }
        return;
    }
    let is_kept = |path: &PathBuf| !path.ends_with("target") && !path.join("CACHEDIR.TAG").exists();
    for entry in files::list(copy).unwrap_or_default().into_iter().filter(is_kept) {
        if !is_mirrored(&original.join(entry.file_name().unwrap())) {
            fs::remove_dir_all(&entry).or_else(|_| fs::remove_file(&entry)).unwrap();
        }
    }
    for entry in files::list(original).unwrap().into_iter().filter(is_kept) {
        if is_mirrored(&entry) && !copy.starts_with(&entry) {
            mirror(&entry, &copy.join(entry.file_name().unwrap()));
        }
    }
}

/// Of our problems' pairs a copy gets only the first sample, since users add pairs of their own.
fn is_mirrored(path: &Path) -> bool {
    let is_in = |problem: &&str| path.parent() == Some(&root().join("testdata").join(problem));
    let is_first_sample = path.ends_with("sample-1.in") || path.ends_with("sample-1.out");
    path.exists() && (is_first_sample || !PROBLEMS.iter().any(is_in))
}
