//! Adding pairs to `testdata`.

use crate::{Checkout, PROBLEMS};
use common::support::files::text_of;

#[test]
fn each_pair_is_a_named_test_and_a_faulty_one_blames_no_program() {
    let checkout = Checkout::fresh();
    let add = |stem: &str, [ending, input]: [&str; 2], answer: &str| {
        checkout.write(&format!("testdata/{stem}.{ending}"), input);
        checkout.write(&format!("testdata/{stem}.out"), answer);
    };
    for problem in PROBLEMS {
        let input = text_of(format!("testdata/{problem}/sample-1.in"));
        add(&format!("{problem}/planted"), ["in", &input], "77\n");
    }
    let labelled = "입력값 2\n5\n0\n1\n[[3,1],[2,2],[1,1],[2,3],[0,1],[2,1]]\n";
    add("ball-sim/1 내 것", ["IN.txt", labelled], "2\n");
    add("table-rotate/off-the-table", ["in", "4 1\n17 1 1\n"], "0\n");

    for problem in PROBLEMS {
        checkout.passes(&format!("cargo test -p {problem} -- --list"), &["_planted_in: test"]);
        let blame = format!("the pair planted in testdata/{problem} has a wrong answer");
        checkout.fails(&format!("cargo test -p {problem} planted"), &[&blame, "1 failed"]);
    }
    checkout.passes("cargo test -p ball-sim --test answers 내_것", &["1 passed"]);
    checkout.fails("cargo test -p table-rotate off_the", &["has a bad input\nline 2: expected X"]);

    let judge = "SOLUTION=ball-sim/exam/solution.rs cargo test -p ball-sim --test judge";
    checkout.passes(&format!("CASE=1* {judge}"), &["passed CASE=1* alone"]);
    checkout.fails(judge, &["the pair planted", "its .out file:\n    77\nour reference:\n    4\n"]);

    checkout.write("testdata/maze-rooms/lone.in", "1 0");
    checkout.fails("cargo test -p maze-rooms lone", &["lone.in has no .out file beside it"]);
}
