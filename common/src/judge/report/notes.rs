//! Tells what only the online judge minds in a source file.

use crate::judge::run::Program;
use crate::judge::{Language, Site};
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
    if form.site == Site::Programmers && !source.has_solution() {
        lines.push(format!("note: {NO_SOLUTION}"));
    }
    if form.refused_languages.contains(&source.language) {
        lines.push(format!("note: {site} takes no {}", source.language.row().name));
    }
    if build.line == source.language.row().builds[0] {
        return lines;
    }
    let flag = build.line.split(' ').next().unwrap_or_default();
    if matches!(source.language, Language::Rust | Language::Cpp) {
        lines.push(format!("note: it needed {flag} to build, so choose that version on {site}"));
    } else if form.site == Site::Codeground && build.form.site == form.site {
        // Forms share a build, but only one that was made for Codeground has tried older Javas.
        let own = source.tool.told("java.specification.version = ").filter(|&own| own != "1.8");
        let note = |version| format!("note: it needed Java {version}, but {site} lists Java 8");
        lines.extend(flag.strip_prefix("--release=").or(own).map(note));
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
