//! No literal hides a file's function or its `main`, even one that our tokens misread.

use crate::{fails, lacking, passes, Trial, BALL};
use common::support::files::text_of;
use rstest::rstest;

/// The port stands between the two texts. We misread the literals of the later cases, and take all
/// up to the last `*/` for a comment.
#[rstest]
#[case::python_long_string("solution.py", "'''\ntests/*.in\n'''\n", "# */")]
#[case::javascript_pattern("solution.js", r"const slashes = /\/*$/;", "/* */")]
#[case::javascript_template("solution.js", "const text = `\n/*`;", "/* */")]
#[case::rust_two_lines("solution.rs", "fn main() { print!(\"a\n/*\"); }", "/* */")]
#[case::java_text_block(
    "Solution.java",
    "class A { String s = \"\"\"\n\\\"\"\" /*\n\"\"\"; }",
    "/* */"
)]
#[case::javascript_pattern_after_a_bracket("solution.js", r"if (0) /\/*$/.test('');", "/* */")]
#[case::rust_raw_string("solution.rs", "fn main() { print!(r#\"\" /*\"#); }", "/* */")]
#[case::cpp_raw_string("solution.cpp", "const char* text = R\"(\n/*)\"; int main() {}", "/* */")]
#[case::java_escaped_star("Solution.java", r"/* \u002a/", "/* */")]
#[ignore = "needs other languages"]
fn a_function_is_judged(#[case] file: &str, #[case] above: &str, #[case] below: &str) {
    let source = format!("{above}\n{}{below}", text_of(format!("ball-sim/exam/{file}")));
    let trial = Trial::brief(BALL);
    let right = passes(trial.file(file, &source), &["form: Programmers' function"]);
    let wrong = source.replace("last - first + 1", "last - first");
    let wrong = fails(trial.file(file, wrong), &["but solution returned"]);
    lacking(right + &wrong, &["has no"]);
}

#[rstest]
#[case::wrong_value("return 7;", "but solution returned 7")]
#[case::crash("return queries[9][0];", "the error arose at a.js:2")]
#[ignore = "needs other languages"]
fn a_right_main_does_not_make_up_for_a_hidden_function(#[case] code: &str, #[case] part: &str) {
    let function = format!("function solution(n, m, x, y, queries) {{ {code} }}");
    let source = format!("if (0) /\\/*$/.test('');\n{function}\n/* */ console.log(4);");
    fails(Trial::brief(BALL).case("own-1").file("a.js", source), &[part]);
}

/// Each prints the answer to the ball's first sample, and the table's once the 4 is a 3.
#[rstest]
#[case::rust("a.rs", "const A: &str = r#\"\" /*\"#; fn main() { print!(\"4\") } /* */")]
#[case::cpp("a.cpp", "#include <cstdio>\nauto a = R\"(\n/*)\"; int main() { puts(\"4\"); } /* */")]
#[case::java("a.java", r"/* \u002a/ public class Main { public static void main(String[] a) { System.out.print(4); } } /* */")]
#[ignore = "needs other languages"]
fn a_main_is_run(#[case] file: &str, #[case] source: &str) {
    passes(Trial::brief(BALL).case("own-1").file(file, source), &["form: a whole program"]);
    passes(Trial::three().file(file, source.replace('4', "3")), &[]);
}

#[rstest]
#[case::python("a.py", "# solution(n, m, x, y, queries)\ndef solution(): print(4)\nsolution()")]
#[case::javascript(
    "a.js",
    "// solution(n, m, x, y, queries)\nfunction solution() { console.log(4); } solution();"
)]
#[case::python_with_none("a.py", "# solution(n, m, x, y, queries)\nprint(4)")]
#[case::java("a.java", "// solution(n, m, x, y, queries)\nclass A { public static void main(String[] a) { System.out.print(4); } }")]
#[ignore = "needs other languages"]
fn a_comment_is_no_function(#[case] file: &str, #[case] source: &str) {
    let trial = Trial::brief(BALL).case("own-1");
    passes(trial.file(file, source), &["form: a whole program"]);
    fails(trial.file(file, source.replace('4', "5")), &["found \"5\"\nform: a whole program"]);
}

#[test]
#[ignore = "needs other languages"]
fn a_comment_is_no_main() {
    let source = "// No main here.\nclass Solution { public int solution(int a) { return a; } }";
    fails(Trial::three().file("a.java", source), &["compile error", "no `main` method"]);
    fails(Trial::brief(BALL).file("a.java", source), &["have ball-sim's signature"]);
}
