//! Builds a source file as an online judge would: from its text alone, in a folder of its own.

use super::launch::{self, Stack};
use super::{java::Outline, tool::Tool, Obstacle};
use crate::judge::language::{Language, CPP, JAVA, JAVASCRIPT, RUST};
use crate::judge::Form;
use crate::support::files::{self, cannot};
use crate::support::{scratch::Scratch, text};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

/// The files that a build finds beside the source.
const SURROUNDINGS: [(Language, &str, &str); 4] = [
    (CPP, "include/bits/stdc++.h", include_str!("../../../programs/all-headers.h")),
    (JAVA, "judge/Pack.java", include_str!("../../../programs/Pack.java")),
    (JAVASCRIPT, "as-on-linux.js", include_str!("../../../programs/as-on-linux.js")),
    (JAVASCRIPT, "package.json", r#"{"type": "commonjs"}"#), // BOJ's Node refuses `import`.
];

/// What messages call the lines that were added below the user's.
const DRIVER: &str = "<our driver>";
pub const DEFINE_BOJ: &str = "-DBOJ=1";
/// From GCC 15 on, the library's own checks would end the program first, and name no line of it.
const SANITIZERS: &str =
    "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_NO_ASSERTIONS";
/// The lines of a backtrace show where an overflow inside `sum` or `pow` was called.
const OVERFLOW_CHECKS: &str =
    "-Copt-level=0 -Coverflow-checks -Cdebug-assertions=off -Cdebuginfo=1";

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
    form: Form,
    checked: OnceLock<Option<Box<Build>>>,
}

impl Build {
    /// What a native language's `builds` make.
    pub fn program(&self) -> PathBuf {
        self.folder.0.join("program.exe")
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
        // Windows takes a program's stack from its file, so there each size needs its own build.
        let is_in_header = cfg!(windows) && self.language.run.is_none();
        let stack_bytes = is_in_header.then_some((stack.megabytes() as u32) << 20);
        let linking = if self.links_statically(&form) { "-static" } else { "" };
        let build = || match self.compile_by_any_line(form, linking) {
            Ok(build) => {
                stack_bytes
                    .map(|bytes| launch::set_stack_in_header(&build.program(), bytes))
                    .transpose()?;
                Ok(Arc::new(build))
            }
            Err(Obstacle::CompileError { said, .. }) if said.contains(DRIVER) => {
                // An open brace also ends in the driver, so the file is checked without it.
                let only_check = self.flags_by_language("--crate-type=rlib", "-c");
                self.compile_by_any_line(Form { is_function: false, ..form }, only_check)?;
                Err(Obstacle::Uncallable(said, self.language))
            }
            Err(obstacle) => Err(obstacle),
        };
        let key = (form.is_function, form.is_boj() && self.is_c_or_cpp(), stack_bytes);
        self.builds.lock().unwrap().entry(key).or_insert_with(build).clone()
    }

    /// BOJ links C and C++ statically, and so do we wherever the compiler can.
    pub fn links_statically(&self, form: &Form) -> bool {
        form.is_boj() && self.is_c_or_cpp() && self.tool.can_link_statically(self.language)
    }

    /// The same build with checks at run time, if the language and the compiler have them.
    pub fn checked<'a>(&self, build: &'a Build) -> Option<&'a Build> {
        let flags = Some(self.flags_by_language(OVERFLOW_CHECKS, SANITIZERS));
        let flags = flags.filter(|flags| !flags.is_empty())?;
        let compile = || self.compile(build.form, build.line, flags).ok().map(Box::new);
        build.checked.get_or_init(compile).as_deref()
    }

    /// Whether a C or C++ file calls `freopen`, in code that the preprocessor keeps.
    pub fn reopens_a_file(&self, build: &Build) -> bool {
        // `freopen` cannot harm a function, which is given its input and judged by what it returns.
        let is_program = !build.form.is_function;
        let is_possible = is_program && self.is_c_or_cpp() && self.text.contains("freopen");
        let Some(Ok(kept)) = is_possible.then(|| self.compile(build.form, build.line, "-E")) else {
            return false;
        };
        let code = text::decode(&files::read(&kept.program()).unwrap_or_default());
        // A call gives its mode in quotes, and the library's declaration does not.
        let has_mode = |line: &str| line.contains("\"r") || line.contains("\"w");
        code.lines().any(|line| line.contains("freopen") && has_mode(line))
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

    fn compile(&self, form: Form, line: &'static str, more: &str) -> Result<Build, Obstacle> {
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
    fn lay_out(&self, form: Form, line: &'static str) -> Build {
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
        let arguments = line.split_whitespace().filter_map(|word| match word {
            "{file}" => Some(&*build.file),
            "{boj}" => build.form.is_boj().then_some(DEFINE_BOJ),
            _ => Some(word),
        });
        let mut command = self.tool.command();
        command.args(arguments).args(self.tool.flags()).current_dir(&build.folder.0);
        let done = command.output().map_err(cannot("start", &self.tool.path))?;
        if done.status.success() {
            return Ok(());
        }
        let said = [done.stdout, done.stderr].concat();
        let said = self.with_own_name(build, String::from_utf8_lossy(&said).trim_end());
        let (is_garbled, is_lone_function) = (self.is_garbled, self.is_lone_function());
        Err(Obstacle::CompileError { said, is_garbled, is_lone_function })
    }

    fn flags_by_language(&self, rust: &'static str, c_or_cpp: &'static str) -> &'static str {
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
        !self.language.is_script() && self.text.contains("solution") && !self.text.contains("main")
    }

    fn is_c_or_cpp(&self) -> bool {
        self.language.variable().is_some()
    }

    /// A tool's message, with the user's name for the file in place of the copy's.
    pub fn with_own_name(&self, build: &Build, message: &str) -> String {
        let message = build.folder.strip_from(message);
        let mut pieces = message.split(&build.file);
        let mut renamed = pieces.next().unwrap_or_default().to_string();
        // A driver starts after one more line break, and so below this line.
        let last_line = self.text.matches('\n').count() + 1;
        for after_name in pieces {
            let is_driver = line_number(after_name).is_some_and(|line| line > last_line);
            renamed += if is_driver { DRIVER } else { &self.name };
            renamed += after_name;
        }
        renamed
    }
}

/// The line that a message gives right after a file's name: `:12`, or in Python `", line 12`.
pub fn line_number(after_name: &str) -> Option<usize> {
    let rest = after_name.strip_prefix(':').or(after_name.strip_prefix("\", line "))?;
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
