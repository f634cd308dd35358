//! A stored pair counts as its clean form, however it was saved or named.

use common::{Case, Scratch};
use rstest::rstest;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[rstest]
#[case::crlf(b"4 1\r\n6\r\n".to_vec())]
#[case::cr(b"4 1\r6\r".to_vec())]
#[case::no_last_newline(b"4 1\n6".to_vec())]
#[case::byte_order_mark("\u{feff}4 1\n6\n".into())]
#[case::web_page("4\u{a0}1\u{200b}\n6\n".into())]
#[case::powershell(utf16("\u{feff}4 1\r\n6\r\n", u16::to_le_bytes))]
#[case::big_endian(utf16("\u{feff}4 1\r\n6", u16::to_be_bytes))]
#[case::unmarked_utf16(utf16("4 1\n6\n", u16::to_le_bytes))]
fn saved_as(#[case] bytes: Vec<u8>) {
    let folder = Scratch::default();
    folder.write("a.in", &bytes);
    folder.write("a.out", &bytes);
    let case = &Case::all_in(&folder.0).unwrap()[0];
    assert_eq!([&case.input, &case.answer], ["4 1\n6\n"; 2]);
}

#[test]
fn named_as() {
    let folder = Scratch::default();
    let pairs = [
        ["a.in", "a.out"],
        ["a.in.txt", "a.out.txt"],
        ["b.IN", "b.out"],
        ["c.in.txt", "C.OUT"],
        ["내 것.1.in", "내 것.1.out.txt"],
    ];
    for [input, answer] in pairs {
        folder.write(input, input);
        folder.write(answer, answer);
    }
    for unrelated in ["notes.txt", "._a.in", "a.in.bak", "a.stdout", "alone.out", "main.ini"] {
        folder.write(unrelated, "?");
    }
    let cases = Case::all_in(&folder.0).unwrap();
    let found: Vec<_> = cases.iter().map(|case| [case.input.trim(), case.answer.trim()]).collect();
    assert_eq!(found, pairs);
}

#[rstest]
#[case::no_answer("lone.in", b"1", "lone.in has no .out file beside it")]
#[case::misnamed_with_no_answer("lone.IN.txt", b"1", "lone.IN.txt has no .out file beside it")]
#[case::legacy_code_page("a.in", b"\xbf\xb9\xc1\xa6 1", "a.in: save it as UTF-8")]
fn a_faulty_pair_is_named(#[case] name: &str, #[case] bytes: &[u8], #[case] message: &str) {
    let folder = Scratch::default();
    folder.write(name, bytes);
    folder.write("a.out", "1");
    let error = Case::all_in(&folder.0).err().unwrap();
    assert!(error.ends_with(message) && error.contains(folder.0.to_str().unwrap()), "{error}");
}
