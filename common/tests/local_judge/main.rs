//! The local judge's own tests. Those that need more than Rust are ignored, and run in `.ci/run`.

mod commands;
mod exam;
mod forms;
mod languages;
mod limits;

use common::judge::{self, Form, Settings};
use common::{ball_sim, maze_rooms, paths, table_rotate, Case, Scratch};
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

/// One use of the local judge, with a folder of its own for files and saved failures.
struct Trial {
    problem: &'static str,
    cases: Vec<Case>,
    forms: &'static [Form],
    variables: Vec<(&'static str, &'static str)>,
    folder: Scratch,
}

impl Trial {
    fn new(problem: &'static str, cases: Vec<Case>, forms: &'static [Form]) -> Trial {
        Trial { problem, cases, forms, variables: Vec::new(), folder: Scratch::default() }
    }

    /// Cases for a program that echoes. The smallest is not the first.
    fn echo() -> Trial {
        let texts =
            [("long", "1\n".repeat(100_000)), ("short", "1\n2\n".into()), ("mid", "1\n".repeat(9))];
        let cases =
            texts.map(|(name, text)| Case { name: name.into(), input: text.clone(), answer: text });
        Trial::new("echo", cases.into(), &[Form::PLAIN])
    }

    /// Two cases with published answers. The first is a sample.
    fn brief(problem: &'static str) -> Trial {
        let (texts, forms): (_, &[Form]) = match problem {
            "ball-sim" => (
                [
                    ["2\n2\n0\n0\n[[2,1],[0,1],[1,1],[0,1],[2,1]]\n", "4\n"],
                    ["46341\n46341\n0\n0\n[[0,46340],[2,46340]]\n", "2147488281\n"],
                ],
                &ball_sim::FORMS,
            ),
            "maze-rooms" => (
                [
                    [
                        "3\n6 8\nDDRRUULL\n3 8\nDDRRUULL\n6 10\nRRRRRDDDDD\n",
                        "Case #1\n47\nCase #2\n41\nCase #3\n203\n",
                    ],
                    ["1\n3 4\nDDRR\n", "Case #1\n25\n"],
                ],
                &maze_rooms::FORMS,
            ),
            _ => {
                ([["4 1\n6 3 4\n", "3\n"], ["4 2\n6 3 4\n6 2 2\n", "3\n5\n"]], &table_rotate::FORMS)
            }
        };
        let case = |(name, [input, answer]): (&str, [&str; 2])| Case {
            name: name.into(),
            input: input.into(),
            answer: answer.into(),
        };
        Trial::new(problem, ["first", "second"].into_iter().zip(texts).map(case).collect(), forms)
    }

    fn with(mut self, name: &'static str, value: &'static str) -> Trial {
        self.variables.push((name, value));
        self
    }

    fn solution(&self, solution: &str) -> Result<String, String> {
        let variables = [&self.variables[..], &[("SOLUTION", solution)]].concat();
        let variable =
            |name: &str| Some(variables.iter().find(|(it, _)| *it == name)?.1.to_string());
        let settings = Settings { saved: self.folder.0.join("saved"), ..Settings::from(variable)? };
        judge::judge(self.problem, &self.cases, self.forms, &settings)
    }

    fn file(&self, name: &str, content: impl AsRef<[u8]>) -> Result<String, String> {
        self.solution(self.folder.write(name, content).to_str().unwrap())
    }

    fn saved(&self, name: &str) -> String {
        paths::text_of(self.folder.0.join("saved").join(self.problem).join(name))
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
    let text = paths::text_of(path);
    assert!(text.contains(old), "{path} has no {old}");
    text.replace(old, new)
}

#[track_caller]
fn passes(result: Result<String, String>, parts: &[&str]) -> String {
    holding(paths::or_fail(result), parts)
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
