//! Tells what only the online judge minds in a source file.

use crate::judge::run::Program;
use crate::judge::{Language, Site};
use crate::support::process::FLOOD;

pub const NO_SOLUTION: &str = "the file has no `solution`, which is what Programmers calls";
/// A function that prints less than this gets no remark. One that prints for each query is far over.
const LITTLE_OUTPUT: usize = 1 << 10;

/// What matters when the file is pasted: its names, its language, and the version of that.
pub fn on_pasting(Program { built, form, .. }: &Program) -> Vec<String> {
    let Some((source, build)) = built else { return Vec::new() };
    let site = form.title;
    let mut lines =
        Vec::from_iter(source.refusal(form).map(|it| format!("before you paste it, {it}")));
    if form.site == Site::Programmers && !source.has_solution() {
        lines.push(format!("note: {NO_SOLUTION}"));
    }
    if form.refused_languages.contains(&source.language) {
        lines.push(format!("note: {site} takes no {}", source.language.row().name));
    }
    let builds = source.language.row().builds;
    let flag = build.line.split(' ').next().filter(|_| build.line != builds[0]).unwrap_or_default();
    if source.language != Language::Java && !flag.is_empty() {
        lines.push(format!("note: it needed {flag} to build, so choose that version on {site}"));
    } else if form.site == Site::Codeground
        && build.form.site == form.site
        && build.line != builds[0]
    {
        let own = source.tool.told("java.specification.version = ").filter(|&own| own != "1.8");
        let needed = flag.strip_prefix("--release=").or(own);
        lines
            .extend(needed.map(|it| format!("note: it needed Java {it}, but {site} lists Java 8")));
    }
    lines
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
