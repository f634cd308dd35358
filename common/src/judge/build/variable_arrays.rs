//! Refuses a C++ function that gives first values to an array whose size is no constant.
//!
//! Programmers' Clang refuses `int a[n] = {0};`, and GCC has no flag to do so. But GCC's `-Wvla`
//! gives the place of each such array's name, so only what follows the name must be looked at.

use super::places::Place;
use super::source::{Build, Source};
use super::{tokens, Obstacle};
use crate::judge::Language;

/// Clang's words for this error, which we use too.
pub(crate) const INITIALISED_ARRAY: &str = "variable-sized object may not be initialized";
/// From this version on, GCC must be told to count columns in bytes. It would otherwise count a tab
/// or a Korean letter by its width on the screen.
const DISPLAY_COLUMNS_GCC: u32 = 11;

impl Source {
    pub(super) fn refuse_initialised_arrays(&self, build: &Build) -> Result<(), Obstacle> {
        if !build.form.is_function || self.language != Language::Cpp || self.tool.is_clang() {
            return Ok(());
        }
        let mut line = build.line.replace("{leniency}", "-fsyntax-only -Wvla");
        if self.tool.number_of("__GNUC__") >= Some(DISPLAY_COLUMNS_GCC) {
            line += " -fdiagnostics-column-unit=byte";
        }
        let (_, said) = self.ask_tool(build, &line)?;
        let mut errors: Vec<String> = said.lines().filter_map(|it| self.error_for(it)).collect();
        errors.dedup(); // GCC warns once for each size of an array that has several.
        if errors.is_empty() {
            return Ok(());
        }
        Err(Obstacle::CompileError(errors.join("\n")))
    }

    /// The error and the user's line, if this `warning` names an array that has an initialiser.
    fn error_for(&self, warning: &str) -> Option<String> {
        let (place, _) = warning.strip_suffix("[-Wvla]")?.split_once(": warning: ")?;
        let (line, column) = place.strip_prefix(&format!("{}:", self.name))?.split_once(':')?;
        let lines_above = line.parse::<usize>().ok()?.checked_sub(1)?;
        let bytes_before = column.parse::<usize>().ok()?.checked_sub(1)?;
        let from_the_line = self.text.splitn(lines_above + 1, '\n').last()?;
        let declaration = tokens::of(from_the_line.get(bytes_before..)?, self.language);
        let Place { label, code } = self.places_in(&[place]).pop()?;
        let error = format!("{label}: error: {INITIALISED_ARRAY}\n    {code}");
        has_an_initialiser(declaration.get(1..)?).then_some(error)
    }
}

/// Whether the tokens after an array's name are its sizes in brackets, and then `=` or `{`.
fn has_an_initialiser(after_the_name: &[&str]) -> bool {
    let mut depth = 0;
    for &token in after_the_name {
        match token {
            "[" => depth += 1,
            "]" if depth > 0 => depth -= 1,
            _ if depth == 0 => return token == "=" || token == "{",
            _ => {}
        }
    }
    false
}
