//! All that the local judge knows of a problem: its forms, its limits and its cases.

use super::form::{Form, Limits};
use super::{language::Language, stored};
use crate::{reader::Task, support::random::TINY_CASES, Case};
use std::path::Path;
use std::sync::{Arc, LazyLock};

/// Whether an output is right for a case.
pub(crate) type Checker = Arc<dyn Fn(&Case, &str) -> bool + Send + Sync>;

/// A crate, its pairs in `testdata`, and the forms in which online judges set it.
#[derive(Clone)]
pub struct Problem {
    pub(crate) name: String,
    pub(crate) forms: Vec<Form>,
    /// BOJ's seconds and megabytes, in place of the forms' own limits.
    pub(crate) boj_limits: Option<[f64; 2]>,
    /// The cases that are made from a seed, as a form states them.
    pub(crate) generate: fn(&Form) -> Vec<Planned>,
    /// Writes the answer that is right for an input.
    pub(crate) reference: Option<Task>,
    /// States an input's sizes, such as "N = 4 and K = 2".
    pub(crate) sizes: fn(&str) -> Option<String>,
    /// The case that is likeliest to reach the end of every array. Without one, the longest serves.
    pub(crate) fullest_case: &'static str,
    pub(crate) checker: Option<Checker>,
    pub(crate) added: Vec<Case>,
}

impl Problem {
    /// A problem with one form, no known limits, and no cases but its pairs.
    pub fn new(name: &str) -> Problem {
        Problem {
            name: name.to_string(),
            forms: vec![Form::PLAIN],
            boj_limits: None,
            generate: |_| Vec::new(),
            reference: None,
            sizes: |input| Some(format!("an input of {} bytes", input.len())),
            fullest_case: "",
            checker: None,
            added: Vec::new(),
        }
    }

    /// Holds a solution to these limits, with BOJ's additions for its language.
    pub fn on_boj(self, seconds: f64, megabytes: f64) -> Problem {
        Problem { forms: vec![Form::BOJ], boj_limits: Some([seconds, megabytes]), ..self }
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

    pub(super) fn limits(&self, form: &Form, language: Language) -> Limits {
        match self.boj_limits {
            Some([seconds, megabytes]) => Limits::boj(seconds, megabytes, language),
            None => (form.limits)(language),
        }
    }

    /// The cases that are made from a seed, in the first form.
    #[doc(hidden)] // For our own tests.
    pub fn generated(&self) -> Vec<Case> {
        (self.generate)(&self.forms[0]).iter().map(Planned::case).cloned().collect()
    }

    /// The stored pairs, the samples first.
    pub(super) fn pairs(&self, testdata: &Path) -> Result<Vec<Case>, String> {
        let folder = testdata.join(&self.name);
        let mut pairs = Case::all_in(&folder)?;
        if pairs.is_empty() {
            return Err(format!("{} has no NAME.in and NAME.out pair", folder.display()));
        }
        // Only our problems skip headings. In a user's own, a line of words may be the answer.
        if let Some(reference) = self.reference {
            pairs.iter_mut().for_each(|pair| stored::tidy(pair, reference));
        }
        Ok(pairs)
    }
}

/// How a case may be run.
#[derive(Clone, Copy, PartialEq)]
pub enum Tier {
    Sample,
    /// Any other stored pair. Nothing is known of its demands.
    Given,
    /// A case that a user's code has made. Its demands are unknown too, but it is never a trap.
    Added,
    /// One of the smallest inputs, where special cases break. It gets a start of its own, except
    /// in the search for a smaller failure, when the round has already failed.
    Smallest,
    /// A random case that a brute force can answer.
    Tiny,
    /// A random case with large numbers, but still a short input.
    Grown,
    Largest,
}

impl Tier {
    pub fn of_random(index: i64) -> Tier {
        if index <= TINY_CASES {
            return Tier::Tiny;
        }
        Tier::Grown
    }

    /// Whether a right program passes it, however slow or wasteful its method is.
    pub fn is_small(self) -> bool {
        matches!(self, Tier::Sample | Tier::Smallest | Tier::Tiny)
    }

    /// Whether such a case may be a trap: one that was made for one mistake, and named for it.
    pub fn may_name_a_mistake(self) -> bool {
        matches!(self, Tier::Given | Tier::Largest)
    }

    pub fn is_random(self) -> bool {
        matches!(self, Tier::Tiny | Tier::Grown)
    }

    /// Whether it may run beside others.
    pub fn is_short(self) -> bool {
        self == Tier::Smallest || self.is_random()
    }
}

/// A case, which is made only when its turn comes.
pub struct Planned {
    pub name: String,
    pub tier: Tier,
    /// The input has at least so many bytes.
    least_bytes: usize,
    case: LazyLock<Case, Box<dyn FnOnce() -> Case + Send>>,
}

impl Planned {
    pub fn ready(tier: Tier, case: Case) -> Planned {
        Planned { tier, ..Planned::later(&case.name.clone(), case.input.len(), move |_| case) }
    }

    /// One of the largest cases. `make` gets its name, and is called only if the case is to run.
    pub fn later(
        name: &str,
        least_bytes: usize,
        make: impl FnOnce(&str) -> Case + Send + 'static,
    ) -> Planned {
        let its_name = name.to_string();
        Planned {
            name: name.to_string(),
            tier: Tier::Largest,
            least_bytes,
            case: LazyLock::new(Box::new(move || make(&its_name))),
        }
    }

    pub fn case(&self) -> &Case {
        &self.case
    }

    pub fn is_shorter_than(&self, bytes: usize) -> bool {
        self.least_bytes < bytes && self.case.input.len() < bytes
    }
}
