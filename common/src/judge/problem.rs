//! All that the local judge knows of a problem.

use super::form::Form;
use crate::case::{self, Case};
use crate::support::paths::root;

/// A crate, its pairs in `testdata`, and the forms in which online judges set it.
pub struct Problem {
    pub(crate) name: String,
    pub(crate) forms: Vec<Form>,
    /// What stands in for the pairs in `testdata`, if anything does.
    pub(crate) given: Option<Vec<Case>>,
}

impl Problem {
    /// A problem with one form, no known limits, and no cases but its pairs.
    pub fn new(name: &str) -> Problem {
        Problem { name: name.to_string(), forms: vec![Form::PLAIN], given: None }
    }

    /// The cases that are not generated, as they were stored. The first is a sample.
    pub(super) fn stored(&self) -> Result<Vec<Case>, String> {
        match &self.given {
            Some(cases) => Ok(cases.clone()),
            None => case::in_folder(&root().join("testdata").join(&self.name)),
        }
    }
}
