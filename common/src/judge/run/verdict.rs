//! Judges one run of a program.

use super::meter::{Execution, Usage};
use crate::judge::build::{Kind, Program};
use crate::support::process::Outcome;
use crate::support::text::{self, cut};
use crate::Case;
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
/// What a driver prints before the function's value.
const RETURNED: &str = "solution returned ";
/// What Java, Python, C++, Rust or Node say when they are refused memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "bad_alloc", "memory allocation of", "out of memory"];

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::WrongAnswer => "wrong answer",
            Verdict::RuntimeError => "runtime error",
            Verdict::TimeLimit => "time limit",
            Verdict::MemoryLimit => "memory limit",
        }
    }
}

pub enum Attempt {
    Passed(Usage),
    Failed(Box<Failure>),
}

pub struct Failure {
    pub verdict: Verdict,
    pub detail: String,
    pub execution: Execution,
}

impl Failure {
    /// Whether more such attempts would take long.
    pub fn is_slow(&self) -> bool {
        self.verdict == Verdict::TimeLimit
    }
}

/// The time on the clock after which a case is stopped.
pub fn deadline(program: &Program) -> Duration {
    program.time_limit.unwrap_or(match program.binding_limits().seconds {
        Some(seconds) => Duration::from_secs_f64(seconds * LEEWAY) + GRACE,
        None => USUAL_DEADLINE,
    })
}

pub fn of(program: &Program, case: &Case, execution: Execution) -> Attempt {
    match past_limits(program, &execution).or_else(|| fault(program, case, &execution)) {
        Some((verdict, detail)) => {
            Attempt::Failed(Box::new(Failure { verdict, detail, execution }))
        }
        None => Attempt::Passed(execution.usage),
    }
}

/// Memory comes first: a program that fills it is often stopped for time.
fn past_limits(
    program: &Program,
    Execution { outcome, usage, .. }: &Execution,
) -> Option<(Verdict, String)> {
    let limits = program.binding_limits();
    if let Some(allowed) = limits.megabytes {
        let crashed = outcome.status.is_some_and(|status| !status.success());
        if let Some(used) = usage.megabytes.filter(|&used| used > allowed) {
            return Some((
                Verdict::MemoryLimit,
                format!("{} {used:.0} MB of the {allowed} MB allowed", used_or_stopped(outcome)),
            ));
        } else if crashed && OUT_OF_MEMORY.iter().any(|sign| outcome.stderr.contains(sign)) {
            return Some((
                Verdict::MemoryLimit,
                format!("ran out of memory; {allowed} MB is allowed"),
            ));
        }
    } else if let Some(used) = usage.megabytes.filter(|&used| used > CEILING_MEGABYTES) {
        let detail = format!("used {used:.0} MB; the ceiling of 2 GB is ours, not the judge's");
        return Some((Verdict::MemoryLimit, detail));
    }
    let (used, allowed) = usage.seconds.zip(limits.seconds)?;
    let was = used_or_stopped(outcome);
    let detail = format!("{was} {used:.2} s of CPU time, over twice the {allowed} s allowed");
    (used > allowed * LEEWAY).then_some((Verdict::TimeLimit, detail))
}

fn used_or_stopped(outcome: &Outcome) -> &'static str {
    outcome.status.map_or("was stopped after using", |_| "used")
}

/// Why a program was stopped by the clock, which is no online judge's limit.
fn overdue(program: &Program, Execution { ending, usage, .. }: &Execution) -> String {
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
    if let Some(used) = usage.seconds.filter(|&used| used < deadline.as_secs_f64() / 2.0) {
        detail += &format!(
            "\nit used {used:.2} s of CPU time, so it was waiting, or this machine is busy"
        );
    }
    detail
}

fn fault(program: &Program, case: &Case, execution: &Execution) -> Option<(Verdict, String)> {
    let Execution { outcome, ending, .. } = execution;
    let is_noisy = matches!(program.kind, Kind::Ours) && !outcome.stderr.is_empty();
    Some(match outcome.status {
        _ if outcome.flooded => (Verdict::WrongAnswer, "stopped for flooding its output".into()),
        None => (Verdict::TimeLimit, overdue(program, execution)),
        Some(status) if !status.success() || is_noisy => (Verdict::RuntimeError, ending.clone()),
        Some(_) => (Verdict::WrongAnswer, difference(program, case, &outcome.stdout)?),
    })
}

/// What is wrong with an output, if anything is.
pub fn difference(program: &Program, case: &Case, printed: &str) -> Option<String> {
    if program.is_function {
        return wrong_value(case.answer.trim(), printed);
    }
    let answer = text::trim_lines(&case.answer); // Stray blanks in it count against nobody.
    if let Some(is_right) = &program.checker {
        let one = cut(&format!("{:?}", answer.trim_end()), DATA_WIDTH);
        let detail = format!("the checker refused the output; one right answer is {one}");
        return (!is_right(case, printed)).then_some(detail);
    }
    match program.kind {
        Kind::Ours if printed == case.answer => None,
        Kind::Ours => first_difference(&answer, printed, ""),
        _ => first_difference(&answer, &text::trim_lines(printed), "\n"),
    }
}

/// The values that a driver printed, in order.
pub fn returned(printed: &str) -> impl Iterator<Item = &str> {
    printed.split(RETURNED).skip(1).map(|after| after.lines().next().unwrap_or_default())
}

fn wrong_value(expected: &str, printed: &str) -> Option<String> {
    let Some(value) = returned(printed).last() else {
        return Some("the program ended before `solution` returned".to_string());
    };
    (value != expected)
        .then(|| format!("expected {expected}, but {RETURNED}{}", cut(value, DATA_WIDTH)))
}

/// Shows the first lines that differ, without their `unshown` ending.
fn first_difference(expected: &str, found: &str, unshown: &str) -> Option<String> {
    let [expected, found] =
        [expected, found].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let at = (0..expected.len().max(found.len())).find(|&i| expected.get(i) != found.get(i))?;
    let show = |lines: &[&str]| match lines.get(at) {
        Some(line) => cut(&format!("{:?}", line.trim_end_matches(unshown)), DATA_WIDTH),
        None => "no line".to_string(),
    };
    Some(format!("line {}: expected {}, found {}", at + 1, show(&expected), show(&found)))
}
