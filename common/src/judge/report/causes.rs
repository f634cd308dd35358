//! Words what is known of a failure: how the other cases went, and which lines are at fault.

use super::excerpt;
use crate::judge::build::places::{Finding, Place};
use crate::judge::run::{evidence::Evidence, round::Standing};
use crate::judge::Settings;

const MOST_CALLERS: usize = 2;
const MOST_WARNINGS: usize = 3;

/// The lines above the input. Once a fault has been found, they guess at no other.
pub fn remarks(settings: &Settings, standing: &Standing, evidence: &Evidence) -> Vec<String> {
    let is_found = evidence.finding.is_some() || evidence.is_unset;
    let guess = |words: &'static str| if is_found { "" } else { words };
    let mut lines = Vec::new();
    // `CASE` may have left some of the samples out.
    let samples = standing.samples.as_ref().filter(|_| settings.case.is_none());
    lines.extend(samples.map(|samples| match samples {
        Ok(()) => "the samples passed".to_string(),
        Err(name) => format!("the samples did not pass: it fails {name}"),
    }));
    let outlook = guess(", so it may be right but for this limit");
    lines.extend(
        standing.small_cases.map(|count| format!("all {count} small cases passed{outlook}")),
    );
    if evidence.varies {
        let causes = guess(
            "\nThe usual causes are a variable or an array that was never set, an index out of \
             range, the order of a hash set, and random numbers.",
        );
        lines.push(format!(
            "the output varies: a second run on this input gave something else{causes}"
        ));
    }
    lines
}

/// The user's own lines: those of a stack trace or a run with checks on, and of the first warnings.
pub fn own_lines(Evidence { trace, finding, warnings, .. }: &Evidence) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(found) = finding {
        lines.push(format!(
            "we ran it again with error checks, and found an error {}",
            located(found)
        ));
    } else if let Some(deepest) = trace.places.first() {
        lines.push(format!("the error arose at {}{}", deepest.label, calls(&trace.places)));
    }
    lines.extend(warned(warnings));
    lines
}

pub fn warned(warnings: &[Finding]) -> Vec<String> {
    let first = warnings.iter().take(MOST_WARNINGS);
    first.map(|found| format!("the compiler warns, {}", located(found))).collect()
}

/// The fault, its place, and the code there.
pub fn located(Finding { fault, places }: &Finding) -> String {
    let label = places.first().map_or("", |place| &place.label);
    format!("at {label}: {}{}", excerpt::message(fault), calls(places))
}

/// The code at the first place, and then the nearest of its callers.
fn calls(places: &[Place]) -> String {
    let mut lines = String::new();
    for (depth, Place { label, code }) in places.iter().enumerate().take(1 + MOST_CALLERS) {
        if depth > 0 {
            lines += &format!("\ncalled from {label}");
        }
        lines += &excerpt::data(code);
    }
    lines
}
