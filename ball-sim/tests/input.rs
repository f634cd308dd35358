//! The input rules for the full suite.

mod input_cases;
#[expect(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use common::{ball_sim::answer, checks::reader, Binary};

fn binary() -> Binary {
    Binary::new("ball-sim", |source, out| submission::run(&mut submission::Input::new(source), out))
}

#[test]
fn the_plain_reader_agrees() {
    let inputs = [
        "2\n5\n0\n1\n[[3,1],[2,2],[1,1],[2,3],[0,1],[2,1]]\n",
        "n m x y queries result\n2\t5\t0\t1\t[[3,1],[2,2]]\t2\n",
        "테스트 1\n입력값 〉 2, 5, 0, 1, [[3, 1], [2, 2]]\n",
        "입력값 2\n5\n0\n1\n{{3,1},{2,2}}",
        "2 5 0 1 2\n3 1\n2 2\n",
        "1,300,0,0,[[0,1],[1,100],[1,12345]]\n",
        "1,300,0,0,2,0,1,1,100\n",
        "1 3 0 0 []\n",
        "9, 9, 0, 0, [[0, 1], [1, 50], [2, 1000000000], [3, 7], [0, 2], [2, 1]]\n",
    ];
    reader::agrees(&binary(), answer, &inputs);
}
