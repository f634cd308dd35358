//! Which doubtful C and C++ is built: what the online judge's own compiler would take.
//!
//! BOJ and Codeground have GCC 10, and Programmers has a recent Clang, which is stricter.

use super::source::Source;
use crate::judge::language::C;
use crate::judge::Form;

/// Clang and newer GCCs make errors of these, where GCC 10 only warns.
const C_AS_GCC: &str = "-w -Wno-implicit-function-declaration -Wno-implicit-int \
                        -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch \
                        -Wno-return-type -Wno-declaration-missing-parameter-type";
const C_AS_CLANG: &str =
    "-Werror=implicit-function-declaration -Werror=implicit-int -Werror=int-conversion";
/// From version 14 on, GCC refuses a pointer to the wrong type of data, which Clang takes.
const ANY_POINTER: &str = "-Wno-incompatible-pointer-types";
const CPP_AS_CLANG: &str = "-Werror=narrowing";

impl Source {
    /// The flags that stand for `{leniency}` in a C or C++ build line.
    pub(super) fn leniency(&self, form: &Form) -> String {
        // A file with a `solution` is held to Clang's rules in both of the ball's forms. Otherwise,
        // if it has a `main` too, it could fail as a function and then pass as a whole program.
        let is_strict = form.is_programmers() && self.text.contains("solution");
        match (self.language.is(&C), is_strict) {
            (true, true) if self.tool.is_clang() => C_AS_CLANG.to_string(),
            (true, true) => format!("{C_AS_CLANG} {ANY_POINTER}"),
            (true, false) => C_AS_GCC.to_string(),
            (false, true) => CPP_AS_CLANG.to_string(),
            (false, false) => String::new(), // In C++, `-w` would hide some errors too.
        }
    }
}
