//! Recognises C++ that turns `sync_with_stdio` off, and still mixes C's streams with its own.
//! Each kind then has a buffer that the other cannot see.

use crate::judge::run::{verdict::Verdict, Program};
use crate::judge::Failure;

const C_READERS: [&str; 3] = ["scanf", "getchar", "fgets"];
const C_WRITERS: [&str; 3] = ["printf", "puts", "putchar"];
const REMEDY: &str = "use only one of the two, or remove the call of `sync_with_stdio`";

pub(super) fn mixed_reading(program: &Program, failure: &Failure) -> Option<String> {
    let function = mixed(program, &["cin > >", "getline ( cin"], &C_READERS)?;
    // Lost input already shows on a sample, so it does not explain a large case that is too slow.
    let may_be_the_cause = !failure.is_past_a_limit() || failure.case.is_sample();
    may_be_the_cause.then(|| {
        format!(
            "after `sync_with_stdio(false)`, `cin` and `{function}` each read ahead and take input \
             that the other needs; {REMEDY}"
        )
    })
}

pub(super) fn mixed_writing(program: &Program, failure: &Failure) -> Option<String> {
    let function = mixed(program, &["cout < <"], &C_WRITERS)?;
    (failure.verdict == Verdict::WrongAnswer).then(|| {
        format!(
            "after `sync_with_stdio(false)`, what `cout` and `{function}` write can come out in \
             another order; {REMEDY}"
        )
    })
}

/// The first of the `c_functions` that the code calls, if it also has the tokens of one of the
/// `cpp_uses` and turns `sync_with_stdio` off.
fn mixed(
    program: &Program,
    cpp_uses: &[&str],
    c_functions: &[&'static str],
) -> Option<&'static str> {
    // A function is given its input, and what it prints is not judged.
    let source = program.source().filter(|_| !program.form.is_function)?;
    let has = |tokens: &str| source.has_tokens(tokens);
    let is_off = ["false", "0", "NULL"].iter().any(|off| has(&format!("sync_with_stdio ( {off}")));
    let function = c_functions.iter().find(|name| has(&format!("{name} (")))?;
    (is_off && cpp_uses.iter().any(|tokens| has(tokens))).then_some(function)
}
