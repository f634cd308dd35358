//! Each `main.rs` and each Rust file in `exam` can be pasted into a judge as it is.

mod generated;

use common::support::{files, paths};
use common::{judge, root, Case, Scratch};
use generated::generated;
use rstest::rstest;
use std::env;
use std::process::Command;

const OURS: [&str; 3] = ["ball-sim", "maze-rooms", "table-rotate"];

/// The name and `main.rs` of each problem that has a folder in `testdata`.
fn submissions() -> Vec<(String, String)> {
    let folders = files::or_fail(files::list(&root().join("testdata")));
    let names = folders.iter().map(|folder| folder.file_name().unwrap().to_string_lossy());
    let crates = names.filter(|name| paths::is_crate(name));
    let found: Vec<_> = crates.map(|name| (name.to_string(), main_of(&name))).collect();
    assert!(found.len() >= 3);
    found
}

fn main_of(problem: &str) -> String {
    files::text_of(format!("{problem}/src/main.rs"))
}

/// A problem that a user adds is only built, since its own tests know how to judge its answers.
fn assert_builds_and_answers(rustc: impl Fn() -> Command, edition: &str) {
    for (problem, source) in submissions() {
        let folder = Scratch::default();
        let binary = folder.compile(&mut rustc(), edition, &source);
        if OURS.contains(&&*problem) {
            let some: Vec<Case> = generated(&problem).into_iter().step_by(10).collect();
            judge::check_all(binary, &some);
        }
    }
}

fn assert_exam_files_build_and_answer(rustc: impl Fn() -> Command, edition: &str) {
    let call = "fn main() { println!(\"{}\", solution(1, 3, 0, 0, &[[0, 1]])); }";
    for (path, tail, input, answer) in [
        ("ball-sim/exam/solution.rs", call, "", "2\n"),
        ("ball-sim/exam/anchor.rs", call, "", "2\n"),
        ("maze-rooms/exam/boj.rs", "", "6 8\nDDRRUULL\n", "47\n"),
        ("table-rotate/exam/boj.rs", "", "4 2\n6 3 4\n6 2 2\n", "3\n5\n"),
    ] {
        let folder = Scratch::default();
        let binary = folder.compile(&mut rustc(), edition, &(files::text_of(path) + tail));
        judge::check(
            binary,
            &Case { name: path.into(), input: input.into(), answer: answer.into() },
        );
    }
}

#[rstest]
fn current_compiler(#[values("2015", "2018", "2021", "2024")] edition: &str) {
    assert_builds_and_answers(|| Command::new("rustc"), edition);
}

/// `oldest_compiler` tries the other editions.
#[test]
fn exam_files_in_the_newest_edition() {
    assert_exam_files_build_and_answer(|| Command::new("rustc"), "2024");
}

#[rstest]
#[ignore = "needs Rust 1.56 in OLD_RUSTC; .ci/run sets it"]
fn oldest_compiler(#[values("2015", "2018", "2021")] edition: &str) {
    let rustc = || {
        let mut rustc = Command::new(env::var_os("OLD_RUSTC").unwrap());
        rustc.args(cfg!(unix).then_some("-Clinker=cc"));
        rustc
    };
    assert_builds_and_answers(rustc, edition);
    assert_exam_files_build_and_answer(rustc, edition);
}

#[test]
fn plain_and_short_enough() {
    for (problem, source) in submissions() {
        assert!(source.is_ascii(), "{problem}: a legacy code page could garble it");
        assert!(source.len() <= 50_000, "{problem}: SPOJ takes no more");
        for banned in ["unsafe", "#[test]", "cfg(test)"] {
            assert!(!source.contains(banned), "{problem}: {banned}");
        }
    }
}

#[test]
fn the_balls_solver_can_be_replaced_by_the_exam_file() {
    let main = main_of("ball-sim");
    let format = &main[main.find("// ---- This problem's format").unwrap()..];
    let source = files::text_of("ball-sim/exam/solution.rs") + format;
    let folder = Scratch::default();
    let binary = folder.compile(&mut Command::new("rustc"), "2021", &source);
    common::assert_answers(&binary, &generated("ball-sim")[0]);
}

/// A problem that a user adds is free to change its reader.
#[rstest]
fn one_reader(#[values("ball-sim", "maze-rooms")] problem: &str) {
    let reader =
        |problem| main_of(problem).split_once("// ---- Input and main").unwrap().1.to_owned();
    assert!(reader(problem) == reader("table-rotate"), "{problem}'s differs from table-rotate's");
}

#[rstest]
#[case::reader("common/src/reader.rs", "table-rotate")]
#[case::ball("common/src/problems/ball_sim/input.rs", "ball-sim")]
fn common_reads_with_the_same_text(#[case] path: &str, #[case] problem: &str) {
    let bare = |text: &str| {
        text.replace("pub(crate)", "").replace("pub ", "").split_whitespace().collect::<String>()
    };
    let file = files::text_of(path);
    let (_, copy) = file.split_once("the text of main.rs ----").unwrap();
    assert!(bare(&main_of(problem)).contains(&bare(copy)), "{path} differs from {problem}'s");
}

#[test]
#[cfg(target_os = "linux")]
fn a_warning_fails_a_build_unless_it_is_the_linkers() {
    let mut rustc = Command::new("rustc");
    rustc.args(["-Wlinker-messages", "-Clink-arg=-Wl,-z,unheard-of"]);
    assert!(Scratch::default().compile(&mut rustc, "2021", "fn main() {}").ends_with("main"));
    let unused = "fn main() { let unused = 1; }";
    let build = || Scratch::default().compile(&mut Command::new("rustc"), "2021", unused);
    assert!(std::panic::catch_unwind(build).is_err());
}
