//! A failure's report shows the user's own line.

use crate::{changed, fails, lacking, passes, Trial, BALL, MAZE, TABLE};
use rstest::rstest;

/// In each file, line 3 calls a helper that fails on line 1.
#[rstest]
#[case::python(
    "t.py",
    "def last(queries): return queries[len(queries)]\ndef solution(n, m, x, y, queries):\n    return last(queries)"
)]
#[case::python_in_the_library(
    "t.py",
    "def last(queries): return __import__('ast').literal_eval('a')\ndef solution(n, m, x, y, queries):\n    return last(queries)"
)]
#[case::python_while_handling_another(
    "t.py",
    "def last(queries): return queries[len(queries)]\ndef again(queries):\n    return last(queries)\ndef solution(n, m, x, y, queries):\n    try: 1 / 0\n    except: again(queries)"
)]
#[case::javascript(
    "t.js",
    "function last(queries) { return queries[queries.length][0]; }\nfunction solution(n, m, x, y, queries) {\nreturn last(queries);\n}"
)]
#[case::java(
    "t.java",
    "class Solution { long last(int[][] queries) { return new java.util.Stack<Long>().pop(); }\npublic long solution(int n, int m, int x, int y, int[][] queries) {\nreturn last(queries);\n} }"
)]
#[case::c(
    "t.c",
    "long long last(int** queries) { int* volatile none = 0; return *none; }\nlong long solution(int n, int m, int x, int y, int** queries, unsigned long rows, unsigned long columns) {\nreturn last(queries);\n}"
)]
#[case::cpp_exception(
    "t.cpp",
    "template <class List> int last(List& queries) { return queries.at(queries.size())[0]; }\ntemplate <class List> int solution(int n, int m, int x, int y, List queries) {\nreturn last(queries);\n}"
)]
#[case::rust(
    "t.rs",
    "fn last(queries: &[[i32; 2]]) -> i64 { queries[queries.len()][0].into() }\nfn solution(n: i32, m: i32, x: i32, y: i32, queries: &[[i32; 2]]) -> i64 {\nlast(queries)\n}"
)]
#[ignore = "needs other languages"]
fn a_crash_in_a_helper(#[case] file: &str, #[case] source: &str) {
    let lines: Vec<&str> = source.lines().map(str::trim).collect();
    let calls = format!("\n    {}\ncalled from {file}:3\n    {}\n", lines[0], lines[2]);
    let parts = ["runtime error on ", &format!(" at {file}:1"), &calls];
    let report = fails(Trial::brief(BALL).file(file, source), &parts);
    let report = lacking(report, &["judge_driver", "JudgeDriver", "<our driver>", "more lines"]);
    assert_eq!(report.matches("called from").count(), 1 + source.matches("try:").count());
}

/// In each file, line 2 calls itself for ever.
#[rstest]
#[case::python("a.py", "def f(n):\n    return f(n + 1)\nf(0)")]
#[case::javascript("a.js", "function f(n) {\nreturn f(n + 1) + 1;\n}\nf(0);")]
#[case::cpp(
    "a.cpp",
    "volatile int sum;\nvoid f(int n) { f(n + 1); sum = n; }\nint main() { f(0); }"
)]
#[cfg_attr(
    target_os = "linux",
    case::rust(
        "a.rs",
        "fn main() { f(0); }\nfn f(n: u64) -> u64 { std::hint::black_box(f(n + 1)) + 1 }"
    )
)]
#[ignore = "needs other languages"]
fn a_deep_recursion(#[case] file: &str, #[case] source: &str) {
    let code = format!("\n    {}\n", source.lines().nth(1).unwrap().trim());
    let report = fails(Trial::three().file(file, source), &[&format!(" at {file}:2"), &code]);
    assert!(lacking(report, &["index out of range"]).lines().count() < 24);
}

#[test]
#[ignore = "needs other languages"]
fn a_commands_deepest_python_frame_is_kept() {
    let trial = Trial::three();
    let source = "def f(): return [0][1] + 1\ndef g(): f()\ndef h(): g()\nh()";
    let command = format!("python3 '{}'", trial.folder.write("a.py", source).display());
    fails(trial.solution(&command), &["line 1, in f\n", "return [0][1] + 1"]);
}

#[rstest]
#[case::c_array(
    "a.c",
    "int r[100];\nint main(int n, char **a) {\n  for (int i = 0; i < n << 24; i++) r[i] = i;\n}",
    ["runtime error on own-1", "at a.c:3: index 100 out of bounds"]
)]
#[case::c_overflow(
    "a.c",
    "#include <stdio.h>\nint main(int n, char **a) {\n  int big = 65536 * n;\n  printf(\"%d\", big * big);\n}",
    ["wrong answer on own-1", "at a.c:4: signed integer overflow"]
)]
#[case::cpp_vector(
    "a.cpp",
    "#include <vector>\nint main() {\n  std::vector<int> v(2);\n  v[2] = 1;\n}",
    ["wrong answer on own-1", "at a.cpp:4: heap-buffer-overflow\n    v[2] = 1;\n"]
)]
#[case::c_allocation(
    "a.c",
    "#include <stdlib.h>\nint main() {\n  char* volatile p = malloc(900000000000);\n  *p = 0;\n}",
    [" on own-1", "trying to allocate 900000000000 bytes"]
)]
#[case::cpp_missing_return(
    "a.cpp",
    "volatile int cells[8];\nint fill() { for (int i = 0; i < 8; i++) cells[i & 7] = i; }\nint main() { fill(); return 1; }",
    ["found an error at a.cpp:2: execution reached the end", "warns, at a.cpp:2: "]
)]
#[cfg_attr(target_os = "linux", case::array_over_the_memory_under_gcc(
    "a.c",
    "volatile int table[10000][10000];\nint main() { for (int i = 0; i < 100000000; i += 999) table[i / 10000][i % 10000] = 1; }",
    ["memory limit", "at a.c:1: size of "]
))]
#[case::thrown_string("a.js", "\nthrow 'oops';", ["stderr:\n    oops\n", "at a.js:2\n    throw"])]
#[ignore = "needs other languages"]
fn a_tool_names_the_line(#[case] file: &str, #[case] source: &str, #[case] parts: [&str; 2]) {
    lacking(fails(Trial::three().file(file, source), &parts), &["stack"]);
}

/// The array is larger than Windows' default stack, so the checked build needs its own size too.
#[rstest]
#[case::product("big * big", "multiply")]
#[case::inside_the_library("[big << 14; 2].iter().sum::<i32>()", "add")]
fn an_overflow_in_rust_names_its_line(#[case] code: &str, #[case] operation: &str) {
    let source = format!(
        "fn main() {{ let big = std::hint::black_box(&mut [65536; 1 << 19])[0];\nprint!(\"{{}}\", {code}); }}"
    );
    let line = format!("at a.rs:2: attempt to {operation} with overflow");
    fails(Trial::three().file("a.rs", source), &["wrong answer on own-1", &line]);
}

#[test]
#[ignore = "needs other languages"]
fn a_leak_in_cpp_is_no_fault() {
    let source = "#include <cstdio>\nint main() { new int[9]; puts(\"4\"); }";
    lacking(fails(Trial::three().file("a.cpp", source), &["wrong answer"]), &["error checks"]);
}

/// The program is right on the small cases. On a large one it overruns its array, and then `waste`
/// stands in for whatever the overrun does to the C library.
#[rstest]
#[case::time("for (;;) usleep(1000);", "time limit with ")]
#[case::memory("for (;;) memset(kept = malloc(1 << 20), 1, 1 << 20);", "memory limit with ")]
#[cfg(unix)]
#[ignore = "needs other languages"]
fn an_overrun_in_c_behind_a_limit(#[case] waste: &str, #[case] verdict: &str) {
    let source = format!(
        "struct {{ int done[50][4], room[950][4]; }} all; void* volatile kept;
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        #include <unistd.h>
        int main() {{ int n, k, x, to_row, to_column; scanf(\"%d %d\", &n, &k);
            for (int i = 0; i < k; i++) {{
                scanf(\"%d %d %d\", &x, &to_row, &to_column);
                int row = (x - 1) / n, column = (x - 1) % n;
                for (int j = 0; j < i; j++) {{
                    if (row == all.done[j][0]) column = (column + all.done[j][1]) % n;
                    if (column == all.done[j][2]) row = (row + all.done[j][3]) % n;
                }}
                int right = (to_column - 1 - column + n) % n, down = (to_row - 1 - row + n) % n;
                all.done[i][0] = row, all.done[i][1] = right, all.done[i][2] = to_column - 1, all.done[i][3] = down;
                if (i == 50) {waste}
                printf(\"%d\\n\", right + down);
            }} }}"
    );
    let trial = Trial::whole(TABLE).time_limit(2.0);
    let parts = [verdict, "small cases passed\n", "at a.c:15: index 50 out of bounds"];
    lacking(fails(trial.file("a.c", source), &parts), &["busy", "may be right", "hint"]);
}

#[test]
#[ignore = "needs other languages"]
fn cpp_warnings_are_few_and_only_on_a_failure() {
    let slips = "int a[target + 1], b[target + 1], c[target + 1]; if (axis.low = axis.low) {} long long first";
    let source = changed("ball-sim/exam/solution.cpp", "long long first", slips);
    let trial = Trial::brief(BALL);
    lacking(passes(trial.file("a.cpp", &source), &[]), &["warn"]);
    let report = fails(trial.file("a.cpp", source.replace("+ 1;", ";")), &["[-Wparentheses]"]);
    assert_eq!(report.matches("the compiler warns, at a.cpp:11: ").count(), 3, "{report}");
    lacking(report, &["variable length"]);
}

/// The driver's call gets a warning, since the function is deprecated.
#[test]
#[ignore = "needs other languages"]
fn no_cpp_warning_is_the_drivers() {
    let source = changed("ball-sim/exam/solution.cpp", "+ 1;", ";")
        .replace("long long solution", "[[deprecated]] long long solution");
    lacking(fails(Trial::brief(BALL).file("a.cpp", source), &["wrong answer"]), &["warn"]);
}

/// The two arrays cannot both lie near the code. Only GCC can warn of their size.
#[rstest]
#[cfg(target_os = "linux")]
#[ignore = "needs other languages"]
fn a_global_array_too_large_to_link_in_c_or_cpp(#[values("a.c", "a.cpp")] file: &str) {
    let source = "int room[100000][100000], seen[100000][100000];
        int main(int n, char** words) { return room[n][n]++ + seen[n][n]++; }";
    let report = fails(Trial::brief(MAZE).file(file, source), &["global array is too large"]);
    let is_gcc = std::env::var_os("CC").is_none();
    assert_eq!(report.contains(&format!("at {file}:1: size of ")), is_gcc, "{report}");
    assert!(lacking(report, &["relocation"]).lines().count() < 8);
}
