//! Two ways to get through many short cases quickly: on every core, and in one process.

use super::verdict::{self, Attempt, CEILING_MEGABYTES};
use super::{job, meter::Job};
use crate::judge::build::{Kind, Program};
use crate::{support::paths::root, Case};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Programs that run side by side share our ceiling on memory, but each gets at least this much.
const LEAST_SHARE_MEGABYTES: f64 = 256.0;
/// A right function needs a small part of this for a whole pack.
const PACK_DEADLINE: Duration = Duration::from_secs(3);

/// Tries the cases in order on every core, and hands each attempt to `take` with its case's place.
/// Every case before the first failure is tried. What comes after it is dropped.
pub fn side_by_side(
    program: &Program,
    cases: &[&Case],
    mut take: impl FnMut(usize, Attempt),
) -> Result<(), String> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let share = (CEILING_MEGABYTES / cores as f64).max(LEAST_SHARE_MEGABYTES);
    let workspace = root();
    let alone = job(program, &workspace);
    let job = Job { most_megabytes: alone.most_megabytes.min(share), ..alone };
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(cases.len());
    let work = |results: mpsc::Sender<(usize, Attempt)>| -> Result<(), String> {
        loop {
            let place = next.fetch_add(1, Ordering::SeqCst);
            let is_unwanted = || place >= end.load(Ordering::SeqCst);
            if is_unwanted() {
                return Ok(());
            }
            // A command that was cut short could leave its files half written for the next start.
            let may_be_cut_short = !matches!(program.kind, Kind::Command);
            let input = &cases[place].input;
            let execution = job.run_until(input, || may_be_cut_short && is_unwanted())?;
            if is_unwanted() {
                return Ok(());
            }
            let attempt = verdict::of(program, cases[place], execution);
            if let Attempt::Failed(_) = attempt {
                end.fetch_min(place, Ordering::SeqCst);
            }
            let _ = results.send((place, attempt));
        }
    };
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        let senders = vec![sender; cores].into_iter();
        let workers: Vec<_> = senders.map(|sender| scope.spawn(|| work(sender))).collect();
        results.into_iter().for_each(|(place, attempt)| take(place, attempt));
        workers.into_iter().try_for_each(|worker| worker.join().unwrap())
    })
}

/// Has a function's driver call it on all the cases, and counts those at the start that are right.
/// Nothing is trusted after a wrong value, since the function may keep state from call to call.
pub fn right_in_a_pack(program: &Program, cases: &[&Case]) -> Result<usize, String> {
    let workspace = root();
    let alone = job(program, &workspace);
    let job = Job { most_seconds: None, deadline: alone.deadline.min(PACK_DEADLINE), ..alone };
    let inputs: Vec<&str> = cases.iter().map(|case| case.input.as_str()).collect();
    let outcome = job.run(&inputs.join("\n"))?.outcome; // A blank line ends each case.
    let values: Vec<&str> = verdict::returned(&outcome.stdout).collect();
    if outcome.parts().0 != Some(0) || values.len() != cases.len() {
        return Ok(0);
    }
    Ok(cases.iter().zip(values).take_while(|(case, value)| case.answer.trim() == *value).count())
}
