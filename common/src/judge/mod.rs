//! Judges a program on a list of cases, and reports the smallest failure that it finds.

use crate::process::{self, PATIENCE};
use crate::{root, Case};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{env, fs};

const TIME_LIMIT: &str = "time limit";

pub struct Program {
    name: String,
    words: Vec<String>,
    /// Held to exact bytes and a silent stderr.
    strict: bool,
    limit: Duration,
}

pub struct Failure<'a> {
    pub case: &'a Case,
    pub verdict: &'static str,
    pub detail: String,
}

/// A crate's `judge` test: tries the command in `SOLUTION`, or else the crate's own `binary`.
pub fn main(problem: &str, binary: &str, cases: &[Case]) -> ExitCode {
    let setting = |name: &str| env::var(name).ok().filter(|value| !value.trim().is_empty());
    let program = Program::chosen(binary, setting("SOLUTION"), setting("TIME_LIMIT"));
    let result = program.and_then(|program| match program.judge(cases)? {
        None => Ok(format!("{}: passed all {} cases", program.name, cases.len())),
        Some(failure) => Err(program.report(problem, &failure)),
    });
    let (text, code) = match result {
        Ok(text) => (text, ExitCode::SUCCESS),
        Err(text) => (text, ExitCode::FAILURE),
    };
    // Neither `println!`, which a passing test hides, nor a panic with its backtrace.
    let _ = writeln!(io::stdout(), "\n{text}\n");
    code
}

/// Panics unless our `binary` prints exactly the case's answer.
#[track_caller]
pub fn check(binary: impl AsRef<Path>, case: &Case) {
    if let Some(failure) = Program::ours(binary).attempt(case).unwrap() {
        panic!("{} on {}: {}", failure.verdict, case.name, failure.detail);
    }
}

pub fn check_all(binary: impl AsRef<Path>, cases: &[Case]) {
    cases.iter().for_each(|case| check(&binary, case));
}

impl Program {
    /// The `command` if there is one, or else our `binary`; either with a limit of `seconds`.
    pub fn chosen(
        binary: &str,
        command: Option<String>,
        seconds: Option<String>,
    ) -> Result<Program, String> {
        let mut program =
            command.map_or(Ok(Program::ours(binary)), |line| Program::parse(&line))?;
        if let Some(text) = seconds {
            let seconds = text.trim().parse().ok().filter(|&seconds: &f64| seconds > 0.0);
            let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            program.limit = limit.ok_or(format!("TIME_LIMIT must be seconds, not {text:?}"))?;
        }
        Ok(program)
    }

    pub fn ours(binary: impl AsRef<Path>) -> Program {
        let name = binary.as_ref().file_stem().unwrap().to_string_lossy().into_owned();
        let words = vec![crate::paths::binary(binary).to_string_lossy().into_owned()];
        Program { name, words, strict: true, limit: PATIENCE }
    }

    /// Splits a command at blanks outside quotes. A backslash is plain, for Windows paths.
    pub fn parse(line: &str) -> Result<Program, String> {
        let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
        for c in line.chars().chain([' ']) {
            match quote {
                None if c.is_whitespace() => words.extend(word.take()),
                None if c == '"' || c == '\'' => quote = Some(c),
                Some(open) if c == open => (quote, word) = (None, word.or(Some(String::new()))),
                _ => word.get_or_insert_default().push(c),
            }
        }
        if quote.is_some() || words.is_empty() {
            return Err(format!("cannot start `{line}`: expected a command with closed quotes"));
        }
        Ok(Program { name: line.to_string(), words, strict: false, limit: Duration::from_secs(10) })
    }

    /// Tries the cases in order. After a failure, tries the untried ones that are smaller.
    pub fn judge<'a>(&self, cases: &'a [Case]) -> Result<Option<Failure<'a>>, String> {
        for (index, case) in cases.iter().enumerate() {
            let Some(failure) = self.attempt(case)? else { continue };
            let mut smaller: Vec<&Case> = cases[index + 1..].iter().collect();
            smaller.retain(|c| c.input.len() < case.input.len() && failure.verdict != TIME_LIMIT);
            smaller.sort_by_key(|case| case.input.len());
            let found = smaller.iter().find_map(|case| self.attempt(case).ok().flatten());
            return Ok(found.or(Some(failure)));
        }
        Ok(None)
    }

    fn attempt<'a>(&self, case: &'a Case) -> Result<Option<Failure<'a>>, String> {
        let (name, local) = (Path::new(&self.words[0]), root().join(&self.words[0]));
        let is_local = name.components().count() > 1 || local.is_file();
        let mut command = Command::new(if is_local { &local } else { name });
        command.args(&self.words[1..]).current_dir(root());
        let outcome = process::run(&mut command, case.input.as_bytes(), self.limit)
            .map_err(|error| format!("cannot start `{}`: {error}", self.name))?;

        let (verdict, detail) = match outcome.status {
            _ if outcome.flooded => ("wrong answer", "stopped for flooding its output".to_string()),
            None => (TIME_LIMIT, format!("stopped after {:?}; TIME_LIMIT sets this", self.limit)),
            Some(status) if !status.success() || (self.strict && !outcome.stderr.is_empty()) => {
                ("runtime error", format!("{status}{}", excerpt(outcome.stderr.trim(), 2, 2)))
            }
            Some(_) => match self.first_difference(&case.answer, &outcome.stdout) {
                Some(difference) => ("wrong answer", difference),
                None => return Ok(None),
            },
        };
        Ok(Some(Failure { case, verdict, detail }))
    }

    fn first_difference(&self, expected: &str, found: &str) -> Option<String> {
        let lines = |text: &str| -> Vec<String> {
            match self.strict {
                true => text.split_inclusive('\n').map(String::from).collect(),
                false => text.trim_end().lines().map(|line| line.trim_end().into()).collect(),
            }
        };
        let (expected, found) = (lines(expected), lines(found));
        let at = (0..expected.len().max(found.len())).find(|&i| expected.get(i) != found.get(i))?;
        let show = |lines: &[String]| match lines.get(at) {
            Some(line) => cut(&format!("{line:?}")),
            None => "no line".to_string(),
        };
        Some(format!("line {}: expected {}, found {}", at + 1, show(&expected), show(&found)))
    }

    /// Saves the failing pair, and describes the failure.
    pub fn report(&self, problem: &str, Failure { case, verdict, detail }: &Failure) -> String {
        let stem = format!("target/judge/{problem}/{}", case.name);
        fs::create_dir_all(root().join(&stem).parent().unwrap()).unwrap();
        fs::write(root().join(format!("{stem}.in")), &case.input).unwrap();
        fs::write(root().join(format!("{stem}.out")), &case.answer).unwrap();
        let (name, input) = (&self.name, excerpt(&case.input, 7, 1));
        format!(
            "{name}: {verdict} on {}\n{detail}\ninput:{input}\nsaved as {stem}.in and .out",
            case.name
        )
    }
}

/// The first and last lines of `text`, each on an indented line of its own.
fn excerpt(text: &str, first: usize, last: usize) -> String {
    let mut lines: Vec<String> = text.lines().map(cut).collect();
    if lines.len() > first + last + 1 {
        let gap = first..lines.len() - last;
        lines.splice(gap.clone(), [format!("... {} more lines", gap.len())]);
    }
    lines.iter().flat_map(|line| ["\n    ", line]).collect()
}

fn cut(line: &str) -> String {
    match line.char_indices().nth(90) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_string(),
    }
}
