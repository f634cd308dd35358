//! All that the local judge knows of a problem.

use super::form::{Form, Limits};
use super::language::Language;
use crate::case::{self, Case};
use crate::support::paths::root;
use crate::Reader;
use std::io::{self, Write};
use std::sync::Arc;

/// Reads an input, and writes the answer that is right for it.
pub(crate) type Reference = fn(&mut Reader, &mut dyn Write) -> io::Result<()>;
/// Whether an output is right for a case.
pub(crate) type Checker = Arc<dyn Fn(&Case, &str) -> bool + Send + Sync>;

/// A crate, its pairs in `testdata`, and the forms in which online judges set it.
#[derive(Clone)]
pub struct Problem {
    pub(crate) name: String,
    pub(crate) forms: Vec<Form>,
    pub(crate) reference: Option<Reference>,
    pub(crate) checker: Option<Checker>,
    /// Whether `testdata` has the pairs, and `main.rs` is judged as a source file. If not, the
    /// `added` cases are all, and the crate's binary is held to exact bytes.
    pub(crate) reads_the_workspace: bool,
    pub(crate) added: Vec<Case>,
}

impl Problem {
    /// A problem with one form, no known limits, and no cases but its pairs.
    pub fn new(name: &str) -> Problem {
        Problem {
            name: name.to_string(),
            forms: vec![Form::PLAIN],
            reference: None,
            checker: None,
            reads_the_workspace: true,
            added: Vec::new(),
        }
    }

    /// Holds a solution to these limits, with BOJ's additions for its language.
    pub fn on_boj(mut self, seconds: f64, megabytes: f64) -> Problem {
        let limits = move |language: Language| Limits::on_boj(seconds, megabytes, language);
        self.forms = vec![Form { limits: Box::leak(Box::new(limits)), ..Form::BOJ }];
        self
    }

    /// Adds cases that the local judge tries after the pairs.
    pub fn with_cases(mut self, cases: impl IntoIterator<Item = Case>) -> Problem {
        self.added.extend(cases);
        self
    }

    /// Lets `is_right` decide on each output, where the case's answer is not the only right one.
    pub fn with_checker(
        self,
        is_right: impl Fn(&Case, &str) -> bool + Send + Sync + 'static,
    ) -> Problem {
        Problem { checker: Some(Arc::new(is_right)), ..self }
    }

    /// The same forms with these cases alone.
    #[doc(hidden)] // For our own tests.
    pub fn only(mut self, cases: Vec<Case>) -> Problem {
        self.forms.iter_mut().for_each(|form| form.generate = Vec::new);
        Problem { reference: None, reads_the_workspace: false, added: cases, ..self }
    }

    /// The pairs as they were stored, the samples first.
    pub(super) fn pairs(&self) -> Result<Vec<Case>, String> {
        if !self.reads_the_workspace {
            return Ok(Vec::new());
        }
        let folder = root().join("testdata").join(&self.name);
        let pairs = case::in_folder(&folder)?;
        if pairs.is_empty() {
            return Err(format!("{} has no NAME.in and NAME.out pair", folder.display()));
        }
        Ok(pairs)
    }
}
