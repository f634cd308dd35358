//! Builds a source file as an online judge would: from its text alone, in a folder of its own.

use super::java::Outline;
use super::{tool, Obstacle};
use crate::judge::{form::Form, language::Language};
use crate::support::files::{self, cannot};
use crate::support::{scratch::Scratch, text};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, OnceLock};

/// Files that every build finds beside the source, so that it sees what an online judge has.
const SURROUNDINGS: [(&str, &str); 2] = [
    ("include/bits/stdc++.h", include_str!("../../../programs/all-headers.h")),
    ("package.json", "{}"), // Or one in a folder above could turn `require` off.
];

/// What compilers and programs find in their environment.
pub const ENVIRONMENT: [(&str, &str); 2] = [("ONLINE_JUDGE", "1"), ("PYTHONUTF8", "1")];
/// What Linux gives by default, and what Java gets where its judge's stack is unknown.
pub const USUAL_STACK_MEGABYTES: f64 = 8.0;

pub struct Source {
    pub language: Language,
    pub text: String,
    name: String,
    tool: OnceLock<Result<PathBuf, String>>,
    /// Alone and with the driver. Each is made once, and only if needed.
    builds: [OnceLock<Result<Arc<Build>, Obstacle>>; 2],
}

/// A built copy of a source file, called `file`.
pub struct Build {
    pub folder: Scratch,
    file: String,
    java_entry: String,
}

impl Source {
    pub fn read(path: &Path, language: Language) -> Result<Source, String> {
        // Pasting carries text, not bytes, so comments in a legacy code page must do no harm.
        let text = text::decode(&files::read(path)?).replace(char::REPLACEMENT_CHARACTER, "?");
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Source { language, text, name, tool: OnceLock::new(), builds: Default::default() })
    }

    fn tool(&self) -> Result<PathBuf, String> {
        self.tool.get_or_init(|| tool::find(self.language.row())).clone()
    }

    /// The file, built as `form` takes it.
    pub fn build(&self, form: &Form) -> Result<Arc<Build>, Obstacle> {
        let build = &self.builds[usize::from(form.is_function)];
        build.get_or_init(|| self.compile(form.is_function).map(Arc::new)).clone()
    }

    fn compile(&self, with_driver: bool) -> Result<Build, Obstacle> {
        let compiler = self.tool()?;
        let mut text = if with_driver { self.with_driver() } else { self.text.clone() };
        if cfg!(windows) && self.language == Language::JavaScript {
            text = text.replace("'/dev/stdin'", "0").replace("\"/dev/stdin\"", "0");
        }
        let outline = self.outline(&text);
        let stem = outline.as_ref().map_or("submission", Outline::file_stem);
        let build = Build {
            folder: Scratch::default(),
            file: format!("{stem}.{}", self.language.row().extensions[0]),
            java_entry: outline.as_ref().map(Outline::entry).unwrap_or_default(),
        };
        for (name, content) in SURROUNDINGS.into_iter().chain([(&*build.file, &*text)]) {
            build.folder.write(name, content);
        }
        let mut complaints = Vec::new();
        for arguments in self.language.row().builds {
            let mut tool = Command::new(&compiler);
            tool.args(arguments.split(' ').map(|word| word.replace("{file}", &build.file)));
            let done = tool.envs(ENVIRONMENT).current_dir(&build.folder.0).output();
            let done = done.map_err(cannot("start", &compiler))?;
            if done.status.success() {
                return Ok(build);
            }
            complaints
                .push(String::from_utf8_lossy(&[done.stdout, done.stderr].concat()).into_owned());
        }
        Err(Obstacle::CompileError(self.with_own_name(&build, complaints[0].trim_end())))
    }

    /// The function, then the driver. A `main` of its own is renamed, and so never runs.
    fn with_driver(&self) -> String {
        let is_sign = |c: char| !c.is_alphanumeric() && c != '_';
        let rename = |word: &str| match word.trim_end_matches(is_sign) {
            "main" | "__main__" => word.replace("main", "own_main"),
            _ => word.to_string(),
        };
        let function: String = self.text.split_inclusive(is_sign).map(rename).collect();
        let outline = self.outline(&self.text);
        let class = outline.as_ref().and_then(|outline| outline.class_with("solution"));
        let class = class.unwrap_or("Solution").replace('$', ".");
        format!("{function}\n{}", self.language.row().driver.replace("Solution", &class))
    }

    pub fn outline<'a>(&self, text: &'a str) -> Option<Outline<'a>> {
        (self.language == Language::Java).then(|| Outline::of(text))
    }

    /// A tool's message, with the user's name for the file in place of the copy's.
    pub fn with_own_name(&self, build: &Build, message: &str) -> String {
        let path = build.folder.0.join(&build.file);
        message.replace(&*path.to_string_lossy(), &build.file).replace(&build.file, &self.name)
    }

    /// The command that runs a build from within its folder, with so large a stack.
    pub fn command(
        &self,
        build: &Build,
        stack_megabytes: Option<f64>,
    ) -> Result<Vec<PathBuf>, String> {
        let Some(line) = self.language.row().run else {
            let program = build.folder.0.join("program.exe");
            if let Some(megabytes) = stack_megabytes.filter(|_| cfg!(windows)) {
                set_stack_in_header(&program, (megabytes as u32) << 20)?;
            }
            return Ok(vec![program]);
        };
        // The first `java` on the PATH may be older than the JDK that built the classes.
        let tool = self.tool()?;
        let java = tool.with_file_name(format!("java{}", env::consts::EXE_SUFFIX));
        let stack = stack_megabytes.unwrap_or(USUAL_STACK_MEGABYTES).to_string();
        let fill = |word: &str| match word {
            "{tool}" => tool.clone(),
            "{java}" if java.is_file() => java.clone(),
            "{java}" => "java".into(),
            "{file}" => build.file.clone().into(),
            "{class}" => build.java_entry.clone().into(),
            _ => word.replace("{stack}", &stack).into(),
        };
        Ok(line.split(' ').map(fill).collect())
    }
}

/// Windows reads the stack's size from the program's header, whichever linker wrote it.
fn set_stack_in_header(program: &Path, bytes: u32) -> Result<(), String> {
    const HEADER_POINTER: usize = 0x3c;
    const STACK_IN_HEADER: usize = 96;
    let mut file = files::read(program)?;
    let header = u16::from_le_bytes([file[HEADER_POINTER], file[HEADER_POINTER + 1]]);
    file[usize::from(header) + STACK_IN_HEADER..][..4].copy_from_slice(&bytes.to_le_bytes());
    files::write(program, file)
}
