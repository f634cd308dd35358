//! The local judge's own tests. Those that need more than Rust are ignored, and run in `.ci/run`.

mod blame;
mod causes;
mod commands;
mod environment;
mod forms;
#[path = "../generated/mod.rs"]
mod generated;
mod habits;
mod languages;
mod limits;
mod own_lines;
mod pasted;
mod refusals;
mod rounds;

use common::judge::Settings;
use common::support::{files, paths};
use common::{ball_sim, maze_rooms, table_rotate, Case, Problem, Scratch};
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

/// One use of the local judge, with a folder of its own for files and saved failures.
struct Trial {
    name: &'static str,
    /// What stands in for the problem's own cases, unless it is empty.
    cases: Vec<Case>,
    /// What stands in for the stored pairs alone, unless it is empty. Users add pairs of their own.
    pairs: Vec<Case>,
    /// BOJ's seconds and megabytes, in place of the problem's own forms.
    limits: Option<[f64; 2]>,
    /// What decides on an output, in place of the comparison.
    checker: Option<fn(&str) -> bool>,
    variables: Vec<(&'static str, &'static str)>,
    folder: Scratch,
}

impl Trial {
    fn new(name: &'static str, cases: Vec<Case>) -> Trial {
        let folder = Scratch::default();
        Trial {
            name,
            cases,
            pairs: Vec::new(),
            limits: None,
            checker: None,
            variables: Vec::new(),
            folder,
        }
    }

    /// The problem's first sample, and all its generated cases.
    fn whole(name: &'static str) -> Trial {
        let sample = Case { name: "sample-1".into(), ..Trial::brief(name).cases.remove(0) };
        Trial { pairs: vec![sample], ..Trial::stored(name) }
    }

    /// All the problem's cases, with whatever pairs `testdata` holds.
    fn stored(name: &'static str) -> Trial {
        Trial::new(name, Vec::new())
    }

    /// The table's first sample alone, whose answer is 3.
    fn three() -> Trial {
        Trial::brief("table-rotate").with("CASE", "first")
    }

    /// Cases for a program that echoes. The smallest is not the first.
    fn echo() -> Trial {
        let texts =
            [("long", "1\n".repeat(100_000)), ("short", "1\n2\n".into()), ("mid", "1\n".repeat(9))];
        let cases =
            texts.map(|(name, text)| Case { name: name.into(), input: text.clone(), answer: text });
        Trial::new("echo", cases.into())
    }

    /// Two cases with published answers. The first is a sample.
    fn brief(problem: &'static str) -> Trial {
        let texts = match problem {
            "ball-sim" => [
                ["2\n2\n0\n0\n[[2,1],[0,1],[1,1],[0,1],[2,1]]\n", "4\n"],
                ["46341\n46341\n0\n0\n[[0,46340],[2,46340]]\n", "2147488281\n"],
            ],
            "maze-rooms" => [
                [
                    "3\n6 8\nDDRRUULL\n3 8\nDDRRUULL\n6 10\nRRRRRDDDDD\n",
                    "Case #1\n47\nCase #2\n41\nCase #3\n203\n",
                ],
                ["1\n3 4\nDDRR\n", "Case #1\n25\n"],
            ],
            _ => [["4 1\n6 3 4\n", "3\n"], ["4 2\n6 3 4\n6 2 2\n", "3\n5\n"]],
        };
        let case = |(name, [input, answer]): (&str, [&str; 2])| Case {
            name: name.into(),
            input: input.into(),
            answer: answer.into(),
        };
        Trial::new(problem, ["first", "second"].into_iter().zip(texts).map(case).collect())
    }

    fn with(mut self, name: &'static str, value: &'static str) -> Trial {
        self.variables.insert(0, (name, value));
        self
    }

    fn solution(&self, solution: &str) -> Result<String, String> {
        let variables = [&self.variables[..], &[("SOLUTION", solution)]].concat();
        let variable =
            |name: &str| Some(variables.iter().find(|(it, _)| *it == name)?.1.to_string());
        let settings = Settings { saved: self.folder.0.join("saved"), ..Settings::from(variable)? };
        let mut problem = match self.name {
            "ball-sim" => ball_sim::problem(),
            "maze-rooms" => maze_rooms::problem(),
            "table-rotate" => table_rotate::problem(),
            name => Problem::new(name),
        };
        if let Some([seconds, megabytes]) = self.limits {
            problem = problem.on_boj(seconds, megabytes);
        }
        if let Some(is_right) = self.checker {
            problem = problem.with_checker(move |_, output| is_right(output));
        }
        if !self.cases.is_empty() {
            problem = problem.only(self.cases.clone());
        } else if !self.pairs.is_empty() {
            problem = problem.only(Vec::new()).with_cases(self.pairs.clone());
        }
        problem.report(&settings)
    }

    fn file(&self, name: &str, content: impl AsRef<[u8]>) -> Result<String, String> {
        self.solution(self.folder.write(name, content).to_str().unwrap())
    }

    fn saved(&self, name: &str) -> String {
        files::text_of(self.folder.0.join("saved").join(self.name).join(name))
    }
}

/// `programs/unruly.rs`, built at a path with a space in it.
static UNRULY: LazyLock<PathBuf> = LazyLock::new(|| {
    let path =
        paths::target().join(format!("scratch/an unruly one{}", std::env::consts::EXE_SUFFIX));
    let (folder, source) = (Scratch::default(), include_str!("../../programs/unruly.rs"));
    std::fs::rename(folder.compile(&mut Command::new("rustc"), "2021", source), &path).unwrap();
    path
});

/// The command, which leaves off any `.exe`.
fn unruly(mode: &str) -> String {
    format!("\"{}\"  {mode}", UNRULY.with_extension("").display())
}

/// A file of the workspace with one piece of it replaced.
#[track_caller]
fn changed(path: &str, old: &str, new: &str) -> String {
    let text = files::text_of(path);
    assert!(text.contains(old), "{path} has no {old}");
    text.replace(old, new)
}

#[track_caller]
fn passes(result: Result<String, String>, parts: &[&str]) -> String {
    holding(files::or_fail(result), parts)
}

#[track_caller]
fn fails(result: Result<String, String>, parts: &[&str]) -> String {
    holding(result.expect_err("it passed"), parts)
}

#[track_caller]
fn holding(report: String, parts: &[&str]) -> String {
    for part in parts {
        assert!(report.contains(part), "no {part:?} in:\n{report}");
    }
    report
}

#[track_caller]
fn lacking(report: String, parts: &[&str]) -> String {
    for part in parts {
        assert!(!report.contains(part), "{part:?} is in:\n{report}");
    }
    report
}

/// Whether a process has `text` in its command line.
#[cfg(unix)]
fn is_running(text: &str) -> bool {
    let list = Command::new("ps").args(["-A", "-ww", "-o", "args="]).output().expect("needs ps");
    assert!(list.status.success() && !list.stdout.is_empty());
    String::from_utf8_lossy(&list.stdout).contains(text)
}
