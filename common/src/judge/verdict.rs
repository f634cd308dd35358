//! Judges one run of a program.

use super::excerpt::DATA_WIDTH;
use super::meter::{Run, Usage};
use super::program::{Kind, Program};
use crate::text::cut;
use crate::{text, Case};
use std::fmt;

/// How many times the CPU time allowed may be used before it fails, since machines differ.
pub const LEEWAY: f64 = 2.0;
/// What a driver prints before the function's value.
const RETURNED: &str = "solution returned ";
/// What Java, Python, C++, Rust or Node say when they are refused memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "bad_alloc", "memory allocation of", "out of memory"];

pub struct Failure<'a> {
    pub case: &'a Case,
    pub verdict: &'static str,
    pub detail: String,
    pub run: Run,
}

impl Failure<'_> {
    /// Whether more such runs would take long.
    pub fn is_slow(&self) -> bool {
        self.verdict == "time limit"
            || (self.run.outcome.status.is_none() && !self.run.outcome.flooded)
    }
}

impl fmt::Display for Failure<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Failure { case, verdict, detail, run } = self;
        write!(out, "{verdict} on {}: {detail} {}", case.name, run.outcome.stderr.trim_end())
    }
}

pub fn of<'a>(program: &Program, case: &'a Case, run: Run) -> Result<Usage, Box<Failure<'a>>> {
    match past_limits(program, &run).or_else(|| fault(program, case, &run)) {
        Some((verdict, detail)) => Err(Box::new(Failure { case, verdict, detail, run })),
        None => Ok(run.usage),
    }
}

/// Memory comes first: a program that fills it is often stopped for time.
fn past_limits(
    program: &Program,
    Run { outcome, usage, .. }: &Run,
) -> Option<(&'static str, String)> {
    let limits = program.binding_limits();
    if let Some(allowed) = limits.megabytes {
        let crashed = outcome.status.is_some_and(|status| !status.success());
        if let Some(used) = usage.megabytes.filter(|&used| used > allowed) {
            return Some((
                "memory limit",
                format!("used {used:.0} MB of the {allowed} MB allowed"),
            ));
        } else if crashed && OUT_OF_MEMORY.iter().any(|sign| outcome.stderr.contains(sign)) {
            return Some(("memory limit", format!("ran out of memory; {allowed} MB is allowed")));
        }
    }
    let (used, allowed) = usage.seconds.zip(limits.seconds)?;
    let was = if outcome.status.is_none() { "was stopped after" } else { "used" };
    let detail = format!("{was} {used:.2} s of CPU time, over twice the {allowed} s allowed");
    (used > allowed * LEEWAY).then_some(("time limit", detail))
}

fn fault(
    program: &Program,
    case: &Case,
    Run { outcome, ending, .. }: &Run,
) -> Option<(&'static str, String)> {
    let is_ours = matches!(program.kind, Kind::Ours);
    let difference = match outcome.status {
        _ if outcome.flooded => Some("stopped for flooding its output".to_string()),
        None => {
            let detail = format!("stopped after {:?}; TIME_LIMIT sets this", program.deadline());
            return Some(("time limit", detail));
        }
        Some(status) if !status.success() || (is_ours && !outcome.stderr.is_empty()) => {
            return Some(("runtime error", ending.clone()));
        }
        Some(_) if program.is_function => wrong_value(case.answer.trim(), &outcome.stdout),
        // Stray blanks in a saved answer count against nobody.
        Some(_) if is_ours && outcome.stdout == case.answer => None,
        Some(_) if is_ours => {
            first_difference(&text::trim_lines(&case.answer), &outcome.stdout, "")
        }
        Some(_) => first_difference(
            &text::trim_lines(&case.answer),
            &text::trim_lines(&outcome.stdout),
            "\n",
        ),
    };
    difference.map(|detail| ("wrong answer", detail))
}

fn wrong_value(expected: &str, printed: &str) -> Option<String> {
    let Some((_, after)) = printed.rsplit_once(RETURNED) else {
        return Some("the program ended before `solution` returned".to_string());
    };
    let value = after.lines().next().unwrap_or_default();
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
