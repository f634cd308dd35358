//! Reads `SOLUTION` as a command, and finds the files and programs that it names.

use crate::support::{files, paths::root, text};
use std::env;
use std::path::{Path, PathBuf};

/// The words of a command. A line that is itself a file's name is one word, even with blanks in it.
pub fn words(line: &str) -> Result<Vec<String>, String> {
    let whole = as_on_disk(line);
    if local_file(&whole).is_some() {
        return Ok(vec![whole]);
    }
    // Splits at blanks outside quotes. A backslash is plain, for Windows paths.
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for c in line.chars().chain([' ']) {
        match quote {
            None if c.is_whitespace() => words.extend(word.take().as_deref().map(as_on_disk)),
            None if c == '"' || c == '\'' => quote = Some(c),
            Some(open) if c == open => (quote, word) = (None, word.or(Some(String::new()))),
            _ => word.get_or_insert_default().push(c),
        }
    }
    if quote.is_some() || words.is_empty() {
        return Err(format!(
            "there is no file {}, and a quote is not closed",
            root().join(whole).display()
        ));
    }
    Ok(words)
}

/// A word with `~` expanded. If it is a file's path but for the kind of its spaces, that path.
fn as_on_disk(word: &str) -> String {
    let word = expand_home(word);
    if !word.contains(char::is_whitespace) || local_file(&word).is_some() {
        return word;
    }
    // BaekjoonHub saves the names of files and folders with U+2005 for each space.
    let plain_name = |path: &Path| path.file_name().map(|name| text::tidy(&name.to_string_lossy()));
    let mut path = root();
    for part in Path::new(&word).components() {
        let typed = path.join(part);
        let siblings =
            if typed.exists() { Vec::new() } else { files::list(&path).unwrap_or_default() };
        let alike = siblings.into_iter().find(|sibling| plain_name(sibling) == plain_name(&typed));
        path = alike.unwrap_or(typed);
    }
    if path.is_file() {
        return path.to_string_lossy().into_owned();
    }
    word
}

pub fn expand_home(word: &str) -> String {
    let home = env::var(if cfg!(windows) { "USERPROFILE" } else { "HOME" });
    match (word.strip_prefix('~'), home) {
        (Some(rest), Ok(home)) if rest.is_empty() || rest.starts_with(['/', '\\']) => home + rest,
        _ => word.to_string(),
    }
}

/// The program that a command's first word means: a file in the workspace, or one on the PATH.
pub fn program(word: &Path) -> PathBuf {
    let is_path = word.components().count() > 1;
    let elsewhere = if is_path { root().join(word) } else { word.into() };
    local_file(&word.to_string_lossy()).unwrap_or(elsewhere)
}

/// The file at `path` from the workspace's top. On Windows `mine` also finds `mine.exe`.
pub fn local_file(path: &str) -> Option<PathBuf> {
    let names = [format!("{path}{}", env::consts::EXE_SUFFIX), path.to_string()];
    names.into_iter().map(|name| root().join(name)).find(|file| file.is_file())
}

/// Whether a command has something in it that only a shell would understand.
pub fn has_shell_syntax(line: &str) -> bool {
    let is_operator = |word: &String| {
        word.trim_start_matches(['1', '2']).starts_with(['&', '|', '<', '>']) || word.ends_with(';')
    };
    let words = words(line).unwrap_or_default();
    let sets_variable = |word: &String| word.contains('=') && local_file(word).is_none();
    words.iter().any(is_operator) || words.first().is_some_and(sets_variable)
}
