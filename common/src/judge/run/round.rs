//! Tries a program on a list of cases, and searches for its smallest failure.

use super::attempt;
use super::meter::Usage;
use super::verdict::{Attempt, Failure};
use crate::judge::build::Program;
use crate::Case;

pub enum Round<'a> {
    /// What each case used.
    Passed(Vec<Usage>),
    Failed(&'a Case, Box<Failure>),
}

/// Tries the cases in order, and after a failure the untried ones that are smaller.
pub fn play<'a>(
    program: &Program,
    cases: &'a [Case],
    starting: impl Fn(usize),
) -> Result<Round<'a>, String> {
    let mut usages = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        starting(index);
        match attempt(program, case)? {
            Attempt::Passed(usage) => usages.push(usage),
            Attempt::Failed(failure) if failure.is_slow() => {
                return Ok(Round::Failed(case, failure))
            }
            Attempt::Failed(failure) => {
                let mut smaller: Vec<usize> = (index + 1..cases.len()).collect();
                smaller.retain(|&other| cases[other].input.len() < case.input.len());
                smaller.sort_by_key(|&other| cases[other].input.len());
                for other in smaller {
                    starting(other);
                    if let Ok(Attempt::Failed(failure)) = attempt(program, &cases[other]) {
                        return Ok(Round::Failed(&cases[other], failure));
                    }
                }
                return Ok(Round::Failed(case, failure));
            }
        }
    }
    Ok(Round::Passed(usages))
}
