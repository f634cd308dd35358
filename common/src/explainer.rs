//! What the `explain` examples share: the standard streams, and the layout of their steps.

use crate::reader::{quote, Task};
use crate::{stale, Input};
use std::env;
use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::process;

/// The longest side of a grid that is drawn.
pub const LARGEST_DRAWN: i64 = 12;
/// Of more than `MOST_STEPS`, only so many at each end are shown.
const STEPS_AT_EACH_END: usize = 5;
const MOST_STEPS: usize = 20;

/// Runs `explain` on the standard streams, with the messages and exit codes of our binaries.
pub fn serve(problem: &str, format: &str, explain: Task) {
    stale::hand_over(problem);
    if env::args_os().len() > 1 {
        end(2, &format!("usage: {problem} < FILE, which holds: {format}"));
    }
    let mut input = Input::new(Box::new(io::stdin()));
    let mut out = BufWriter::new(io::stdout());
    match explain(&mut input, &mut out).and_then(|()| out.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return,
        Err(error) => end(1, &format!("error: {error}")),
    }
    if let Some(line) = input.left_over().trim().lines().next() {
        end(0, &format!("warning: ignored the rest of the input, which starts {}", quote(line)));
    }
}

fn end(code: i32, message: &str) -> ! {
    let _ = writeln!(io::stderr(), "{message}"); // `eprintln!` would panic on a closed pipe.
    process::exit(code)
}

/// Which of so many steps, counted from 0, are not shown.
pub fn left_out(count: usize) -> Range<usize> {
    if count <= MOST_STEPS {
        return 0..0;
    }
    STEPS_AT_EACH_END..count - STEPS_AT_EACH_END
}

/// Lines up a table: the `top` rows, and then a row for each of `count` steps that is shown.
pub fn table<const COLUMNS: usize>(
    top: &[[String; COLUMNS]],
    count: usize,
    steps_are: &str,
    step: impl Fn(usize) -> [String; COLUMNS],
) -> String {
    let gap = left_out(count);
    let mut rows = top.to_vec();
    rows.extend((0..gap.start).chain(gap.end..count).map(step));
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let line = |row: &[String; COLUMNS]| {
        let padded = (0..COLUMNS).map(|column| format!("{:1$}", row[column], width(column)));
        padded.collect::<Vec<String>>().join("  ").trim_end().to_string()
    };
    let mut lines: Vec<String> = rows.iter().map(line).collect();
    if !gap.is_empty() {
        lines.insert(top.len() + gap.start, format!("... {} {steps_are} left out", gap.len()));
    }
    lines.join("\n")
}
