//! The hint on mixed streams claims no more than the code shows, and hides no other hint.

use crate::{fails, lacking, Trial, TABLE};
use rstest::rstest;

const MIXED: &str = "hint: if the program really calls";
const NEVER_SET: &str = "hint: the program reads a local variable or array that it never set";
const UNUSED_MACRO: &str = "#define si(x) scanf(\"%d\",&x)";
const UNUSED_HELPER: &str = "int next_letter() { return getchar(); }";
const ONLY_LOCAL: &str = "#ifdef LOCAL\nvoid show(int x) { printf(\"%d\", x); }\n#endif";

/// A program for the table's first sample, `4 1 / 6 3 4`, whose answer is 3.
fn unsynced(top: &str, code: &str) -> String {
    format!(
        "#include <bits/stdc++.h>\nusing namespace std;\n{top}
        int main() {{ ios::sync_with_stdio(false); cout.tie(0); int n, k, x, row; {code} }}"
    )
}

/// It takes GCC's library, as on the judges. Clang's own keeps the streams in step all the same.
#[rstest]
#[case::reading("", "cin >> n >> k; scanf(\"%d %d\", &x, &row); cout << row;", "`scanf` as")]
#[case::crashing("", "cin >> n; if (getchar() == EOF) abort(); cout << 3;", "`getchar` as")]
#[case::writing("", "cout << 3; printf(\"\\n\"); fflush(stdout);", "`printf` as")]
#[case::beside_an_unused_call(
    UNUSED_MACRO,
    "cin >> n; cout << 3; puts(\"\"); fflush(stdout);",
    "`scanf` or `puts` as"
)]
#[cfg(target_os = "linux")]
#[ignore = "needs other languages"]
fn a_real_mix_is_named_first(#[case] top: &str, #[case] code: &str, #[case] functions: &str) {
    use crate::holding;

    let printed =
        |source: &str| crate::environment::printed(TABLE, "a.cpp", source, &[("CXX", "g++")]);
    let source = unsynced(top, code);
    let hint = format!("{MIXED} {functions}");
    let report = holding(printed(&source), &[&hint, "remove the call of `sync_with_stdio`"]);
    assert_eq!(report.matches(MIXED).count(), 1, "{report}");
    assert_eq!(report.find("hint: "), report.find(MIXED), "{report}");
    holding(printed(&source.replace("ios::sync_with_stdio(false);", "")), &["passed CASE"]);
}

#[rstest]
#[case::only_a_tie("cin >> n; printf(\"4\");", "false")]
#[case::one_kind_each_way("scanf(\"%d\", &n); cout << 4;", "false")]
#[case::comment("cout << 4; /* printf(\"4\"); */", "false")]
#[case::in_step("cin >> n; scanf(\"%d\", &k); cout << 4; printf(\"4\");", "true")]
#[ignore = "needs other languages"]
fn cpp_streams_that_are_not_mixed(#[case] code: &str, #[case] sync: &str) {
    let source = unsynced("", code).replace("false", sync);
    lacking(fails(Trial::three().file("a.cpp", source), &["wrong answer"]), &["hint: "]);
}

#[rstest]
#[case::unused_macro(UNUSED_MACRO)]
#[case::unused_helper(UNUSED_HELPER)]
#[case::only_local(ONLY_LOCAL)]
#[ignore = "needs other languages"]
fn a_cpp_template_is_not_blamed_once_the_samples_pass(#[case] top: &str) {
    let source = unsynced(top, "cin >> n; cout << 3;");
    let report = fails(Trial::whole(TABLE).file("a.cpp", &source), &["the samples passed"]);
    lacking(report, &["hint: "]);
    let chosen = Trial::whole(TABLE).case("s*").file("a.cpp", source);
    lacking(fails(chosen, &["wrong answer"]), &["hint: "]);
}

#[rstest]
#[case::unset_array("volatile int cells[100000]; cout << cells[n * 10000] + 4;", NEVER_SET)]
#[case::no_output("", "hint: it printed nothing")]
#[ignore = "needs other languages"]
fn a_cpp_template_hides_no_other_hint(#[case] code: &str, #[case] hint: &str) {
    let source = unsynced(UNUSED_MACRO, &format!("cin >> n; {code}"));
    let report = fails(Trial::three().file("a.cpp", source), &[MIXED, hint]);
    lacking(report.split(MIXED).next().unwrap().to_string(), &[NEVER_SET]);
}

/// No sample is among the cases here, so none has passed.
#[test]
#[ignore = "needs other languages"]
fn a_cpp_template_is_not_blamed_for_a_slow_case() {
    let source = unsynced(UNUSED_MACRO, "cin >> n; for (volatile int i = 0; n; i = 0) {}");
    lacking(fails(Trial::three().file("a.cpp", source), &["time limit"]), &[MIXED]);
}
