//! The local judge's own tests. Those that need more than Rust are ignored, and run in `.ci/run`.

mod causes;
mod commands;
mod environment;
mod forms;
mod habits;
mod java;
mod languages;
mod limits;
mod misreading;
mod mistakes;
mod own_lines;
mod pasted;
mod refusals;
mod rounds;
mod stored;
mod streams;
mod unset;

use common::judge::Settings;
use common::support::{files, paths};
use common::{ball_sim, maze_rooms, table_rotate, Problem, Scratch};
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

const BALL: &str = "ball-sim";
const MAZE: &str = "maze-rooms";
const TABLE: &str = "table-rotate";

/// One use of the local judge. Its pairs are in a folder of its own, since users add to `testdata`.
struct Trial {
    name: &'static str,
    problem: Problem,
    settings: Settings,
    folder: Scratch,
}

impl Trial {
    /// A problem's generated cases, as yet with no pair.
    fn new(name: &'static str) -> Trial {
        let problem = match name {
            BALL => ball_sim::problem(),
            MAZE => maze_rooms::problem(),
            TABLE => table_rotate::problem(),
            _ => Problem::new(name),
        };
        let folder = Scratch::default();
        let [testdata, saved] = ["testdata", "saved"].map(|name| folder.0.join(name));
        Trial {
            name,
            problem,
            settings: Settings { testdata, saved, ..Settings::default() },
            folder,
        }
    }

    /// The problem's first sample, and all its generated cases.
    fn whole(name: &'static str) -> Trial {
        Trial::new(name).stored("sample-1", "sample-1")
    }

    /// Only two cases: the first sample as `own-1`, and one more as `own-2`.
    fn brief(name: &'static str) -> Trial {
        let trial = Trial::new(name).stored("sample-1", "own-1").case("own-*");
        match name {
            BALL => trial.pair("own-2", "46341 46341 0 0 [[0,46340],[2,46340]]", "2147488281"),
            MAZE => trial.pair("own-2", "3 4 DDRR", "25"),
            _ => trial.stored("sample-2", "own-2"),
        }
    }

    /// The table's first sample alone, whose answer is 3.
    fn three() -> Trial {
        Trial::brief(TABLE).case("own-1")
    }

    fn pair(self, name: &str, input: &str, answer: &str) -> Trial {
        self.folder.write(&format!("testdata/{}/{name}.in", self.name), input);
        self.folder.write(&format!("testdata/{}/{name}.out", self.name), answer);
        self
    }

    /// Adds one of our stored pairs, under a `new_name`.
    fn stored(self, name: &str, new_name: &str) -> Trial {
        let text = |ending| files::text_of(format!("testdata/{}/{name}.{ending}", self.name));
        let [input, answer] = ["in", "out"].map(text);
        self.pair(new_name, &input, &answer)
    }

    fn case(mut self, pattern: &str) -> Trial {
        self.settings.case = Some(pattern.to_string());
        self
    }

    fn time_limit(mut self, seconds: f64) -> Trial {
        self.settings.time_limit = Some(Duration::from_secs_f64(seconds));
        self
    }

    fn solution(&self, solution: &str) -> Result<String, String> {
        self.problem.report(&Settings { solution: Some(solution.into()), ..self.settings.clone() })
    }

    fn file(&self, name: &str, content: impl AsRef<[u8]>) -> Result<String, String> {
        self.solution(self.folder.write(name, content).to_str().unwrap())
    }

    fn saved(&self, name: &str) -> String {
        files::text_of(self.settings.saved.join(self.name).join(name))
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

/// The ball's right function, which runs this `code` at its start.
fn ball_that_first(code: &str) -> String {
    let place = "count_starts(n.into()";
    changed("ball-sim/exam/solution.rs", place, &format!("{code} {place}"))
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

/// The number that follows `words` in a report.
fn figure(report: &str, words: &str) -> f64 {
    let after = report.split_once(words).unwrap_or_else(|| panic!("{report}")).1;
    after.split(' ').next().unwrap().parse().unwrap()
}

/// Whether a process has `text` in its command line.
#[cfg(unix)]
fn is_running(text: &str) -> bool {
    let list = Command::new("ps").args(["-A", "-ww", "-o", "args="]).output().expect("needs ps");
    assert!(list.status.success() && !list.stdout.is_empty());
    String::from_utf8_lossy(&list.stdout).contains(text)
}
