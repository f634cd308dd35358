//! Builds C and C++ once more, so that each local variable and array starts out filled.
//!
//! In the plain build, which is the online judge's own, one that is never set often holds 0 by
//! luck. A filled build takes that luck away, but it needs more time, memory and stack. Some luck
//! remains: the heap is not filled, and GCC fills a `bool` with 0.

use super::inspection::STACK_GROWTH;
use super::launch::Stack;
use super::source::{Build, Source};
use super::Obstacle;
use crate::judge::{Form, Language};
use std::thread;

/// The first compilers that can fill; an older one makes only the plain build. Apple numbers its own
/// Clang differently.
const FILLING_GCC: u32 = 12;
const FILLING_CLANG: u32 = 8;
const FILLING_APPLE_CLANG: u32 = 11;
/// Before this version, Clang fills with zeros only if it is also given a second flag.
const ZEROING_CLANG: u32 = 16;
const ALLOW_ZEROS: &str =
    "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang";
/// Without this flag, GCC drops the fill of an object that has a constructor. Clang refuses it.
const FILL_OBJECTS_TOO: &str = "-fno-lifetime-dse";
const LEAST_STACK_MEGABYTES: f64 = 64.0;

/// What the local variables hold at their start.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fill {
    Pattern,
    Zeros,
    Nothing,
}

impl Stack {
    /// The megabytes for a filled build, which keeps even unused arrays on its stack.
    pub(crate) fn for_filling(self) -> f64 {
        (self.megabytes() * STACK_GROWTH).max(LEAST_STACK_MEGABYTES)
    }
}

impl Source {
    /// The build that is judged. It comes with a filled one wherever the compiler can make that.
    pub(super) fn compile_to_judge(&self, form: Form, stack: Stack) -> Result<Build, Obstacle> {
        let linking = self.linking(&form);
        if !self.can_fill() {
            return self.compile_by_any_line(form, linking);
        }
        let filled_by = |line: &'static str| self.filled(form, line, stack, Fill::Pattern);
        // The first line nearly always works, so the filled build starts with it at once.
        let first_line = self.language.row().builds[0];
        let (plain, filled) = thread::scope(|scope| {
            let filled = scope.spawn(|| filled_by(first_line));
            (self.compile_by_any_line(form, linking), filled.join().unwrap())
        });
        let plain = plain?;
        let filled = if plain.line == first_line { filled } else { filled_by(plain.line) };
        Ok(Build { filled: filled.map(Box::new), ..plain })
    }

    /// A build that differs from the judged one only in its `fill` and its larger stack.
    pub(crate) fn filled(
        &self,
        form: Form,
        line: &'static str,
        stack: Stack,
        fill: Fill,
    ) -> Option<Build> {
        let flags = format!("{} {}", self.linking(&form), self.flags_for(fill));
        self.compile(form, line, &flags).ok()?.with_stack(stack.for_filling()).ok()
    }

    pub(crate) fn flags_for(&self, fill: Fill) -> String {
        let mut flags = match fill {
            Fill::Pattern => vec!["-ftrivial-auto-var-init=pattern"],
            Fill::Zeros => vec!["-ftrivial-auto-var-init=zero"],
            Fill::Nothing => return String::new(),
        };
        match self.tool.number_of("__clang_major__") {
            Some(..ZEROING_CLANG) if fill == Fill::Zeros => flags.push(ALLOW_ZEROS),
            None if self.language == Language::Cpp => flags.push(FILL_OBJECTS_TOO),
            _ => {}
        }
        flags.join(" ")
    }

    fn can_fill(&self) -> bool {
        let is_apples = self.tool.number_of("__apple_build_version__").is_some();
        let (name, oldest) = match self.tool.is_clang() {
            true if is_apples => ("__clang_major__", FILLING_APPLE_CLANG),
            true => ("__clang_major__", FILLING_CLANG),
            false => ("__GNUC__", FILLING_GCC),
        };
        self.tool.number_of(name) >= Some(oldest)
    }
}
