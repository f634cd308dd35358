//! A file gets the verdict that it would get if pasted, and a compile error is the user's own.

use crate::environment::printed;
use crate::{changed, fails, holding, lacking, passes, Trial, BALL, MAZE, TABLE};
use common::support::files::text_of;
use rstest::rstest;

const BALL_CPP: &str = "ball-sim/exam/solution.cpp";

#[test]
fn rust_gets_no_cfg_and_is_told_so_only_if_that_is_the_cause() {
    let source = "fn main() { #[cfg(not(ONLINE_JUDGE))] std::fs::read(\"input.txt\").unwrap(); print!(\"3\") }";
    fails(Trial::three().file("a.rs", source), &["hint: BOJ does not set `cfg(ONLINE_JUDGE)`"]);
    let wrong = "fn main() { #[cfg(not(ONLINE_JUDGE))] eprint!(\"7\"); print!(\"4\") }";
    lacking(fails(Trial::three().file("a.rs", wrong), &["wrong answer"]), &["hint"]);
}

#[test]
fn rust_is_stable_and_knows_nothing_of_cargo() {
    let nightly = "#![feature(iter_array_chunks)]\nfn main() { print!(\"3\") }";
    holding(
        printed(TABLE, "a.rs", nightly, &[("RUSTC_BOOTSTRAP", "1")]),
        &["compile error", "E0554"],
    );
    let local = "fn main() { if option_env!(\"CARGO_MANIFEST_DIR\").is_none() { print!(\"3\") } }";
    passes(Trial::three().file("a.rs", local), &[]);
}

/// GCC takes the narrowing in a whole program. Programmers' Clang refuses it in a function.
#[test]
#[ignore = "needs other languages"]
fn neither_a_comment_nor_a_main_changes_the_verdict() {
    let program = "#include <cstdio>\nint main(int n, char**) { long long c = n; int q[] = {c}; puts(\"4\"); }";
    let trial = Trial::brief(BALL).case("own-1");
    let comment = "// my solution(n, m, x, y, queries)\n";
    passes(trial.file("a.cpp", format!("{comment}{program}")), &["form: a whole program"]);
    fails(trial.file("a.cpp", text_of(BALL_CPP) + program), &["compile error", "narrowing"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs other languages"]
fn a_script_is_judged_alone_whatever_its_first_line_says() {
    use std::os::unix::fs::PermissionsExt;
    let trial = Trial::three();
    trial.folder.write("helper.py", "print(3)");
    let script = trial.folder.write("a.py", "#!/usr/bin/env python3\nimport helper\n");
    std::fs::set_permissions(&script, PermissionsExt::from_mode(0o755)).unwrap();
    fails(trial.solution(script.to_str().unwrap()), &["hint: a judge takes a single file"]);
}

#[rstest]
#[case::maze(MAZE, "char s[300000];\nint main() { long long n, r = 0, c = 0, sum = 1; int k;\nscanf(\"%lld %d %s\", &n, &k, s);
    for (int i = 0; i < k; i++) { r += (s[i] == 'D') - (s[i] == 'U'); c += (s[i] == 'R') - (s[i] == 'L'); long long d = r + c, e = d < n ? 0 : d + 1 - n;
    sum += d * (d + 1) / 2 + (d % 2 ? r : c) + 1 - e * e; } printf(\"%lld\", sum); }", "at a.c:4: global-buffer-overflow")]
#[case::table(TABLE, "struct { int r[1000], spare, c[1001], R[1001], C[1001]; } a; int n, k, x;\nint main() { scanf(\"%d %d\", &n, &k);
    for (int i = 1; i <= k; i++) scanf(\"%d %d %d\", &x, a.R + i, a.C + i), a.r[i] = (x - 1) / n, a.c[i] = (x - 1) % n;
    for (int i = 1, *r = a.r, *c = a.c; i <= k; i++) { int right = (a.C[i] - 1 - c[i] + n) % n, down = (a.R[i] - 1 - r[i] + n) % n; printf(\"%d\\n\", right + down);
    for (int j = i + 1; j <= k; j++) { if (r[j] == r[i]) c[j] = (c[j] + right) % n; if (c[j] == a.C[i] - 1) r[j] = (r[j] + down) % n; } } }", "at a.c:4: index 1000 out of bounds")]
#[ignore = "needs other languages"]
fn an_overrun_in_c_that_passes_is_shown(
    #[case] problem: &'static str,
    #[case] code: &str,
    #[case] fault: &str,
) {
    let source = format!("#include <stdio.h>\n{code}");
    passes(Trial::whole(problem).file("a.c", source), &["it got away with a fault", fault]);
}

/// Only the checked build, which is not optimised, does this `work`. It then overruns an array.
#[cfg(unix)]
fn slow_under_the_checks(work: &str) -> Result<String, String> {
    let source = format!(
        "#include <stdio.h>\n#include <time.h>\n#include <unistd.h>\nint cells[2];
        int main(int count, char** words) {{\n#ifndef __OPTIMIZE__\n{work}\ncells[count + 1] = 1;\n#endif
        puts(\"3\"); }}"
    );
    let problem = common::Problem::new(TABLE).on_boj(1.0, 128.0);
    Trial { problem, ..Trial::whole(TABLE) }.file("a.c", source)
}

/// The run gets a tenth of a core, as on a busy machine, and so takes 5 s on the clock.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs other languages"]
fn a_busy_machine_hides_no_fault_in_c() {
    let work = "for (int i = 1; i <= 50; i++) { while (clock() < i * CLOCKS_PER_SEC / 100) {} usleep(90000); }";
    passes(slow_under_the_checks(work), &["it got away with a fault", "index 2 out of bounds"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs other languages"]
fn a_check_of_c_that_did_not_finish_says_so() {
    passes(
        slow_under_the_checks("while (clock() >= 0) {}"),
        &["that slower run did not finish sample-1"],
    );
}

#[rstest]
#[case::cpp_main_lacks_a_semicolon(BALL, "a.cpp", text_of(BALL_CPP) + "int main() { int a = 1 return a; }", "a.cpp:29:")]
#[case::cpp_main_lacks_a_header(BALL, "a.cpp", text_of(BALL_CPP) + "int main() { cout << 1; }", "cout")]
#[case::cpp_main_has_no_type(BALL, "a.cpp", changed(BALL_CPP, "last - first", "typo") + "main() {}", "typo")]
#[case::cpp_newer_standard(TABLE, "a.cpp", "#include <span>\nint main() { std::span<int> a; typo; }".into(), "typo")]
#[case::c(TABLE, "a.c", "int main() { int a = 1 return a; }".into(), "a.c:1:")]
#[case::java(
    MAZE,
    "a.java",
    changed(
        "maze-rooms/exam/Solution.java",
        "int cases",
        "switch (0) { default -> typo(); } int cases"
    ),
    "typo"
)]
#[case::open_brace(BALL, "a.rs", "fn solution() {".into(), "unclosed delimiter")]
#[case::let_chain_and_type(TABLE, "a.rs", "fn main() { if let Some(a) = Some(1) && a > 0 { let _: u8 = \"\"; } }".into(), "mismatched types")]
#[case::let_chain_and_static(TABLE, "a.rs", "static mut A: u8 = 0; fn main() { if let Some(a) = Some(1) && a > 0 { unsafe { print!(\"{}\", A) } } }".into(), "mutable static")]
#[case::missing_use(TABLE, "a.rs", "fn main() { io::stdin(); }".into(), "E0433")]
#[ignore = "needs other languages"]
fn a_compile_error_is_the_users_own(
    #[case] problem: &'static str,
    #[case] file: &str,
    #[case] source: String,
    #[case] part: &str,
) {
    let report = fails(Trial::brief(problem).file(file, source), &["compile error", part]);
    lacking(report, &["own_main", "driver", "Rust 2024", "C++20", "-source", "-Wno-", "hint"]);
}

#[rstest]
#[ignore = "needs other languages"]
fn a_function_of_another_name(
    #[values("Solution.java", "solution.cpp", "solution.py")] file: &str,
) {
    let source = changed(&format!("ball-sim/exam/{file}"), "solution(", "solve(");
    fails(Trial::brief(BALL).file(file, source), &["the file has no `solution`"]);
}
