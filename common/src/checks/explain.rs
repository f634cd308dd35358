//! What every `explain` example must do.

use crate::reader::{output_of, Input, Task};
use crate::{support::files, Case};

/// What `explain` prints, or its error.
pub fn output(explain: Task, input: impl AsRef<[u8]>) -> Result<String, String> {
    output_of(explain, &mut Input::of(input)).map_err(|error| error.to_string())
}

/// The problem's page has a command that pipes in a sample, then a block with its real output.
pub fn check_page(explain: Task, problem: &str) {
    let page = files::text_of(format!("{problem}/README.md"));
    let (before, after) = page.split_once("--example explain\n```\n\n```text\n").unwrap();
    let (input, shown) = (before.rsplit('"').nth(1).unwrap(), after.split("```").next().unwrap());
    assert_eq!(output(explain, input).unwrap(), shown);
}

/// Each explanation is short, plain text, and ends with the answer.
pub fn check_cases(explain: Task, cases: &[Case]) {
    for Case { name, input, answer } in cases {
        let text = output(explain, input).unwrap();
        assert!(text.lines().count() < 500, "{name}");
        assert!(text.is_ascii() && !text.contains('\t') && !text.contains(" \n"), "{name}");
        if let Some(last_answer) = answer.split_whitespace().last() {
            assert_eq!(text.lines().last(), Some(last_answer), "{name}");
        }
    }
}
