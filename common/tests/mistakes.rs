//! The judge passes each plain solution, and fails it after each change that spoils it.

use common::judge::Program;
use common::{ball_sim, maze_rooms, table_rotate, Case, Scratch};
use std::process::Command;

/// Each mistake is the right code, the wrong code, the verdict, and how the names start of the
/// cases that must bring it.
fn assert_caught(plain: &str, cases: &[Case], mistakes: &[[&str; 4]]) {
    let verdict = |source: &str, names: &[&str]| {
        let folder = Scratch::default();
        let binary = folder.compile(Command::new("rustc").arg("-Awarnings"), "2021", source);
        let chosen =
            cases.iter().filter(|case| names.iter().any(|name| case.name.starts_with(name)));
        let chosen: Vec<Case> = chosen.cloned().collect();
        Program::ours(binary).judge(&chosen).unwrap().map(|failure| failure.verdict)
    };
    let names: Vec<&str> = mistakes.iter().map(|mistake| mistake[3]).collect();
    assert_eq!(verdict(plain, &[&names[..], &["random-", "limit-"]].concat()), None);
    for &[right, wrong, expected, name] in mistakes {
        assert_eq!(plain.matches(right).count(), 1, "{right}");
        assert_eq!(verdict(&plain.replace(right, wrong), &[name]), Some(expected), "{wrong}");
    }
}

const WRONG: &str = "wrong answer";

#[test]
fn ball() {
    let (empty, product) = ("top > bottom || left > right", "i64::from(rows) * i64::from(columns)");
    let mistakes = [
        [empty, "false", WRONG, "emptied-interval"],
        ["right == m - 1", "right == m - 1 || right < dx", WRONG, "unreachable-target"],
        ["left == 0", "false", WRONG, "wall-gathers-balls"],
        ["bottom == n - 1", "bottom == m - 1", WRONG, "random-"],
        [product, "(rows * columns).into()", WRONG, "product-over-31-bits"],
        [product, "((rows * columns) as u32).into()", WRONG, "product-over-32-bits"],
        [product, "(rows as f64 * columns as f64) as i64", WRONG, "product-over-53-bits"],
        [".chunks(2)", ".chunks(2).take(199_999)", WRONG, "limit-corner"],
        [".rev()", ".rev().take(199_999)", WRONG, "limit-corner"],
    ];
    assert_caught(include_str!("../programs/plain-ball-sim.rs"), &ball_sim::cases(), &mistakes);
}

#[test]
fn maze() {
    let first = "+= first[d as usize]";
    let mistakes = [
        ["d.min(2 * n - d)", "d", WRONG, "diagonals-shrink"],
        ["1..2 * n {", "1..n {", "runtime error", "diagonals-shrink"],
        ["d % 2 == 0", "(d + n * i64::from(d >= n)) % 2 == 0", WRONG, "odd-size-far-half"],
        ["{sum}\"", "{}\", sum as i32", WRONG, "limit-far-corner-1300"],
        [first, "+= first[d as usize] as f32 as i64", WRONG, "limit-far-corner-5000"],
        [first, "+= first[d as usize] as i32 as i64", WRONG, "limit-far-corner-46341"],
        [first, "+= first[d as usize] as u32 as i64", WRONG, "limit-far-corner-65536"],
        [".bytes()", ".bytes().take(299_999)", WRONG, "limit-smallest-maze"],
    ];
    assert_caught(include_str!("../programs/plain-maze-rooms.rs"), &maze_rooms::cases(), &mistakes);
}

#[test]
fn table() {
    let later = "&mut cells[i + 1..]";
    let mistakes = [
        ["cell.1 == goal[2] - 1", "cell.1 == column", WRONG, "new-column-rotates"],
        [
            later,
            "cells[i + 1..].iter_mut().filter(|c| **c != (row, column))",
            WRONG,
            "repeated-number",
        ],
        ["(m[0] - 1) / n", "m[0] / n", WRONG, "last-column"],
        ["(m[0] - 1) % n", "(m[0] as f32 as i32 - 1) % n", WRONG, "number-over-24-bits"],
        ["(cell.0 + down) % n", "cell.0 + down", WRONG, "random-"],
        [later, "cells.iter_mut().take(999).skip(i + 1)", WRONG, "limit-last-two-meet"],
        [later, "cells[i + 1..].iter_mut().take(998)", WRONG, "limit-first-meets-last"],
    ];
    let plain = include_str!("../programs/plain-table-rotate.rs");
    assert_caught(plain, &table_rotate::cases(), &mistakes);
}

#[test]
fn most_random_cases_tell_something() {
    let random =
        |cases: Vec<Case>| cases.into_iter().filter(|case| case.name.starts_with("random-"));
    assert!(random(ball_sim::cases()).filter(|case| case.answer != "0\n").count() > 180);

    // Moves meet if the answers differ from those of each move made on a fresh table.
    let moves_meet = |case: &Case| {
        let numbers: Vec<i64> = case.input.split_whitespace().map(|n| n.parse().unwrap()).collect();
        let alone =
            |m: &[i64]| table_rotate::Puzzle { size: numbers[0], moves: vec![[m[0], m[1], m[2]]] };
        numbers[2..].chunks(3).map(|m| alone(m).case("").answer).collect::<String>() != case.answer
    };
    assert!(random(table_rotate::cases()).filter(moves_meet).count() > 180);
}
