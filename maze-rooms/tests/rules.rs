//! The input rules, on a `main.rs` that has our reader. This needs none of the file's insides.

mod input_cases;

use common::{maze_rooms::answer, rules, Binary, Reader};

/// Where a case splits its input across reads, the plain reader stands in; see `input.rs`.
fn binary() -> Binary {
    rules::skip_for_a_users_file("maze-rooms");
    Binary::new("maze-rooms", |source, out| answer(&mut Reader::new(source), out))
}
