//! Input forms, and what becomes of untidy and bad input.

use common::support::process::PATIENCE;
use common::{checks::Binary, maze_rooms::problem};
use std::io::{Read, Write};
use std::{process::Stdio, sync::mpsc, thread};

fn binary() -> Binary {
    Binary::of(problem())
}

#[test]
fn keeps_the_shared_rules() {
    common::checks::rules::all(&binary());
}

#[test]
fn answers() {
    for (input, answer) in [
        ("6 10\nRRRRRDDDDD", "203\n"),               // One case.
        ("6\n10\nRRRRRDDDDD", "203\n"),              // One case an item a line.
        ("5 0", "1\n"),                              // One case without moves.
        ("5\n0", "1\n"),                             // One case without moves on two lines.
        ("1\n6 8\nddrruull", "Case #1\n47\n"),       // Lower case.
        ("1\n6 8\nD DR R\nUUL\nL", "Case #1\n47\n"), // Spaced and wrapped.
        ("3\n1 0\n\n3 2\nRD\n4 0", "Case #1\n1\nCase #2\n8\nCase #3\n1\n"), // No moves.
        ("06 00000000010\nRRRRRDDDDD", "203\n"),     // Zeros.
        ("0", ""),                                   // No cases.
    ] {
        binary().answers(input, answer);
    }
}

#[test]
fn warns() {
    for (input, answer, rest) in [
        ("1\n3 2\nRD\n3 2\nRD\n", "Case #1\n8\n", "3 2"), // One case too many.
        ("3 2\nRD\nR\n", "8\n", "R"),                     // Letters on a later line.
        ("3 2\rRD\rdone\r", "8\n", "done"),               // A word that starts as a move does.
        ("3 2\rRD\rR\r", "8\n", "R"),                     // A CR ends the walk's line too.
        ("5 0\r1\r", "1\n", "1"),                         // The answer below a walk of no moves.
        ("0\n3 2\nRD\n", "", "3 2"),                      // Cases after a count of zero.
        ("0 3 2 RD\n", "", "2 RD"),                       // The same on one line.
        ("5 0 end\n", "1\n", "end"),                      // Word on the line of no moves.
    ] {
        binary().warns(input, answer, rest);
    }
}

#[test]
fn refuses() {
    for (input, message) in [
        ("3000001\n3 1\nR", r#"1: expected T or N from 0 to 3000000, found "3000001""#),
        ("1; // T\n3 2\nDR", r#"1: expected T or N from 0 to 3000000, found "1;""#),
        ("1: cases\n3 2\nDR", r#"1: expected T or N from 0 to 3000000, found "1:""#),
        ("1개\n3 2\nDR", r#"1: expected T or N from 0 to 3000000, found "1개""#),
        ("0 1", "1: expected an N of at least 1, found 0"),
        ("0 1\nR", "1: expected an N of at least 1, found 0"),
        ("1\n3000001 1\nR", r#"2: expected N or K from 0 to 3000000, found "3000001""#),
        ("1\n0 1\nR", "2: expected an N of at least 1, found 0"),
        (
            "1 // 테스트 케이스 수\n3 8\nDDRRUULL",
            r#"1: expected N or K from 0 to 3000000, found "//""#,
        ),
        ("1\n3 3000001\nR", r#"2: expected K from 0 to 3000000, found "3000001""#),
        ("1\n3,1\nR", r#"2: expected N or K from 0 to 3000000, found "3,1""#),
        ("1\n5 2\nDDRU", r#"3: expected the end of the walk (K = 2), found "RU""#),
        ("1\n5 3\nDD\nRR", r#"4: expected the end of the walk (K = 3), found "R""#),
        ("1\n5 2\nDDX", r#"3: expected the end of the walk (K = 2), found "X""#),
        ("1\n5 2\nD D r", r#"3: expected the end of the walk (K = 2), found "r""#),
    ] {
        binary().refuses(input, &format!("line {message}"));
    }
}

#[test]
fn refuses_a_letter_that_is_no_move() {
    for (input, line, place, found) in [
        ("2 1\nX", 2, "1 of 1", "X"),
        ("6 3\nDXD", 2, "2 of 3", "XD"),
        ("6 3\nDㄱD", 2, "2 of 3", "ㄱD"),
        ("1\n2 4\nDXRD", 3, "2 of 4", "XRD"),
        ("2\n2 4\nDR\n5 1\nR", 4, "3 of 4", "5"),
    ] {
        let message =
            format!("line {line}: expected U, D, L or R as move {place}, found {found:?}");
        binary().refuses(input, &message);
    }
}

#[test]
fn refuses_a_move_into_a_wall() {
    for (input, line, size, number) in [
        ("2 2\nUD", 2, 2, 1),
        ("6 3\nDLD", 2, 6, 2),
        ("2 2\nDD", 2, 2, 2),
        ("2 4\nDR\nRL", 3, 2, 3),
    ] {
        let expected = format!("a walk inside the {size} x {size} maze");
        let message = format!("line {line}: expected {expected}, found a wall at move {number}");
        binary().refuses(input, &message);
    }
}

#[test]
fn keeps_earlier_answers() {
    let error = "error: line 4: expected N from 1 to 3000000, found the end of input\n";
    assert_eq!(binary().outcome("2\n2 1\nR\n").parts(), (Some(1), "Case #1\n3\n", error));
}

#[test]
fn flushes_each_case() {
    let mut child = binary().spawn(Stdio::piped());
    child.stdin.as_ref().unwrap().write_all(b"2\n2 1\nR\n").unwrap();
    let (mut stdout, (sender, receiver)) = (child.stdout.take().unwrap(), mpsc::channel());
    thread::spawn(move || {
        let mut answer = [0; 10];
        sender.send(stdout.read_exact(&mut answer).map(|()| answer).ok())
    });
    let answer = receiver.recv_timeout(PATIENCE);
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(answer, Ok(Some(*b"Case #1\n3\n")));
}
