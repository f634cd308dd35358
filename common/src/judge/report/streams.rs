//! Recognises C++ that turns `sync_with_stdio` off, and may still mix C's streams with its own.
//! Each kind then has a buffer that the other cannot see.

use crate::judge::run::{round::Standing, verdict::Verdict, Program};
use crate::judge::Failure;

const C_READERS: [&str; 3] = ["scanf", "getchar", "fgets"];
const C_WRITERS: [&str; 3] = ["printf", "puts", "putchar"];

/// The hint is only a condition, since tokens cannot show that a call runs. A contest template often
/// has such calls in a macro or a helper that is never used.
pub(super) fn mixed(program: &Program, failure: &Failure, standing: &Standing) -> Option<String> {
    // A real mix already shows on a sample, so it explains neither a later failure nor a slow case.
    let may_be_the_cause = match &standing.samples {
        _ if program.is_filled => false, // The plain build has passed.
        Some(samples) => samples.is_err(),
        None => !failure.is_past_a_limit() || failure.case.is_sample(),
    };
    // A function is given its input, and what it prints is not judged.
    let source = program.source().filter(|_| may_be_the_cause && !program.form.is_function)?;
    let has = |tokens: &str| source.has_tokens(tokens);
    let is_off = ["false", "0", "NULL"].iter().any(|off| has(&format!("sync_with_stdio ( {off}")));
    let mut functions = Vec::new();
    if has("cin > >") || has("getline ( cin") {
        functions.extend(C_READERS);
    }
    if has("cout < <") && failure.verdict == Verdict::WrongAnswer {
        functions.extend(C_WRITERS);
    }
    functions.retain(|name| has(&format!("{name} (")));
    (is_off && !functions.is_empty()).then(|| {
        format!(
            "if the program really calls `{}` as well as using `cin` or `cout`, input can be lost \
             or output can come in another order; to mend that, remove the call of `sync_with_stdio`",
            functions.join("` or `")
        )
    })
}
