//! A solution that is ready to run in one form, with the limits that it has there.

use super::meter::Run;
use crate::judge::build::launch::{self, Stack};
use crate::judge::build::source::{Build, Source};
use crate::judge::build::{command, Obstacle, Solution};
use crate::judge::problem::{Checker, Problem};
use crate::judge::{Form, Language, Limits};
use crate::Case;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub struct Program {
    pub words: Vec<PathBuf>,
    /// None for a command, whose language we cannot know, so that the limits only bring warnings.
    pub built: Option<(Arc<Source>, Arc<Build>)>,
    /// Whether `words` start the filled build of a C or C++ file, which no online judge makes.
    pub(crate) is_filled: bool,
    pub form: Form,
    pub limits: Limits,
    /// `TIME_LIMIT`.
    pub time_limit: Option<Duration>,
    pub checker: Option<Checker>,
    /// By input, the runs that were made before their case's turn. Each counts in that turn.
    pub early_runs: Mutex<BTreeMap<String, Run>>,
}

impl Program {
    pub fn of(
        solution: &Solution,
        problem: &Problem,
        form: Form,
        time_limit: Option<Duration>,
    ) -> Result<Program, Obstacle> {
        let limits =
            problem.limits(&form, solution.source().map_or(Language::Rust, |it| it.language));
        let (words, built) = match solution {
            Solution::Command(words) => {
                let mut words: Vec<PathBuf> = words.iter().map(PathBuf::from).collect();
                words[0] = command::program(&words[0]);
                (words, None)
            }
            Solution::File(source) => {
                let stack = Stack::of(source.language, &form, &limits);
                let build = source.build(form, stack)?;
                (launch::words(source, &build, &form, stack), Some((Arc::clone(source), build)))
            }
        };
        let checker = problem.checker.clone();
        Ok(Program {
            words,
            built,
            is_filled: false,
            form,
            limits,
            time_limit,
            checker,
            early_runs: Mutex::default(),
        })
    }

    /// The same program with its local variables filled with a pattern, if it has such a build.
    pub(crate) fn filled(&self) -> Option<Program> {
        let (_, build) = self.built.as_ref()?;
        Some(Program {
            words: vec![build.filled.as_ref()?.program()],
            built: self.built.clone(),
            is_filled: true,
            checker: self.checker.clone(),
            early_runs: Mutex::default(),
            ..*self
        })
    }

    pub fn keep(&self, case: &Case, run: Run) {
        self.early_runs.lock().unwrap().insert(case.input.clone(), run);
    }

    /// The limits that can fail this program. `TIME_LIMIT` replaces the one on CPU time. The one
    /// on memory does not bind a filled build, which writes even to arrays that it never uses.
    pub fn binding_limits(&self) -> Limits {
        let seconds = self.limits.seconds.filter(|_| self.time_limit.is_none());
        let megabytes = self.limits.megabytes.filter(|_| !self.is_filled);
        self.source().map_or(Limits::default(), |_| Limits { seconds, megabytes, ..self.limits })
    }

    /// The case as the program must get it, perhaps in parts.
    pub fn restate(&self, case: &Case) -> Vec<Case> {
        (self.form.restate)(case).unwrap_or_else(|| vec![case.clone()])
    }

    pub fn source(&self) -> Option<&Source> {
        Some(&self.built.as_ref()?.0)
    }

    pub fn is_in(&self, language: Language) -> bool {
        self.source().is_some_and(|source| source.language == language)
    }

    pub fn is_script(&self) -> bool {
        self.source().is_some_and(|source| source.language.is_script())
    }

    pub fn stack(&self) -> Option<Stack> {
        Some(Stack::of(self.source()?.language, &self.form, &self.limits))
    }
}
