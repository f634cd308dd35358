//! Builds a source file as an online judge would: from its text alone, in a folder of its own.

use super::{java::Outline, tool::Tool, Obstacle};
use crate::judge::{form::Form, language::Language};
use crate::support::files::{self, cannot};
use crate::support::{scratch::Scratch, text};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::thread;

/// Files that every build finds beside the source, so that it sees what an online judge has.
const SURROUNDINGS: [(&str, &str); 3] = [
    ("include/bits/stdc++.h", include_str!("../../../programs/all-headers.h")),
    ("as-on-linux.js", include_str!("../../../programs/as-on-linux.js")),
    ("package.json", "{}"), // Or one in a folder above could turn `require` off.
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

type Built = Result<Arc<Build>, Obstacle>;

pub struct Source {
    pub language: Language,
    pub text: String,
    pub name: String,
    is_garbled: bool,
    tool: OnceLock<Result<Tool, String>>,
    /// With or without the driver, and with or without `BOJ`. Each is made once, if it is needed.
    builds: [[OnceLock<Built>; 2]; 2],
}

/// A copy of a source file, called `file`, and what was built from it.
pub struct Build {
    pub folder: Scratch,
    pub file: String,
    pub java_entry: String,
    /// Which of its language's `builds` succeeded.
    pub line: &'static str,
    checked: OnceLock<Option<Box<Build>>>,
}

impl Build {
    /// What a native language's `builds` make.
    pub fn program(&self) -> PathBuf {
        self.folder.0.join("program.exe")
    }
}

impl Source {
    pub fn read(path: &Path, language: Language) -> Result<Source, String> {
        let text = text::decode(&files::read(path)?);
        Ok(Source {
            language,
            is_garbled: text.contains(char::REPLACEMENT_CHARACTER),
            // Pasting carries text, not bytes, so comments in a legacy code page must do no harm.
            text: text.replace(char::REPLACEMENT_CHARACTER, "?"),
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            tool: OnceLock::new(),
            builds: Default::default(),
        })
    }

    pub fn tool(&self) -> Result<Tool, String> {
        self.tool.get_or_init(|| Tool::find(self.language.row())).clone()
    }

    /// The file, built as `form` takes it.
    pub fn build(&self, form: &Form) -> Built {
        let build = || match self.compile_by_any_line(&self.text_in(form), form) {
            Err(Obstacle::CompileError { said, .. }) if self.is_in_driver(&said) => {
                // An open brace also ends in the driver, so the function is built without it.
                let lone = self.function_then(self.language.row().empty_main);
                self.compile_by_any_line(&lone, form)?;
                Err(Obstacle::Uncallable { said, language: self.language })
            }
            result => result.map(Arc::new),
        };
        let sees_boj = form.is_boj && self.is_c_or_cpp() && self.text.contains("BOJ");
        self.builds[usize::from(form.is_function)][usize::from(sees_boj)].get_or_init(build).clone()
    }

    /// The same build with checks at run time, if the language and the compiler have them.
    pub fn checked<'a>(&self, form: &Form, build: &'a Build) -> Option<&'a Build> {
        let flags = match self.language {
            Language::Rust => OVERFLOW_CHECKS,
            Language::C | Language::Cpp => SANITIZERS,
            _ => return None,
        };
        let compile = || self.compile(&self.text_in(form), form, build.line, flags);
        build.checked.get_or_init(|| compile().ok().map(Box::new)).as_deref()
    }

    /// The build by the first of the language's lines that works, or else the first one's error.
    fn compile_by_any_line(&self, text: &str, form: &Form) -> Result<Build, Obstacle> {
        let lines = self.language.row().builds;
        self.compile(text, form, lines[0], "").or_else(|error| {
            // A mere typo fails under every line, so the others are tried side by side.
            thread::scope(|scope| {
                let start =
                    |&line: &&'static str| scope.spawn(move || self.compile(text, form, line, ""));
                let tries: Vec<_> = lines[1..].iter().map(start).collect();
                tries.into_iter().find_map(|it| it.join().unwrap().ok()).ok_or(error)
            })
        })
    }

    fn compile(
        &self,
        text: &str,
        form: &Form,
        line: &'static str,
        more_flags: &str,
    ) -> Result<Build, Obstacle> {
        let tool = self.tool()?;
        let row = self.language.row();
        let outline = self.outline(text);
        let stem = outline.as_ref().map_or("submission", Outline::file_stem);
        let build = Build {
            folder: Scratch::default(),
            file: format!("{stem}.{}", row.extensions[0]),
            java_entry: outline.as_ref().map(Outline::entry).unwrap_or_default(),
            line,
            checked: OnceLock::new(),
        };
        for (name, content) in SURROUNDINGS.into_iter().chain([(&*build.file, text)]) {
            build.folder.write(name, content);
        }
        let words = [row.flags, line, more_flags].into_iter().flat_map(str::split_whitespace);
        let arguments = words.filter_map(|word| match word {
            "{file}" => Some(&*build.file),
            "{boj}" => form.is_boj.then_some(DEFINE_BOJ),
            _ => Some(word),
        });
        let done = tool.command().args(arguments).current_dir(&build.folder.0).output();
        let done = done.map_err(cannot("start", &tool.path))?;
        if done.status.success() {
            return Ok(build);
        }
        let said = [done.stdout, done.stderr].concat();
        Err(Obstacle::CompileError {
            said: self.with_own_name(&build, String::from_utf8_lossy(&said).trim_end()),
            is_garbled: self.is_garbled,
            is_lone_function: !form.is_function && self.is_lone_function(),
        })
    }

    fn text_in(&self, form: &Form) -> String {
        if form.is_function {
            return self.function_then(self.language.row().driver);
        }
        self.text.clone()
    }

    /// The function, then an `ending`. A `main` of its own is renamed, and so never runs.
    fn function_then(&self, ending: &str) -> String {
        let is_sign = |c: char| !c.is_alphanumeric() && c != '_';
        let rename = |word: &str| match word.trim_end_matches(is_sign) {
            "main" | "__main__" => word.replace("main", "own_main"),
            _ => word.to_string(),
        };
        let function: String = self.text.split_inclusive(is_sign).map(rename).collect();
        let outline = self.outline(&self.text);
        let class = outline.as_ref().and_then(|outline| outline.class_with("solution"));
        let class = class.unwrap_or("Solution").replace('$', ".");
        format!("{function}\n{}", ending.replace("Solution", &class))
    }

    pub fn outline<'a>(&self, text: &'a str) -> Option<Outline<'a>> {
        (self.language == Language::Java).then(|| Outline::of(text))
    }

    /// Whether the file has a `solution`, and lacks the `main` that a program would need.
    pub fn is_lone_function(&self) -> bool {
        !self.is_script() && self.text.contains("solution") && !self.text.contains("main")
    }

    pub fn is_script(&self) -> bool {
        matches!(self.language, Language::Python | Language::JavaScript)
    }

    fn is_c_or_cpp(&self) -> bool {
        matches!(self.language, Language::C | Language::Cpp)
    }

    /// A tool's message, with the user's name for the file in place of the copy's.
    pub fn with_own_name(&self, build: &Build, message: &str) -> String {
        let path = build.folder.0.join(&build.file);
        let message = message.replace(&*path.to_string_lossy(), &build.file);
        let mut pieces = message.split(&build.file);
        let mut renamed = pieces.next().unwrap_or_default().to_string();
        // An ending starts after one more line break, and so below this line.
        let last_line = self.text.matches('\n').count() + 1;
        for after_name in pieces {
            let is_driver = line_number(after_name).is_some_and(|line| line > last_line);
            renamed += if is_driver { DRIVER } else { &self.name };
            renamed += after_name;
        }
        renamed
    }

    /// Whether the first line that a compiler's message names is the driver's.
    fn is_in_driver(&self, said: &str) -> bool {
        let Some((before, _)) = said.split_once(DRIVER) else { return false };
        !before.split(&self.name).skip(1).any(|after_name| line_number(after_name).is_some())
    }
}

/// The line that a message gives right after a file's name: `:12`, or in Python `", line 12`.
pub fn line_number(after_name: &str) -> Option<usize> {
    let rest = after_name.strip_prefix(':').or(after_name.strip_prefix("\", line "))?;
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
