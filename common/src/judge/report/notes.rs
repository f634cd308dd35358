//! Tells what only the online judge minds in a source file.

use crate::judge::build::{Kind, Program};
use crate::judge::language::RUST;
use crate::support::process::FLOOD;
use std::sync::atomic::Ordering;

/// What the online judge would refuse in a source file, although it runs here.
pub fn refusals(Program { kind, form, .. }: &Program) -> Vec<String> {
    let Kind::Source(source, build) = kind else { return Vec::new() };
    let site = form.site;
    let mut notes = Vec::new();
    if form.refused_languages.contains(&source.language.name) {
        notes.push(format!("{site} takes no {}", source.language.name));
    }
    if let (Some(outline), Some(wanted)) = (source.outline(), form.java_class) {
        let class = outline.class_with(if form.is_function { "solution" } else { "main" });
        let mut names = class.into_iter().chain(outline.public);
        if let Some(name) = names.find(|&name| name != wanted) {
            notes.push(format!("{site} wants the class to be {wanted}, not {name}"));
        }
        if outline.package.is_some() {
            notes.push(format!("remove the `package` line before you submit to {site}"));
        }
    }
    let asks_cfg = |line: &str| {
        line.contains("cfg") && line.contains("ONLINE_JUDGE") && !line.contains("env!")
    };
    if source.language.is(&RUST) && source.text.lines().any(asks_cfg) {
        notes.push("BOJ does not set `cfg(ONLINE_JUDGE)`, although it was set here".to_string());
    }
    let standard = |line: &'static str| line.split(' ').next().unwrap_or_default();
    let needed = standard(build.line);
    if needed != standard(source.language.builds[0]) {
        notes.push(format!("it needed {needed} to build, so choose that version on {site}"));
    }
    notes
}

/// The most that a function printed on one case, if it printed at all.
pub fn printing(program: &Program) -> Option<String> {
    let amount = match program.most_printed.load(Ordering::Relaxed) {
        _ if !program.is_function() => return None,
        0 => return None,
        FLOOD.. => format!("over {} MB", FLOOD >> 20), // The rest is neither kept nor counted.
        bytes if bytes >= 1 << 20 => format!("{:.1} MB", bytes as f64 / f64::from(1 << 20)),
        bytes => format!("{bytes} bytes"),
    };
    Some(format!(
        "it printed {amount} on one case; Programmers fails a function that prints too much \
         (출력 크기 초과), and its limit is unknown"
    ))
}
