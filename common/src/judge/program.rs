//! A program that is ready to run, and the search for its smallest failure.

use super::meter::{Job, Usage};
use super::source::{Build, Source, ENVIRONMENT, USUAL_STACK_MEGABYTES};
use super::verdict::{self, Failure};
use super::{Form, Limits};
use crate::process::PATIENCE;
use crate::{paths, root, Case};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

/// The time on the clock that a case may take where no limit on CPU time applies.
const USUAL_DEADLINE: Duration = Duration::from_secs(10);
/// What a busy machine may add on the clock to the most CPU time that can pass.
const GRACE: Duration = Duration::from_secs(3);

pub struct Program {
    pub(super) words: Vec<PathBuf>,
    pub(super) kind: Kind,
    pub(super) is_function: bool,
    pub(super) limits: Limits,
    pub(super) time_limit: Option<Duration>,
}

pub(super) enum Kind {
    /// Held to exact bytes and a silent stderr.
    Ours,
    /// In a language that we cannot know, so the limits only bring warnings.
    Command,
    /// Held to the limits.
    Source { source: Rc<Source>, build: Rc<Build> },
}

impl Program {
    /// Our `binary`: a crate's name, or a path.
    pub fn ours(binary: impl AsRef<Path>) -> Program {
        let (words, limits) = (vec![paths::binary(binary)], Limits::default());
        Program { words, kind: Kind::Ours, is_function: false, limits, time_limit: None }
    }

    /// Our binaries read every form. Any other program gets the cases in its own.
    pub(super) fn cases(&self, form: &Form, cases: &[Case]) -> Vec<Case> {
        let restate = |case: &Case| match self.kind {
            Kind::Ours => None,
            _ => (form.restate)(case),
        };
        cases.iter().flat_map(|case| restate(case).unwrap_or_else(|| vec![case.clone()])).collect()
    }

    /// The limits that can fail this program. `TIME_LIMIT` replaces the one on CPU time.
    pub(super) fn binding_limits(&self) -> Limits {
        let seconds = self.limits.seconds.filter(|_| self.time_limit.is_none());
        match self.kind {
            Kind::Source { .. } => Limits { seconds, ..self.limits },
            _ => Limits::default(),
        }
    }

    /// The time on the clock after which a case is stopped.
    pub(super) fn deadline(&self) -> Duration {
        self.time_limit.unwrap_or(match (&self.kind, self.binding_limits().seconds) {
            (Kind::Ours, _) => PATIENCE,
            (_, Some(seconds)) => Duration::from_secs_f64(seconds * verdict::LEEWAY) + GRACE,
            (_, None) => USUAL_DEADLINE,
        })
    }

    /// Tries the cases in order, and gives what each used. After a failure, tries the untried
    /// ones that are smaller. The outer error is for a program that cannot start.
    pub fn judge<'a>(
        &self,
        cases: &'a [Case],
        starting: impl Fn(usize),
    ) -> Result<Result<Vec<Usage>, Box<Failure<'a>>>, String> {
        let mut usages = Vec::new();
        for (index, case) in cases.iter().enumerate() {
            starting(index);
            match self.attempt(case)? {
                Ok(usage) => usages.push(usage),
                Err(failure) if failure.is_slow() => return Ok(Err(failure)),
                Err(failure) => {
                    let mut smaller: Vec<usize> = (index + 1..cases.len()).collect();
                    smaller.retain(|&other| cases[other].input.len() < case.input.len());
                    smaller.sort_by_key(|&other| cases[other].input.len());
                    let mut tries = smaller.into_iter().inspect(|&other| starting(other));
                    let found = tries.find_map(|other| self.attempt(&cases[other]).ok()?.err());
                    return Ok(Err(found.unwrap_or(failure)));
                }
            }
        }
        Ok(Ok(usages))
    }

    pub fn attempt<'a>(&self, case: &'a Case) -> Result<Result<Usage, Box<Failure<'a>>>, String> {
        let top = root();
        let mut job = Job {
            words: &self.words,
            folder: &top,
            environment: &[],
            stack_megabytes: None,
            deadline: self.deadline(),
            may_flood: self.is_function,
        };
        if let Kind::Source { source, build } = &self.kind {
            job.folder = &build.folder.0;
            job.environment = &ENVIRONMENT;
            // An interpreter may get more stack than usual, but could not start with much less.
            let is_native = source.language.run.is_none();
            job.stack_megabytes = self
                .limits
                .stack_megabytes
                .filter(|&stack| is_native || stack > USUAL_STACK_MEGABYTES);
        }
        Ok(verdict::of(self, case, job.run(&case.input)?))
    }
}
