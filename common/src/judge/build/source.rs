//! Builds a source file as an online judge would: from its text alone, in a folder of its own.

use super::function::OWN_MAIN;
use super::inspection::LARGEST_ARRAY_MEGABYTES;
use super::launch::{self, Stack};
use super::places::DRIVER;
use super::{java::Outline, tokens, tool::Tool, versions::oldest_java, Obstacle};
use crate::judge::Language::{self, Cpp, Java, JavaScript, Python, Rust};
use crate::judge::{Form, Site};
use crate::support::files::{self, cannot};
use crate::support::{scratch::Scratch, text};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

/// Our `bits/stdc++.h`, which includes each header of the C++ library.
pub(crate) const ALL_CPP_HEADERS: &str = include_str!("../../../programs/all-headers.h");
/// The files that a build finds beside the source.
const SURROUNDINGS: [(Language, &str, &str); 5] = [
    (Cpp, "include/bits/stdc++.h", ALL_CPP_HEADERS),
    (Java, "judge/Pack.java", include_str!("../../../programs/Pack.java")),
    (Python, "as-on-boj/sitecustomize.py", include_str!("../../../programs/as-on-boj.py")),
    (JavaScript, "as-on-linux.js", include_str!("../../../programs/as-on-linux.js")),
    (JavaScript, "package.json", r#"{"type": "commonjs"}"#), // BOJ's Node refuses `import`.
];

pub const DEFINE_BOJ: &str = "-DBOJ=1";
/// The words that show an entry point. A Rust file with `#![no_main]` has one of its own.
const ENTRY_WORDS: [&str; 2] = ["main", "no_main"];
/// How the GNU, LLVM and Apple linkers say that a global lies too far from the code that uses it.
const OUT_OF_REACH: [&str; 4] =
    ["relocation truncated", "relocation R_", "reference out of range", "ADRP out of range"];

/// Whether a build has the driver, whether it is made BOJ's own way, and the stack in its header.
type Variant = (bool, bool, Option<u32>);
type Built = Result<Arc<Build>, Obstacle>;

pub struct Source {
    pub language: Language,
    pub text: String,
    pub name: String,
    pub path: PathBuf,
    pub is_garbled: bool,
    pub tool: Tool,
    /// Forms that would give the same build share it.
    builds: Mutex<BTreeMap<Variant, Built>>,
}

/// A copy of a source file, called `file`, and what was built from it.
pub struct Build {
    pub folder: Scratch,
    pub file: String,
    /// Which of its language's `builds` succeeded.
    pub line: &'static str,
    pub form: Form,
    /// The same C or C++ build, but with its local variables filled with a pattern.
    pub(crate) filled: Option<Box<Build>>,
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
    pub fn read(path: &Path, language: Language) -> Result<Source, String> {
        let text = text::decode(&files::read(path)?);
        Ok(Source {
            language,
            is_garbled: tokens::of(&text, language).contains(&"\u{fffd}"),
            // Pasting carries text, not bytes, so comments in a legacy code page must do no harm.
            text: text.replace(char::REPLACEMENT_CHARACTER, "?"),
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            path: path.to_path_buf(),
            tool: Tool::find(language)?,
            builds: Mutex::default(),
        })
    }

    /// The file, built as `form` takes it.
    pub fn build(&self, form: Form, stack: Stack) -> Built {
        // The other compilers refuse a program with no `main`. Java would fail only at its start.
        let may_lack_main = !form.is_function && self.language == Java && self.lacks_main();
        let build = || match self.compile_to_judge(form, stack) {
            Ok(build) if may_lack_main && !build.has_a_java_main() => {
                Err(Obstacle::CompileError("the file has no `main` method".to_string()))
            }
            Ok(build) => {
                self.refuse_initialised_arrays(&build)?;
                Ok(Arc::new(build.with_stack(stack.megabytes())?))
            }
            Err(obstacle) => Err(self.trace_back(form, obstacle)),
        };
        // On Windows each size of stack needs a native build of its own.
        let is_in_header = cfg!(windows) && self.language.row().run.is_none();
        let stack_in_header = is_in_header.then_some(stack.megabytes() as u32);
        let is_bojs_own = form.site == Site::Boj && self.language.is_c_or_cpp();
        let key = (form.is_function, is_bojs_own, stack_in_header);
        self.builds.lock().unwrap().entry(key).or_insert_with(build).clone()
    }

    /// Puts a compile error in the user's terms, where it speaks of the linker or of our driver.
    fn trace_back(&self, form: Form, obstacle: Obstacle) -> Obstacle {
        let said = obstacle.said();
        if OUT_OF_REACH.iter().any(|sign| said.contains(sign)) {
            let line = self.language.row().builds[0];
            return Obstacle::TooLarge(self.warnings(form, line, LARGEST_ARRAY_MEGABYTES));
        } else if !said.contains(DRIVER) && !said.contains(OWN_MAIN) {
            return obstacle;
        }
        // The fault may still be the file's own, such as an open brace, so it is built alone.
        let alone = Form { is_function: false, ..form };
        match self.compile_by_any_line(alone, self.language.row().only_check) {
            Err(own) => own,
            Ok(_) if self.calls_a_nested_class(&form) => {
                let changes = self.refusal(&form).unwrap_or_default();
                format!("{} refuses this\nbefore you paste it, {changes}", form.title).into()
            }
            Ok(_) if said.contains(DRIVER) => Obstacle::Uncallable(said.to_string()),
            Ok(_) => Obstacle::CompileError(said.replace(OWN_MAIN, "main")),
        }
    }

    /// BOJ links C and C++ statically, and so do we wherever the compiler can. A global such as
    /// `int read;` then replaces the system's function, and can crash the program.
    pub fn links_statically(&self, form: &Form) -> bool {
        let is_wanted = form.site == Site::Boj && self.language.is_c_or_cpp();
        is_wanted && self.tool.can_link_statically(self.language)
    }

    pub(super) fn linking(&self, form: &Form) -> &'static str {
        if self.links_statically(form) {
            return "-static";
        }
        ""
    }

    pub(super) fn compile(
        &self,
        form: Form,
        line: &'static str,
        more: &str,
    ) -> Result<Build, Obstacle> {
        let build = self.lay_out(form, line);
        if form.is_function && self.language == Rust {
            self.compile_rust_function(&build, more)?;
        } else if form.is_function && self.language.is_c_or_cpp() {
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
        let stem = outline.as_ref().map_or("submission", |outline| self.java_file_stem(outline));
        let file = format!("{stem}.{}", self.language.row().extensions[0]);
        let mut text = self.text.clone();
        if form.is_function && self.language.is_script() {
            folder.write(&self.driver_file(), self.language.row().driver);
        } else if form.is_function {
            let class = outline.as_ref().and_then(|outline| outline.class_to_call(&form));
            let class = class.map_or("Solution".to_string(), |class| class.path("."));
            text = format!("{text}\n{}", self.language.row().driver.replace("Solution", &class));
        }
        folder.write(&file, text);
        for (_, name, content) in SURROUNDINGS.iter().filter(|(its, ..)| *its == self.language) {
            folder.write(name, content);
        }
        Build { folder, file, line, form, filled: None, checked: OnceLock::new() }
    }

    pub(super) fn run_tool(&self, build: &Build, line: &str) -> Result<(), Obstacle> {
        match self.ask_tool(build, &line.replace("{leniency}", &self.leniency(&build.form)))? {
            (true, _) => Ok(()),
            (false, said) => Err(Obstacle::CompileError(said)),
        }
    }

    /// Whether the tool succeeds with these arguments, and what it says.
    pub(super) fn ask_tool(&self, build: &Build, line: &str) -> Result<(bool, String), String> {
        let release = format!("--release={}", oldest_java(&build.form));
        let arguments = line.split_whitespace().filter_map(|word| match word {
            "{file}" => Some(&*build.file),
            "{release}" => Some(&*release),
            "{boj}" => (build.form.site == Site::Boj).then_some(DEFINE_BOJ),
            _ => Some(word),
        });
        let mut command = self.tool.command();
        command.args(arguments).args(self.tool.flags()).current_dir(&build.folder.0);
        // With -1 a nightly Rust refuses what a stable one does. With 1 a stable one takes `-Z`.
        command.env("RUSTC_BOOTSTRAP", if line.contains(" -Z") { "1" } else { "-1" });
        let done = command.output().map_err(cannot("start", &self.tool.path))?;
        let said = [done.stdout, done.stderr].concat();
        let said = self.with_own_name(build, String::from_utf8_lossy(&said).trim_end());
        Ok((done.status.success(), said))
    }

    pub fn driver_file(&self) -> String {
        format!("judge_driver.{}", self.language.row().extensions[0])
    }

    pub fn tokens(&self) -> Vec<&str> {
        tokens::of(&self.text, self.language)
    }

    /// Whether these tokens, given with spaces between them, follow one another in the code.
    pub(crate) fn has_tokens(&self, wanted: &str) -> bool {
        let wanted: Vec<&str> = wanted.split(' ').collect();
        self.tokens().windows(wanted.len()).any(|found| found == wanted)
    }

    pub(super) fn outline(&self) -> Option<Outline<'_>> {
        (self.language == Java).then(|| Outline::of(&self.tokens()))
    }

    /// Whether the file has this word anywhere, if only in a comment. Tokens can be misread, so
    /// this is the only sure sign that a name is missing.
    pub(crate) fn mentions(&self, word: &str) -> bool {
        self.text.split(|c: char| !tokens::is_in_word(c)).any(|found| found == word)
    }

    pub fn has_solution(&self) -> bool {
        self.tokens().contains(&"solution")
    }

    /// Whether the tokens show no entry point. A script needs none.
    pub fn lacks_main(&self) -> bool {
        !self.language.is_script() && !self.tokens().iter().any(|it| ENTRY_WORDS.contains(it))
    }

    /// Whether the text has no word for an entry point at all, however its tokens are read.
    pub(crate) fn surely_lacks_main(&self) -> bool {
        !self.language.is_script() && !ENTRY_WORDS.iter().any(|word| self.mentions(word))
    }
}
