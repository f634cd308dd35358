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

/// Right pairs, in each form that a binary reads, and with names like those of our own cases.
/// The answers are the official samples'.
const USERS_PAIRS: [[&str; 3]; 12] = [
    ["ball-sim/sample-0", "2\n5\n0\n1\n[[3,1],[2,2],[1,1],[2,3],[0,1],[2,1]]\n", "2\n"],
    ["ball-sim/random-14", "2\t2\t0\t0\t[[2,1],[0,1],[1,1],[0,1],[2,1]]\t4\n", "4\n"],
    ["ball-sim/limit-mine", "2 2 0 0 5\n2 1\n0 1\n1 1\n0 1\n2 1\n", "4\n"],
    ["ball-sim/console", "입력값 〉 2, 2, 0, 0, [[2, 1], [0, 1], [1, 1], [0, 1], [2, 1]]", "4"],
    ["ball-sim/braces", "테스트 1\n2, 2, 0, 0, {{2,1},{0,1},{1,1},{0,1},{2,1}}\n", "4\n"],
    ["maze-rooms/sample-0", "6 8\nDDRRUULL\n", "47\n"],
    ["maze-rooms/random-14", "예제 입력 1\n3 8\nDDRRUULL\n", "Sample Output\n41\n"],
    ["maze-rooms/limit-mine", "6 10\nrrrrr\nddddd\n", "203\n"],
    ["maze-rooms/smallest-mine", "1 3 8 D D R R U U L L\n", "Case #1\n41\n"],
    ["table-rotate/sample-0", "4 2\n6 3 4\n6 2 2\n", "3\n5\n"],
    [
        "table-rotate/random-14",
        "예제 입력 3\n5 3\n1 2 2\n2 2 2\n12 5 5\n",
        "예제 출력 3\n\n2\n5\n3\n",
    ],
    ["table-rotate/limit-mine", "4 1 6 3 4", "3 \n\n"],
];

/// Stored pairs that a binary finds ambiguous, and whose answers settle what was meant.
const LOOSE_PAIRS: [[&str; 3]; 4] = [
    ["ball-sim/csv", "2,2,0,0,5\n2,1\n0,1\n1,1\n0,1\n2,1\n", "4\n"],
    ["ball-sim/label", "테스트 1\n입력값 2\n2\n0\n0\n5\n2 1\n0 1\n1 1\n0 1\n2 1\n", "4\n"],
    ["maze-rooms/numbered", "1 번 예제\n6 8 DDRR\nUULL\n", "1 번 출력\n47\n"],
    ["table-rotate/numbered", "1 번 예제\n4 1\n6 3 4\n", "3\n"],
];

#[test]
fn right_pairs_keep_the_tests_green() {
    let checkout = Checkout::fresh();
    for [stem, input, answer] in USERS_PAIRS.into_iter().chain(LOOSE_PAIRS) {
        checkout.write(&format!("testdata/{stem}.in"), input);
        checkout.write(&format!("testdata/{stem}.out"), answer);
    }
    checkout.passes("cargo test --workspace", &["_limit_mine_in ... ok"]);
    checkout.passes("cargo test --workspace --test input", &["keeps_the_shared_rules ... ok"]);
}
