//! Tells the user how the judging ended.

mod excerpt;
mod hints;
mod notes;
pub mod obstacle;
pub mod progress;
pub mod shell;

use super::build::Kind;
use super::detect::Choice;
use super::run::round::{Failed, SmallCases};
use super::run::{meter::Usage, sanitizer::Finding, verdict::Failure};
use super::{problem::Problem, Settings};
use crate::support::{files, paths::root, process::Outcome};
use crate::Case;
use shell::{as_typed, Shell};

pub struct Report<'a> {
    pub problem: &'a Problem,
    pub settings: &'a Settings,
    pub choice: &'a Choice,
}

/// One measured quantity, beside its limit.
struct Figure {
    name: &'static str,
    unit: &'static str,
    decimals: usize,
    of: fn(&Usage) -> Option<f64>,
    allowed: Option<f64>,
}

impl Report<'_> {
    pub fn pass(&self, usages: &[(&str, Usage)], overflow: Option<Finding>) -> String {
        let mut lines = self.opening(&match &self.settings.case {
            Some(name) => format!("passed CASE={name} alone; unset CASE to try the rest"),
            None => format!("passed all {} cases", usages.len()),
        });
        if let Some(found) = overflow {
            let note = format!("note: on {} an overflow wraps, but `cargo run` panics", found.case);
            lines.push(format!("{note}, {}", self.place_of(&found)));
        }
        if matches!(self.choice.program.kind, Kind::Command) {
            lines.push("note: a command is not held to the limits below; a source file is".into());
        }
        let [warnings, figures] = self.figures(usages);
        [lines, warnings, figures].concat().join("\n")
    }

    /// A pass in a form in which the file would not be submitted.
    pub fn further_pass(&self, usages: &[(&str, Usage)]) -> String {
        let line = format!("it also passed in this form: {}", self.choice.form.description);
        let [warnings, _] = self.figures(usages);
        [vec![line], warnings].concat().join("\n")
    }

    /// The fault, its place, and that line of the source.
    fn place_of(&self, Finding { line, fault, .. }: &Finding) -> String {
        let Some(source) = self.choice.program.source() else { return fault.clone() };
        let code = excerpt::data(source.text.lines().nth(line - 1).unwrap_or_default().trim());
        format!("at {}:{line}: {fault}{code}", source.name)
    }

    /// Any warnings, and a line each on time and memory.
    fn figures(&self, usages: &[(&str, Usage)]) -> [Vec<String>; 2] {
        let Choice { program, form, .. } = self.choice;
        let mut lines = Vec::new();
        let mut doubt = "machines differ, so it may still pass";
        if matches!(program.kind, Kind::Command) {
            doubt = "slower languages may get more";
        }
        let (limits, site, mut ending) = (program.limits, form.site, Vec::new());
        for Figure { name, unit, decimals, of, allowed } in [
            Figure {
                name: "CPU time",
                unit: "s",
                decimals: 2,
                of: |usage| usage.seconds,
                allowed: limits.seconds,
            },
            Figure {
                name: "memory",
                unit: "MB",
                decimals: 0,
                of: |usage| usage.megabytes,
                allowed: limits.megabytes,
            },
        ] {
            let measured = usages.iter().filter_map(|(case, usage)| Some((of(usage)?, case)));
            let worst = measured.max_by(|a, b| a.0.total_cmp(&b.0));
            if worst.zip(allowed).is_some_and(|((used, _), allowed)| used > allowed) {
                lines.push(format!("warning: the {name} is over what {site} allows; {doubt}"));
            }
            let used = match worst {
                Some((used, case)) => format!("{used:.decimals$} {unit} at most, on {case}"),
                None => "not measured".to_string(),
            };
            ending.push(match allowed {
                Some(allowed) => format!("{name}: {used}; {site} allows {allowed} {unit}"),
                None => format!("{name}: {used}; the limit on {site} is unknown"),
            });
        }
        [lines, ending]
    }

    pub fn failure(
        &self,
        failed: &Failed,
        finding: Option<Finding>,
        small_cases: Option<SmallCases>,
    ) -> String {
        let Failed { case, failure } = failed;
        let Choice { program, form, .. } = self.choice;
        let Failure { verdict, detail, execution } = &**failure;
        let mut lines = self.opening(&format!("{} on {}\n{detail}", verdict.name(), case.name));
        lines.extend(small_cases.and_then(on_small_cases));
        let Outcome { stdout, stderr, .. } = &execution.outcome;
        for (name, shown) in [
            ("input", excerpt::data(&case.input)),
            ("output", excerpt::data(stdout.trim_matches('\n'))),
            ("stderr", excerpt::stderr(stderr.trim_matches('\n'))),
        ] {
            lines.extend((!shown.is_empty()).then(|| format!("{name}:{shown}")));
        }
        if let Some(found) = &finding {
            lines.push(format!("a run with checks on found, {}", self.place_of(found)));
        }
        let may_be_the_stack = finding.is_none_or(|finding| finding.is_stack_overflow);
        let hints = [
            hints::shell(self.settings),
            hints::known_words(stderr).filter(|_| program.source().is_some()),
            hints::stack(program, form.site, failure).filter(|_| may_be_the_stack),
            hints::narrow_long(program, failure),
            hints::freopen(program, form)
                .or(hints::silence(program, failure))
                .or(hints::case_line(form.site, case, failure)),
        ];
        lines.extend(hints.into_iter().flatten().map(|hint| format!("hint: {hint}")));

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
        lines.push(format!("    {}", shell.rerun(&self.problem.name, self.settings, &case.name)));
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
        let Choice { program, form, is_guess, .. } = self.choice;
        let mut lines = vec![format!("{}: {verdict}", title(self.problem, self.settings))];
        if !form.description.is_empty() && !matches!(program.kind, Kind::Ours) {
            let doubt = if *is_guess { " (a guess, since the sample fails in each)" } else { "" };
            lines.push(format!("form{doubt}: {}", form.description));
        }
        if let Kind::Source { source, build, .. } = &program.kind {
            lines.extend(notes::on(source, build, form).iter().map(|text| format!("note: {text}")));
        }
        lines
    }
}

/// What a report calls the program.
fn title(problem: &Problem, settings: &Settings) -> String {
    let file = if problem.reads_the_workspace { "/src/main.rs" } else { "" };
    settings.title(&format!("{}{file}", problem.name))
}

/// Tells a brute force that is only slow from one that is wrong as well.
fn on_small_cases(small_cases: SmallCases) -> Option<String> {
    match small_cases {
        SmallCases::Passed(0) => None,
        SmallCases::Passed(count) => {
            Some(format!("all {count} small cases passed, so it may be right but for this limit"))
        }
        SmallCases::Failed(case, verdict) => {
            Some(format!("the small cases did not pass: {} on {}", verdict.name(), case.name))
        }
    }
}
