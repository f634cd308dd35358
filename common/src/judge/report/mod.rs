//! Tells the user how the judging goes, and how it ended.

pub mod causes;
mod excerpt;
mod hints;
mod notes;
pub mod obstacle;
pub mod shell;
mod streams;

use super::run::sanitizer::Doubt;
use super::run::{evidence::Evidence, meter::Usage, round::Standing, verdict::Verdict, Program};
use super::{detect::Choice, problem::Problem, Failure, Settings};
use crate::support::{files, paths::root, process::Outcome};
use crate::Case;
use shell::{as_typed, Shell};
use std::io::{self, IsTerminal, Write};

const TRAP_CAUTION: &str =
    " (the case is named after one mistake, but your mistake may be different)";
const FILLED_BUILD: &str =
    "the usual build passed, so you may not see this failure on your own machine. It comes from \
     a second build, in which we fill each local variable with junk before the program sets it";

pub struct Report<'a> {
    pub problem: &'a Problem,
    pub settings: &'a Settings,
    pub program: &'a Program,
    pub choice: &'a Choice,
}

impl Report<'_> {
    /// The report on a round with no failure. It is an error if the site would refuse the file.
    pub(super) fn all_right(
        &self,
        usages: &[(String, Usage)],
        doubt: Option<Doubt>,
    ) -> Result<String, String> {
        let form = &self.program.form;
        let count = usages.len();
        let cases = if count == 1 { "case" } else { "cases" };
        let is_refused = self.program.source().and_then(|it| it.refusal(form)).is_some();
        let mut lines = self.opening(&match &self.settings.case {
            _ if is_refused => {
                format!("the answers are right ({count} {cases}), but {} refuses this", form.title)
            }
            Some(name) => {
                format!("passed CASE={name} alone ({count} {cases}); unset CASE to try the rest")
            }
            None => format!("passed all {count} cases"),
        });
        lines.extend(doubt.map(|doubt| notes::doubt(self.program, &doubt)));
        let printed = usages.iter().map(|(_, usage)| usage.bytes_printed).max().unwrap_or(0);
        lines.extend(notes::printing(self.program, printed).map(|text| format!("note: {text}")));
        if self.program.built.is_none() {
            lines.push("note: a command is not held to the limits below; a source file is".into());
        }
        let [warnings, figures] = self.figures(usages);
        let report = [lines, warnings, figures].concat().join("\n");
        if is_refused {
            return Err(report);
        }
        Ok(report)
    }

    /// A pass in a form in which the file would not be submitted.
    pub fn further_pass(&self, usages: &[(String, Usage)]) -> String {
        let line = format!("it also passed in this form: {}", self.program.form.description);
        let [warnings, _] = self.figures(usages);
        [vec![line], warnings].concat().join("\n")
    }

    /// Any warnings, and a line each on time and memory.
    fn figures(&self, usages: &[(String, Usage)]) -> [Vec<String>; 2] {
        let Program { built, form, limits, .. } = self.program;
        let site = form.title;
        let doubt = match built {
            None => "slower languages may get more",
            _ => "machines differ, so it may still pass",
        };
        let worst = |figure: fn(&Usage) -> Option<f64>| {
            let measured = usages.iter().filter_map(|(case, usage)| Some((figure(usage)?, case)));
            measured.max_by(|a, b| a.0.total_cmp(&b.0))
        };
        let mut warnings = Vec::new();
        let mut lines = Vec::new();
        for (name, unit, decimals, worst, allowed) in [
            ("CPU time", "s", 2, worst(|usage| usage.seconds), limits.seconds),
            ("memory", "MB", 0, worst(|usage| usage.megabytes), limits.megabytes),
        ] {
            if worst.zip(allowed).is_some_and(|((used, _), allowed)| used > allowed) {
                warnings.push(format!("warning: the {name} is over what {site} allows; {doubt}"));
            }
            let used = match worst {
                Some((used, case)) => format!("{used:.decimals$} {unit} at most, on {case}"),
                None => "not measured".to_string(),
            };
            lines.push(match allowed {
                Some(allowed) => format!("{name}: {used}; {site} allows {allowed} {unit}"),
                None => format!("{name}: {used}; the limit on {site} is unknown"),
            });
        }
        [warnings, lines]
    }

    pub fn failure(&self, failure: &Failure, standing: &Standing, evidence: &Evidence) -> String {
        let Failure { case, verdict, detail, run } = failure;
        let verdict = match verdict {
            Verdict::WrongAnswer => "wrong answer",
            Verdict::RuntimeError => "runtime error",
            Verdict::TimeLimit => "time limit",
            Verdict::MemoryLimit => "memory limit",
        };
        // A case's name tells nothing of why a program is slow or large, so its sizes come first.
        let sizes = failure.is_past_a_limit().then(|| (self.problem.sizes)(&case.input)).flatten();
        let sizes = sizes.map_or(String::new(), |sizes| format!(" with {sizes},"));
        // Only our own problems, which have a reference, have cases that are named for mistakes.
        let caution =
            if standing.is_trap && self.problem.reference.is_some() { TRAP_CAUTION } else { "" };
        let mut lines =
            self.opening(&format!("{verdict}{sizes} on {}{caution}\n{detail}", case.name));
        lines.extend(self.program.is_filled.then(|| FILLED_BUILD.to_string()));
        lines.extend(causes::remarks(self.settings, standing, evidence));
        let Outcome { stdout, stderr, .. } = &run.outcome;
        for (name, shown) in [
            ("input", excerpt::data(&case.input)),
            ("output", excerpt::data(stdout.trim_end_matches(['\r', '\n']))),
            ("stderr", excerpt::stderr(evidence.trace.rest.trim_matches(['\r', '\n']))),
        ] {
            lines.extend((!shown.is_empty()).then(|| format!("{name}:{shown}")));
        }
        lines.extend(causes::own_lines(evidence));
        let hints = hints::on_failure(self.program, failure, standing, evidence);
        let hints = hints::shell(self.settings).map(String::from).into_iter().chain(hints);
        lines.extend(hints.map(|hint| format!("hint: {hint}")));

        let shell = Shell::usual();
        let has_explain = root().join(&self.problem.name).join("examples/explain.rs").is_file();
        let saved = self.save(case, stdout, stderr);
        lines.push(match &saved {
            Ok(input) => format!("saved as {input}, with .out, .stdout and .stderr beside it"),
            Err(message) => message.clone(),
        });
        match saved {
            Ok(input) if has_explain => {
                lines.push("to see why, and then to rerun this case alone:".to_string());
                lines.push(format!("    {}", shell.explain(&self.problem.name, &input)));
            }
            _ => lines.push("to rerun this case alone:".to_string()),
        }
        let compiler = self.program.source().and_then(|source| source.language.chosen_compiler());
        let rerun = shell.rerun(&self.problem.name, self.settings, compiler, &case.name);
        lines.push(format!("    {rerun}"));
        lines.join("\n")
    }

    /// Saves the pair and all that the program printed, and gives the input's path.
    fn save(&self, case: &Case, stdout: &str, stderr: &str) -> Result<String, String> {
        let folder = self.settings.saved.join(&self.problem.name);
        let file = |ending: &str| folder.join(format!("{}.{ending}", case.name));
        files::write(&file("in"), &case.input)?;
        files::write(&file("out"), &case.answer)?;
        files::write(&file("stdout"), stdout)?;
        files::write(&file("stderr"), stderr)?;
        Ok(as_typed(&file("in")))
    }

    /// The verdict, the form in which it was reached, and what the online judge would refuse.
    fn opening(&self, verdict: &str) -> Vec<String> {
        let form = &self.program.form;
        let mut lines = vec![format!("{}: {verdict}", self.settings.title(&self.problem.name))];
        if !form.description.is_empty() {
            let doubt =
                self.choice.is_guess.then_some(" (a guess, since the sample fails in each)");
            lines.push(format!("form{}: {}", doubt.unwrap_or_default(), form.description));
        }
        lines.extend(notes::on_pasting(self.program));
        lines
    }
}

/// One line on a terminal, rewritten in place and wiped at the end.
pub struct Progress;

impl Progress {
    pub fn show(&self, text: &str) {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{text:60.60}\r");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}
