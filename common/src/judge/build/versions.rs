//! Builds a file in the first version of its language that takes it, as a user would choose one.

use super::source::{Build, Source};
use super::Obstacle;
use crate::judge::{Form, Language};
use std::collections::BTreeSet;
use std::thread;

const OLDEST_JAVA: u32 = 8;
const LONG_TERM_JAVAS: [u32; 3] = [11, 17, 21];
/// The first Java that starts a `main` that is not public and static, or that has no parameter.
const JAVA_WITH_MODERN_MAIN: u32 = 25;

/// The first Java that a file is tried with. An older one would take code that the site refuses.
pub(super) fn oldest_java(form: &Form) -> u32 {
    form.site.java_versions().first().copied().unwrap_or(OLDEST_JAVA)
}

impl Source {
    /// The build by the first of the language's lines that works.
    pub(super) fn compile_by_any_line(&self, form: Form, more: &str) -> Result<Build, Obstacle> {
        let lines = self.language.row().builds;
        let compile = |line: &'static str| self.compile(form, line, more);
        if let (Language::Java, &[as_the_sites, as_its_own]) = (self.language, lines) {
            // The JDK's own version knows the most, so its error is the one to show.
            let is_newer = self.jdk_version() > oldest_java(&form);
            let old = is_newer.then(|| compile(as_the_sites).ok()).flatten();
            return old.map_or_else(|| compile(as_its_own), Ok);
        }
        let first = compile(lines[0]);
        let Err(first) = first else { return first };
        // A mere typo fails under every line, so the others are tried side by side.
        let results: Vec<Result<Build, Obstacle>> = thread::scope(|scope| {
            let start = |&line: &&'static str| scope.spawn(move || compile(line));
            let tries: Vec<_> = lines[1..].iter().map(start).collect();
            tries.into_iter().map(|it| it.join().unwrap()).collect()
        });
        let mut errors = vec![first];
        for result in results {
            match result {
                Ok(build) => return Ok(build),
                Err(error) => errors.push(error),
            }
        }
        Err(self.own_error(&errors).clone())
    }

    /// The version that a Java file needs, unless the site's oldest takes it. Only the versions
    /// that the site lists are tried, and then the later ones that most people install.
    pub(crate) fn java_needed(&self, build: &Build, form: &Form) -> Option<u32> {
        let listed = form.site.java_versions();
        let newest_listed = *listed.last()?;
        let oldest = oldest_java(form);
        let own = self.jdk_version();
        if self.language != Language::Java {
            return None;
        } else if self.has_only_a_modern_main(form) {
            return Some(JAVA_WITH_MODERN_MAIN);
        } else if own <= oldest || build.line == self.language.row().builds[0] {
            return None;
        }
        let later = LONG_TERM_JAVAS.iter().filter(|&&version| version > newest_listed);
        let mut versions = listed.iter().chain(later).copied();
        let takes_it = |&version: &u32| {
            let release = format!("--release={version}");
            oldest < version
                && version < own
                && self.compile(build.form, build.line, &release).is_ok()
        };
        Some(versions.find(takes_it).unwrap_or(own))
    }

    /// The JDK's version. Java 8 calls itself 1.8, so anything but a whole number counts as 8.
    fn jdk_version(&self) -> u32 {
        let version = self.tool.told("java.specification.version = ");
        version.and_then(|version| version.parse().ok()).unwrap_or(OLDEST_JAVA)
    }

    /// Of the errors under each line, the one to which our choice of a version has added nothing.
    fn own_error<'a>(&self, errors: &'a [Obstacle]) -> &'a Obstacle {
        // Rust stops at syntax of a later edition, before it has looked at the rest.
        let needs_2024 = faults(&errors[0]).iter().any(|fault| fault.contains("Rust 2024"));
        let mut own = &errors[usize::from(self.language == Language::Rust && needs_2024)];
        for other in errors {
            let (fewer, more) = (faults(other), faults(own));
            if !fewer.is_empty() && fewer.len() < more.len() && fewer.is_subset(&more) {
                own = other;
            }
        }
        own
    }
}

/// The lines that state a compiler's errors. Rust's last line only counts them.
fn faults(error: &Obstacle) -> BTreeSet<&str> {
    let is_fault = |line: &&str| line.contains("error:") || line.starts_with("error[");
    error.said().lines().filter(is_fault).filter(|line| !line.contains("aborting due")).collect()
}
