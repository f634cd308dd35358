//! Tells what only the online judge minds in a source file.

use super::causes;
use crate::judge::run::{sanitizer::Doubt, Program};
use crate::judge::{Form, Language, Site};
use crate::support::process::FLOOD;

pub const NO_SOLUTION: &str = "the file has no `solution`, which is what Programmers calls";
/// Less output than this gets no remark. A function that prints for each query has far more.
const LITTLE_OUTPUT: usize = 1 << 10;

/// What matters when the file is pasted: its names, its language, and the version of that.
pub fn on_pasting(Program { built, form, .. }: &Program) -> Vec<String> {
    let Some((source, build)) = built else { return Vec::new() };
    let site = form.title;
    let mut lines =
        Vec::from_iter(source.refusal(form).map(|it| format!("before you paste it, {it}")));
    if form.site == Site::Programmers && !form.is_function && !source.has_solution() {
        lines.push(format!("note: {NO_SOLUTION}"));
    }
    if form.refused_languages.contains(&source.language) {
        lines.push(format!("note: {site} takes no {}", source.language.row().name));
    }
    let is_first_version = build.line == source.language.row().builds[0];
    if matches!(source.language, Language::Rust | Language::Cpp) && !is_first_version {
        let flag = build.line.split(' ').next().unwrap_or_default();
        lines.push(format!("note: it needed {flag} to build, so choose that version on {site}"));
    }
    lines.extend(source.java_needed(build, form).and_then(|needed| java_version(needed, form)));
    if source.lacks_a_classic_main(form) {
        lines.push(
            "note: before Java 25, `main` must be `public static void main(String[] args)`".into(),
        );
    }
    lines
}

/// The note for a file that the site's oldest Java does not take.
fn java_version(needed: u32, form: &Form) -> Option<String> {
    let site = form.title;
    let listed = form.site.java_versions();
    if needed > *listed.last()? {
        let versions = Vec::from_iter(listed.iter().map(u32::to_string)).join(", ");
        return Some(format!(
            "note: it needed Java {needed}, but {site} lists Java {versions} (unconfirmed)"
        ));
    }
    let choice = listed.iter().find(|&&version| version >= needed)?;
    Some(format!("note: it needed Java {needed}, so choose Java {choice} on {site}"))
}

/// What the run with checks on has to say of a file that passed.
pub(super) fn doubt(program: &Program, doubt: &Doubt) -> String {
    let what = match program.is_in(Language::Rust) {
        true => "an overflow wraps, but `cargo run` panics",
        false => "it got away with a fault that may fail on the judge",
    };
    match doubt {
        Doubt::Fault(case, found) => format!("note: on {case} {what}, {}", causes::located(found)),
        Doubt::Unfinished(case) => format!(
            "note: we ran it again with error checks, but that slower run did not finish {case}, \
             so it may have missed a fault"
        ),
    }
}

/// What a function has printed on one case, if that is much.
pub fn printing(program: &Program, bytes: usize) -> Option<String> {
    let amount = match bytes {
        _ if !program.form.is_function => return None,
        0..LITTLE_OUTPUT => return None,
        FLOOD.. => format!("over {} MB", FLOOD >> 20), // The rest is neither kept nor counted.
        _ => format!("{} KB", bytes >> 10),
    };
    Some(format!(
        "it printed {amount} on one case, which takes time; Programmers also fails a function \
         that prints too much (출력 크기 초과), and its limit is unknown"
    ))
}
