//! A failure names its cause, and blames nothing that the user did not do.

use crate::{changed, fails, lacking, passes, Trial, BALL, MAZE, TABLE};
use common::support::files::text_of;
use rstest::rstest;

/// The report has the `part`, and no hint but the one in it. `mine.h` lies beside the file.
#[track_caller]
fn assert_told(trial: Trial, file: &str, source: &str, part: &str) {
    trial.folder.write("mine.h", "");
    let report = fails(trial.file(file, source), &[part]);
    assert_eq!(report.matches("hint: ").count(), part.matches("hint: ").count(), "{report}");
}

/// The first three print much before they crash, so the error is at neither end of their stderr.
#[rstest]
#[case::javascript(
    "a.js",
    "console.error('7\\n'.repeat(30)); 1n * 2;",
    "TypeError: Cannot mix BigInt"
)]
#[case::cpp("a.cpp", "#include <cstdio>\n#include <vector>\nint main() { for (int i = 0; i < 30; i++) fputs(\"7\\n\", stderr); std::vector<int>().at(1); }", "std::out_of_range")]
#[case::rust(
    "a.rs",
    "fn main() { eprint!(\"{}\", \"7\\n\".repeat(30)); assert_eq!(1, 2, \"my words\"); }",
    "my words"
)]
#[case::blank_first_line("a.rs", "fn main() { println!(\"\\n3\"); }", "output:\n    \n    3\n")]
#[case::python_recursion(
    "a.py",
    "import sys\nsys.setrecursionlimit(2000)\ndef f(): f()\nf()",
    "RecursionError"
)]
#[case::java_table(
    "a.java",
    "class Main { public static void main(String[] a) { int[][] t = new int[10000][10000]; } }",
    "memory limit"
)]
#[case::python_file("a.py", "open('input.txt')", "hint: a judge has none of your files")]
#[case::rust_file(
    "a.rs",
    "fn main() { std::fs::read(\"input.txt\").unwrap(); }",
    "hint: a judge has none of your files"
)]
#[case::c_header("a.c", "#include \"mine.h\"", "hint: a judge takes a single file")]
#[case::c_package("map.c", "#include <vector.h>", "hint: BOJ has only the standard library")]
#[case::rust_module("a.rs", "mod mine; fn main() {}", "hint: a judge takes a single file")]
#[case::rust_crate(
    "a.rs",
    "use proconio::input; fn main() {}",
    "hint: BOJ has only the standard library"
)]
#[case::rust_thread("a.rs", "fn main() { std::thread::spawn(|| std::hint::black_box(&[0_u8; 9 << 20].clone()).len()).join(); }", "hint: this may be the stack of a spawned thread (2 MB")]
#[case::c_sized_at_run_time(
    "a.c",
    "int main(int k, char** a) { int rows[k] = {0}; }",
    "variable-sized"
)]
#[case::cpp_narrowed_constant("a.cpp", "int best[2] = {1e9, 1e9}; int main() {}", "narrow")]
#[case::import(
    "a.js",
    "import fs from 'fs'; console.log(3);",
    "hint: BOJ's Node takes no `import`"
)]
#[case::cpp_freopen(
    "a.cpp",
    "#include <cstdio>\nint main() { freopen(\"in.txt\", \"r\", stdin); puts(\"4\"); }",
    "hint: a judge has none of your files, so read standard input: remove `freopen`"
)]
#[case::cpp_guarded_freopen("a.cpp", "#include <cstdio>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\nputs(\"4\"); }", "wrong answer")]
#[case::rust_function(
    "a.rs",
    "fn solution(a: i32) -> i32 { a }",
    "hint: our drivers call only ball-sim's"
)]
#[case::java_function(
    "a.java",
    "class Solution { public int solution(int remain) { return remain; } }",
    "no `main` method\nhint: our drivers call only"
)]
#[case::python_function(
    "a.py",
    "def solution(a): return a",
    "hint: it printed nothing. If its `solution` is for Programmers"
)]
#[case::java_writer("a.java", "class Main { static void solution() {} public static void main(String[] a) { new java.io.PrintWriter(System.out).println(3); } }", "hint: it printed nothing. Call `flush`")]
#[case::rust_writer("a.rs", "use std::io::*; fn main() { let mut out = BufWriter::new(stdout()); writeln!(out, \"3\"); std::process::exit(0) }", "hint: it printed nothing. Call `flush`")]
#[case::rust_dropped_writer(
    "a.rs",
    "fn main() { std::io::BufWriter::new(std::io::stdout()); }",
    "hint: it printed nothing.\n"
)]
#[case::output_file(
    "a.py",
    "print(3, file=open('output.txt', 'w'))",
    "hint: it printed nothing. Does it read or write a file?"
)]
#[case::main_is_never_called(
    "a.py",
    "# My solution(a).\ndef main(): print(3)",
    "hint: it printed nothing.\n"
)]
#[ignore = "needs other languages"]
fn a_hint_is_true_or_there_is_none(#[case] file: &str, #[case] source: &str, #[case] part: &str) {
    assert_told(Trial::three(), file, source, part);
}

#[rstest]
#[case::push("const undo = []; undo.push(...list);", true)]
#[case::max("Math.max(...list);", true)]
#[case::apply("Math.max.apply(null, list);", true)]
#[case::recursion("(function f() { f(); })();", false)]
#[ignore = "needs other languages"]
fn javascript_that_spreads_a_long_array(#[case] code: &str, #[case] is_named: bool) {
    let source = format!(
        "function solution(n, m, x, y, queries) {{
        const list = queries.map((query) => query[1]); {code} }}"
    );
    let trial = Trial::whole(BALL).case("limit-one-cell");
    let report = fails(trial.file("a.js", source), &["deep recursion"]);
    assert_eq!(report.contains("spreading a long array into a call"), is_named, "{report}");
}

#[rstest]
#[cfg(unix)]
#[ignore = "needs other languages"]
fn scanf_s_in_c_or_cpp(#[values("a.c", "a.cpp")] file: &str) {
    let source =
        "#include <stdio.h>\nint main() { int n; scanf_s(\"%d\", &n); printf(\"%d\", n - 1); }";
    assert_told(
        Trial::three(),
        file,
        source,
        "hint: `scanf_s` is Visual Studio's, and the judge has only `scanf`",
    );
    passes(Trial::three().file(file, source.replace("scanf_s", "scanf")), &[]);
    let typo = format!("#define scanf_s scanf\n{}", source.replace("&n);", "&n)"));
    assert_told(Trial::three(), file, &typo, "compile error");
}

/// The right answer is 3.
#[rstest]
#[case::wrapped(3 - (1 << 32), "hint: a 32-bit value has probably overflowed")]
#[case::wrapped_and_halved(3 + (5 << 31), "hint: a 32-bit value has probably overflowed")]
#[case::another_difference(3 + (1 << 30), "wrong answer")]
#[case::a_wider_value(3 + (1 << 64), "wrong answer")]
fn the_difference_shows_an_overflow(#[case] printed: i128, #[case] part: &str) {
    assert_told(Trial::three(), "a.rs", &format!("fn main() {{ print!(\"{printed}\") }}"), part);
}

#[test]
#[ignore = "needs other languages"]
fn a_number_that_java_writes_as_a_character() {
    let source =
        "import java.io.*; class Main { public static void main(String[] a) throws Exception {
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        int number = 3; bw.write(number); bw.flush(); } }";
    let advice = "write(number + \"\\n\")";
    let parts = ["output:\n    \\u{3}\n", "hint: the number 3 was written as a character", advice];
    fails(Trial::three().file("a.java", source), &parts);
    passes(Trial::three().file("a.java", source.replace("write(number)", advice)), &[]);
}

#[rstest]
#[case::several_in_a_line("3\n5", "\x03\x05", true)]
#[case::printable("47", "/\n", true)]
#[case::line_feed("10", "\n", true)]
#[case::below_a_label("Case #1\n9", "Case #1\n\t\n", true)]
#[case::another_code("3", "\x04", false)]
#[case::wrong_digit("49", "1\n", false)]
#[case::negative("45", "-5\n", false)]
#[case::blank_line("10", "\n10\n", false)]
#[case::label("67", "Case #1\n67\n", false)]
fn a_code_is_named_unless_it_may_be_chance(
    #[case] answer: &str,
    #[case] printed: &str,
    #[case] is_named: bool,
) {
    let trial = Trial::new("mine").pair("sample-1", "1", answer);
    let report = fails(trial.file("a.rs", format!("fn main() {{ print!({printed:?}) }}")), &[]);
    assert_eq!(report.contains("written as a character"), is_named, "{report}");
    assert_eq!(report.matches("hint: ").count(), usize::from(is_named), "{report}");
}

#[rstest]
#[case::output("fn main() { print!(\"\\0\\r4\\r\\n\") }", "output:\n    \\0\\r4\n")]
#[case::stderr("fn main() { eprint!(\"\\x1b[2J\\r\\n\") }", "stderr:\n    \\u{1b}[2J\n")]
#[case::own_line("fn main() { panic!(\"\x07\") }", "panic!(\"\\u{7}\")")]
fn control_characters_are_escaped(#[case] source: &str, #[case] part: &str) {
    let report = fails(Trial::three().file("a.rs", source), &[part]);
    assert!(!report.contains(|c: char| c.is_control() && c != '\n'), "{report:?}");
}

#[rstest]
#[ignore = "needs other languages"]
fn cpp_in_a_c_file_is_told_its_name(
    #[values("iostream", "cstdio", "bits/stdc++.h")] header: &str,
    #[values(BALL, TABLE)] problem: &'static str,
) {
    let answer = if problem == BALL { 4 } else { 3 };
    let source =
        format!("#include <{header}>\n#include <stdio.h>\nint main() {{ puts(\"{answer}\"); }}");
    let trial = || Trial::brief(problem).case("own-1");
    let hint = "hint: that header is C++, but a `.c` file is built as C; name the file `.cpp`";
    assert_told(trial(), "a.c", &source, hint);
    passes(trial().file("a.cpp", source), &[]);
}

#[test]
fn an_overflow_whose_line_was_found_needs_no_hint() {
    let source = "fn main() { print!(\"{}\", std::hint::black_box(i32::MAX) + 4) }";
    assert_told(Trial::three(), "a.rs", source, "attempt to add with overflow");
}

/// Only Windows fails in these ways, so here the programs say what it would.
#[rstest]
#[case::dev_stdin(
    "a.py",
    "raise FileNotFoundError(2, 'No such file or directory', '/dev/stdin')",
    "hint: `/dev/stdin` works on BOJ"
)]
#[case::small_stack(
    "a.py",
    "exit('exit code: 0xc00000fd')",
    "hint: this may be the stack (Windows' own"
)]
#[case::bad_access(
    "a.rs",
    "fn main() { eprint!(\"0xc0000005\"); std::process::exit(1) }",
    "hint: this may be an index out of range"
)]
#[ignore = "needs other languages"]
fn on_windows(#[case] file: &str, #[case] source: &str, #[case] part: &str) {
    assert_told(Trial::three(), file, source, part);
}

#[test]
#[ignore = "needs other languages"]
fn a_missing_package_is_not_called_the_functions_own_code() {
    let source = "import no_numpy\ndef solution(n, m, x, y, queries): pass";
    assert_told(Trial::brief(BALL), "a.py", source, "No module named");
}

/// The trap is shorter than every other case.
#[test]
fn failing_a_sample_is_not_shown_under_a_traps_name() {
    let trial = Trial::whole(MAZE).pair("my-trap", "1 0", "1");
    fails(
        trial.file("a.rs", "fn main() {}"),
        &[" on smallest-", "did not pass: it fails sample-1"],
    );
}

#[test]
fn only_a_whole_round_says_that_the_samples_passed() {
    let source = changed("table-rotate/exam/boj.rs", "(*row + down) % size", "*row + down");
    let whole = fails(Trial::whole(TABLE).file("a.rs", &source), &["\nthe samples passed\n"]);
    lacking(whole, &["varies", "named after"]);
    lacking(fails(Trial::whole(TABLE).case("random-*").file("a.rs", source), &[]), &["samples"]);
}

#[test]
fn a_language_that_we_do_not_build() {
    let parts =
        ["we build (.rs, .c, .cpp, .java, .py, .js)", "give the command", "table-rotate/README.md"];
    lacking(fails(Trial::three().file("mine.kt", "fun main() {}"), &parts), &["os error"]);
}

/// The program makes the meter's report go to a device that is always full.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs other languages"]
fn a_full_disk_is_not_blamed_on_the_files_kind() {
    let source = "import os\nos.symlink('/dev/full', '.judge-report')";
    lacking(fails(Trial::three().file("a.py", source), &["No space left"]), &["no source file"]);
}

#[rstest]
fn baekjoonhubs_spaces_are_found(#[values("", "\"")] quote: &str) {
    let trial = Trial::three();
    let name = "2932. 표 회전/표 회전.rs";
    trial.folder.write(&name.replace(' ', "\u{2005}"), text_of("table-rotate/exam/boj.rs"));
    let typed = format!("{quote}{}{quote}", trial.folder.0.join(name).display());
    passes(trial.solution(&typed), &["passed CASE=own-1"]);
}

#[test]
#[ignore = "needs other languages"]
fn a_korean_class_in_a_legacy_code_page() {
    let source = b"public class \xb9\xcc\xb1\xc3 { public static void main(String[] a) {} }";
    fails(Trial::three().file("a.java", source), &["compile error", "save the file as UTF-8"]);
}

#[rstest]
#[case::private("Solution.java", "public long solution", "private long solution")]
#[case::c("solution.c", "size_t queries_cols)", "size_t queries_cols, int k)")]
#[case::cpp("solution.cpp", "vector<vector<int>> queries)", "vector<vector<int>> queries, int k)")]
#[case::rust("solution.rs", "solution(n: i32,", "solution(_: bool, n: i32,")]
#[ignore = "needs other languages"]
fn another_signature_is_no_compile_error(#[case] file: &str, #[case] old: &str, #[case] new: &str) {
    let source = changed(&format!("ball-sim/exam/{file}"), old, new);
    let parts = ["It must be public, and have ball-sim's signature", "<our driver>:"];
    let report = fails(Trial::brief(BALL).file(file, source), &parts);
    lacking(report, &["compile error", "hint: "]);
}

#[rstest]
#[ignore = "needs other languages"]
fn a_macro_for_int_above_a_cpp_function(#[values("", "signed main() {}")] main: &str) {
    let place = "using namespace std;";
    let definition = "\n#define int long long\n";
    let source =
        changed("ball-sim/exam/solution.cpp", place, &format!("{place}{definition}{main}"));
    let hint = "hint: a `#define int` above `solution` changes its signature too; remove";
    assert_told(Trial::brief(BALL), "a.cpp", &source, hint);
    passes(Trial::brief(BALL).file("a.cpp", source.replace(definition, "")), &[]);
}

#[rstest]
#[case::formatted(|output: &str| output.trim().parse::<i32>().unwrap() == 3, "InvalidDigit")]
#[case::fixed(|_: &str| panic!("my\0words"), "(my\\0words)")]
fn a_checker_that_panics_names_the_case(#[case] is_right: fn(&str) -> bool, #[case] message: &str) {
    let mut trial = Trial::three();
    trial.problem = trial.problem.with_checker(move |_, output| is_right(output));
    let parts = ["wrong answer on own-1", "the checker panicked", message, "output:\n    three\n"];
    fails(trial.file("a.rs", "fn main() { println!(\"three\") }"), &parts);
}
