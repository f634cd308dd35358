//! The cases pass each plain solution, and fail it after each change that spoils it.

use common::judge::Program;
use common::{ball_sim, maze_rooms, paths, table_rotate, Case, Scratch};
use std::process::Command;

struct Mistake {
    /// Code that stands once in the plain solution, and what replaces it.
    right: &'static str,
    wrong: &'static str,
    /// How the names start of the cases that must bring the verdict.
    caught_by: &'static str,
    verdict: &'static str,
}

const WRONG: &str = "wrong answer";

fn assert_caught(path: &str, cases: &[Case], mistakes: &[Mistake]) {
    let verdict_on = |source: &str, names: &[&str]| {
        let folder = Scratch::default();
        let binary = folder.compile(Command::new("rustc").arg("-Awarnings"), "2021", source);
        let chosen =
            cases.iter().filter(|case| names.iter().any(|name| case.name.starts_with(name)));
        let chosen: Vec<Case> = chosen.cloned().collect();
        Program::ours(binary).judge(&chosen, drop).unwrap().err().map(|failure| failure.verdict)
    };
    let plain = paths::text_of(path);
    let names: Vec<&str> = mistakes.iter().map(|mistake| mistake.caught_by).collect();
    assert_eq!(verdict_on(&plain, &[&names[..], &["random-", "limit-"]].concat()), None);
    for &Mistake { right, wrong, caught_by, verdict } in mistakes {
        assert_eq!(plain.matches(right).count(), 1, "{right}");
        assert_eq!(
            verdict_on(&plain.replace(right, wrong), &[caught_by]),
            Some(verdict),
            "{wrong}"
        );
    }
}

#[test]
fn ball() {
    let product = "i64::from(rows) * i64::from(columns)";
    let mistakes = [
        Mistake {
            right: "top > bottom || left > right",
            wrong: "false",
            caught_by: "emptied-interval",
            verdict: WRONG,
        },
        Mistake {
            right: "right == m - 1",
            wrong: "right == m - 1 || right < dx",
            caught_by: "unreachable-target",
            verdict: WRONG,
        },
        Mistake {
            right: "left == 0",
            wrong: "false",
            caught_by: "wall-gathers-balls",
            verdict: WRONG,
        },
        Mistake {
            right: "bottom == n - 1",
            wrong: "bottom == m - 1",
            caught_by: "random-",
            verdict: WRONG,
        },
        Mistake {
            right: product,
            wrong: "(rows * columns).into()",
            caught_by: "product-over-31-bits",
            verdict: WRONG,
        },
        Mistake {
            right: product,
            wrong: "((rows * columns) as u32).into()",
            caught_by: "product-over-32-bits",
            verdict: WRONG,
        },
        Mistake {
            right: product,
            wrong: "(rows as f64 * columns as f64) as i64",
            caught_by: "product-over-53-bits",
            verdict: WRONG,
        },
        Mistake {
            right: ".chunks(2)",
            wrong: ".chunks(2).take(199_999)",
            caught_by: "limit-corner",
            verdict: WRONG,
        },
        Mistake {
            right: ".rev()",
            wrong: ".rev().take(199_999)",
            caught_by: "limit-corner",
            verdict: WRONG,
        },
    ];
    assert_caught("common/programs/plain-ball-sim.rs", &ball_sim::cases(), &mistakes);
}

#[test]
fn maze() {
    let first = "+= first[d as usize]";
    let mistakes = [
        Mistake {
            right: "d.min(2 * n - d)",
            wrong: "d",
            caught_by: "diagonals-shrink",
            verdict: WRONG,
        },
        Mistake {
            right: "1..2 * n {",
            wrong: "1..n {",
            caught_by: "diagonals-shrink",
            verdict: "runtime error",
        },
        Mistake {
            right: "d % 2 == 0",
            wrong: "(d + n * i64::from(d >= n)) % 2 == 0",
            caught_by: "odd-size-far-half",
            verdict: WRONG,
        },
        Mistake {
            right: "{sum}\"",
            wrong: "{}\", sum as i32",
            caught_by: "limit-far-corner-1300",
            verdict: WRONG,
        },
        Mistake {
            right: first,
            wrong: "+= first[d as usize] as f32 as i64",
            caught_by: "limit-far-corner-5000",
            verdict: WRONG,
        },
        Mistake {
            right: first,
            wrong: "+= first[d as usize] as i32 as i64",
            caught_by: "limit-far-corner-46341",
            verdict: WRONG,
        },
        Mistake {
            right: first,
            wrong: "+= first[d as usize] as u32 as i64",
            caught_by: "limit-far-corner-65536",
            verdict: WRONG,
        },
        Mistake {
            right: ".bytes()",
            wrong: ".bytes().take(299_999)",
            caught_by: "limit-smallest-maze",
            verdict: WRONG,
        },
    ];
    assert_caught("common/programs/plain-maze-rooms.rs", &maze_rooms::cases(), &mistakes);
}

#[test]
fn table() {
    let later = "&mut cells[now + 1..]";
    let mistakes = [
        Mistake {
            right: "*column == to_column",
            wrong: "*column == from_column",
            caught_by: "new-column-rotates",
            verdict: WRONG,
        },
        Mistake {
            right: later,
            wrong: "cells[now + 1..].iter_mut().filter(|c| **c != (from_row, from_column))",
            caught_by: "repeated-number",
            verdict: WRONG,
        },
        Mistake {
            right: "m[0] / size",
            wrong: "(m[0] + 1) / size",
            caught_by: "last-column",
            verdict: WRONG,
        },
        Mistake {
            right: "m[0] % size",
            wrong: "((m[0] + 1) as f32 as i32 - 1) % size",
            caught_by: "number-over-24-bits",
            verdict: WRONG,
        },
        Mistake {
            right: "(*row + down) % size",
            wrong: "*row + down",
            caught_by: "random-",
            verdict: WRONG,
        },
        Mistake {
            right: later,
            wrong: "cells.iter_mut().take(999).skip(now + 1)",
            caught_by: "limit-last-two-meet",
            verdict: WRONG,
        },
        Mistake {
            right: later,
            wrong: "cells[now + 1..].iter_mut().take(998)",
            caught_by: "limit-first-meets-last",
            verdict: WRONG,
        },
    ];
    assert_caught("table-rotate/exam/boj.rs", &table_rotate::cases(), &mistakes);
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
