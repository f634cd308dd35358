//! Builds a source file as an online judge would: from its text alone, in a folder of its own.

use super::excerpt::{excerpt, MESSAGE_WIDTH};
use super::java::Outline;
use super::language::{Language, SURROUNDINGS};
use super::{command, Form};
use crate::paths::{self, cannot};
use crate::{text, Scratch};
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// What compilers and programs find in their environment.
pub const ENVIRONMENT: [(&str, &str); 2] = [("ONLINE_JUDGE", "1"), ("PYTHONUTF8", "1")];
/// What Linux gives by default, and what Java gets where its judge's stack is unknown.
pub const USUAL_STACK_MEGABYTES: f64 = 8.0;

pub struct Source {
    pub language: &'static Language,
    pub text: String,
    name: String,
    tool: PathBuf,
}

/// A built copy of a source file, called `file`.
pub struct Build {
    pub folder: Scratch,
    file: String,
    java_entry: String,
}

impl Source {
    pub fn read(path: &Path, language: &'static Language) -> Result<Source, String> {
        // Pasting carries text, not bytes, so comments in a legacy code page must do no harm.
        let text = text::decode(&paths::read(path)?).replace(char::REPLACEMENT_CHARACTER, "?");
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Source { language, text, name, tool: find_tool(language)? })
    }

    /// Builds the file, alone or with its driver. A failure is the verdict "compile error".
    pub fn build(&self, with_driver: bool) -> Result<Build, String> {
        let mut text = if with_driver { self.with_driver() } else { self.text.clone() };
        if cfg!(windows) && self.language.name == "JavaScript" {
            text = text.replace("'/dev/stdin'", "0").replace("\"/dev/stdin\"", "0");
        }
        let outline = self.outline(&text);
        let stem = outline.as_ref().map_or("submission", Outline::file_stem);
        let build = Build {
            folder: Scratch::default(),
            file: format!("{stem}.{}", self.language.extensions[0]),
            java_entry: outline.as_ref().map(Outline::entry).unwrap_or_default(),
        };
        for (name, content) in SURROUNDINGS.into_iter().chain([(&*build.file, &*text)]) {
            build.folder.write(name, content);
        }
        let mut complaints = Vec::new();
        for arguments in self.language.builds {
            let mut tool = Command::new(&self.tool);
            tool.args(arguments.split(' ').map(|word| word.replace("{file}", &build.file)));
            let done = tool.envs(ENVIRONMENT).current_dir(&build.folder.0).output();
            let done = done.map_err(cannot("start", &self.tool))?;
            if done.status.success() {
                return Ok(build);
            }
            complaints
                .push(String::from_utf8_lossy(&[done.stdout, done.stderr].concat()).into_owned());
        }
        let message = self.with_own_name(&build, complaints[0].trim_end());
        Err(format!("compile error{}", excerpt(&message, 20, 0, MESSAGE_WIDTH)))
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
        format!("{function}\n{}", self.language.driver.replace("Solution", &class))
    }

    fn outline<'a>(&self, text: &'a str) -> Option<Outline<'a>> {
        (self.language.name == "Java").then(|| Outline::of(text))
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
        let Some(line) = self.language.run else {
            let program = build.folder.0.join("program.exe");
            if let Some(megabytes) = stack_megabytes.filter(|_| cfg!(windows)) {
                set_stack_in_header(&program, (megabytes as u32) << 20)?;
            }
            return Ok(vec![program]);
        };
        // The first `java` on the PATH may be older than the JDK that built the classes.
        let java = self.tool.with_file_name(format!("java{}", env::consts::EXE_SUFFIX));
        let stack = stack_megabytes.unwrap_or(USUAL_STACK_MEGABYTES).to_string();
        let fill = |word: &str| match word {
            "{tool}" => self.tool.clone(),
            "{java}" if java.is_file() => java.clone(),
            "{java}" => "java".into(),
            "{file}" => build.file.clone().into(),
            "{class}" => build.java_entry.clone().into(),
            _ => word.replace("{stack}", &stack).into(),
        };
        Ok(line.split(' ').map(fill).collect())
    }

    /// What the online judge would refuse, although it runs here.
    pub fn objections(&self, form: &Form) -> Vec<String> {
        let (site, mut objections) = (form.site, Vec::new());
        if form.refused_languages.contains(&self.language.name) {
            objections.push(format!("{site} takes no {}", self.language.name));
        }
        if let (Some(outline), Some(wanted)) = (self.outline(&self.text), form.java_class) {
            let class = outline.class_with(if form.is_function { "solution" } else { "main" });
            let mut names = class.into_iter().chain(outline.public);
            if let Some(name) = names.find(|&name| name != wanted) {
                objections.push(format!("{site} wants the class to be {wanted}, not {name}"));
            }
            if outline.package.is_some() {
                objections.push(format!("remove the `package` line before you submit to {site}"));
            }
        }
        objections
    }
}

/// The first tool on the PATH that works. Windows and macOS have stand-ins that only fail.
fn find_tool(language: &Language) -> Result<PathBuf, String> {
    let probe = |tool: PathBuf| {
        let mut command = Command::new(&tool);
        command.args(language.probe).envs(ENVIRONMENT).stdin(Stdio::null());
        let done = command.current_dir(paths::root()).output().ok()?;
        let real = PathBuf::from(String::from_utf8_lossy(&done.stdout).trim());
        done.status.success().then(|| if real.is_file() { real } else { tool })
    };
    let tool = language.tools.iter().flat_map(|name| command::on_path(name)).find_map(probe);
    let (names, install) = (language.tools.join(" or "), language.install);
    tool.ok_or(format!("found no working {names} on the PATH; install {install}"))
}

/// Windows reads the stack's size from the program's header, whichever linker wrote it.
fn set_stack_in_header(program: &Path, bytes: u32) -> Result<(), String> {
    const HEADER_POINTER: usize = 0x3c;
    const STACK_IN_HEADER: usize = 96;
    let mut file = paths::read(program)?;
    let header = u16::from_le_bytes([file[HEADER_POINTER], file[HEADER_POINTER + 1]]);
    file[usize::from(header) + STACK_IN_HEADER..][..4].copy_from_slice(&bytes.to_le_bytes());
    paths::write(program, file)
}
