//! Builds a source file as an online judge would: from its text alone, in a folder of its own.

use super::function::RUST_LIBRARY;
use super::inspection::LARGEST_ARRAY_MEGABYTES;
use super::launch::{self, Stack};
use super::places::DRIVER;
use super::{java::Outline, tool::Tool, Obstacle};
use crate::judge::language::{Language, CPP, JAVA, JAVASCRIPT, PYTHON, RUST};
use crate::judge::Form;
use crate::support::files::{self, cannot};
use crate::support::{scratch::Scratch, text};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

/// The files that a build finds beside the source.
const SURROUNDINGS: [(Language, &str, &str); 5] = [
    (CPP, "include/bits/stdc++.h", include_str!("../../../programs/all-headers.h")),
    (JAVA, "judge/Pack.java", include_str!("../../../programs/Pack.java")),
    (PYTHON, "as-on-boj/sitecustomize.py", include_str!("../../../programs/as-on-boj.py")),
    (JAVASCRIPT, "as-on-linux.js", include_str!("../../../programs/as-on-linux.js")),
    (JAVASCRIPT, "package.json", r#"{"type": "commonjs"}"#), // BOJ's Node refuses `import`.
];

pub const DEFINE_BOJ: &str = "-DBOJ=1";
/// How the GNU, LLVM and Apple linkers say that a global lies too far from the code that uses it.
const OUT_OF_REACH: [&str; 4] =
    ["relocation truncated", "relocation R_", "reference out of range", "ADRP out of range"];

/// Whether a build has the driver, whether it is made BOJ's own way, and the stack in its header.
type Variant = (bool, bool, Option<u32>);
type Built = Result<Arc<Build>, Obstacle>;

pub struct Source {
    pub language: &'static Language,
    pub text: String,
    pub name: String,
    is_garbled: bool,
    pub tool: Tool,
    /// Forms that would give the same build share it.
    builds: Mutex<BTreeMap<Variant, Built>>,
}

/// A copy of a source file, called `file`, and what was built from it.
pub struct Build {
    pub folder: Scratch,
    pub file: String,
    pub java_entry: String,
    /// Which of its language's `builds` succeeded.
    pub line: &'static str,
    pub(super) form: Form,
    pub(super) checked: OnceLock<Option<Box<Build>>>,
}

impl Build {
    /// What a native language's `builds` make.
    pub fn program(&self) -> PathBuf {
        self.folder.0.join("program.exe")
    }

    /// Windows takes a native program's stack from its file. Elsewhere it is given at the start.
    pub(super) fn with_stack(self, megabytes: f64) -> Result<Build, String> {
        if cfg!(windows) && self.program().is_file() {
            launch::set_stack_in_header(&self.program(), megabytes)?;
        }
        Ok(self)
    }
}

impl Source {
    pub fn read(path: &Path, language: &'static Language) -> Result<Source, String> {
        let text = text::decode(&files::read(path)?);
        Ok(Source {
            language,
            is_garbled: text.contains(char::REPLACEMENT_CHARACTER),
            // Pasting carries text, not bytes, so comments in a legacy code page must do no harm.
            text: text.replace(char::REPLACEMENT_CHARACTER, "?"),
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            tool: Tool::find(language)?,
            builds: Mutex::default(),
        })
    }

    /// The file, built as `form` takes it.
    pub fn build(&self, form: Form, stack: Stack) -> Built {
        if !form.is_function && self.language.is(&JAVA) && self.is_lone_function() {
            // The other compilers refuse a program with no `main`. Java fails only at its start.
            return Err(self.compile_error("the file has no `main` method".to_string()));
        }
        let linking = if self.links_statically(&form) { "-static" } else { "" };
        let is_too_large = |said: &str| OUT_OF_REACH.iter().any(|sign| said.contains(sign));
        let build = || match self.compile_by_any_line(form, linking) {
            Ok(build) => Ok(Arc::new(build.with_stack(stack.megabytes())?)),
            Err(Obstacle::CompileError { said, .. }) if is_too_large(&said) => {
                let line = self.language.builds[0];
                Err(Obstacle::TooLarge(self.warnings(form, line, LARGEST_ARRAY_MEGABYTES)))
            }
            Err(Obstacle::CompileError { said, .. }) if said.contains(DRIVER) => {
                // An open brace also ends in the driver, so the file is checked without it.
                let only_check = self.flags_by_language(RUST_LIBRARY, "-c");
                self.compile_by_any_line(Form { is_function: false, ..form }, only_check)?;
                Err(Obstacle::Uncallable(said, self.language))
            }
            Err(obstacle) => Err(obstacle),
        };
        // On Windows each size of stack needs a native build of its own.
        let is_in_header = cfg!(windows) && self.language.run.is_none();
        let stack_in_header = is_in_header.then_some(stack.megabytes() as u32);
        let key = (form.is_function, form.is_boj() && self.is_c_or_cpp(), stack_in_header);
        self.builds.lock().unwrap().entry(key).or_insert_with(build).clone()
    }

    /// BOJ links C and C++ statically, and so do we wherever the compiler can.
    pub fn links_statically(&self, form: &Form) -> bool {
        form.is_boj() && self.is_c_or_cpp() && self.tool.can_link_statically(self.language)
    }

    /// The build by the first of the language's lines that works, or else the first one's error.
    fn compile_by_any_line(&self, form: Form, more: &str) -> Result<Build, Obstacle> {
        let lines = self.language.builds;
        self.compile(form, lines[0], more).or_else(|error| {
            // A mere typo fails under every line, so the others are tried side by side.
            thread::scope(|scope| {
                let start =
                    |&line: &&'static str| scope.spawn(move || self.compile(form, line, more));
                let tries: Vec<_> = lines[1..].iter().map(start).collect();
                tries.into_iter().find_map(|it| it.join().unwrap().ok()).ok_or(error)
            })
        })
    }

    pub(super) fn compile(
        &self,
        form: Form,
        line: &'static str,
        more: &str,
    ) -> Result<Build, Obstacle> {
        let build = self.lay_out(form, line);
        if form.is_function && self.language.is(&RUST) {
            self.compile_rust_function(&build, more)?;
        } else if form.is_function && self.is_c_or_cpp() {
            self.compile_c_function(&build, more)?;
        } else {
            self.run_tool(&build, &format!("{line} {more}"))?;
        }
        Ok(build)
    }

    /// A folder with a copy of the file, its driver, and whatever else an online judge would have.
    pub(super) fn lay_out(&self, form: Form, line: &'static str) -> Build {
        let folder = Scratch::default();
        let outline = self.outline();
        let stem = outline.as_ref().map_or("submission", Outline::file_stem);
        let file = format!("{stem}.{}", self.language.extensions[0]);
        let mut text = self.text.clone();
        if form.is_function && self.language.is_script() {
            folder.write(&self.driver_file(), self.language.driver);
        } else if form.is_function {
            let class = outline.as_ref().and_then(|outline| outline.class_with("solution"));
            let class = class.unwrap_or("Solution").replace('$', ".");
            text = format!("{text}\n{}", self.language.driver.replace("Solution", &class));
        }
        folder.write(&file, text);
        for (_, name, content) in SURROUNDINGS.iter().filter(|(its, ..)| its.is(self.language)) {
            folder.write(name, content);
        }
        let java_entry = outline.map(|it| it.entry(form.is_function)).unwrap_or_default();
        Build { folder, file, java_entry, line, form, checked: OnceLock::new() }
    }

    pub(super) fn run_tool(&self, build: &Build, line: &str) -> Result<(), Obstacle> {
        match self.ask_tool(build, &line.replace("{leniency}", &self.leniency(&build.form)))? {
            (true, _) => Ok(()),
            (false, said) => Err(self.compile_error(said)),
        }
    }

    /// Whether the tool succeeds with these arguments, and what it says.
    pub(super) fn ask_tool(&self, build: &Build, line: &str) -> Result<(bool, String), String> {
        let arguments = line.split_whitespace().filter_map(|word| match word {
            "{file}" => Some(&*build.file),
            "{boj}" => build.form.is_boj().then_some(DEFINE_BOJ),
            _ => Some(word),
        });
        let mut command = self.tool.command();
        command.args(arguments).args(self.tool.flags()).current_dir(&build.folder.0);
        // A stable Rust takes a `-Z` flag only with this variable.
        command.envs(line.contains(" -Z").then_some(("RUSTC_BOOTSTRAP", "1")));
        let done = command.output().map_err(cannot("start", &self.tool.path))?;
        let said = [done.stdout, done.stderr].concat();
        let said = self.with_own_name(build, String::from_utf8_lossy(&said).trim_end());
        Ok((done.status.success(), said))
    }

    fn compile_error(&self, said: String) -> Obstacle {
        let (is_garbled, is_lone_function) = (self.is_garbled, self.is_lone_function());
        Obstacle::CompileError { said, is_garbled, is_lone_function }
    }

    pub(super) fn flags_by_language(
        &self,
        rust: &'static str,
        c_or_cpp: &'static str,
    ) -> &'static str {
        let others = if self.is_c_or_cpp() { c_or_cpp } else { "" };
        if self.language.is(&RUST) {
            rust
        } else {
            others
        }
    }

    pub fn driver_file(&self) -> String {
        format!("judge_driver.{}", self.language.extensions[0])
    }

    pub fn outline(&self) -> Option<Outline<'_>> {
        self.language.is(&JAVA).then(|| Outline::of(&self.text))
    }

    /// Whether the file has a `solution`, and lacks the `main` that a program would need.
    pub fn is_lone_function(&self) -> bool {
        // Only a whole word counts, so `remain` does not. An underscore ends a word, since a Rust
        // file with `#![no_main]` is a program that has an entry point of its own.
        let has_main = self.text.split(|c: char| !c.is_alphanumeric()).any(|word| word == "main");
        !self.language.is_script() && self.text.contains("solution") && !has_main
    }

    pub(super) fn is_c_or_cpp(&self) -> bool {
        self.language.variable().is_some()
    }
}
