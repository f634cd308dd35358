//! Turns `SOLUTION` into a program that is ready to run.

use super::language::{Language, RUST};
use super::program::{Kind, Program};
use super::source::{Build, Source};
use super::{command, Form, Settings};
use crate::{paths, root, text, Case};
use std::cell::OnceCell;
use std::path::PathBuf;
use std::rc::Rc;

enum Solution {
    Ours(String),
    Command(Vec<String>),
    /// With its builds, alone and with the driver. Each is made once, and only if needed.
    File(Rc<Source>, [OnceCell<Result<Rc<Build>, String>>; 2]),
}

pub struct Choice<'a> {
    pub program: Program,
    pub form: &'a Form,
    /// Nothing told which form was meant.
    pub is_guess: bool,
}

/// What `SOLUTION` names, or else the problem's own binary, in the form that it speaks.
pub fn prepare<'a>(
    problem: &str,
    cases: &[Case],
    forms: &'a [Form],
    settings: &Settings,
) -> Result<Choice<'a>, String> {
    let Some(line) = &settings.solution else {
        return Solution::Ours(problem.to_string()).in_form(&forms[0], settings);
    };
    let words = command::words(line)?;
    let (file, text) = (root().join(&words[0]), source_text(&words));
    let as_command = || Solution::Command(words.clone()).choose(forms, cases, &text, settings);
    let Some(language) = Language::of(&file).filter(|_| words.len() == 1) else {
        return as_command().0;
    };
    let (choice, runs) = match Source::read(&file, language) {
        Ok(source) => {
            Solution::File(source.into(), Default::default()).choose(forms, cases, &text, settings)
        }
        Err(message) => (Err(message), false),
    };
    // A script that names its own interpreter may need that, or the files beside it.
    if !runs && text.starts_with("#!/") {
        if let (command, true) = as_command() {
            return command;
        }
    }
    choice
}

/// The text of the source files among a command's words.
fn source_text(words: &[String]) -> String {
    let files =
        words.iter().map(|word| root().join(word)).filter(|file| Language::of(file).is_some());
    files.filter_map(|file| paths::read(&file).ok()).map(|bytes| text::decode(&bytes)).collect()
}

impl Solution {
    /// The first form in which the sample passes, or else the likeliest. Also tells whether the
    /// program ran in any form without a crash.
    fn choose<'a>(
        &self,
        forms: &'a [Form],
        cases: &[Case],
        text: &str,
        settings: &Settings,
    ) -> (Result<Choice<'a>, String>, bool) {
        let possible = self.possible(forms);
        if possible.len() == 1 && !text.starts_with("#!/") {
            return (self.in_form(possible[0], settings), true);
        }
        let (mut likely, mut runs) = (Vec::new(), false);
        for &form in &possible {
            let mut printed = String::new();
            if let Ok(choice) = self.in_form(form, settings) {
                let sample = choice.program.cases(form, &cases[..cases.len().min(1)]);
                match sample.first().map(|case| choice.program.attempt(case)) {
                    None | Some(Ok(Ok(_))) => return (Ok(choice), true),
                    Some(Ok(Err(failure))) => {
                        runs |= failure.verdict != "runtime error";
                        printed = failure.run.outcome.stdout;
                    }
                    Some(Err(_)) => {}
                }
            }
            if (form.looks_like)(text, &printed) {
                likely.push(form.description);
            }
        }
        let likeliest = forms.iter().find(|form| likely.contains(&form.description));
        let choice = self.in_form(likeliest.unwrap_or(possible[0]), settings);
        (choice.map(|choice| Choice { is_guess: likeliest.is_none(), ..choice }), runs)
    }

    /// Only a source file can get a driver. The judges that take its language come first.
    fn possible<'a>(&self, forms: &'a [Form]) -> Vec<&'a Form> {
        let (text, language) = match self {
            Solution::File(source, _) => (&*source.text, source.language.name),
            _ => ("", ""),
        };
        let mut forms: Vec<&Form> = forms.iter().collect();
        forms.retain(|form| !form.is_function || text.contains("solution"));
        forms.sort_by_key(|form| form.refused_languages.contains(&language));
        forms
    }

    fn in_form<'a>(&self, form: &'a Form, settings: &Settings) -> Result<Choice<'a>, String> {
        let native = (form.limits)(&RUST);
        let (words, kind, limits) = match self {
            Solution::Ours(problem) => (vec![paths::binary(problem)], Kind::Ours, native),
            Solution::Command(words) => {
                let mut words: Vec<PathBuf> = words.iter().map(PathBuf::from).collect();
                words[0] = command::program(&words[0]);
                (words, Kind::Command, native)
            }
            Solution::File(source, builds) => {
                let build = || source.build(form.is_function).map(Rc::new);
                let build = builds[usize::from(form.is_function)].get_or_init(build).clone()?;
                let limits = (form.limits)(source.language);
                let words = source.command(&build, limits.stack_megabytes)?;
                (words, Kind::Source { source: Rc::clone(source), build }, limits)
            }
        };
        let is_function = form.is_function && matches!(kind, Kind::Source { .. });
        let program = Program { words, kind, is_function, limits, time_limit: settings.time_limit };
        Ok(Choice { program, form, is_guess: false })
    }
}
