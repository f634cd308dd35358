//! Which doubtful C and C++ is built: what the online judge's own compiler would take.
//!
//! BOJ and Codeground have GCC 10, and Programmers has a recent Clang, which is stricter. The
//! user's compiler gets only flags that it knows, since any other would add a note to its errors.

use super::source::Source;
use crate::judge::{Form, Language};

/// Clang makes errors of these, where GCC 10 only warns.
const CLANG_AS_GCC: &str = "-w -Wno-implicit-function-declaration -Wno-implicit-int \
                            -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type";
/// The first GCC that refuses old C unless it is given `-fpermissive`.
const STRICT_GCC: u32 = 14;
/// Clang refuses a pointer to the wrong type of data only from version 22 on. Programmers' version
/// is unknown, so that is let through. A pointer to the wrong type of function is not.
const C_AS_CLANG: &str = "-Werror=implicit-function-declaration -Werror=implicit-int \
                          -Werror=int-conversion -Wno-error=incompatible-pointer-types";
const FUNCTION_POINTERS: &str = "-Werror=incompatible-function-pointer-types";

impl Source {
    /// The flags that stand for `{leniency}` in a C or C++ build line.
    pub(super) fn leniency(&self, form: &Form) -> String {
        let gcc = self.tool.number_of("__GNUC__");
        let flags = match (self.language == Language::C, form.is_function) {
            (true, true) if self.tool.is_clang() => &format!("{C_AS_CLANG} {FUNCTION_POINTERS}"),
            (true, true) => C_AS_CLANG,
            (true, false) if self.tool.is_clang() => CLANG_AS_GCC,
            (true, false) if gcc >= Some(STRICT_GCC) => "-w -fpermissive",
            (true, false) => "-w",
            (false, true) => "-Werror=narrowing",
            (false, false) => "", // In C++, `-w` would hide some errors too.
        };
        flags.to_string()
    }
}
