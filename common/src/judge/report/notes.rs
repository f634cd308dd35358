//! What the online judge would refuse in a source file, although it runs here.

use crate::judge::build::source::Source;
use crate::judge::form::Form;

pub fn on(source: &Source, form: &Form) -> Vec<String> {
    let site = form.site;
    let mut notes = Vec::new();
    if form.refused_languages.contains(&source.language) {
        notes.push(format!("{site} takes no {}", source.language.row().name));
    }
    if let (Some(outline), Some(wanted)) = (source.outline(&source.text), form.java_class) {
        let class = outline.class_with(if form.is_function { "solution" } else { "main" });
        let mut names = class.into_iter().chain(outline.public);
        if let Some(name) = names.find(|&name| name != wanted) {
            notes.push(format!("{site} wants the class to be {wanted}, not {name}"));
        }
        if outline.package.is_some() {
            notes.push(format!("remove the `package` line before you submit to {site}"));
        }
    }
    notes
}
