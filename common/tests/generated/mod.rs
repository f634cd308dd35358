//! For the tests that must not depend on the stored pairs, since users add pairs of their own.

use common::Case;

/// A problem's `cases` without the stored pairs at their start.
pub fn generated(problem: &str, mut cases: Vec<Case>) -> Vec<Case> {
    cases.split_off(common::stored(problem).len())
}
