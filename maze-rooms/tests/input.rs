//! Input forms, and what becomes of untidy and bad input.

#[expect(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use common::support::process::PATIENCE;
use common::Binary;
use std::io::{Read, Write};
use std::{process::Stdio, sync::mpsc, thread};

fn binary() -> Binary {
    Binary::new("maze-rooms", |source, out| {
        submission::run(&mut submission::Input::new(source), out)
    })
}

#[test]
fn keeps_the_shared_rules() {
    common::rules::all(&binary());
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
    for (input, answer, line) in [
        ("1\n3 2\nRD\n3 2\nRD\n", "Case #1\n8\n", 4), // One case too many.
        ("0\n3 2\nRD\n", "", 2),                      // Cases after a count of zero.
        ("0 3 2 RD\n", "", 1),                        // The same on one line.
        ("5 0 end\n", "1\n", 1),                      // Word on the line of no moves.
        ("5 0\nend\n", "1\n", 2),                     // Word after no moves.
    ] {
        binary().warns(input, answer, line);
    }
}

#[test]
fn refuses() {
    for (input, message) in [
        ("100001\n3 1\nR", r#"1: expected T from 0 to 100000, found "100001""#),
        ("1\n1000001 1\nR", r#"2: expected N from 1 to 1000000, found "1000001""#),
        ("1\n0 1\nR", r#"2: expected N from 1 to 1000000, found "0""#),
        ("0 1\nR", r#"1: expected N from 1 to 1000000, found "0""#),
        ("1\n3 3000001\nR", r#"2: expected K from 0 to 3000000, found "3000001""#),
        ("1\n3 -1\nR", r#"2: expected K from 0 to 3000000, found "-1""#),
        ("1\n3,1\nR", r#"2: expected N or K from 0 to 3000000, found "3,1""#),
        ("1\n3] 1\nR", r#"2: expected N or K from 0 to 3000000, found "3]""#),
        ("3 1\nX", r#"2: expected move 1 of 1 to be U, D, L or R, found "X""#),
        ("1\n5 4\nDXRD", r#"3: expected move 2 of 4 to be U, D, L or R, found "XRD""#),
        ("2\n5 4\nDD\n5 1\nR", r#"4: expected move 3 of 4 to be U, D, L or R, found "5""#),
        ("1\n5 2\nDDRU", r#"3: expected the end of the walk (K = 2), found "RU""#),
        ("1\n5 3\nDD\nRR", r#"4: expected the end of the walk (K = 3), found "R""#),
        ("1\n5 2\nDDX", r#"3: expected the end of the walk (K = 2), found "X""#),
        ("1\n5 2\nD D R", r#"3: expected the end of the walk (K = 2), found "R""#),
        ("2 2\nUD", r#"2: expected move 1 of 2 to stay inside the 2 x 2 maze, found "UD""#),
        ("2 2\nDL", r#"2: expected move 2 of 2 to stay inside the 2 x 2 maze, found "L""#),
        ("2 2\nDD", r#"2: expected move 2 of 2 to stay inside the 2 x 2 maze, found "D""#),
        ("2 4\nDR\nRL", r#"3: expected move 3 of 4 to stay inside the 2 x 2 maze, found "RL""#),
    ] {
        binary().refuses(input, &format!("line {message}"));
    }
}

#[test]
fn keeps_earlier_answers() {
    for (second_case, message) in [
        ("", "4: expected N from 1 to 1000000, found the end of input"),
        ("5 0\nR", r#"5: expected the end of the walk (K = 0), found "R""#),
        ("5 1\nR\nL", r#"6: expected the end of the walk (K = 1), found "L""#),
    ] {
        let outcome = binary().outcome(format!("2\n2 1\nR\n{second_case}").as_bytes());
        assert_eq!(
            outcome.parts(),
            (Some(1), "Case #1\n3\n", &*format!("error: line {message}\n"))
        );
    }
}

#[test]
fn waits_for_no_letters_if_there_are_none() {
    assert_eq!(binary().feed("1\n5 0 ", "").parts(), (Some(0), "Case #1\n1\n", ""));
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
