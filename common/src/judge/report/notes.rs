//! What the online judge would refuse in a source file, although it runs here.

use crate::judge::build::source::{Build, Source};
use crate::judge::{form::Form, language::Language};

pub fn on(source: &Source, build: &Build, form: &Form) -> Vec<String> {
    let site = form.site;
    let mut notes = Vec::new();
    if form.refused_languages.contains(&source.language) {
        notes.push(format!("{site} takes no {}", source.language.row().name));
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
    if source.language == Language::Rust && source.text.lines().any(asks_cfg) {
        notes.push("BOJ does not set `cfg(ONLINE_JUDGE)`, although it was set here".to_string());
    }
    let standard = |line: &'static str| line.split(' ').next().unwrap_or_default();
    let needed = standard(build.line);
    if needed != standard(source.language.row().builds[0]) {
        notes.push(format!("it needed {needed} to build, so choose that version on {site}"));
    }
    notes
}
