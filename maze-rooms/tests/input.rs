//! The input rules for the full suite.

mod input_cases;
#[expect(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use common::{checks::reader, maze_rooms::answer, Binary};

fn binary() -> Binary {
    Binary::new("maze-rooms", |source, out| {
        submission::run(&mut submission::Input::new(source), out)
    })
}

#[test]
fn the_plain_reader_agrees() {
    let inputs = [
        "2\n6 8\nDDRRUULL\n3 2\nDR\n",
        "Sample Input\n6 4\nRRDD\n",
        "1\n5 3\nD d\nR\n",
        "2\n1 0\n4 0\n",
        "5 0\n",
        "0\n",
    ];
    reader::agrees(&binary(), answer, &inputs);
}
