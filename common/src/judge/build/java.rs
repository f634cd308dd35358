//! Finds the names in a Java file that `javac` and `java` must be told.
//! On Windows, a Korean class name works only under the Korean code page.

use super::source::{Build, Source};
use super::tokens::is_in_word;
use crate::judge::Form;
use crate::support::files;

/// How a class file spells the name of a method called `main`: its length, and then its letters.
const MAIN_IN_A_CLASS_FILE: &[u8] = b"\x00\x04main";

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub(super) package: Option<String>,
    /// Every class but those inside a method.
    pub(super) classes: Vec<Class<'a>>,
}

#[derive(PartialEq)]
pub(super) struct Class<'a> {
    pub(super) name: &'a str,
    /// The classes around it, the outermost first.
    pub(super) outer: Vec<&'a str>,
    /// The words before its name, such as `public` and `class`.
    pub(super) modifiers: Vec<&'a str>,
    /// The words between its name and its brace that may name what it inherits from.
    parents: Vec<&'a str>,
    methods: Vec<&'a str>,
    /// Whether it declares `public static void main(String[] args)`, which any Java can start.
    has_classic_main: bool,
    /// Whether it declares a `main` in the style of Java 25, such as `void main()`.
    has_modern_main: bool,
}

impl Class<'_> {
    /// Whether it is public and in no other class. `javac` then wants the file named after it.
    pub(super) fn is_public_at_the_top(&self) -> bool {
        self.outer.is_empty() && self.modifiers.contains(&"public")
    }

    /// Its name after those of the classes around it.
    pub(super) fn path(&self, separator: &str) -> String {
        [&self.outer[..], &[self.name]].concat().join(separator)
    }
}

impl<'a> Outline<'a> {
    pub(super) fn of(tokens: &[&'a str]) -> Outline<'a> {
        let mut outline = Outline::default();
        // For each open brace, the index of the class that it opens, if it opens one.
        let mut open: Vec<Option<usize>> = Vec::new();
        let mut declared = None;
        for (at, &token) in tokens.iter().enumerate() {
            let before = if at > 0 { tokens[at - 1] } else { "" };
            let after = tokens.get(at + 1).copied().unwrap_or_default();
            match token {
                "{" => open.push(declared.take()),
                "}" => drop(open.pop()),
                "package" => outline.package = Some(up_to(";", &tokens[at + 1..]).concat()),
                _ if open.contains(&None) => {} // This is inside a method.
                "class" | "enum" | "interface" | "record"
                    if before != "." && after.starts_with(is_in_word) =>
                {
                    declared = Some(outline.classes.len());
                    let outer = open.iter().flatten().map(|&index| outline.classes[index].name);
                    outline.classes.push(Class {
                        name: after,
                        outer: outer.collect(),
                        modifiers: last_declaration(&tokens[..=at]).to_vec(),
                        parents: parents_in(up_to("{", &tokens[at + 2..])),
                        methods: Vec::new(),
                        has_classic_main: false,
                        has_modern_main: false,
                    });
                }
                _ if after == "(" && before.starts_with(is_in_word) => {
                    let Some(&Some(index)) = open.last() else { continue };
                    let class = &mut outline.classes[index];
                    class.methods.push(token);
                    class.has_classic_main |= token == "main" && is_classic(class, tokens, at);
                    class.has_modern_main |= token == "main" && is_modern(tokens, at);
                }
                _ => {}
            }
        }
        outline
    }

    /// The class whose `solution` or `main` is called in this form. Of several that have one, it is
    /// the class that the site wants, or else the one that is likeliest to be meant.
    pub(super) fn class_to_call(&self, form: &Form) -> Option<&Class<'a>> {
        let method = if form.is_function { "solution" } else { "main" };
        let has_it = |class: &&Class<'a>| {
            self.lineage(class).iter().any(|ancestor| ancestor.methods.contains(&method))
        };
        self.classes.iter().filter(has_it).min_by_key(|class| {
            let is_wanted = Some(class.name) == form.java_class;
            let has_a_usual_name = ["Main", "Solution"].contains(&class.name);
            (class.outer.len(), !is_wanted, !class.is_public_at_the_top(), !has_a_usual_name)
        })
    }

    /// A class, and those in the file that it may inherit from.
    fn lineage<'b>(&'b self, class: &'b Class<'a>) -> Vec<&'b Class<'a>> {
        let mut found = vec![class];
        while let Some(parent) = self.classes.iter().find(|other| {
            let is_new = found.iter().all(|known| known.name != other.name);
            is_new && found.iter().any(|known| known.parents.contains(&other.name))
        }) {
            found.push(parent);
        }
        found
    }
}

fn up_to<'t, 'a>(sign: &str, tokens: &'t [&'a str]) -> &'t [&'a str] {
    tokens.split(|&token| token == sign).next().unwrap_or_default()
}

/// Leaves out the names that a class's `header` only mentions, such as `Foo` in `Comparator<Foo>`,
/// in `Foo.Node`, in a record's `(Foo foo)` and in `permits Foo`.
fn parents_in<'a>(header: &[&'a str]) -> Vec<&'a str> {
    let mut parents = Vec::new();
    let mut depth = 0;
    for &token in up_to("permits", header) {
        match token {
            "<" | "(" => depth += 1,
            ">" | ")" => depth -= 1,
            _ if depth > 0 => {}
            "." => drop(parents.pop()),
            _ => parents.push(token),
        }
    }
    parents
}

/// The tokens after the last brace or semicolon.
fn last_declaration<'t, 'a>(tokens: &'t [&'a str]) -> &'t [&'a str] {
    tokens.rsplit(|token| [";", "{", "}"].contains(token)).next().unwrap_or_default()
}

/// Whether the method whose name is token `at` is public and static, and has a parameter.
fn is_classic(class: &Class, tokens: &[&str], at: usize) -> bool {
    let modifiers = last_declaration(&tokens[..at]);
    let is_public = modifiers.contains(&"public") || class.modifiers.contains(&"interface");
    is_public && modifiers.contains(&"static") && tokens.get(at + 2) != Some(&")")
}

/// Whether Java 25 can start the method whose name is token `at`. One that has the usual parameter
/// but no `static` does not count, since its author has more likely forgotten that word.
fn is_modern(tokens: &[&str], at: usize) -> bool {
    let modifiers = last_declaration(&tokens[..at]);
    let parameters = up_to(")", &tokens[at + 2..]);
    let is_usual = modifiers.contains(&"static") && parameters.contains(&"String");
    let can_start = modifiers.contains(&"void") && !modifiers.contains(&"private");
    can_start && (parameters.is_empty() || is_usual)
}

impl Source {
    /// Whether it has a `main`, but none that a Java before 25 can start.
    pub(crate) fn lacks_a_classic_main(&self, form: &Form) -> bool {
        self.has_a_main_that(form, |class| class.has_classic_main) == Some(false)
    }

    /// Whether its `main` is one that only Java 25 and later can start, such as `void main()`.
    pub(super) fn has_only_a_modern_main(&self, form: &Form) -> bool {
        let is_modern = self.has_a_main_that(form, |class| class.has_modern_main) == Some(true);
        is_modern && self.lacks_a_classic_main(form)
    }

    /// Whether the class to start, or one of its parents, `fits`. The answer is None if there is no
    /// `main` to start, as in a function or in another language.
    fn has_a_main_that(&self, form: &Form, fits: fn(&Class) -> bool) -> Option<bool> {
        let outline = self.outline()?;
        let class = outline.class_to_call(form).filter(|_| !form.is_function)?;
        Some(outline.lineage(class).into_iter().any(fits))
    }

    /// The name of the copy, without `.java`. Any name will do for a file with no public class.
    pub(super) fn java_file_stem<'a>(&self, outline: &Outline<'a>) -> &'a str {
        match outline.classes.iter().find(|class| class.is_public_at_the_top()) {
            Some(class) => class.name,
            // The outline misses a class if the tokens were misread, so look at the text too.
            None if self.text.contains("public class Solution") => "Solution",
            None => "Main",
        }
    }

    /// What `java` is to start. If we see no class with a `main`, it gets the site's usual class.
    pub(super) fn java_entry(&self, build: &Build, form: &Form) -> Option<String> {
        let outline = self.outline()?;
        let was_built = |name: &&str| build.folder.0.join(format!("{name}.class")).is_file();
        let usual = form.java_class.filter(was_built).unwrap_or(self.java_file_stem(&outline));
        let class = match outline.class_to_call(form) {
            _ if form.is_function => "JudgeDriver".to_string(),
            Some(class) => class.path("$"),
            None => usual.to_string(),
        };
        Some(outline.package.map_or(class.clone(), |package| format!("{package}.{class}")))
    }
}

impl Build {
    /// Whether `javac` has put a `main` in one of the classes that are in no package.
    pub(super) fn has_a_java_main(&self) -> bool {
        let mut built = files::list(&self.folder.0).unwrap_or_default();
        built.retain(|file| file.extension().is_some_and(|ending| ending == "class"));
        built.iter().filter_map(|file| files::read(file).ok()).any(|bytes| {
            bytes.windows(MAIN_IN_A_CLASS_FILE.len()).any(|part| part == MAIN_IN_A_CLASS_FILE)
        })
    }
}
