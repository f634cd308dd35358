//! The input rules for the full suite.

mod input_cases;
#[expect(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use common::{checks::reader, table_rotate::answer, Binary};

fn binary() -> Binary {
    Binary::new("table-rotate", |source, out| {
        submission::run(&mut submission::Input::new(source), out)
    })
}

#[test]
fn the_plain_reader_agrees() {
    let inputs = ["4 2\n6 3 4\n6 2 2\n", "예제 입력 1\n4 1\n6 3 4\n", "4 0\n"];
    reader::agrees(&binary(), answer, &inputs);
}
