//! Judges one run of a program.

use super::meter::{Run, Usage};
use super::Program;
use crate::judge::problem::Checker;
use crate::support::process::Outcome;
use crate::support::text::{self, cut};
use crate::Case;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

/// The most characters that are shown of a line of data.
pub const DATA_WIDTH: usize = 90;
/// The time on the clock that a case may take where no limit on CPU time applies.
pub const USUAL_DEADLINE: Duration = Duration::from_secs(10);
/// The memory that a program may use where no limit binds it.
pub const CEILING_MEGABYTES: f64 = 2048.0;
/// What is added on the clock to the most CPU time that can pass.
const GRACE: Duration = Duration::from_secs(3);
/// How many times the CPU time allowed may be used before it fails, since machines differ.
pub const LEEWAY: f64 = 2.0;
/// What Java, Python, C++, Rust or Node say when they are refused memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "bad_alloc", "memory allocation of", "out of memory"];
/// How a machine that is short of memory shows it: it ends a program, or Java cannot start.
const MACHINE_IS_FULL: [&str; 3] = ["SIGKILL", "insufficient memory", "Could not reserve enough"];

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
}

pub struct Failure<'a> {
    pub case: &'a Case,
    pub verdict: Verdict,
    pub detail: String,
    pub run: Run,
}

impl Failure<'_> {
    /// Whether more such attempts would take long.
    pub fn is_slow(&self) -> bool {
        self.verdict == Verdict::TimeLimit
    }

    pub(crate) fn is_past_a_limit(&self) -> bool {
        self.is_slow() || self.verdict == Verdict::MemoryLimit
    }

    /// Whether it is a source file's wrong answer or crash, which no other start can have caused.
    /// Starts compete for time and memory, and those of a command also share their folder.
    pub(crate) fn is_the_files_own(&self, program: &Program) -> bool {
        let Run { outcome, ending, .. } = &self.run;
        let said = format!("{ending} {} {}", outcome.stdout, outcome.stderr);
        let mut signs = OUT_OF_MEMORY.iter().chain(&MACHINE_IS_FULL);
        let lacked_memory =
            self.verdict == Verdict::RuntimeError && signs.any(|sign| said.contains(sign));
        program.source().is_some() && !self.is_past_a_limit() && !lacked_memory
    }
}

/// The time on the clock after which a case is stopped.
pub fn deadline(program: &Program) -> Duration {
    program.time_limit.unwrap_or(match program.binding_limits().seconds {
        Some(seconds) => Duration::from_secs_f64(seconds * LEEWAY) + GRACE,
        None => USUAL_DEADLINE,
    })
}

pub fn of<'a>(program: &Program, case: &'a Case, run: Run) -> Result<Usage, Box<Failure<'a>>> {
    match fault(program, case, &run) {
        Some((verdict, detail)) => Err(Box::new(Failure { case, verdict, detail, run })),
        None => Ok(run.usage),
    }
}

/// The verdict and its detail, unless the run passes.
pub fn fault(program: &Program, case: &Case, run: &Run) -> Option<(Verdict, String)> {
    // Memory comes first: a program that fills it is often stopped for time.
    if let Some(detail) = too_much_memory(program, run) {
        return Some((Verdict::MemoryLimit, detail));
    } else if let Some(detail) = too_much_time(program, run) {
        return Some((Verdict::TimeLimit, detail));
    }
    Some(match run.outcome.status {
        _ if run.outcome.flooded => {
            (Verdict::WrongAnswer, "stopped for flooding its output".into())
        }
        None => (Verdict::TimeLimit, overdue(program, run)),
        Some(status) if !status.success() => (Verdict::RuntimeError, run.ending.clone()),
        Some(_) => (Verdict::WrongAnswer, difference(program, case, run.answer())?),
    })
}

fn too_much_memory(program: &Program, Run { outcome, usage, .. }: &Run) -> Option<String> {
    let used = usage.megabytes.unwrap_or(0.0);
    let Some(allowed) = program.binding_limits().megabytes else {
        let detail = format!("used {used:.0} MB; the ceiling of 2 GB is ours, not the judge's");
        return (used > CEILING_MEGABYTES).then_some(detail);
    };
    if used > allowed {
        return Some(format!(
            "{} {used:.0} MB of the {allowed} MB allowed",
            used_or_stopped(outcome)
        ));
    }
    let ran_out =
        outcome.has_crashed() && OUT_OF_MEMORY.iter().any(|sign| outcome.stderr.contains(sign));
    ran_out.then(|| format!("ran out of memory; {allowed} MB is allowed"))
}

fn too_much_time(program: &Program, Run { outcome, usage, .. }: &Run) -> Option<String> {
    let (used, allowed) = usage.seconds.zip(program.binding_limits().seconds)?;
    let was = used_or_stopped(outcome);
    let detail = format!("{was} {used:.2} s of CPU time, over twice the {allowed} s allowed");
    (used > allowed * LEEWAY).then_some(detail)
}

fn used_or_stopped(outcome: &Outcome) -> &'static str {
    outcome.status.map_or("was stopped after using", |_| "used")
}

/// Why a program was stopped by the clock, which is no online judge's limit.
fn overdue(program: &Program, Run { ending, .. }: &Run) -> String {
    let deadline = deadline(program);
    // The meter's deadline grows with the CPU time used, so only it knows where that ended.
    let stop = match ending.starts_with("stopped after") {
        true => ending.clone(),
        false => format!("stopped after {deadline:?}"),
    };
    let mut detail = format!("{stop}; TIME_LIMIT sets this");
    if program.time_limit.is_none() {
        detail += ", and the default is ours, not the judge's";
    }
    detail
}

/// The CPU time of a run that the clock stopped, if that is under half of its deadline.
pub fn idle_seconds(program: &Program, failure: &Failure) -> Option<f64> {
    let is_overdue = failure.is_slow() && too_much_time(program, &failure.run).is_none();
    let half = deadline(program).as_secs_f64() / 2.0;
    failure.run.usage.seconds.filter(|&used| is_overdue && used < half)
}

/// What is wrong with an output, if anything is.
pub fn difference(program: &Program, case: &Case, printed: &str) -> Option<String> {
    if program.form.is_function {
        return wrong_value(case.answer.trim(), printed);
    }
    let answer = text::trim_lines(&case.answer); // Stray blanks in it count against nobody.
    if let Some(is_right) = &program.checker {
        let one = cut(&format!("{:?}", answer.trim_end()), DATA_WIDTH);
        let refusal = refusal(is_right, case, printed)?;
        return Some(format!("the checker {refusal}; one right answer is {one}"));
    }
    first_difference(&answer, &text::trim_lines(printed))
}

/// What a user's checker did, unless it took the output as right.
fn refusal(is_right: &Checker, case: &Case, printed: &str) -> Option<String> {
    match panic::catch_unwind(AssertUnwindSafe(|| is_right(case, printed))) {
        Ok(true) => None,
        Ok(false) => Some("refused the output".to_string()),
        Err(panic) => {
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            let message = formatted.or(panic.downcast_ref::<&str>().copied());
            let message = text::escape(message.unwrap_or("with no message"));
            Some(format!("panicked on the output ({message})"))
        }
    }
}

fn wrong_value(expected: &str, returned: &str) -> Option<String> {
    let Some(value) = returned.lines().next() else {
        return Some("the program ended before `solution` returned".to_string());
    };
    let shown = cut(value, DATA_WIDTH);
    (value != expected).then(|| format!("expected {expected}, but solution returned {shown}"))
}

fn first_difference(expected: &str, found: &str) -> Option<String> {
    let [expected, found] = [expected, found].map(|text| Vec::from_iter(text.lines()));
    let at = (0..expected.len().max(found.len())).find(|&i| expected.get(i) != found.get(i))?;
    let show = |lines: &[&str]| match lines.get(at) {
        Some(line) => cut(&format!("{line:?}"), DATA_WIDTH),
        None => "no line".to_string(),
    };
    Some(format!("line {}: expected {}, found {}", at + 1, show(&expected), show(&found)))
}
