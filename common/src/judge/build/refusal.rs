//! What must change in a Java file before its online judge will take it.
//!
//! A judge saves the file under the name of the class that it wants, and then calls that class.
//! So the class must be at the top level and in no package, and no other top-level class may be
//! public.

use super::java::Class;
use super::source::Source;
use crate::judge::Form;

impl Source {
    /// The changes that the site of this `form` needs, in the order in which to make them.
    pub fn refusal(&self, form: &Form) -> Option<String> {
        let (outline, wanted) = self.outline().zip(form.java_class)?;
        let called = outline.class_to_call(form);
        let mut others = outline.classes.iter().filter(|class| Some(*class) != called);
        let other_public = others.clone().find(|class| class.is_public_at_the_top());
        let rename = |class: &Class| format!("rename the class {} to {wanted}", class.name);
        let mut steps = Vec::new();
        if outline.package.is_some() {
            steps.push("remove the `package` line".to_string());
        }
        if let Some(called) = called {
            steps.extend(move_to_the_top(called));
            steps.extend(other_public.map(|public| self.end_being_public(public, called, wanted)));
            if called.name != wanted {
                if others.any(|class| class.name == wanted) {
                    steps.push(format!("give the class {wanted} another name"));
                }
                steps.push(rename(called));
            }
        } else if let Some(public) = other_public.filter(|class| class.name != wanted) {
            steps.push(rename(public));
        }
        (!steps.is_empty()).then(|| steps.join(", and "))
    }

    /// Whether the class that this `form` calls lies inside another.
    pub(super) fn calls_a_nested_class(&self, form: &Form) -> bool {
        let outline = self.outline().unwrap_or_default();
        outline.class_to_call(form).is_some_and(|class| !class.outer.is_empty())
    }

    /// Removing the whole class is offered only where nothing else can depend on it.
    fn end_being_public(&self, class: &Class, called: &Class, wanted: &str) -> String {
        let name = class.name;
        let is_used = self.tokens().iter().filter(|&&token| token == name).count() > 1;
        if is_used || called.outer.contains(&name) || name == wanted {
            return format!("remove `public` from the class {name}");
        }
        format!("remove the class {name}, or its `public`")
    }
}

fn move_to_the_top(class: &Class) -> Option<String> {
    let outer = class.outer.first()?;
    let mut step = format!("move the class {} out of {outer} to the top level", class.name);
    let is_only_for_nested = |word: &&&str| ["private", "protected", "static"].contains(word);
    let dropped: Vec<&str> = class.modifiers.iter().filter(is_only_for_nested).copied().collect();
    if !dropped.is_empty() {
        step += &format!(" without its `{}`", dropped.join(" "));
    }
    Some(step)
}
