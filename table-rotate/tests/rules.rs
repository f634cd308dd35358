//! The input rules, on a `main.rs` that has our reader. This needs none of the file's insides.

mod input_cases;

use common::{rules, table_rotate::answer, Binary, Reader};

/// Where a case splits its input across reads, the plain reader stands in; see `input.rs`.
fn binary() -> Binary {
    rules::skip_for_a_users_file("table-rotate");
    Binary::new("table-rotate", |source, out| answer(&mut Reader::new(source), out))
}
