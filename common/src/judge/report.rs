//! Tells the user how the judging goes, and how it ended.

use super::meter::Usage;
use super::paste::Shell;
use super::program::{Kind, Program};
use super::verdict::Failure;
use super::{command, Form, Settings};
use crate::{paths, root, Case};
use std::env;
use std::io::{self, Write};
use std::path::Path;

/// The most characters that are shown of a line of input or output.
pub const WIDTH: usize = 90;
/// How the systems and the languages report what may be an overflow of the stack.
const STACK_SIGNS: [&str; 7] = [
    "SIGSEGV",
    "SIGBUS",
    "0xc00000fd",
    "overflowed its stack",
    "StackOverflowError",
    "RecursionError",
    "Maximum call stack",
];

pub struct Report<'a> {
    pub problem: &'a str,
    pub settings: &'a Settings,
    pub form: &'a Form,
    pub program: &'a Program,
    pub is_guess: bool,
}

impl Report<'_> {
    pub fn pass(&self, cases: &[Case], usages: &[Usage]) -> String {
        let mut lines = self.opening(&match &self.settings.case {
            Some(name) => format!("passed CASE={name} alone; unset CASE to try the rest"),
            None => format!("passed all {} cases", cases.len()),
        });
        let worst = |figure: fn(&Usage) -> Option<f64>| {
            let measured =
                usages.iter().zip(cases).filter_map(|(usage, case)| figure(usage).zip(Some(case)));
            measured.max_by(|a, b| a.0.total_cmp(&b.0))
        };
        let (limits, site) = (self.program.limits, self.form.site);
        let figures = [
            ("CPU time", worst(|usage| usage.seconds), limits.seconds, "s", 2),
            ("memory", worst(|usage| usage.megabytes), limits.megabytes, "MB", 0),
        ];
        let doubt = match self.program.kind {
            Kind::Command => "a native program; name the source file to get a verdict on it",
            _ => "it, though machines differ",
        };
        for (what, worst, allowed, ..) in figures {
            if worst.zip(allowed).is_some_and(|((used, _), allowed)| used > allowed) {
                lines.push(format!("warning: the {what} is over what {site} allows {doubt}"));
            }
        }
        for (what, worst, allowed, unit, decimals) in figures {
            let used = worst.map_or("not measured".to_string(), |(used, case)| {
                format!("{used:.decimals$} {unit} at most, on {}", case.name)
            });
            let allowed = allowed.map_or(format!("the limit on {site} is unknown"), |allowed| {
                format!("{site} allows {allowed} {unit}")
            });
            lines.push(format!("{what}: {used}; {allowed}"));
        }
        if matches!(self.program.kind, Kind::Command) {
            let note = "note: a command is not held to the limits below; a source file would be";
            lines.insert(lines.len() - figures.len(), note.to_string());
        }
        lines.join("\n")
    }

    /// Saves the failing pair and all that the program printed, and describes the failure.
    pub fn failure(&self, failure: &Failure) -> String {
        let Failure { case, verdict, detail, run } = failure;
        let mut lines = self.opening(&format!("{verdict} on {}", case.name));
        lines.insert(1, detail.clone());
        let stderr = match &self.program.kind {
            Kind::Source { source, build } => source.with_own_name(build, &run.outcome.stderr),
            _ => run.outcome.stderr.clone(),
        };
        lines.push(format!("input:{}", excerpt(&case.input, 6, 1, WIDTH)));
        for (stream, text, last) in [("output", &run.outcome.stdout, 1), ("stderr", &stderr, 2)] {
            if !text.trim().is_empty() {
                lines.push(format!(
                    "{stream}:{}",
                    excerpt(text.trim_matches('\n'), 4, last, 2 * WIDTH)
                ));
            }
        }
        lines.extend(self.hint(failure).map(|hint| format!("hint: {hint}")));

        let folder = self.settings.saved.join(self.problem);
        let file = |ending: &str| folder.join(format!("{}.{ending}", case.name));
        let files = [
            ("in", &case.input),
            ("out", &case.answer),
            ("stdout", &run.outcome.stdout),
            ("stderr", &stderr),
        ];
        let (shell, input) = (Shell::usual(), as_typed(&file("in")));
        match files.iter().try_for_each(|(ending, text)| paths::write(&file(ending), text)) {
            Ok(()) => {
                lines.push(format!("saved as {input}, with .out, .stdout and .stderr beside it"));
                lines.push(format!(
                    "to see why, and then to rerun this case alone:\n    {}",
                    shell.explain(self.problem, &input)
                ));
            }
            Err(message) => lines.push(format!("{message}\nto rerun this case alone:")),
        }
        lines.push(format!("    {}", shell.rerun(self.problem, self.settings, &case.name)));
        lines.join("\n")
    }

    /// The verdict, the form in which it was reached, and what the online judge would refuse.
    fn opening(&self, verdict: &str) -> Vec<String> {
        let mut lines = vec![format!("{}: {verdict}", self.settings.title(self.problem))];
        if !self.form.description.is_empty() && self.settings.solution.is_some() {
            let doubt = if self.is_guess { " (a guess: no form brought any output)" } else { "" };
            lines.push(format!("form{doubt}: {}", self.form.description));
        }
        if let Kind::Source { source, .. } = &self.program.kind {
            lines.extend(source.objections(self.form).iter().map(|text| format!("note: {text}")));
        }
        lines
    }

    fn hint(&self, Failure { verdict, run, .. }: &Failure) -> Option<String> {
        let shows = |sign: &&str| run.ending.contains(sign) || run.outcome.stderr.contains(sign);
        let opens_a_file = match &self.program.kind {
            Kind::Source { source, .. } => source.text.contains("freopen"),
            _ => false,
        };
        let is_silent = run.outcome.stdout.trim().is_empty() && !self.program.is_function;
        let mut hints = Vec::from_iter(shell_hint(self.settings));
        if STACK_SIGNS.iter().any(shows) {
            let stack = self.program.binding_limits().stack_megabytes;
            let size =
                stack.map_or(String::new(), |mb| format!(" ({mb} MB on {})", self.form.site));
            hints.push(format!(
                "this may be the stack{size}: a large local array, or deep recursion"
            ));
        }
        if is_silent && (*verdict == "wrong answer" || opens_a_file) {
            hints.push(
                "it printed nothing. Does it read a file, through freopen? Or is it a function \
                 with no driver? Only a source file that has Programmers' `solution` gets one"
                    .to_string(),
            );
        }
        (!hints.is_empty()).then(|| hints.join("\nhint: "))
    }
}

/// The report on a program that could not be built or started.
pub fn error(problem: &str, settings: &Settings, message: &str) -> String {
    let hint = shell_hint(settings).map_or(String::new(), |hint| format!("\nhint: {hint}"));
    format!("{}: {message}{hint}", settings.title(problem))
}

fn shell_hint(settings: &Settings) -> Option<String> {
    let hint = "SOLUTION runs without a shell, so `&&`, `<` and `X=1` do not work in it; \
                name the source file, or put the command in a script";
    settings.solution.as_deref().is_some_and(command::has_shell_syntax).then(|| hint.to_string())
}

/// A path from the workspace's top, unless the user's shell is known to stand elsewhere.
fn as_typed(path: &Path) -> String {
    let is_at_top = env::var_os("PWD").is_none_or(|folder| Path::new(&folder) == root());
    path.strip_prefix(root()).ok().filter(|_| is_at_top).unwrap_or(path).display().to_string()
}

/// The first and last lines of `text`, each on an indented line of its own.
pub fn excerpt(text: &str, first: usize, last: usize, width: usize) -> String {
    let mut lines: Vec<String> = text.lines().map(|line| cut(line, width)).collect();
    if lines.len() > first + last + 1 {
        let gap = first..lines.len() - last;
        lines.splice(gap.clone(), [format!("... {} more lines", gap.len())]);
    }
    lines.iter().flat_map(|line| ["\n    ", line]).collect()
}

pub fn cut(line: &str, width: usize) -> String {
    match line.char_indices().nth(width) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_string(),
    }
}

/// One line on a terminal, rewritten in place and wiped at the end.
pub struct Progress(bool);

impl Progress {
    pub fn new(settings: &Settings) -> Progress {
        Progress(settings.shows_progress)
    }

    pub fn show(&self, text: &str) {
        if self.0 {
            let _ = write!(io::stderr(), "\r{text:40}\r");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}
