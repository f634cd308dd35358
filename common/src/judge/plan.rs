//! A case as a round plans it: how it may be run, and how to make it when its turn comes.

use crate::support::random::TINY_CASES;
use crate::Case;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
pub enum Tier {
    Sample,
    /// Any other stored pair, or a case that a user added. Nothing is known of its demands.
    Given,
    /// One of the smallest inputs, where special cases break. It always gets a start of its own.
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

    pub fn is_random(self) -> bool {
        matches!(self, Tier::Tiny | Tier::Grown)
    }

    /// Whether it may run beside others.
    pub fn is_short(self) -> bool {
        self == Tier::Smallest || self.is_random()
    }
}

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
