//! The command that starts a build, and the stack that it gets.

use super::source::{Build, Source, DEFINE_BOJ};
use crate::judge::{Form, Language, Limits, Site};
use crate::support::files;
use std::path::{Path, PathBuf};

/// What Linux gives by default, and what we give where a judge's stack is unknown.
pub const USUAL_STACK_MEGABYTES: f64 = 8.0;
/// What Node takes by default, and what BOJ tells it to take.
const NODE_STACK_MEGABYTES: f64 = 1.0;
const BOJ_NODE_STACK_MEGABYTES: f64 = 64.0;
/// What BOJ gives Java, whatever the memory. Java refuses to start with over 1 GB.
const BOJ_JAVA_STACK_MEGABYTES: f64 = 512.0;
const MOST_MACOS_STACK_MEGABYTES: f64 = 64.0;

#[derive(Clone, Copy)]
pub enum Stack {
    /// In megabytes, as the online judge gives it.
    TheSites(f64),
    /// In megabytes, where the judge's is unknown or cannot be had.
    Ours(f64),
}

impl Stack {
    pub fn of(language: Language, form: &Form, limits: &Limits) -> Stack {
        let is_node = language == Language::JavaScript;
        let is_capped = cfg!(target_os = "macos") && language.row().run.is_none();
        match limits.stack_megabytes {
            None if is_node => Stack::Ours(NODE_STACK_MEGABYTES),
            None => Stack::Ours(USUAL_STACK_MEGABYTES),
            Some(size) if is_node => Stack::TheSites(size.min(BOJ_NODE_STACK_MEGABYTES)),
            Some(size)
                if language == Language::Java
                    && (form.site == Site::Boj || size > BOJ_JAVA_STACK_MEGABYTES) =>
            {
                Stack::TheSites(BOJ_JAVA_STACK_MEGABYTES)
            }
            Some(size) if is_capped && size > MOST_MACOS_STACK_MEGABYTES => {
                Stack::Ours(MOST_MACOS_STACK_MEGABYTES)
            }
            Some(size) => Stack::TheSites(size),
        }
    }

    pub fn megabytes(self) -> f64 {
        let (Stack::TheSites(megabytes) | Stack::Ours(megabytes)) = self;
        megabytes
    }
}

/// The command that runs a build from within its folder.
pub fn words(source: &Source, build: &Build, form: &Form, stack: Stack) -> Vec<PathBuf> {
    let megabytes = stack.megabytes();
    let Some(line) = source.language.row().run else { return vec![build.program()] };
    let kilobytes = (megabytes * 1024.0).round().to_string();
    let fill = |word: &str| match word {
        "{runner}" => Some(source.tool.runner()),
        "{file}" => Some(build.file.clone().into()),
        "{driver}" => form.is_function.then(|| source.driver_file().into()),
        "{class}" => source.java_entry(build, form).map(PathBuf::from),
        "{boj}" => (form.site == Site::Boj).then(|| DEFINE_BOJ.into()),
        _ => Some(word.replace("{stack_kb}", &kilobytes).into()),
    };
    line.split(' ').filter_map(fill).collect()
}

/// Windows reads the stack's size from the program's header, whichever linker wrote it.
pub fn set_stack_in_header(program: &Path, megabytes: f64) -> Result<(), String> {
    const HEADER_POINTER: usize = 0x3c;
    const STACK_IN_HEADER: usize = 96;
    let bytes = (megabytes * 1024.0 * 1024.0) as u32;
    let mut file = files::read(program)?;
    let header = u16::from_le_bytes([file[HEADER_POINTER], file[HEADER_POINTER + 1]]);
    file[usize::from(header) + STACK_IN_HEADER..][..4].copy_from_slice(&bytes.to_le_bytes());
    files::write(program, file)
}
