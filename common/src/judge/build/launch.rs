//! The command that starts a build, and the stack that it gets.

use super::source::{Build, Source, DEFINE_BOJ};
use crate::judge::{form::Form, language::Language};
use crate::support::files;
use std::env;
use std::path::{Path, PathBuf};

/// What Linux gives by default, and what we give where a judge's stack is unknown.
pub const USUAL_STACK_MEGABYTES: f64 = 8.0;
/// What Node takes by default, and what BOJ tells it to take.
const NODE_STACK_MEGABYTES: f64 = 1.0;
const BOJ_NODE_STACK_MEGABYTES: f64 = 64.0;
const MOST_MACOS_STACK_MEGABYTES: f64 = 64.0;

#[derive(Clone, Copy)]
pub enum Stack {
    /// In megabytes, as the online judge gives it.
    TheSites(f64),
    /// In megabytes, where the judge's is unknown or cannot be had.
    Ours(f64),
}

impl Stack {
    pub fn of(language: Language, form: &Form) -> Stack {
        let is_native = language.row().run.is_none();
        match ((form.limits)(language).stack_megabytes, language) {
            (None, Language::JavaScript) => Stack::Ours(NODE_STACK_MEGABYTES),
            (None, _) => Stack::Ours(USUAL_STACK_MEGABYTES),
            (Some(size), Language::JavaScript) => {
                Stack::TheSites(size.min(BOJ_NODE_STACK_MEGABYTES))
            }
            (Some(size), _)
                if cfg!(target_os = "macos") && is_native && size > MOST_MACOS_STACK_MEGABYTES =>
            {
                Stack::Ours(MOST_MACOS_STACK_MEGABYTES)
            }
            (Some(size), _) => Stack::TheSites(size),
        }
    }

    pub fn megabytes(self) -> f64 {
        let (Stack::TheSites(megabytes) | Stack::Ours(megabytes)) = self;
        megabytes
    }
}

/// The command that runs a build from within its folder.
pub fn words(
    source: &Source,
    build: &Build,
    form: &Form,
    stack: Stack,
) -> Result<Vec<PathBuf>, String> {
    let megabytes = stack.megabytes();
    let Some(line) = source.language.row().run else {
        let program = build.program();
        if cfg!(windows) {
            set_stack_in_header(&program, (megabytes as u32) << 20)?;
        }
        return Ok(vec![program]);
    };
    // The first `java` on the PATH may be older than the JDK that built the classes.
    let tool = source.tool()?.path;
    let java = tool.with_file_name(format!("java{}", env::consts::EXE_SUFFIX));
    let kilobytes = (megabytes * 1024.0).round().to_string();
    let fill = |word: &str| match word {
        "{tool}" => Some(tool.clone()),
        "{java}" if java.is_file() => Some(java.clone()),
        "{java}" => Some("java".into()),
        "{file}" => Some(build.file.clone().into()),
        "{class}" => Some(build.java_entry.clone().into()),
        "{boj}" => form.is_boj.then(|| DEFINE_BOJ.into()),
        _ => Some(word.replace("{stack_kb}", &kilobytes).into()),
    };
    Ok(line.split(' ').filter_map(fill).collect())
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
