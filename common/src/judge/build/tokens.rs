//! Splits source code into words and signs, so that no comment or string can pass for code.

use crate::judge::Language;

pub fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Comments and blanks are left out, and a literal is one token.
pub fn of(source: &str, language: Language) -> Vec<&str> {
    let line_comment = if language == Language::Python { "#" } else { "//" };
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        let length = match first {
            _ if rest.starts_with(line_comment) => rest.find('\n'),
            '/' if rest.starts_with("/*") => rest[2..].find("*/").map(|end| end + 4),
            '"' if rest.starts_with("\"\"\"") => rest[3..].find("\"\"\"").map(|end| end + 6),
            // A lone quote, as in Rust's `'a` or in C++'s `1'000`, starts no literal.
            '\'' if !language.is_script() && !is_character(rest) => Some(1),
            '"' | '\'' => literal_length(rest, first).or(Some(1)),
            _ if is_in_word(first) => rest.find(|c: char| !is_in_word(c)),
            _ => Some(first.len_utf8()),
        };
        let (token, after) = rest.split_at(length.unwrap_or(rest.len()));
        if !token.starts_with(line_comment) && !token.starts_with("/*") {
            tokens.push(token);
        }
        rest = after.trim_start();
    }
    tokens
}

fn is_character(text: &str) -> bool {
    text.starts_with("'\\") || text.chars().nth(2) == Some('\'')
}

/// None if the line ends before the literal does.
fn literal_length(text: &str, quote: char) -> Option<usize> {
    let mut is_escaped = false;
    let end = text[1..].lines().next()?.find(|c: char| {
        let ends = c == quote && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        ends
    });
    end.map(|end| end + 2)
}
