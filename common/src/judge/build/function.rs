//! Builds a Rust, C or C++ function with its driver, so that a `main` of the file's own never runs.

use super::source::{Build, Source};
use super::Obstacle;
use crate::support::files::cannot;
use std::fs;

/// The part of the C and C++ drivers that needs a header.
const DRIVER_IO: &str = include_str!("../../../programs/drivers/io.c");
/// What a C or C++ file's `main` is renamed to.
pub const OWN_MAIN: &str = "own_main";

impl Source {
    /// Builds the file as a library, and a program that calls the driver in it.
    pub(super) fn compile_rust_function(&self, build: &Build, more: &str) -> Result<(), Obstacle> {
        let as_a_library = self.language.row().only_check;
        self.run_tool(build, &format!("{} {as_a_library} {more}", build.line))?;
        let library = build.folder.0.join("libsubmission.rlib");
        fs::rename(build.program(), &library).map_err(cannot("write", &library))?;
        build.folder.write("start.rs", "fn main() { submission::judge_driver() }");
        let link = "--edition=2021 -O --extern submission=libsubmission.rlib -o program.exe";
        self.run_tool(build, &format!("{link} {more} start.rs"))
    }

    /// Builds a C or C++ file with its driver.
    pub(super) fn compile_c_function(&self, build: &Build, more: &str) -> Result<(), Obstacle> {
        let io = self.driver_file();
        build.folder.write(&io, DRIVER_IO);
        let with_main_as =
            |name: &str| self.run_tool(build, &format!("{} {io} -Dmain={name} {more}", build.line));
        let Err(error) = with_main_as(OWN_MAIN) else { return Ok(()) };
        // g++ takes `main()` with no return type, but not once it is renamed, so try with `int` too.
        // The build line is split at spaces, so an empty comment stands between the two words.
        if error.said().contains(OWN_MAIN) && with_main_as(&format!("int/**/{OWN_MAIN}")).is_ok() {
            return Ok(());
        }
        Err(error)
    }
}
