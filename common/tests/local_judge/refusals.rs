//! What one online judge would refuse gets no silent pass, and the others stay as lenient as they are.

use crate::{ball_that_first, changed, fails, lacking, passes, Trial, BALL, TABLE};
use rstest::rstest;

/// Each is built by GCC 10 and refused by Clang. `habits.rs` has such code in BOJ's form.
#[rstest]
#[case::cpp_narrowed("solution.cpp", "vector<int> ends = {axis.low, axis.high};", "narrow")]
#[case::c_without_a_header("solution.c", "if (strlen(\"a\") != 1) return 0;", "strlen")]
#[case::c_without_a_type("solution.c", "static unused;", "int")]
#[case::c_pointer_in_an_integer("solution.c", "long long place = &axis;", "pointer")]
#[ignore = "needs other languages"]
fn programmers_has_clang(#[case] file: &str, #[case] code: &str, #[case] word: &str) {
    let place = "long long first";
    let source = changed(&format!("ball-sim/exam/{file}"), place, &format!("{code}\n{place}"));
    let report = fails(Trial::brief(BALL).file(file, source), &["compile error", code, word]);
    assert_eq!(report.contains("hint: "), report.contains("[-Werror="), "{report}");
}

/// The ball's C++ function, which runs this `code` on a line of its own, line 17.
fn cpp_ball_that_first(code: &str) -> String {
    let source = changed("ball-sim/exam/solution.cpp", "// Commands 0", &format!("{code}\n//"));
    source.replace("#include <algorithm>\n#include <vector>", "#include <bits/stdc++.h>\n")
}

#[rstest]
#[case::zero("int a[n] = {0};")]
#[case::braces("int a[n]{};")]
#[case::second_size("long long h[2][n + 1] = {{0}};")]
#[case::brackets_in_the_size("int a[queries[0][1]] /* all */ = {};")]
#[case::beside_others("int a[n], b[3] = {0},\t/* 행 */ c[m + 1000] = {0};")]
#[case::constant_only_in_name("const int k = n; char a[k + 1] = \"a\";")]
#[ignore = "needs other languages"]
fn programmers_refuses_first_values_for_a_cpp_array_of_variable_size(#[case] code: &str) {
    let report = Trial::brief(BALL).file("내 것.cpp", cpp_ball_that_first(code));
    let line = code.split('\t').next().unwrap();
    let advice = ["`int a[n]; memset(a, 0, sizeof a);`", "`vector<int> a(n);`"];
    let report = fails(report, &["compile error", "내 것.cpp:17:", line, advice[0], advice[1]]);
    assert_eq!(report.matches("hint: ").count(), 1, "{report}");
}

#[rstest]
#[case::advice("int a[n]; memset(a, 0, sizeof a); vector<int> b(n), lists[n];")]
#[case::beside_a_fixed_size("int a[n], b[3] = {0};")]
#[case::constant("const int k = 5; int a[k] = {0};")]
#[case::assigned("int a[n]; a[n - 1] = 0; { int a[2] = {0}; }")]
#[case::pointers("int (*rows)[n] = nullptr; delete[] new int[n]{};")]
#[ignore = "needs other languages"]
fn programmers_takes_other_cpp_arrays(#[case] code: &str) {
    passes(Trial::brief(BALL).file("a.cpp", cpp_ball_that_first(code)), &["Programmers' function"]);
}

/// The ball's C function, which runs this `code` on lines of its own.
fn c_ball_that_first(code: &str) -> String {
    let source = changed("ball-sim/exam/solution.c", "// Commands 0", &format!("\n{code}\n//"));
    source.replace("<stddef.h>", "<string.h>")
}

/// Clang takes this size, so the test names GCC.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs other languages"]
fn a_const_size_in_c_is_not_blamed_on_clang() {
    let source = c_ball_that_first("const int K = 4; int seen[K] = {0};");
    let report = crate::environment::printed(BALL, "a.c", &source, &[("CC", "gcc")]);
    let parts = ["compile error", "For GCC a `const` size counts as a variable", "`#define K 4`"];
    lacking(crate::holding(report, &parts), &["Programmers has Clang", "vector"]);
}

#[test]
#[ignore = "needs other languages"]
fn the_advice_works_for_a_c_array_with_first_values() {
    let judge = |code: &str| Trial::brief(BALL).file("a.c", c_ball_that_first(code));
    let advice = "int a[n]; memset(a, 0, sizeof a);";
    fails(judge("int a[n] = {0};"), &["compile error", advice]);
    passes(judge(&format!("#define K 4\nint seen[K] = {{0}}; {advice}")), &[]);
}

#[rstest]
#[case::boj(TABLE, "3")]
#[case::codeground(crate::MAZE, "Case #1\\n47\\nCase #2\\n41\\nCase #3\\n203")]
#[cfg(target_os = "linux")]
#[ignore = "needs other languages"]
fn the_sites_with_gcc_take_first_values_for_any_array(#[case] problem: &str, #[case] answer: &str) {
    let source = format!(
        "int main(int n, char**) {{ int a[n] = {{0}}, b[n]{{}}; long long h[2][n + 1] = {{{{0}}}};
        __builtin_puts(\"{answer}\"); }}"
    );
    let report = crate::environment::printed(problem, "a.cpp", &source, &[("CXX", "g++")]);
    crate::holding(report, &["passed CASE"]);
}

/// Clang takes the port's own `{m, 0, m - 1, 0}`, and a pointer to another type of data.
#[test]
#[ignore = "needs other languages"]
fn c_that_clang_only_warns_of_passes() {
    let place = "long long first";
    let code = format!("int *size = &axis.size; {place}");
    let source = changed("ball-sim/exam/solution.c", place, &code);
    passes(Trial::brief(BALL).file("a.c", source), &["form: Programmers' function"]);
}

/// The first case has five queries, and the second has two.
#[rstest]
#[case::much("print!(\"{}\", \"7\".repeat(1 << 20))", "note: it printed 5120 KB on one case")]
#[case::a_flood("print!(\"{}\", \"7\".repeat(4 << 20))", "note: it printed over 16 MB on one case")]
fn a_function_that_prints_gets_a_note(#[case] print: &str, #[case] note: &str) {
    let source = ball_that_first(&format!("for _ in queries {{ {print}; }}"));
    passes(Trial::brief(BALL).file("a.rs", source), &[note]);
}

#[test]
fn a_little_printing_is_no_fault_and_a_slow_function_is_told_of_much() {
    let trial = Trial::brief(BALL).time_limit(1.0);
    lacking(passes(trial.file("a.rs", ball_that_first("print!(\"7\");")), &[]), &["it printed"]);
    let endless = ball_that_first("while n > 0 { println!(\"7\") }");
    fails(trial.file("a.rs", endless), &["time limit", "hint: it printed "]);
}

/// A Python of its own, in which a package called `installed` is installed.
#[test]
#[cfg(unix)]
#[ignore = "needs other languages"]
fn only_bojs_python_has_no_packages() {
    use crate::environment::printed;
    use crate::holding;
    use std::{env, process::Command};

    let folder = common::Scratch::default();
    let install = "import os, sys, venv; venv.create(sys.argv[1], symlinks=True)
version = 'python%d.%d' % sys.version_info[:2]
open(os.path.join(sys.argv[1], 'lib', version, 'site-packages', 'installed.py'), 'w')";
    let made = Command::new("python3").args(["-c", install]).arg(&folder.0).status();
    assert!(made.unwrap().success());
    let path = format!("{}/bin:{}", folder.0.display(), env::var("PATH").unwrap());
    let variables = [("PATH", &*path)];

    let parts = ["No module named 'installed'", "BOJ has only the standard library"];
    holding(printed(TABLE, "a.py", "import installed\nprint(3)", &variables), &parts);
    let standard = "import heapq, math\nprint(3)\nexit()";
    holding(printed(TABLE, "a.py", standard, &variables), &["passed CASE"]);

    let function =
        changed("ball-sim/exam/solution.py", "from typing", "import installed\nfrom typing");
    holding(printed(BALL, "a.py", &function, &variables), &["passed CASE"]);
    let missing = function.replace("installed", "missing");
    let report = printed(BALL, "a.py", &missing, &variables);
    lacking(holding(report, &["No module named 'missing'"]), &["standard library"]);
}

#[test]
fn only_a_rust_function_is_spared_the_lints() {
    let function = changed("ball-sim/exam/solution.rs", "pub fn solution", "fn solution");
    let main = "fn main() { println!(\"{}\", solution(1, 3, 0, 0, &[[0, 1]])); }";
    let source = format!("#![deny(warnings)]\n{function}{main}");
    passes(Trial::brief(BALL).file("a.rs", source), &["form: Programmers' function"]);

    let too_large = "fn main() { let three: u8 = 259; println!(\"{three}\"); }";
    fails(Trial::three().file("a.rs", too_large), &["compile error", "literal out of range"]);
}
