//! Tells the user why a program could not be judged.

use super::{causes, excerpt, hints, notes};
use crate::judge::build::{command, source::Source, Obstacle};
use crate::judge::{language::LANGUAGES, problem::Problem, Language, Settings};
use crate::support::{files, paths::root, text};
use crate::{reader::output_of, Case, Input};
use std::path::Path;

const INT_MACRO: &str = "a `#define int` above `solution` changes its signature too; remove that \
                         macro, and write `long long` where it is needed";

/// The report on a program that could not be built or started.
pub fn of_program(
    problem: &Problem,
    settings: &Settings,
    source: Option<&Source>,
    obstacle: Obstacle,
) -> String {
    let mut hints = Vec::from_iter(hints::shell(settings));
    let message = match (obstacle, source) {
        (Obstacle::CompileError(said), Some(source)) => {
            hints.extend(hints::on_compile_error(source, &said, &problem.forms));
            format!("compile error{}", excerpt::compiler(&said))
        }
        (Obstacle::Uncallable(said), Some(source)) if source.mentions("solution") => {
            hints.extend(source.has_tokens("# define int").then_some(INT_MACRO));
            format!(
                "the file builds, but has no `solution` that our driver can call\n\
                 It must be public, and have ball-sim's signature:\n    {}\nthe compiler said:{}",
                source.language.row().driver.lines().nth(1).unwrap_or_default().replace("// ", ""),
                excerpt::compiler(&said)
            )
        }
        (Obstacle::Uncallable(_), _) => notes::NO_SOLUTION.to_string(),
        (Obstacle::TooLarge(warnings), _) => {
            let cause = "compile error\na global array is too large: \
                         the linker cannot place more than about 2 GB of them";
            [vec![cause.to_string()], causes::warned(&warnings)].concat().join("\n")
        }
        (Obstacle::CannotStart(reason), _) => match &settings.solution {
            Some(line) => cannot_start(problem, line, reason),
            None => reason,
        },
        (Obstacle::Other(message) | Obstacle::CompileError(message), _) => message,
    };
    let hints: String = hints.iter().flat_map(|hint| ["\nhint: ", hint]).collect();
    format!("{}: {message}{hints}", settings.title(&problem.name))
}

/// `line` was taken for a command, but a file may have been meant.
fn cannot_start(problem: &Problem, line: &str, reason: String) -> String {
    match &command::words(line).unwrap_or_default()[..] {
        [file] if command::local_file(file).is_some_and(|file| is_in_another_language(&file)) => {
            let endings = LANGUAGES.map(|language| language.row().extensions[0]).join(", .");
            let page = format!("{}/README.md", problem.name);
            let pairs = format!("testdata/{}", problem.name);
            format!(
                "this is no source file that we build (.{endings})\n\
                 For another language, build it yourself and give the command that runs it, \
                 such as SOLUTION=\"java -jar mine.jar\".\n\
                 A command gets no driver, so it needs a `main` that reads standard input. \
                 For the format, see {}.",
                if root().join(&page).is_file() { page } else { pairs }
            )
        }
        [_, _, ..] if !line.contains(['"', '\'']) => {
            let whole = root().join(command::expand_home(line));
            format!("there is no file {}, and as a command: {reason}", whole.display())
        }
        _ => reason,
    }
}

/// Whether a file is source text that we do not build, and that does not name its interpreter.
fn is_in_another_language(file: &Path) -> bool {
    let text = text::decode(&files::read(file).unwrap_or_default());
    Language::of(file).is_none() && !text.contains('\0') && !text.starts_with("#!")
}

/// The report on a stored pair whose input or answer the problem's reference does not agree with.
pub fn of_pair(problem: &Problem, pair: &Case) -> Option<String> {
    let opening = format!("{0}: the pair {1} in testdata/{0}", problem.name, pair.name);
    let right = match output_of(problem.reference?, &mut Input::of(&pair.input)) {
        Ok(right) => right,
        Err(error) => return Some(format!("{opening} has a bad input\n{error}")),
    };
    if text::trim_lines(&right) == text::trim_lines(&pair.answer) {
        return None;
    }
    Some(format!(
        "{opening} has a wrong answer, so it says nothing of the program\n\
         input:{}\nits .out file:{}\nour reference:{}",
        excerpt::data(&pair.input),
        excerpt::data(&pair.answer),
        excerpt::data(&right),
    ))
}
