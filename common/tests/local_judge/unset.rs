//! In C and C++, a local variable or array that is never set does not pass by luck.

use crate::{changed, fails, holding, lacking, passes, Trial, BALL, MAZE, TABLE};
use rstest::rstest;

const NEVER_SET: &str = "hint: the program reads a local variable or array that it never set";
const SECOND_BUILD: &str = "the usual build passed, so you may not see this failure";
const PRODUCT: &str = "count_starts(axes[0], y) * count_starts(axes[1], x)";

/// A program for the table's first sample, whose answer is 3. In it, `one` is 1.
fn program(code: &str) -> String {
    let headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>";
    format!("{headers}\nint main(int one, char** words) {{\n{code}\n}}")
}

#[rstest]
#[ignore = "needs other languages"]
fn a_sum_in_a_c_or_cpp_function(#[values("solution.c", "solution.cpp")] file: &str) {
    let ending = format!("long long answer; answer += {PRODUCT}; return answer;");
    let source = changed(&format!("ball-sim/exam/{file}"), &format!("return {PRODUCT};"), &ending);
    fails(Trial::whole(BALL).file(file, &source), &["wrong answer", &ending, NEVER_SET]);
    let followed = source.replace("long long answer;", "long long answer = 0;");
    passes(Trial::brief(BALL).file(file, followed), &[]);
}

#[test]
#[ignore = "needs other languages"]
fn a_row_in_cpp_for_codeground() {
    let source = changed("maze-rooms/exam/codeground.cpp", "row = 0,", "row,");
    fails(Trial::brief(MAZE).file("a.cpp", source), &["form: Codeground's", "uninitialized"]);
}

/// The middle of a large array has never been used, so the plain build finds a 0 there.
#[rstest]
#[case::count("printf(\"%d\", cells[middle] + 3);", "wrong answer")]
#[case::index("printf(\"%d\", 2 + (words[cells[middle]][0] != 0));", "runtime error")]
#[case::bound("while (cells[middle]) {} puts(\"3\");", "time limit")]
#[ignore = "needs other languages"]
fn an_array_in_c_or_cpp(
    #[values("a.c", "a.cpp")] file: &str,
    #[case] code: &str,
    #[case] verdict: &str,
) {
    let source = program(&format!("volatile int cells[100000]; int middle = one * 50000; {code}"));
    let report = fails(Trial::three().file(file, &source), &[verdict, NEVER_SET]);
    assert_eq!(report.matches("hint: ").count(), 1, "{report}");
    passes(Trial::three().file(file, source.replace("[100000]", "[100000] = {0}")), &[]);
}

/// The pattern is not 0, so the filled build would pass this.
#[test]
#[ignore = "needs other languages"]
fn a_lucky_pattern_in_c() {
    let source = program("volatile int cells[100000]; puts(cells[one * 50000] ? \"3\" : \"4\");");
    fails(Trial::three().file("a.c", source), &["found \"4\"", NEVER_SET]);
}

/// The two builds differ here, as they may after any overrun, and the checked build finds one.
#[test]
#[ignore = "needs other languages"]
fn a_fault_in_c_that_zeros_do_not_cure_is_not_called_unset() {
    let code = "volatile int cells[100000], last[1];
        #ifndef __OPTIMIZE__\nlast[one] = 1;\n#endif
        printf(\"%d\", cells[one * 50000] + 3);";
    let report = fails(Trial::three().file("a.c", program(code)), &["index 1 out of bounds"]);
    lacking(report, &["never set"]);
}

#[rstest]
#[case::wrong_answer("int unused[9]; puts(\"4\");")]
#[case::crash("abort();")]
#[case::endless_loop("for (volatile int i = 0; one; i = 0) {}")]
#[case::overrun("int cells[2] = {1, 2}; printf(\"%d\", cells[one + 1] % 2);")]
#[ignore = "needs other languages"]
fn another_slip_in_c_is_not_called_unset(#[case] code: &str) {
    lacking(fails(Trial::three().file("a.c", program(code)), &[]), &["hint: the program reads"]);
}

/// A plain build writes a few bytes on each call, where a filled one writes 8 MB.
#[rstest]
#[ignore = "needs other languages"]
fn filling_a_large_array_fails_no_right_c_or_cpp(#[values("a.c", "a.cpp")] file: &str) {
    let source = program(
        "int sum = 0;
        for (int i = 0; i < 300000; i++) {
            char text[8 << 20];
            sprintf(text, \"%d\", one);
            sum += atoi(text);
        }
        printf(\"%d\", sum / 100000);",
    );
    lacking(passes(Trial::three().file(file, &source), &[]), &["never set", "warning"]);
    let wrong = fails(Trial::three().file(file, source.replace("sum = 0", "sum = 100000")), &[]);
    lacking(holding(wrong, &["found \"4\""]), &["never set"]);
}

/// The macro stands in for GCC 11, which would refuse the flag.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs other languages"]
fn an_older_compiler_builds_without_the_flag() {
    let source = "int main(int one, char** words) { volatile int cells[100000];
        __builtin_printf(\"%d\", cells[one * 50000] + 3); }";
    let older = [("CC", "gcc -U__GNUC__ -D__GNUC__=11")];
    let report = crate::environment::printed(crate::TABLE, "a.c", source, &older);
    holding(report, &["passed CASE"]);
}

/// A right table, with places for more code: `/*top*/`, `/*main*/` and `/*move*/`.
const RIGHT_TABLE: &str = r#"#include <cstdio>
int n, k, turned[1000][4];
/*top*/
__attribute__((noinline)) int turn(int i, int x, int to_row, int to_column) {
    int row = (x - 1) / n, column = (x - 1) % n;
    for (int j = 0; j < i; j++) {
        /*move*/
        if (row == turned[j][0]) column = (column + turned[j][1]) % n;
        if (column == turned[j][2]) row = (row + turned[j][3]) % n;
    }
    int right = (to_column - column + n) % n, down = (to_row - row + n) % n;
    turned[i][0] = row, turned[i][1] = right, turned[i][2] = to_column, turned[i][3] = down;
    return right + down;
}
int main() {
    scanf("%d %d", &n, &k);
    /*main*/
    for (int i = 0; i < k; i++) {
        int x, row, column;
        scanf("%d %d %d", &x, &row, &column);
        int answer = turn(i, x, row - 1, column - 1);
        printf("%d\n", answer);
    }
}"#;

fn table_with(top: &str, in_main: &str) -> String {
    RIGHT_TABLE.replace("/*top*/", top).replace("/*main*/", in_main)
}

/// BOJ's maze. `declared` comes before the walk, and `first` is the first room of diagonal `d`.
fn maze_with(declared: &str, first: &str) -> String {
    format!(
        r#"#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;
char letters[300001];
long long n;
long long first_room(long long d) {{
    return d < n ? d * (d + 1) / 2 + 1 : n * n - (2 * n - 1 - d) * (2 * n - d) / 2 + 1;
}}
int main() {{
    int k;
    scanf("%lld %d %s", &n, &k, letters);
    {declared}
    long long row = 0, column = 0, sum = 1;
    for (int i = 0; i < k; i++) {{
        row += (letters[i] == 'D') - (letters[i] == 'U');
        column += (letters[i] == 'R') - (letters[i] == 'L');
        long long d = row + column;
        sum += ({first}) + (d % 2 ? row : column) - (d < n ? 0 : d - n + 1);
    }}
    printf("%lld\n", sum);
}}"#
    )
}

/// Zeros and the pattern both suit this program. Only a large case reaches the end of the array,
/// where the start of a Linux process has left other values.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs other languages"]
fn junk_that_only_a_large_case_meets_in_cpp() {
    let first = "first[d] <= 0 ? first[d] = first_room(d) : first[d]";
    let source = maze_with("long long first[200000];", first);
    let report = fails(Trial::whole(MAZE).file("a.cpp", &source), &["wrong answer", NEVER_SET]);
    lacking(report, &[SECOND_BUILD, "usual causes"]);
    let followed = source.replace("[200000]", "[200000] = {0}");
    passes(Trial::whole(MAZE).case("limit-*").file("a.cpp", followed), &[]);
}

#[test]
#[ignore = "needs other languages"]
fn a_member_that_a_cpp_constructor_leaves_unset() {
    let top = "struct Log { int count, turns[10005]; Log() : count(0) {} };";
    let source =
        table_with(top, "Log log;").replace("int answer =", "int answer = log.turns[i] +=");
    fails(Trial::whole(TABLE).file("a.cpp", &source), &["wrong answer", NEVER_SET]);
    passes(Trial::brief(TABLE).file("a.cpp", source.replace("[10005]", "[10005] = {0}")), &[]);
}

#[test]
#[ignore = "needs other languages"]
fn a_member_that_is_wrong_in_both_cpp_builds() {
    let axes = "Axis axes[2];
        for (int i : {0, 1}) axes[i].size = i ? n : m, axes[i].low = 0, axes[i].high = axes[i].size - 1;";
    let old = "Axis axes[2] = {{m, 0, m - 1, 0}, {n, 0, n - 1, 0}};";
    let source = changed("ball-sim/exam/solution.cpp", old, axes);
    fails(Trial::whole(BALL).file("a.cpp", &source), &["wrong answer", NEVER_SET]);
    passes(Trial::brief(BALL).file("a.cpp", source.replace("shift; }", "shift = 0; }")), &[]);
}

#[test]
#[ignore = "needs other languages"]
fn the_advice_works_for_a_cpp_array_of_variable_size() {
    let array = "long long pre[2*n+1];";
    let sums = "for (int d = 1; d < 2 * n; d++) pre[d] = pre[d - 1] + (d <= n ? d : 2 * n - d);";
    let source = maze_with(&format!("{array} {sums}"), "pre[d] + 1");
    let parts = ["wrong answer", NEVER_SET, "`memset(a, 0, sizeof a);`", "`vector<int> a(n);`"];
    fails(Trial::whole(MAZE).file("a.cpp", &source), &parts);
    let cleared = format!("{array} memset(pre, 0, sizeof pre);");
    for advice in [&*cleared, "vector<long long> pre(2*n+1);"] {
        passes(Trial::brief(MAZE).file("a.cpp", source.replace(array, advice)), &[]);
    }
}

#[test]
#[ignore = "needs other languages"]
fn half_of_a_long_long_in_c() {
    let source = program("long long n; scanf(\"%d\", &n); printf(\"%lld\", n - 1);");
    fails(Trial::three().file("a.c", &source), &[NEVER_SET, "only half", "`%lld`"]);
    passes(Trial::three().file("a.c", source.replace("\"%d\"", "\"%lld\"")), &[]);
}

/// The second program needs a later standard than the first that is tried.
#[rstest]
#[ignore = "needs other languages"]
fn a_report_says_which_cpp_build_failed(
    #[values("", "consteval int f() { return 0; }")] top: &str,
) {
    let code = "volatile int cells[100000]; printf(\"%d\", cells[one * 50000] + 3);";
    let source = format!("{top}\n{}", program(code));
    fails(Trial::three().file("a.cpp", &source), &[SECOND_BUILD, NEVER_SET]);
    let neither_is_right = Trial::three().file("a.cpp", source.replace("+ 3", "+ 4"));
    lacking(fails(neither_is_right, &["found \"4\"", NEVER_SET]), &[SECOND_BUILD]);
}

/// `leave` puts 7 where `find` has its array. Zeros and the pattern both suit this program.
#[rstest]
#[case::wrong_answer("puts(\"4\");", "wrong answer")]
#[case::crash("abort();", "runtime error")]
#[case::endless_loop("while (find(one)) {}", "time limit")]
#[ignore = "needs other languages"]
fn junk_that_only_the_plain_c_build_meets(#[case] code: &str, #[case] verdict: &str) {
    let source = format!(
        "__attribute__((noinline)) void leave() {{
            volatile int cells[100000]; for (int i = 0; i < 100000; i++) cells[i] = 7; }}
        __attribute__((noinline)) int find(int one) {{
            volatile int cells[100000]; return cells[one * 50000] == 7; }}\n{}",
        program(&format!("leave(); if (find(one)) {{ {code} }} else puts(\"3\");"))
    );
    lacking(fails(Trial::three().file("a.c", source), &[verdict, NEVER_SET]), &[SECOND_BUILD]);
}

#[test]
#[ignore = "needs other languages"]
fn an_unused_array_in_cpp_is_no_fault_and_hides_no_unset_variable() {
    let path = "maze-rooms/exam/codeground.cpp";
    let source = changed(path, "int cases;", "int map[1000][1000]; int cases;");
    passes(Trial::whole(MAZE).file("a.cpp", &source), &["passed all"]);
    let lucky = "volatile int cells[100000]; sum += cells[cases + 50000]; cout <<";
    fails(Trial::brief(MAZE).file("a.cpp", source.replace("cout <<", lucky)), &[NEVER_SET]);
}

/// At N = 10000 the array has 800 MB, which even the filled builds' stack does not hold.
#[test]
#[ignore = "needs other languages"]
fn a_cpp_array_too_large_to_fill_is_neither_a_fault_nor_a_cause() {
    let source = table_with("", "long long table[n][n];");
    passes(Trial::whole(TABLE).file("a.cpp", &source), &["passed all"]);
    let wrong = source.replace("right + down;", "right + down + (n == 10000);");
    let report = fails(Trial::whole(TABLE).case("limit-*").file("a.cpp", wrong), &["wrong answer"]);
    lacking(report, &["never set"]);
}

/// The shorter case crashes the filled build, which must not undo its wrong answer.
#[test]
#[ignore = "needs other languages"]
fn a_wrong_answer_of_the_filled_cpp_build_stands() {
    let top = "__attribute__((noinline)) int junk() { volatile int a[100000]; return a[50000]; }";
    let source = table_with(top, "long long table[n][n];").replace("answer);", "answer + junk());");
    let trial = Trial::new(TABLE).stored("sample-3", "own-1").case("own-*");
    let trial = trial.pair("own-2", "10000 1\n1 1 1", "0");
    fails(trial.file("a.cpp", source), &["wrong answer", NEVER_SET]);
}

/// The structs have padding, so the pattern takes several times as long to write as zeros do.
#[test]
#[ignore = "needs other languages"]
fn a_hot_cpp_function_may_have_a_large_array() {
    let top = "struct Cell { int row, column; bool is_set; };
        __attribute__((noinline)) int same(int j) {
            Cell cells[15005]; cells[j].row = j; asm(\"\" :: \"r\"(cells) : \"memory\");
            return cells[j].row; }";
    let source = table_with(top, "").replace("/*move*/", "if (j % 2 == 0) j = same(j);");
    lacking(passes(Trial::whole(TABLE).file("a.cpp", source), &[]), &["never set", "warning"]);
}

#[rstest]
#[case::within_the_limit("int table[5400][5400];")]
#[case::filled_past_the_limit(
    "static volatile char more[20 << 20]; int table[5400][5400];
    for (int i = 0; i < 20 << 20; i += 4096) more[i] = 1;"
)]
#[cfg(not(target_os = "macos"))] // There the stack holds at most 64 MB.
#[ignore = "needs other languages"]
fn the_memory_is_that_of_the_plain_cpp_build(#[case] arrays: &str) {
    let source = table_with("", &format!("{arrays} asm(\"\" :: \"r\"(table) : \"memory\");"));
    let report = passes(Trial::brief(TABLE).file("a.cpp", &source), &[]);
    assert!(crate::figure(&report, "\nmemory: ") < 40.0, "{report}");
    let unset = source.replace("answer);", "answer + table[2000][i]);");
    fails(Trial::brief(TABLE).file("a.cpp", unset), &["wrong answer", NEVER_SET]);
}

/// The filled builds have a larger stack, so they pass where the plain one crashes.
#[test]
#[ignore = "needs other languages"]
fn a_full_stack_in_cpp_is_not_called_unset() {
    let array = "int map[500][1000]; asm(\"\" :: \"r\"(map) : \"memory\"); int cases;";
    let source = changed("maze-rooms/exam/codeground.cpp", "int cases;", array);
    let report = fails(Trial::brief(MAZE).file("a.cpp", source), &["the stack (1 MB on"]);
    lacking(report, &["never set"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs other languages"]
fn random_output_in_c_is_not_called_unset() {
    let source = program("int getpid(void); printf(\"%d\", getpid() + 3);");
    lacking(fails(Trial::three().file("a.c", source), &["varies"]), &["hint: "]);
}

/// With no input, the variable stays unset.
#[test]
#[ignore = "needs other languages"]
fn input_that_c_has_lost_is_named_in_place_of_the_variable() {
    let code =
        "int n; freopen(\"in.txt\", \"r\", stdin); scanf(\"%d\", &n); printf(\"%d\", n - 1);";
    lacking(
        fails(Trial::three().file("a.c", program(code)), &["remove `freopen`"]),
        &["never set"],
    );
}

/// Each optimised build leaves a file behind if it is allowed to reach 1 GB.
#[test]
#[ignore = "needs other languages"]
fn the_search_for_a_cause_lets_no_runaway_c_program_grow() {
    let trial = Trial::three();
    let mark = trial.folder.0.join("grown");
    let code = format!(
        "for (int i = 0; i < 1024; i++) {{
            volatile char* more = malloc(1 << 20);
            for (int at = 0; at < 1 << 20; at += 4096) more[at] = 1;
        }}
        #ifdef __OPTIMIZE__\nfopen({mark:?}, \"w\");\n#endif"
    );
    lacking(fails(trial.file("a.c", program(&code)), &["memory limit"]), &["never set"]);
    assert!(!mark.exists());
}

/// `leave` puts a size of 200 MB where `find` has its array.
#[test]
#[ignore = "needs other languages"]
fn an_unset_size_in_c_is_the_cause_of_a_memory_limit() {
    let source = format!(
        "__attribute__((noinline)) void leave() {{
            volatile int cells[100000]; for (int i = 0; i < 100000; i++) cells[i] = 200 << 20; }}
        __attribute__((noinline)) int find(int one) {{
            volatile int cells[100000]; return cells[one * 50000]; }}\n{}",
        program(
            "leave(); size_t size = find(one); volatile char* list = malloc(size);
            for (size_t at = 0; at < size; at += 4096) list[at] = 1;
            puts(\"3\");"
        )
    );
    fails(Trial::three().file("a.c", source), &["memory limit", NEVER_SET]);
}
