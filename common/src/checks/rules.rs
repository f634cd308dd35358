//! The rules for input, output and exit codes that every binary keeps.

use crate::judge::READER_MARKER;
use crate::support::files;
use crate::support::process::{self, Outcome, PATIENCE};
use crate::{stored, Binary, Case, Random};
use std::fs::File;
use std::io::{self, Write};
use std::process::{Child, Stdio};

/// The default run's few rules. None reaches the solver, whose faults the local judge reports.
#[doc(hidden)] // For our own tests.
pub fn reader_is_alive(problem: &'static str) {
    let main = format!("{problem}/src/main.rs");
    if !files::text_of(&main).contains(READER_MARKER) {
        let _ = writeln!(io::stdout(), "skipped our input rules: {main} does not have our reader");
        return;
    }
    let binary = Binary::new(problem, |_, _| unreachable!("these rules start the binary"));
    let zeros = "0".repeat(100_000); // More than one read brings.
    let input = format!("\u{feff}예제 입력 1\r\n\r\n{zeros}1\u{a0}4x\r\n");
    let outcome = binary.outcome(input.as_bytes());
    let error = error_line(&outcome);
    assert!(error.starts_with("error: line 3: ") && error.ends_with("\"4x\""), "{main}: {error}");
    other_encodings(&binary);
    any_argument(&binary);
}

/// Checks for exit code 1 and one short error line, and returns the line.
#[track_caller]
fn error_line(outcome: &Outcome) -> &str {
    let (code, _, error) = outcome.parts();
    assert_eq!(code, Some(1), "{error}");
    assert!(error.starts_with("error: ") && error.len() < 200, "{error}");
    assert_eq!(error.find(char::is_control), Some(error.len() - 1), "{error}");
    error.trim_end()
}

/// A shared rule, tried on the problem's `sample-1`.
pub type Rule = fn(&Binary);

/// Tries every rule.
#[doc(hidden)] // For our own tests.
pub fn all(binary: &Binary) {
    untidy_input(binary);
    unicode_blanks(binary);
    headings(binary);
    error_lines(binary);
    other_encodings(binary);
    endless_input(binary);
    text_after_the_end(binary);
    failed_output(binary);
    any_argument(binary);
    damaged_input(binary);
}

pub fn untidy_input(binary: &Binary) {
    let Case { input, answer, .. } = binary.sample();
    for end in ["\r\n", "\r", " \n\n\t", " ", "\u{85}", "\u{2028}", "\u{200b}\n"] {
        binary.answers(&input.replace('\n', end), &answer);
    }
    for space in ["\t", "\x0b\x0c", "\u{a0}", "\u{2009}", "\u{3000}", " \u{feff}", "\n"] {
        binary.answers(&input.replace(' ', space).replace('\n', &format!("{space}\n")), &answer);
    }
    let invisible: String = input.chars().flat_map(|c| [c, '\u{200b}', '\u{2060}']).collect();
    for input in [input.trim_end(), &format!("\u{feff}{input}"), &invisible] {
        binary.answers(input, &answer);
    }
    for zeros in [1, 9, 10, 25] {
        binary.answers(&("0".repeat(zeros) + &input), &answer);
    }
    for padded in [" ".repeat(16 << 20) + &input, "0".repeat(100_000) + &input] {
        assert_eq!(binary.outcome(padded.as_bytes()).parts(), (Some(0), &*answer, ""));
    }
}

/// Unicode's blanks end an item as ASCII's do, and the limit on padding counts their bytes.
fn unicode_blanks(binary: &Binary) {
    let Case { input, answer, .. } = binary.sample();
    for end in ["\u{85}", "\u{2028}", "\u{a0}\u{2029}\u{200b}"] {
        let on_an_open_pipe = binary.feed(&input.replace('\n', end), "");
        assert_eq!(on_an_open_pipe.parts(), (Some(0), &*answer, ""), "{end:?}");
    }
    // Each gap and each item is within the limit, although the whole input is not.
    let wide_gaps = input.replace([' ', '\n'], &"\u{3000}".repeat(3 << 19));
    let gap_and_item = " ".repeat(15 << 20) + &"0".repeat(15 << 20) + &input;
    for padded in [wide_gaps, gap_and_item] {
        assert_eq!(binary.outcome(padded.as_bytes()).parts(), (Some(0), &*answer, ""));
    }
    for padding in ["\u{200b}".repeat(1000) + " ", "\u{3000} ".into()] {
        let padded = padding.repeat((17 << 20) / padding.len()) + &input;
        assert!(error_line(&binary.outcome(padded.as_bytes())).ends_with("16 MiB of padding"));
    }
}

pub fn headings(binary: &Binary) {
    let Case { input, answer, .. } = binary.sample();
    for heading in [
        "예제 입력 1",
        "예제 입력 1 \u{a0}복사",
        "테스트 12",
        "입력 1",
        "입출력 예 #1",
        "1번 예제",
        "[입력]",
        "Sample Input:\n",
        "n\tm\tx\ty\tqueries\tresult",
        "\u{feff}Example 1\r\nInput\r",
    ] {
        binary.answers(&format!("{heading}\n{input}"), &answer);
    }
    for line in ["N=4 K=2", "N = 4", "size 4, moves 2", "?? ?? 1"] {
        let outcome = binary.outcome(format!("Input\n{line}\n{input}").as_bytes());
        assert!(error_line(&outcome).starts_with("error: line 2: "), "{line}");
    }
    binary.answers(&("words\n".repeat(1000) + &input), &answer);
    let outcome = binary.outcome(("words\n".repeat(1001) + &input).as_bytes());
    assert!(error_line(&outcome).starts_with("error: line 1001: "));
    for tail in ["words\n", "words "] {
        assert!(error_line(&binary.feed("", tail)).starts_with("error: line "), "{tail:?}");
    }
}

pub fn error_lines(binary: &Binary) {
    let (long, cut) = ("9".repeat(5000), format!("\"{}...\"", "9".repeat(24)));
    for end in ["\n", "\r\n", "\r", "\u{2028}"] {
        for (word, found) in [
            ("", "the end of input"),
            ("-1", "\"-1\""),
            ("4.5 6", "\"4.5\""),
            ("4294967297", "\"4294967297\""),
            ("18446744073709551617", "\"18446744073709551617\""),
            ("예제 1 2", "\"예제\""),
            ("4x", "\"4x\""),
            ("N=4", "\"N=4\""),
            ("\x1b[0;1m", "\"\\u{1b}[0;1m\""),
            (&long[..24], &cut.replace("...", "")),
            (&long, &cut),
        ] {
            let input = format!("{end} {end}{word}");
            let outcome = binary.outcome(input.as_bytes());
            let error = error_line(&outcome);
            assert!(error.starts_with("error: line 3: expected "), "{error}");
            assert!(error.ends_with(&format!(", found {found}")), "{error}");
            binary.refuses(&input, &error["error: ".len()..]);
        }
    }
}

pub fn other_encodings(binary: &Binary) {
    let input = binary.sample().input;
    let mut inputs = vec![b"\xc0\xd4\xb7\xc2 1".to_vec(), b"1\xec\x9e".to_vec()];
    for text in [format!("\u{feff}{input}"), input] {
        inputs.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        inputs.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    for input in inputs {
        assert!(error_line(&binary.outcome(&input)).ends_with("(save the input as UTF-8)"));
    }
}

pub fn endless_input(binary: &Binary) {
    for tail in ["\n", "0", "9", "\0", "x", "\u{200b}"] {
        assert!(error_line(&binary.feed("1 ", tail)).starts_with("error: line "), "{tail:?}");
    }
}

pub fn text_after_the_end(binary: &Binary) {
    let Case { input, answer, .. } = binary.sample();
    for extra in ["7 7\n", "done", "\x1a"] {
        binary.warns(&format!("{input}\n{extra}"), &answer, input.lines().count() + 2);
    }
    for tail in ["7", "\n"] {
        let outcome = binary.feed(&input, tail);
        assert_eq!((outcome.parts().0, outcome.stdout), (Some(0), answer.clone()));
    }
}

pub fn failed_output(binary: &Binary) {
    let finish = |mut child: Child| {
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(binary.sample().input.as_bytes()).unwrap();
        process::watch(child, PATIENCE)
    };
    assert_eq!(finish(binary.spawn(Stdio::piped())).parts(), (Some(0), "", ""));
    if cfg!(target_os = "linux") {
        let full_disk = File::options().write(true).open("/dev/full").unwrap();
        assert!(error_line(&finish(binary.spawn(full_disk.into()))).contains("os error 28"));
    }
}

pub fn any_argument(binary: &Binary) {
    for argument in ["--help", "case.in", ""] {
        let outcome = binary.outcome_with(&[argument], b"");
        let (code, stdout, stderr) = outcome.parts();
        assert_eq!((code, stdout, stderr.lines().count()), (Some(2), "", 1));
        assert!(stderr.starts_with(&format!("usage: {} ", binary.problem)), "{stderr}");
    }
}

/// Damage brings answers or one error line, never a panic or a hang.
pub fn damaged_input(binary: &Binary) {
    let (mut random, cases) = (Random(1), stored(binary.problem));
    for round in 0..600 {
        let mut input = cases[round % cases.len()].input.clone().into_bytes();
        for _ in 0..random.range(1, 3) {
            let from = random.range(0, input.len() as i64) as usize;
            let to = input.len().min(from + random.pick(&[0, 0, 1, 1, 3, 1000]));
            let any = [random.range(0, 255) as u8];
            let known = [random.pick(b"0123456789 \n\r,[]-UDLR")];
            let patch: &[u8] = random.pick(&[&[], &any, &known, &known, b"999999999"]);
            input.splice(from..to, patch.iter().copied());
        }
        println!("{:?}", String::from_utf8_lossy(&input));
        let outcome = binary.outcome(&input);
        match outcome.parts() {
            (Some(0), stdout, stderr) => {
                assert!(stdout.is_empty() || stdout.ends_with('\n'));
                assert!(stderr.is_empty() || stderr.starts_with("warning: line "));
                assert!(stderr.lines().count() <= 1);
            }
            _ => assert!(error_line(&outcome).starts_with("error: line ")),
        }
    }
}
