//! A failure names its cause.

use crate::{changed, fails, lacking, passes, Trial};
use common::{root, support::files::text_of};
use rstest::rstest;

/// Each prints much before it crashes, so that the error is neither at the start nor at the end.
#[rstest]
#[case::javascript(
    "a.js",
    "console.error('7\\n'.repeat(30)); 1n * 2;",
    "TypeError: Cannot mix BigInt"
)]
#[case::java(
    "a.java",
    "class Main { public static void main(String[] a) { for (int i = 0; i < 30; i++) System.err.println(i); new java.util.Scanner(\"\").nextInt(); } }",
    "java.util.NoSuchElementException"
)]
#[case::python("a.py", "def f(n): return f(n + 1)\nf(0)", "RecursionError: maximum recursion")]
#[case::python_file("a.py", "open('input.txt')", "hint: a judge has none of your files")]
#[case::cpp(
    "a.cpp",
    "#include <cstdio>\n#include <vector>\nint main() { for (int i = 0; i < 30; i++) fputs(\"7\\n\", stderr); std::vector<int>().at(1); }",
    "std::out_of_range"
)]
#[case::rust(
    "a.rs",
    "fn main() { eprint!(\"{}\", \"7\\n\".repeat(30)); assert_eq!(1, 2, \"my words\"); }",
    "my words"
)]
#[ignore = "needs other languages"]
fn the_errors_own_line_shows(#[case] file: &str, #[case] source: &str, #[case] line: &str) {
    fails(Trial::three().file(file, source), &["runtime error on first", line]);
}

#[rstest]
fn a_language_that_we_do_not_build(#[values("mine.kt", "mine.swift", "mine.cs")] file: &str) {
    let languages = "we build (.rs, .c, .cpp, .java, .py, .js)";
    let parts = [languages, "give the command", "needs a `main`", "table-rotate/README.md"];
    let report = fails(Trial::three().file(file, "fun main() {}"), &parts);
    lacking(report, &["os error"]);
}

#[rstest]
#[case::live("freopen(\"sample_input.txt\", \"r\", stdin);", true)]
#[case::comment("// freopen(\"sample_input.txt\", \"r\", stdin);", false)]
#[case::guarded(
    "#ifndef ONLINE_JUDGE\nfreopen(\"sample_input.txt\", \"r\", stdin);\n#endif",
    false
)]
#[ignore = "needs other languages"]
fn a_live_freopen_in_cpp_is_named(#[case] line: &str, #[case] is_named: bool) {
    let source = format!("#include <cstdio>\nint main() {{\n{line}\nputs(\"Case #1\\n1\"); }}");
    let report = fails(Trial::brief("maze-rooms").file("a.cpp", source), &["wrong answer"]);
    assert_eq!(report.contains("remove `freopen`"), is_named, "{report}");
}

#[test]
fn a_missing_path_is_named_whole() {
    let whole = format!("there is no file {}", root().join("my folder/mine.py").display());
    fails(Trial::three().solution("my folder/mine.py"), &[&whole]);
}

#[rstest]
#[case::bare("")]
#[case::quoted("\"")]
fn baekjoonhubs_spaces_are_found(#[case] quote: &str) {
    let trial = Trial::three();
    let name = "2932. 표 회전/표 회전.rs";
    trial.folder.write(&name.replace(' ', "\u{2005}"), text_of("table-rotate/exam/boj.rs"));
    let typed = format!("{quote}{}{quote}", trial.folder.0.join(name).display());
    passes(trial.solution(&typed), &["passed CASE=first"]);
}

#[test]
#[ignore = "needs other languages"]
fn a_korean_class_in_a_legacy_code_page() {
    let source = b"public class \xb9\xcc\xb1\xc3 { public static void main(String[] a) {} }";
    fails(Trial::three().file("a.java", source), &["compile error", "not saved as UTF-8"]);
}

#[rstest]
#[case::private("Solution.java", "public long solution", "private long solution")]
#[case::java("Solution.java", "int[][] queries)", "int[][] queries, int k)")]
#[case::c("solution.c", "size_t queries_cols)", "size_t queries_cols, int k)")]
#[case::cpp("solution.cpp", "vector<vector<int>> queries)", "vector<vector<int>> queries, int k)")]
#[case::rust("solution.rs", "solution(n: i32,", "solution(_: bool, n: i32,")]
#[ignore = "needs other languages"]
fn another_signature_is_no_compile_error(#[case] file: &str, #[case] old: &str, #[case] new: &str) {
    let source = changed(&format!("ball-sim/exam/{file}"), old, new);
    let parts = ["It must be public, and have ball-sim's signature", "<our driver>:"];
    let report = fails(Trial::brief("ball-sim").file(file, source), &parts);
    lacking(report, &["compile error"]);
}

#[test]
fn a_function_for_another_problem_is_told_of_the_drivers() {
    let source = "fn solution(a: i32) -> i32 { a }";
    fails(Trial::three().file("a.rs", source), &["hint: our drivers call only ball-sim's"]);
}

#[test]
fn a_blank_first_line_shows() {
    let source = "fn main() { println!(\"\\n3\"); }";
    fails(Trial::three().file("a.rs", source), &["found \"\"", "output:\n    \n    3\n"]);
}

/// Only Windows ends a program with this code, so here the program says it.
#[test]
fn windows_access_violation_gets_the_hint_of_a_bad_access() {
    let source = "fn main() { eprint!(\"exit code: 0xc0000005\"); std::process::exit(1) }";
    fails(Trial::three().file("a.rs", source), &["hint: this may be an index out of range"]);
}

#[rstest]
#[case::formatted(|output: &str| output.trim().parse::<i32>().unwrap() == 3, "InvalidDigit")]
#[case::fixed(|_: &str| panic!("my words"), "(my words)")]
fn a_checker_that_panics_names_the_case(#[case] is_right: fn(&str) -> bool, #[case] message: &str) {
    let trial = Trial { checker: Some(is_right), ..Trial::three() };
    let parts = ["wrong answer on first (the name is no diagnosis: other mistakes fail this case too)\nthe checker panicked", message, "output:\n    three\n"];
    fails(trial.file("a.rs", "fn main() { println!(\"three\") }"), &parts);
}

/// Only the user's own files lie beside the source.
#[rstest]
#[case::c("table-rotate", "a.c", "#include \"mine.h\"", "hint: a judge takes a single file")]
#[case::rust_module(
    "table-rotate",
    "a.rs",
    "mod mine; fn main() {}",
    "hint: a judge takes a single file"
)]
#[case::rust_crate(
    "table-rotate",
    "a.rs",
    "use proconio::input; fn main() {}",
    "hint: BOJ has only the standard library"
)]
#[case::python_function(
    "ball-sim",
    "a.py",
    "import no_numpy\ndef solution(n, m, x, y, queries): pass",
    "No module named"
)]
#[case::rust_file(
    "table-rotate",
    "a.rs",
    "fn main() { std::fs::read(\"input.txt\").unwrap(); }",
    "hint: a judge has none of your files"
)]
#[case::rust_thread("table-rotate", "a.rs", "fn main() { std::thread::spawn(|| std::hint::black_box(&[0_u8; 9 << 20].clone()).len()).join(); }", "hint: this may be the stack of a spawned thread (2 MB")]
#[case::c_sized_at_run_time(
    "table-rotate",
    "a.c",
    "int main(int k, char** a) { int rows[k] = {0}; }",
    "variable-sized"
)]
#[case::python_recursion(
    "table-rotate",
    "a.py",
    "import sys\nsys.setrecursionlimit(2000)\ndef f(): f()\nf()",
    "RecursionError"
)]
#[ignore = "needs other languages"]
fn a_hint_is_true_or_there_is_none(
    #[case] problem: &'static str,
    #[case] file: &str,
    #[case] source: &str,
    #[case] part: &str,
) {
    let trial = Trial::brief(problem);
    trial.folder.write("mine.h", "");
    let report = fails(trial.file(file, source), &[part]);
    assert_eq!(report.matches("hint: ").count(), part.matches("hint: ").count(), "{report}");
}
