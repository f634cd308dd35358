//! Holds the plain reader in `common` to the quick one in each `main.rs`.

use super::binary::in_pieces;
use crate::judge::problem::Reference;
use crate::{Binary, Random, Reader};
use std::io::{Read, Write};

const ROUNDS: usize = 1500;
#[rustfmt::skip]
const PATCHES: [&str; 32] = [
    "", "", "0", "1", "2", "3", "000", "500", "999999999", " ", " ", "\t", "\n", "\n", "\r",
    "\r\n", ",", ",", "[", "]", "{", "R", "d", "X", ">", "=", "입력값", "words 1\n", "\u{a0}",
    "\u{200b}", "\u{2028}", "\0",
];

/// On untidy and damaged copies of the `inputs`, the binary and `plain` print the same, and end in
/// the same way. So do the binary's `run` and `plain` when the bytes come one by one.
pub fn agrees(binary: &Binary, plain: Reference, inputs: &[&str]) {
    let plain_run =
        |source: Box<dyn Read>, out: &mut dyn Write| plain(&mut Reader::new(source), out);
    let random = &mut Random(1);
    let mut answered = 0;
    for _ in 0..ROUNDS {
        let input = patched(random, inputs);
        let mut reader = Reader::of(&input);
        let mut stdout = Vec::new();
        let (code, message) = match plain(&mut reader, &mut stdout) {
            Ok(()) => (0, {
                reader.close();
                reader
                    .next_item()
                    .unwrap()
                    .map(|_| format!("warning: line {}: text left over; wrong count?", reader.line))
            }),
            Err(error) => (1, Some(format!("error: {error}"))),
        };
        let stdout = String::from_utf8(stdout).unwrap();
        let stderr = message.map_or(String::new(), |message| message + "\n");
        let bytes = input.as_bytes();
        assert_eq!(binary.outcome(bytes).parts(), (Some(code), &*stdout, &*stderr), "{input:?}");
        assert_eq!(in_pieces(binary.run, bytes, 1), in_pieces(plain_run, bytes, 1), "{input:?}");
        answered += usize::from(code == 0);
    }
    assert!(ROUNDS / 10 < answered && answered < ROUNDS * 9 / 10, "{answered} were answered");
}

fn patched(random: &mut Random, inputs: &[&str]) -> String {
    let mut input: Vec<char> = random.pick(inputs).chars().collect();
    for _ in 0..random.range(1, 3) {
        let from = random.range(0, input.len() as i64) as usize;
        let to = input.len().min(from + random.pick(&[0, 0, 1]));
        input.splice(from..to, random.pick(&PATCHES).chars());
    }
    input.into_iter().collect()
}
