//! Tells what only the online judge minds in a source file.

use crate::judge::build::{Kind, Program};
use crate::judge::{Language, Site};
use crate::support::process::FLOOD;

pub const NO_SOLUTION: &str = "the file has no `solution`, which is what Programmers calls";
/// A function that prints less than this gets no remark. One that prints for each query is far over.
const LITTLE_OUTPUT: usize = 1 << 10;

/// The languages and versions that matter when the file is pasted.
pub fn on_language(Program { kind, form, .. }: &Program) -> Vec<String> {
    let Kind::Source(source, build) = kind else { return Vec::new() };
    let site = form.title;
    let mut notes = Vec::new();
    if form.refused_languages.contains(&source.language) {
        notes.push(format!("{site} takes no {}", source.language.row().name));
    }
    match source.needed_version(build) {
        Some(needed) if source.language != Language::Java => {
            notes.push(format!("it needed {needed} to build, so choose that version on {site}"));
        }
        Some(needed) if form.site == Site::Codeground => {
            notes.push(format!("it needed {needed} to build, but {site} lists only Java 8"));
        }
        _ => {}
    }
    notes
}

/// What a function has printed on one case, if that is much.
pub fn printing(program: &Program, bytes: usize) -> Option<String> {
    let amount = match bytes {
        _ if !program.is_function() => return None,
        0..LITTLE_OUTPUT => return None,
        FLOOD.. => format!("over {} MB", FLOOD >> 20), // The rest is neither kept nor counted.
        _ => format!("{} KB", bytes >> 10),
    };
    Some(format!(
        "it printed {amount} on one case, which takes time; Programmers also fails a function \
         that prints too much (출력 크기 초과), and its limit is unknown"
    ))
}
