//! Source files in each language: right, wrong, broken, and written as people write them.

use crate::{changed, fails, lacking, passes, Trial, BALL, TABLE};
use common::judge::Settings;
use common::support::files::{self, text_of};
use rstest::rstest;

const FUNCTION: &str = "(2 cases); unset CASE to try the rest\nform: Programmers' function";

/// `noise` prints where it is put, and needs its word `main` unchanged.
/// `leftover` tries the function on a sample.
fn assert_judged(file: &str, [place, noise]: [&str; 2], leftover: &str) {
    let (trial, path) = (Trial::brief(BALL), format!("ball-sim/exam/{file}"));
    let name = format!("내 풀이/공 it's (1).{}", file.split('.').nth(1).unwrap());

    let untidy = changed(&path, place, &format!("{noise}{place}")) + leftover;
    let untidy = format!("\u{feff}{untidy}").replace('\n', "\r\n");
    passes(trial.file(&name, untidy), &[FUNCTION]);

    let wrong = changed(&path, "last - first + 1", "last - first");
    fails(
        trial.file(&name, wrong),
        &["wrong answer on own-2", "\nexpected 2147488281, but solution returned 2147395600\n"],
    );

    let broken = changed(&path, "last - first + 1", "last - * / first");
    let line = broken.lines().position(|line| line.contains("- * /")).unwrap() + 1;
    let report =
        fails(trial.file(&name, broken), &[": compile error\n", "공 it's (1).", &line.to_string()]);
    lacking(report, &["input:"]);
    assert_eq!(files::list(&trial.folder.0.join("내 풀이")).unwrap(), [trial.folder.0.join(name)]);
}

#[test]
fn rust() {
    let leftover = "fn main() { println!(\"{}\", solution(1, 3, 0, 0, &[[0, 1]])); }";
    assert_judged("solution.rs", ["let first", "print!(\"7\");"], leftover);
}

#[rstest]
#[case::c("solution.c", ["long long first", "int printf(const char*, ...); printf(sizeof \"main\" == 5 ? \"7\" : 0);"], "int main() { return 1; } // End")]
#[case::cpp("solution.cpp", ["long long first", "static_assert(sizeof \"main\" == 5); __builtin_printf(\"7\");"], "#include <bits/stdc++.h>\nint main () { cout << solution(1, 3, 0, 0, {{0, 1}}); }")]
#[case::java("Solution.java", ["long first", "System.out.print(7 / (8 / \"main\".length() - 1));"], "class Main { public static void main(String[] a) { System.out.println(7); } }")]
#[case::python("solution.py", ["first = 0", "print('디버그', end=''); assert len('main') == 4; "], "print(solution(1, 3, 0, 0, [[0, 1]]))\nstr = 7\nif __name__ == '__main__':\n    int(input()) / 0")]
#[case::javascript("solution.js", ["const first", "process.stdout.write('7'); require('assert')('main'.length === 4);"], "const lines = 7\nconsole.log(solution(1, 3, 0, 0, [[0, 1]]))")]
#[ignore = "needs other languages"]
fn others(#[case] file: &str, #[case] noise: [&str; 2], #[case] leftover: &str) {
    assert_judged(file, noise, leftover);
}

#[test]
fn a_rust_function_may_take_its_queries_by_value() {
    let new = "Vec<[i32; 2]>) -> i64 { let queries = &queries; count";
    let source = changed("ball-sim/exam/solution.rs", "&[[i32; 2]]) -> i64 {\n    count", new);
    passes(Trial::brief(BALL).file("a.rs", source), &[FUNCTION]);
}

/// Each port gets `above` at its top, `inside` before `place`, and `below` at its end.
#[rstest]
#[case::python_detaches_its_output("solution.py", "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')\n", ["first = 0", "print('공'); "], "")]
#[case::python_closes_its_output("solution.py", "import sys\n", ["first = 0", "sys.stdout.close(); "], "")]
#[case::java_closes_a_writer("Solution.java", "", ["long first", "new java.io.PrintWriter(System.out).close();"], "")]
#[case::javascript_silences_its_output("solution.js", "process.stdout.write = () => true;", ["const first", ""], "")]
#[case::c_closes_its_output("solution.c", "#include <stdio.h>\n", ["long long first", "freopen(\"log.txt\", \"w\", stdout);"], "")]
#[case::c_defines_abs("solution.c", "long long abs(long long a) { return a < 0 ? -a : a; }\nint remove, div;\n", ["long long first", ""], "")]
#[case::cpp_main_has_no_type("solution.cpp", "", ["long long first", ""], "main() { return 1; }")]
#[case::cpp_main_has_a_macro_for_int("solution.cpp", "", ["long long first", ""], "#define int long long\nsigned main() { return 1; }")]
#[ignore = "needs other languages"]
fn only_the_return_value_counts(
    #[case] file: &str,
    #[case] above: &str,
    #[case] edit: [&str; 2],
    #[case] below: &str,
) {
    let [place, inside] = edit;
    let port = changed(&format!("ball-sim/exam/{file}"), place, &format!("{inside}{place}"));
    let source = format!("{above}{port}{below}");
    passes(Trial::whole(BALL).case("*m*-1?").file(file, &source), &["Programmers' function"]);
    let wrong = source.replace("last - first + 1", "last - first");
    fails(Trial::brief(BALL).file(file, wrong), &["but solution returned"]);
}

#[test]
fn printing_the_answer_is_not_returning_it() {
    let source = "fn solution(_: i32, _: i32, _: i32, _: i32, _: &[[i32; 2]]) -> i64 { println!(\"solution returned 4\"); std::process::exit(0) }";
    fails(Trial::brief(BALL).file("a.rs", source), &["ended before `solution` returned"]);
}

#[test]
fn a_whole_program_needs_no_driver() {
    let source =
        changed("common/programs/plain-ball-sim.rs", "solution(n: i32,", "solution(_: (), n: i32,");
    let source = source.replace("solution(numbers[0],", "solution((), numbers[0],");
    passes(Trial::brief(BALL).file("a.rs", source), &["\nform: a whole program"]);
}

#[rstest]
#[case::utf16(|text: &str| format!("\u{feff}// 풀이\n{text}").encode_utf16().flat_map(u16::to_le_bytes).collect())]
#[case::legacy_code_page(|text: &str| [b"// \xc7\xae\xc0\xcc\n", text.as_bytes()].concat())]
fn any_encoding(#[case] encode: fn(&str) -> Vec<u8>) {
    let bytes = encode(&text_of("table-rotate/exam/boj.rs"));
    passes(Trial::brief(TABLE).file("A.RS", bytes), &["(2 cases)"]);
}

#[rstest]
#[case::python_exit(
    "solution.py",
    "import json, sys\nprint(solution(*map(json.loads, open(0))))\nsys.exit()\n"
)]
#[case::javascript("solution.js", "const rows = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\\n');\nconsole.log(String(solution(...rows.map(JSON.parse))));")]
#[case::cpp(
    "solution.cpp",
    "#include <cstdio>\nint main() { int n, m, x, y, command, dx; vector<vector<int>> all;
    scanf(\"%d %d %d %d [\", &n, &m, &x, &y);
    while (scanf(\" [%d,%d],\", &command, &dx) == 2) all.push_back({command, dx});
    printf(\"%lld\", solution(n, m, x, y, all)); }"
)]
#[ignore = "needs other languages"]
fn a_driver_of_its_own(#[case] file: &str, #[case] driver: &str) {
    let source = text_of(format!("ball-sim/exam/{file}")) + driver;
    passes(Trial::brief(BALL).file(file, source), &["(2 cases)"]);
}

#[rstest]
#[case::python("a.py", "def solution(n, m, x, y, queries): return 7\nprint(4)\nexit()")]
#[case::javascript("a.js", "function solution(n, m, x, y, queries) { return 7; }\nconsole.log(4);")]
#[ignore = "needs other languages"]
fn a_script_with_a_function_is_judged_by_it(#[case] file: &str, #[case] source: &str) {
    fails(Trial::brief(BALL).case("own-1").file(file, source), &["returned 7"]);
    let other_name = source.replace("solution", "my_solution");
    passes(Trial::brief(BALL).case("own-1").file(file, other_name), &["whole program"]);
}

/// The default run judges the Rust files in `exam`.
#[rstest]
#[case::ball_c("ball-sim/exam/solution.c", "Programmers allows 10 s\n")]
#[case::ball_cpp("ball-sim/exam/solution.cpp", "form: Programmers' function")]
#[case::ball_java("ball-sim/exam/Solution.java", "form: Programmers' function")]
#[case::ball_python("ball-sim/exam/solution.py", "form: Programmers' function")]
#[case::ball_javascript("ball-sim/exam/solution.js", "form: Programmers' function")]
#[case::maze_cpp("maze-rooms/exam/codeground.cpp", "Codeground allows 1 s\n")]
#[case::maze_java("maze-rooms/exam/Solution.java", "Codeground allows 2 s\n")]
#[ignore = "needs other languages"]
fn each_port_passes_every_case(#[case] path: &'static str, #[case] part: &str) {
    assert!(files::text_of(path).is_ascii(), "a legacy code page could garble it");
    let mut trial = Trial::new(path.split('/').next().unwrap());
    trial.settings.testdata = Settings::default().testdata;
    let report = passes(trial.solution(path), &["passed all", part]);
    lacking(report, &["note:"]);
}
