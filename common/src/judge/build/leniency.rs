//! Which doubtful C and C++ is built: what the online judge's own compiler would take.

use super::source::Source;
use crate::judge::language::C;

/// Clang and newer GCCs make errors of these, where the judges' GCC 10 only warns.
const C_AS_GCC: &str = "-w -Wno-implicit-function-declaration -Wno-implicit-int \
                        -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch \
                        -Wno-return-type -Wno-declaration-missing-parameter-type";

impl Source {
    /// The flags that stand for `{leniency}` in a build line. C++ gets no `-w`, which hides errors.
    pub(super) fn leniency(&self) -> &'static str {
        if self.language.is(&C) {
            return C_AS_GCC;
        }
        ""
    }
}
