//! A case, and the `NAME.in` and `NAME.out` pairs in `testdata`, read in their clean form.

use crate::support::{files, text};
use std::path::{Path, PathBuf};

/// An input, and the output that is right for it.
#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: String,
    pub answer: String,
}

impl Case {
    pub(crate) fn is_sample(&self) -> bool {
        self.name.starts_with("sample")
    }

    /// The pairs in a folder, the samples first.
    #[doc(hidden)] // For our own tests.
    pub fn all_in(folder: &Path) -> Result<Vec<Case>, String> {
        let files = files::list(folder)?;
        let inputs = files.iter().filter(|file| stem(file, ".in").is_some());
        let mut cases =
            inputs.map(|file| read_pair(file, &files)).collect::<Result<Vec<_>, _>>()?;
        cases.sort_by_key(|case| (!case.is_sample(), case.name.clone()));
        Ok(cases)
    }
}

/// Of the `files` that could hold the answer, the one spelled most like `input` does.
fn read_pair(input: &Path, files: &[PathBuf]) -> Result<Case, String> {
    let (name, usual) = (file_name(input), input.with_extension("out"));
    let alike = name.replace(".in.", ".out.").replace(".IN", ".OUT");
    let wanted = stem(input, ".in").unwrap_or_default();
    let answers = files.iter().filter(|file| stem(file, ".out").is_some_and(|stem| stem == wanted));
    let answer = answers.max_by_key(|file| (file_name(file) == alike, **file == usual));
    let clean_input = read_clean(input)?;
    let answer = answer.ok_or(format!("{} has no .out file beside it", input.display()))?;
    let name = name.strip_suffix(".in").unwrap_or(&name).to_string();
    Ok(Case { name, input: clean_input, answer: read_clean(answer)? })
}

/// The name before `ending`, in lower case. Notepad's added `.txt` does not count.
fn stem(file: &Path, ending: &str) -> Option<String> {
    let name = file_name(file).to_lowercase();
    name.trim_end_matches(".txt").strip_suffix(ending).map(String::from)
}

fn file_name(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn read_clean(file: &Path) -> Result<String, String> {
    let text = text::decode(&files::read(file)?);
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(format!("cannot read {}: save it as UTF-8", file.display()));
    }
    Ok(text::tidy(&text))
}
