//! In C and C++, a local variable or array that is never set does not pass by luck.

use crate::{changed, fails, holding, lacking, passes, Trial, BALL, MAZE};
use rstest::rstest;

const NEVER_SET: &str = "hint: the program reads a local variable or array that it never set";
const PRODUCT: &str = "count_starts(axes[0], y) * count_starts(axes[1], x)";

/// A program for the table's first sample, whose answer is 3. In it, `one` is 1.
fn program(code: &str) -> String {
    let headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>";
    format!("{headers}\nint main(int one, char** words) {{\n{code}\n}}")
}

/// Clang's plain build is wrong too, so there only its own warning can name the cause.
#[rstest]
#[ignore = "needs other languages"]
fn a_sum_in_a_c_or_cpp_function(#[values("solution.c", "solution.cpp")] file: &str) {
    let ending = format!("long long answer; answer += {PRODUCT}; return answer;");
    let source = changed(&format!("ball-sim/exam/{file}"), &format!("return {PRODUCT};"), &ending);
    let report = fails(Trial::whole(BALL).file(file, &source), &["wrong answer", &ending]);
    let is_gcc = cfg!(target_os = "linux") && std::env::var_os("CC").is_none();
    assert!(report.contains(if is_gcc { NEVER_SET } else { "uninitialized" }), "{report}");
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

/// The pattern is not 0, so the filled build alone would pass this.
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
