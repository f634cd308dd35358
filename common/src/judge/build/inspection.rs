//! Further builds of a source file, which look for a fault's cause.

use super::launch::Stack;
use super::places::Finding;
use super::source::{Build, Source};
use crate::judge::Form;
use crate::support::{files, text};

/// A run with checks on gets this many times the stack. The checks make each call's frame larger,
/// and would otherwise overflow a stack that is enough for the judged build.
pub const STACK_GROWTH: f64 = 4.0;
/// The linkers of x86-64 and ARM64 fail on a global array of about this size.
pub const LARGEST_ARRAY_MEGABYTES: f64 = 2048.0;

impl Source {
    /// The same build with checks at run time, if the language and the compiler have them.
    pub fn checked<'a>(&self, build: &'a Build, stack: Stack) -> Option<&'a Build> {
        let flags = Some(self.language.row().checks).filter(|flags| !flags.is_empty())?;
        build.checked.get_or_init(|| self.rebuild(build, stack, flags).map(Box::new)).as_deref()
    }

    /// The same build with more `flags`.
    pub fn rebuild(&self, build: &Build, stack: Stack, flags: &str) -> Option<Build> {
        let rebuilt = self.compile(build.form, build.line, flags).ok()?;
        rebuilt.with_stack(stack.megabytes() * STACK_GROWTH).ok()
    }

    /// What `-Wall` says of a C or C++ file, and GCC of an array that is over so many `megabytes`.
    pub fn warnings(&self, form: Form, line: &'static str, megabytes: f64) -> Vec<Finding> {
        if !self.language.is_c_or_cpp() {
            return Vec::new();
        }
        let without_driver = self.lay_out(Form { is_function: false, ..form }, line);
        let bytes = megabytes as u64 * 1024 * 1024;
        // Clang would warn of an array like `int a[k]`, which every judge takes. Ubuntu's GCC
        // defines `_FORTIFY_SOURCE`, and would then warn of every `scanf`.
        let flags = format!("-c -Wall -Wno-vla -U_FORTIFY_SOURCE -Wlarger-than={bytes}");
        let (_, said) =
            self.ask_tool(&without_driver, &line.replace("{leniency}", &flags)).unwrap_or_default();
        let warning = |line: &str| {
            // Without the flags for leniency, a new compiler calls some of its warnings errors.
            let (start, fault) = line.split_once(" warning: ").or(line.split_once(" error: "))?;
            let places = self.places_in(&[start]);
            (!places.is_empty()).then(|| Finding { fault: fault.to_string(), places })
        };
        let mut warnings: Vec<Finding> = said.lines().filter_map(warning).collect();
        // Right programs often get these, so they must not push the others out of a report.
        let common = ["[-Wunused", "[-Wsign-compare"];
        warnings.sort_by_key(|found| common.iter().any(|flag| found.fault.contains(flag)));
        warnings
    }

    /// Whether a C or C++ file calls `freopen`, in code that the preprocessor keeps.
    pub fn reopens_a_file(&self, build: &Build) -> bool {
        // `freopen` cannot harm a function, which is given its input and judged by what it returns.
        let is_program = !build.form.is_function;
        let is_possible =
            is_program && self.language.is_c_or_cpp() && self.text.contains("freopen");
        let Some(Ok(kept)) = is_possible.then(|| self.compile(build.form, build.line, "-E")) else {
            return false;
        };
        let code = text::decode(&files::read(&kept.program()).unwrap_or_default());
        // A call gives its mode in quotes, and the library's declaration does not.
        let has_mode = |line: &str| line.contains("\"r") || line.contains("\"w");
        code.lines().any(|line| line.contains("freopen") && has_mode(line))
    }
}
