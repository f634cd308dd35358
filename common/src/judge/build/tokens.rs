//! Splits source code into words and signs, so that no comment or string can pass for code.
//!
//! It knows the usual literals only, and may misread a file that has others, such as raw strings.
//! So only a compiler or a run may decide that a file lacks its function or its `main`.

use crate::judge::Language::{self, Java, JavaScript, Python, Rust};

pub fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Comments and blanks are left out, and a literal is one token.
pub fn of(source: &str, language: Language) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        if let Some(length) = comment_length(rest, language) {
            rest = rest[length..].trim_start();
            continue;
        }
        let length = if is_in_word(first) {
            rest.find(|c: char| !is_in_word(c)).unwrap_or(rest.len())
        } else {
            let previous = tokens.last().copied().unwrap_or(";");
            literal_length(rest, language, previous).unwrap_or(first.len_utf8())
        };
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    tokens
}

/// The length of the comment at the start of the text. A `/*` that is never closed starts none.
fn comment_length(text: &str, language: Language) -> Option<usize> {
    let line_comment = if language == Python { "#" } else { "//" };
    if text.starts_with(line_comment) {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    let inside = text.strip_prefix("/*").filter(|_| language != Python)?;
    inside.find("*/").map(|end| "/*".len() + end + "*/".len())
}

/// The length of the literal at the start of the text, which comes after the `previous` token.
fn literal_length(text: &str, language: Language, previous: &str) -> Option<usize> {
    let (quote, may_span_lines) = match (text.chars().next()?, language) {
        ('"', Java | Python) if text.starts_with("\"\"\"") => ("\"\"\"", true),
        ('\'', Python) if text.starts_with("'''") => ("'''", true),
        ('"', _) => ("\"", language == Rust),
        ('\'', _) if language.is_script() || is_character(text) => ("'", false),
        ('`', JavaScript) => ("`", true),
        // After a value a slash divides. Anywhere else it starts a regular expression.
        ('/', JavaScript) if !ends_a_value(previous) => ("/", false),
        _ => return None,
    };
    let mut chars = text.char_indices().skip(quote.len());
    while let Some((at, c)) = chars.next() {
        if text[at..].starts_with(quote) {
            return Some(at + quote.len());
        } else if c == '\\' {
            chars.next();
        } else if c == '\n' && !may_span_lines {
            break;
        }
    }
    None
}

/// A lone quote, as in Rust's `'a` or in C++'s `1'000`, starts no character.
fn is_character(text: &str) -> bool {
    text.starts_with("'\\") || text.chars().nth(2) == Some('\'')
}

fn ends_a_value(token: &str) -> bool {
    token != "return" && token.ends_with(|c: char| is_in_word(c) || ")]'\"`".contains(c))
}
