//! Habits that the online judges allow.

use crate::{changed, fails, passes, Trial, MAZE};
use rstest::rstest;

const C_MACROS: &str = "#include <stdio.h>
int main() {
#if defined(ONLINE_JUDGE) && defined(BOJ)
    puts(\"3\");
#endif
}";

/// Each passes with no note, under the limits that BOJ has for its language.
#[rstest]
#[case::c_macros("a.c", C_MACROS, ["1 s", "128 MB"])]
#[case::cpp_macros("a.cc", C_MACROS, ["1 s", "128 MB"])]
#[case::c_without_headers("a.c", r#"main() { int a[2]; memset(a, 0, sizeof a); int *p = (long)a; printf("%d\n", *p + 3); }"#, ["1 s", "128 MB"])]
#[case::c_bare_return("a.c", "#include <stdio.h>\nint say() { puts(\"3\"); return; }\nint main() { say(); }", ["1 s", "128 MB"])]
#[case::cpp_helpers_of_gcc("a.cpp", "#include <bits/stdc++.h>\n#include <numeric>\nusing namespace std; int main() { cout << __gcd(12, 18) + std::__lg(1LL << 40) - __lg(5) - 41; }", ["1 s", "128 MB"])]
#[case::python("a.py", "import os\nprint(3 if 'ONLINE_JUDGE' in os.environ else 0)", ["5 s", "288 MB"])]
#[case::javascript("a.js", "console.log(process.env.ONLINE_JUDGE ? 3 : 0)", ["5 s", "256 MB"])]
#[ignore = "needs other languages"]
fn as_on_boj(#[case] file: &str, #[case] source: &str, #[case] limits: [&str; 2]) {
    let [time, memory] = limits.map(|limit| format!("BOJ 2932 allows {limit}"));
    assert!(!passes(Trial::three().file(file, source), &[&time, &memory]).contains("note:"));
}

/// From JDK 19 on, the two encodings decide how Korean is printed, or else the locale does.
#[test]
#[ignore = "needs other languages"]
fn java_gets_its_properties() {
    let source = r#"class Main { public static void main(String[] a) {
        for (String name : "ONLINE_JUDGE BOJ stdout.encoding stderr.encoding".split(" "))
            System.getProperty(name).length();
        System.out.println(3); } }"#;
    passes(Trial::three().file("a.java", source), &["allows 3 s", "allows 272 MB"]);
}

#[rstest]
#[case::sized_at_run_time("int main(int n, char**) { int a[n] = {0}; printf(\"%d\", *a + 3); }")]
#[case::narrowed_integer(
    "int main(int n, char**) { long long wide = n + 2; int a[] = {wide}; printf(\"%d\", *a); }"
)]
#[ignore = "needs other languages"]
fn cpp_that_only_gcc_builds_passes_or_gets_a_hint(#[case] code: &str) {
    match Trial::three().file("a.cpp", format!("#include <cstdio>\n{code}")) {
        Ok(report) => assert!(report.contains("passed CASE"), "{report}"),
        Err(report) => {
            assert!(std::env::var_os("CXX").is_some() || !cfg!(target_os = "linux"), "{report}");
            assert!(report.contains("compile error") && report.contains("CXX=g++"), "{report}");
        }
    }
}

#[test]
#[ignore = "needs other languages"]
fn cpp_sees_boj_only_on_boj() {
    let guarded = "#ifdef BOJ\n#error\n#endif\nint main";
    let source = changed("maze-rooms/exam/codeground.cpp", "int main", guarded);
    passes(Trial::brief(MAZE).file("a.cpp", source), &["form: Codeground's"]);
}

#[rstest]
#[case::global_called_data("int data = 3; int main() { cout << data; }", "gnu++14")]
#[case::cpp20("int main() { for (int i : views::iota(3, 4)) cout << span<int>(&i, 1)[0] * (numbers::pi > 3); }", "gnu++2a")]
#[case::cpp23("int main() { cout << 2 + string(\"abc\").contains('b'); }", "gnu++2b")]
#[ignore = "needs other languages"]
fn cpp_standards(#[case] code: &str, #[case] standard: &str) {
    let source = format!("#include <bits/stdc++.h>\nusing namespace std;\n{code}");
    passes(Trial::three().file("a.cpp", source), &[&format!("note: it needed -std={standard}")]);
}

#[rstest]
#[case::relative("'dev/stdin'")]
#[case::dotted("`./dev/stdin`")]
#[case::joined("require('path').join(__dirname, 'dev', 'stdin')")]
#[case::usual_template("process.platform === 'linux' ? '/dev/stdin' : './input.txt'")]
#[case::os_module("require('os').platform() === 'linux' ? 0 : './input.txt'")]
#[ignore = "needs other languages"]
fn node_finds_its_input(#[case] path: &str) {
    let as_on_macos = "Object.defineProperty(require('process'), 'platform', { value: 'darwin' });";
    let read = format!("const text = require('fs').readFileSync({path}, 'utf8');");
    passes(
        Trial::three().file("a.js", format!("{as_on_macos}\n{read}\nconsole.log(text[0] - 1);")),
        &[],
    );
}

#[rstest]
#[case::standard_input("process.stdin")]
#[case::stream("require('fs').createReadStream('./dev/stdin')")]
#[ignore = "needs other languages"]
fn node_reads_lines(#[case] input: &str) {
    let source = format!(
        "require('readline').createInterface({{ input: {input} }}).once('line', (line) => {{
            process.stdout.write(String(line[0] - 1));
            process.exitCode = 0;
            process.exit();
        }});"
    );
    passes(Trial::three().file("a.js", source), &[]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs other languages"]
fn node_gets_bojs_stack() {
    let depth = "function depth(n) { return n === 0 ? 0 : depth(n - 1) + 1; }";
    passes(Trial::three().file("a.js", format!("{depth} console.log(depth(300000) / 1e5);")), &[]);
    let endless = format!("{depth} depth(-1);");
    fails(Trial::three().file("a.js", endless), &["RangeError", "the stack (64 MB on BOJ 2932)"]);
}
