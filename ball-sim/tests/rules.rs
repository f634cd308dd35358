//! The input rules, on a `main.rs` that has our reader. This needs none of the file's insides.

mod input_cases;

use common::{ball_sim::answer, rules, Binary, Reader};

/// Where a case splits its input across reads, the plain reader stands in; see `input.rs`.
fn binary() -> Binary {
    rules::skip_for_a_users_file("ball-sim");
    Binary::new("ball-sim", |source, out| answer(&mut Reader::new(source), out))
}
