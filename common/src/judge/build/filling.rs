//! Builds C and C++ so that each local variable and array starts out filled with a byte pattern.
//!
//! Without that, one that is never set often holds 0 by luck. The pattern can be lucky too, as for
//! a flag that only needs to differ from 0, so we also keep the plain build that a judge makes.

use super::launch::Stack;
use super::source::{Build, Source};
use super::Obstacle;
use crate::judge::Form;
use std::sync::Arc;
use std::thread;

const FILL_WITH: &str = "-ftrivial-auto-var-init=";
/// The first compilers that have that flag. Apple numbers its own Clang differently.
const FILLING_GCC: u32 = 12;
const FILLING_CLANG: u32 = 8;
const FILLING_APPLE_CLANG: u32 = 11;
/// Before this version, Clang fills with zeros only if it is also given a second flag.
const ZEROING_CLANG: u32 = 16;
const ALLOW_ZEROS: &str =
    "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang";

impl Source {
    /// The build that is judged. It is a filled one wherever the language and the compiler allow.
    pub(super) fn compile_to_judge(
        &self,
        form: Form,
        linking: &str,
        stack: Stack,
    ) -> Result<Build, Obstacle> {
        if !self.can_fill() {
            return self.compile_by_any_line(form, linking);
        }
        let plain_by = |line: &'static str| self.compile(form, line, linking);
        // The first line nearly always works, so the plain build starts with it at once.
        let (filled, plain) = thread::scope(|scope| {
            let plain = scope.spawn(|| plain_by(self.language.row().builds[0]));
            let filled = self.compile_by_any_line(form, &format!("{linking} {FILL_WITH}pattern"));
            (filled, plain.join().unwrap())
        });
        let filled = filled?;
        let plain = plain.or_else(|_| plain_by(filled.line))?.with_stack(stack.megabytes())?;
        Ok(Build { plain: Some(Arc::new(plain)), ..filled })
    }

    /// The same build with more `flags`, and with zeros in place of the pattern.
    pub(crate) fn with_zeros(&self, build: &Build, stack: Stack, flags: &str) -> Option<Build> {
        let clang = self.tool.number_of("__clang_major__");
        let needs_allowing = clang.is_some_and(|version| version < ZEROING_CLANG);
        let allowing = if needs_allowing { ALLOW_ZEROS } else { "" };
        self.rebuild(build, stack, &format!("{flags} {FILL_WITH}zero {allowing}"))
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
