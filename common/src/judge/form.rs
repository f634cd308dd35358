//! The forms in which online judges set a problem, and what they allow.

use super::language::Language;
use crate::Case;

#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    Boj,
    Codeground,
    Programmers,
    Unknown,
}

impl Site {
    /// The versions of Java that it is said to have, the oldest first. All are unconfirmed.
    pub(crate) fn java_versions(self) -> &'static [u32] {
        match self {
            Site::Boj => &[8, 11, 15],
            Site::Codeground => &[8],
            Site::Programmers => &[14],
            Site::Unknown => &[],
        }
    }
}

/// How one online judge takes a solution. A problem lists its forms beside its cases.
#[derive(Clone, Copy)]
pub struct Form {
    pub site: Site,
    /// What a report calls the site, such as "BOJ 2932".
    pub title: &'static str,
    /// How a report describes the form; empty where a problem has no other.
    pub description: &'static str,
    /// Whether the solution is a function, which gets its language's driver.
    pub is_function: bool,
    pub limits: fn(Language) -> Limits,
    /// The class that the site wants in Java, and the languages that it does not take.
    pub java_class: Option<&'static str>,
    pub refused_languages: &'static [Language],
    /// A stored case as this form states it, perhaps in several parts. None leaves it as it is.
    pub restate: fn(&Case) -> Option<Vec<Case>>,
    /// Whether a program that fails the sample in every form was meant for this one, going by its
    /// source and by what it printed in this form. Either may be empty.
    pub looks_like: fn(source: &str, printed: &str) -> bool,
}

impl Form {
    /// A program that reads the cases as they are, for a judge of which nothing is known.
    pub const PLAIN: Form = Form {
        site: Site::Unknown,
        title: "the online judge",
        description: "",
        is_function: false,
        limits: |_| Limits::default(),
        java_class: None,
        refused_languages: &[],
        restate: |_| None,
        looks_like: |_, _| true,
    };

    /// A program for BOJ, as yet without its limits.
    pub const BOJ: Form =
        Form { site: Site::Boj, title: "BOJ", java_class: Some("Main"), ..Form::PLAIN };
}

/// What is allowed for one input. `None` is unknown, and gives no verdict.
#[derive(Clone, Copy, Default)]
pub struct Limits {
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
    pub stack_megabytes: Option<f64>,
}

impl Limits {
    /// A BOJ problem's limits with the language's additions. The stack may fill the memory.
    pub fn boj(seconds: f64, megabytes: f64, language: Language) -> Limits {
        let seconds = Some((language.row().boj_seconds)(seconds));
        let megabytes = Some((language.row().boj_megabytes)(megabytes));
        Limits { seconds, megabytes, stack_megabytes: megabytes }
    }
}
