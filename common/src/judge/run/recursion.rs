//! Finds the lines of a Java or Python recursion that fills the memory.
//!
//! Such a program is stopped before it can overflow its stack, and so leaves no trace. It runs
//! once more with less room for calls.

use super::{sanitizer::stderr_of, trace, verdict::Failure};
use crate::judge::build::launch::{self, Stack};
use crate::judge::build::{places::Finding, Kind, Program};
use crate::judge::language::{JAVA, PYTHON};
use std::time::Duration;

/// Unwinding so many calls is slow.
const DEADLINE: Duration = Duration::from_secs(5);
const SHALLOW_JAVA_MEGABYTES: f64 = 32.0;
/// Starts the file that its first argument names, with a limit on calls that the file cannot raise.
const SHALLOW_PYTHON: &str = "import runpy, sys
sys.setrecursionlimit(500000)
sys.setrecursionlimit = lambda depth: None
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name='__main__')";

pub fn behind(program: &Program, failure: &Failure) -> Option<Finding> {
    let Kind::Source(source, build) = &program.kind else { return None };
    let is_deep_java =
        program.is_in(&JAVA) && program.stack()?.megabytes() > SHALLOW_JAVA_MEGABYTES;
    let (words, error, fault) = if is_deep_java {
        let stack = Stack::Ours(SHALLOW_JAVA_MEGABYTES);
        let words = launch::words(source, build, &program.form, stack);
        (words, "StackOverflowError", "a recursion that fills over 32 MB of stack")
    } else if program.is_in(&PYTHON) && source.text.contains("setrecursionlimit") {
        let mut words = vec![source.tool.path.clone(), "-c".into(), SHALLOW_PYTHON.into()];
        words.extend(program.is_function().then(|| source.driver_file().into()));
        words.push(build.file.clone().into());
        (words, "RecursionError", "a recursion over 500,000 calls deep")
    } else {
        return None;
    };
    let said = stderr_of(program, &words, failure.case, DEADLINE)?;
    let places = trace::of(source, &said).places;
    (said.contains(error) && !places.is_empty()).then(|| Finding { fault: fault.into(), places })
}
