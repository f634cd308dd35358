//! The rules for input, output and exit codes that every binary keeps.

use super::{binary::Binary, explain::output};
use crate::judge::READER_MARKER;
use crate::support::process::{self, Outcome, PATIENCE};
use crate::support::{files, paths};
use crate::{Case, Problem, Random};
use std::fs::File;
use std::io::{self, Write};
use std::process::{Child, Stdio};

/// The default run's few rules. None depends on the solver, whose faults the local judge reports.
/// `alike` states one input in several ways, which must all get the same answer.
pub fn reader_is_alive(problem: Problem, alike: &[&str]) {
    let main = format!("{}/src/main.rs", problem.name);
    if !files::text_of(&main).contains(READER_MARKER) {
        let _ = writeln!(io::stdout(), "skipped our input rules: {main} does not have our reader");
        return;
    }
    // Only a test that fails shows what it has printed.
    println!(
        "{main} has our `{READER_MARKER}` line, so it is held to our input rules.\n\
         If you changed the reader on purpose, delete that line, which ends this check."
    );
    let binary = Binary::of(problem);
    let outcome = binary.outcome("\u{feff}예제 입력 1\r\n\r\n0\u{200b}01\u{a0}4x\r\n");
    let error = error_line(&outcome);
    assert!(error.starts_with("error: line 3: ") && error.ends_with("\"4x\""), "{error}");
    other_encodings(&binary);
    any_argument(&binary);
    for pair in alike.windows(2) {
        assert_eq!(binary.outcome(pair[0]).parts(), binary.outcome(pair[1]).parts(), "{pair:?}");
    }
}

/// Tries every rule, on the problem's `sample-1`.
pub fn all(binary: &Binary) {
    let pairs = files::or_fail(Case::all_in(&paths::root().join("testdata").join(&binary.name)));
    let sample = pairs.iter().find(|pair| pair.name == "sample-1").unwrap();
    untidy_input(binary, sample);
    headings(binary, sample);
    error_lines(binary);
    other_encodings(binary);
    long_input(binary, sample);
    any_place_in_the_buffer(binary, sample);
    text_after_the_end(binary, sample);
    failed_streams(binary, sample);
    any_argument(binary);
    damaged_input(binary, &pairs);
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

fn untidy_input(binary: &Binary, Case { input, answer, .. }: &Case) {
    for end in ["\r\n", "\r", " \n\n\t", " ", "\u{85}", "\u{2028}", "\u{200b}\n"] {
        binary.answers(&input.replace('\n', end), answer);
    }
    for space in ["\t", "\x0b\x0c", "\u{a0}", "\u{2009}", "\u{3000}", " \u{feff}", "\n"] {
        binary.answers(&input.replace(' ', space).replace('\n', &format!("{space}\n")), answer);
    }
    let invisible: String = input.chars().flat_map(|c| [c, '\u{200b}', '\u{2060}']).collect();
    let zeros = "0".repeat(100_000) + input;
    for input in [input.trim_end(), &format!("\u{feff}{input}"), &invisible, &zeros] {
        binary.answers(input, answer);
    }
}

fn headings(binary: &Binary, Case { input, answer, .. }: &Case) {
    for heading in [
        "예제 입력 1 \u{a0}복사\n",
        "입출력 예 #12\n",
        "1번 예제\n",
        "1. 예제\n",
        "1. Sample input\n",
        "1) Example\n",
        "1st example\n",
        "2nd\n",
        "3rd: example\n",
        "14th example\n",
        "2번째 예제\n",
        "입력값 1\n",
        "<예제 입력 1>\n",
        "# Sample\n",
        "[입력]\n",
        "Sample Input:\n\n",
        "n\tm\tx\ty\tqueries\tresult\n",
        "\u{feff}Example 1\r\nInput 2\r",
        &"words\n".repeat(100_000),
    ] {
        binary.answers(&format!("{heading}{input}"), answer);
    }
    for line in ["N=4 K=2", "N = 4", "size 4, moves 2", "?? ?? 1"] {
        let outcome = binary.outcome(format!("Input\n{line}\n{input}"));
        assert!(error_line(&outcome).starts_with("error: line 2: "), "{line}");
    }
    // A line that starts with a number but no ordinal is data, so its words are bad input.
    let numbers = ["1", "+1", "-1", "１", &"9".repeat(50)];
    let remarks = [" // 테스트 케이스 수", "// 수", " cases", "\u{a0}개", "# T", "(수)", ", 수"];
    let joined = ["; // T", ": cases", "개", "회차 입력", "x", "steps", "-th", " . cases", " 번"];
    for number in numbers {
        for remark in remarks.iter().chain(&joined) {
            let outcome = binary.outcome(format!("{number}{remark}\n{input}"));
            assert!(error_line(&outcome).starts_with("error: line 1: "), "{number}{remark}");
        }
    }
}

fn error_lines(binary: &Binary) {
    for (word, found) in [
        ("", "the end of input"),
        ("-1", "\"-1\""),
        ("4.5 6", "\"4.5\""),
        ("4294967297", "\"4294967297\""),
        ("18446744073709551617", "\"18446744073709551617\""),
        (&"9".repeat(5000), "\"99999999999999999999\"..."),
        ("예제 1 2", "\"예제\""),
        ("4x", "\"4x\""),
        ("\x1b[0;1m", "\"\\u{1b}[0;1m\""),
    ] {
        let input = format!("\n\r \r\n{word}");
        let outcome = binary.outcome(&input);
        let error = error_line(&outcome);
        assert!(error.starts_with("error: line 3: expected "), "{error}");
        assert!(error.ends_with(&format!(", found {found}")), "{error}");
        binary.refuses(&input, &error["error: ".len()..]);
    }
}

fn other_encodings(binary: &Binary) {
    let legacy_code_page = b"\xc0\xd4\xb7\xc2 1".to_vec();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [legacy_code_page, utf16("\u{feff}4 1\n")] {
        let message = "error: line 1: expected UTF-8 text, found another encoding";
        assert_eq!(error_line(&binary.outcome(input)), message);
    }
    // With no byte-order mark this is valid UTF-8, whose first word has a zero byte in it.
    assert!(error_line(&binary.outcome(utf16("4 1\n"))).starts_with("error: line 1: "));
}

/// The one limit is on the whole input, however its lines are broken.
fn long_input(binary: &Binary, Case { input, answer, .. }: &Case) {
    let longest = " ".repeat((64 << 20) - 1 - input.len()) + input;
    assert_eq!(binary.outcome(&longest).parts(), (Some(0), &**answer, ""));
    let too_long = binary.outcome(format!("\n{longest}"));
    assert!(error_line(&too_long).ends_with("expected less than 64 MiB of input, found more"));
    let heading = "words ".repeat(10_000_000) + "\n";
    for tail in ["\n", "\r", "9", "\0", "\u{200b}", "words\n", "words ", ",\n", ">\n", &heading] {
        let outcome = binary.feed(String::new(), tail);
        assert!(error_line(&outcome).starts_with("error: line "), "{tail:.20}");
    }
}

/// The reader's buffer holds 8192 bytes. Here it ends at each byte of the input in turn.
fn any_place_in_the_buffer(binary: &Binary, Case { input, answer, .. }: &Case) {
    let input = format!("예제\n{input}7 7\n");
    for bytes_inside in 0..input.len() {
        let outcome = binary.outcome(" ".repeat(8192 - bytes_inside) + &input);
        assert_eq!((outcome.parts().0, &outcome.stdout), (Some(0), answer), "{bytes_inside}");
    }
}

fn text_after_the_end(binary: &Binary, Case { input, answer, .. }: &Case) {
    for rest in ["7 7", "done", "예제 출력 1", "\x1a"] {
        binary.warns(&format!("{input}\n{rest}\n{answer}"), answer, rest);
    }
    binary.answers(&format!("{input}\u{200b} \n"), answer);
    let not_utf8 = binary.outcome([input.as_bytes(), b"\xff\n"].concat());
    assert!(not_utf8.stderr.starts_with("warning: "), "{}", not_utf8.stderr);
    for outcome in [not_utf8, binary.feed(input.clone(), "7"), binary.feed(input.clone(), "\n")] {
        assert_eq!((outcome.parts().0, &outcome.stdout), (Some(0), answer));
    }
}

fn failed_streams(binary: &Binary, sample: &Case) {
    let finish = |mut child: Child| {
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(sample.input.as_bytes()).unwrap();
        process::watch(child, PATIENCE)
    };
    assert_eq!(finish(binary.spawn(Stdio::piped())).parts(), (Some(0), "", ""));
    if cfg!(target_os = "linux") {
        let full_disk = File::options().write(true).open("/dev/full").unwrap();
        assert!(error_line(&finish(binary.spawn(full_disk.into()))).contains("os error 28"));
        let from_a_folder = binary.command().stdin(File::open("/").unwrap()).output().unwrap();
        assert!(String::from_utf8_lossy(&from_a_folder.stderr).contains("os error 21"));
    }
}

fn any_argument(binary: &Binary) {
    for argument in ["--help", "case.in", ""] {
        let outcome = process::run(binary.command().arg(argument), b"", PATIENCE).unwrap();
        let (code, stdout, stderr) = outcome.parts();
        assert_eq!((code, stdout, stderr.lines().count()), (Some(2), "", 1));
        assert!(stderr.starts_with(&format!("usage: {} ", binary.name)), "{stderr}");
    }
}

/// Damage brings the reference's answers or its error, and never a panic or a hang.
fn damaged_input(binary: &Binary, pairs: &[Case]) {
    let mut random = Random(1);
    for pair in pairs.iter().cycle().take(600) {
        let mut input = pair.input.clone().into_bytes();
        for _ in 0..random.range(1, 3) {
            let from = random.range(0, input.len() as i64) as usize;
            let to = input.len().min(from + random.pick(&[0, 0, 1, 1, 3, 1000]));
            let any = [random.range(0, 255) as u8];
            let known = [random.pick(b"0123456789 \n\r,[]-UDLR")];
            let patch: &[u8] = random.pick(&[&[], &any, &known, &known, b"999999999"]);
            input.splice(from..to, patch.iter().copied());
        }
        let outcome = binary.outcome(&input);
        let (code, stdout, stderr) = outcome.parts();
        let shown = input.escape_ascii();
        match output(binary.reference, &input) {
            Ok(answer) => assert_eq!((code, stdout), (Some(0), &*answer), "{shown}"),
            Err(error) => {
                assert_eq!((code, stderr), (Some(1), &*format!("error: {error}\n")), "{shown}");
            }
        }
    }
}
