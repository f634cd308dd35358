//! Reads text however an editor or a shell saved it.

use crate::reader::INVISIBLE;

/// The text of a UTF-8 or UTF-16 file, with LF line ends and no byte-order mark.
/// Bytes of any other encoding become U+FFFD.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        String::from_utf16_lossy(&units.collect::<Vec<u16>>())
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, _, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Undoes what a web page does to data, and ends the last line.
pub(crate) fn tidy(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ if c.is_whitespace() && !c.is_ascii() => ' ',
        _ => c,
    };
    let text: String = text.chars().filter(|&c| !INVISIBLE.contains(c)).map(plain).collect();
    text.lines().flat_map(|line| [line, "\n"]).collect()
}

/// A line as a report quotes it: at most `width` characters, escaped, and dots for the rest.
pub(crate) fn cut(line: &str, width: usize) -> String {
    match line.char_indices().nth(width) {
        Some((end, _)) => format!("{}...", escape(&line[..end])),
        None => escape(line),
    }
}

/// Spells out the control characters, which a terminal would hide or obey. Tabs and LFs stay, since
/// they lay out code and stack traces.
pub(crate) fn escape(text: &str) -> String {
    let visible = |c: char| match c {
        '\t' | '\n' => c.to_string(),
        _ if c.is_control() => c.escape_debug().to_string(),
        _ => c.to_string(),
    };
    text.chars().map(visible).collect()
}

/// The text with no blanks at the ends of its lines, and no blank lines at its end.
pub(crate) fn trim_lines(text: &str) -> String {
    text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// The whole numbers in a text, whatever stands between them.
pub fn numbers(text: &str) -> Vec<i64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}
