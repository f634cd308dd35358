//! Finds the names in a Java file that `javac` and `java` must be told.
//! On Windows, a Korean class name works only under the Korean code page.

use super::tokens::is_in_word;

#[derive(Default)]
pub struct Outline<'a> {
    pub package: Option<String>,
    /// The public class, after which the file must be named.
    pub public: Option<&'a str>,
    /// Each method's name and its class, as `Outer$Inner` if that is nested.
    methods: Vec<(&'a str, String)>,
}

impl<'a> Outline<'a> {
    pub fn of(tokens: &[&'a str]) -> Outline<'a> {
        let mut outline = Outline::default();
        // For each open brace, the class that it opens, if any.
        let (mut open, mut class, mut is_public) = (Vec::<Option<&str>>::new(), None, false);
        for (at, &token) in tokens.iter().enumerate() {
            let before = if at > 0 { tokens[at - 1] } else { "" };
            let after = tokens.get(at + 1).copied().unwrap_or_default();
            match token {
                "{" => open.push(class.take()),
                "}" => drop(open.pop()),
                "package" => {
                    let parts = tokens[at + 1..].iter().copied().take_while(|&part| part != ";");
                    outline.package = Some(parts.collect());
                }
                "public" if open.is_empty() => is_public = true,
                "class" | "enum" | "interface" | "record"
                    if before != "." && after.starts_with(is_in_word) =>
                {
                    class = Some(after);
                    outline.public = outline.public.or(class.filter(|_| is_public));
                }
                _ if after == "(" && before.starts_with(is_in_word) => {
                    let classes: Option<Vec<&str>> = open.iter().copied().collect();
                    outline.methods.extend(classes.map(|classes| (token, classes.join("$"))));
                }
                _ => {}
            }
        }
        outline
    }

    /// The class that declares `method`. Of several, the one that an online judge would pick.
    pub fn class_with(&self, method: &str) -> Option<&str> {
        let declared = self.methods.iter().filter(|(name, _)| *name == method);
        let classes = declared.map(|(_, class)| class.as_str()).filter(|class| !class.is_empty());
        classes.min_by_key(|&class| {
            (Some(class) != self.public, !["Main", "Solution"].contains(&class))
        })
    }

    /// The file's name without `.java`.
    pub fn file_stem(&self) -> &str {
        self.public.unwrap_or("Main")
    }

    /// What `java` is to start.
    pub fn entry(&self, has_driver: bool) -> String {
        let own = self.class_with("main").unwrap_or(self.file_stem());
        let class = if has_driver { "JudgeDriver" } else { own };
        self.package.as_ref().map_or(class.to_string(), |package| format!("{package}.{class}"))
    }
}
