//! Each `main.rs` and each Rust file in `exam` can be pasted into a judge as it is.

use common::support::files;
use common::{ball_sim, checks::assert_answers, maze_rooms, table_rotate, Case, Scratch};
use rstest::rstest;
use std::env;
use std::process::Command;

fn main_of(problem: &str) -> String {
    files::text_of(format!("{problem}/src/main.rs"))
}

/// A file in the ball's `exam`, in place of the solver in its `main.rs`.
fn as_the_balls_solver(file: &str) -> String {
    let main = main_of("ball-sim");
    let format = &main[main.find("// ---- This problem's format").unwrap()..];
    files::text_of(format!("ball-sim/exam/{file}")) + format
}

fn assert_all_build_and_answer(rustc: impl Fn() -> Command, edition: &str) {
    let problems = [ball_sim::problem(), maze_rooms::problem(), table_rotate::problem()];
    let [ball, maze, table] = problems.map(|problem| problem.generated());
    let one_walk =
        Case { name: "BOJ".into(), input: "6 8\nDDRRUULL\n".into(), answer: "47\n".into() };
    for (source, cases) in [
        (main_of("ball-sim"), &ball),
        (as_the_balls_solver("solution.rs"), &ball),
        (as_the_balls_solver("anchor.rs"), &ball),
        (main_of("maze-rooms"), &maze),
        (files::text_of("maze-rooms/exam/boj.rs"), &vec![one_walk]),
        (main_of("table-rotate"), &table),
        (files::text_of("table-rotate/exam/boj.rs"), &table),
    ] {
        assert!(source.is_ascii(), "a legacy code page could garble it");
        assert!(source.len() <= 50_000, "SPOJ takes no more");
        assert!(!["unsafe", "#[test]", "cfg(test)"].iter().any(|banned| source.contains(banned)));
        let folder = Scratch::default();
        let binary = folder.compile(&mut rustc(), edition, &source);
        cases.iter().step_by(10).for_each(|case| assert_answers(&binary, case));
    }
}

#[rstest]
fn current_compiler(#[values("2015", "2018", "2021", "2024")] edition: &str) {
    assert_all_build_and_answer(|| Command::new("rustc"), edition);
}

#[rstest]
#[ignore = "needs Rust 1.56 in OLD_RUSTC; .ci/run sets it"]
fn oldest_compiler(#[values("2015", "2018", "2021")] edition: &str) {
    let rustc = || {
        let mut rustc = Command::new(env::var_os("OLD_RUSTC").unwrap());
        rustc.args(cfg!(unix).then_some("-Clinker=cc"));
        rustc
    };
    assert_all_build_and_answer(rustc, edition);
}

#[rstest]
fn one_reader(#[values("ball-sim", "maze-rooms")] problem: &str) {
    let reader =
        |problem| main_of(problem).split_once("// ---- Input and main").unwrap().1.to_owned();
    assert!(reader(problem) == reader("table-rotate"), "{problem}'s differs from table-rotate's");
}

#[rstest]
#[case::reader("common/src/reader.rs", "table-rotate")]
#[case::ball("common/src/problems/ball_sim/input.rs", "ball-sim")]
#[case::maze("common/src/problems/maze_rooms/input.rs", "maze-rooms")]
fn common_reads_with_the_same_text(#[case] path: &str, #[case] problem: &str) {
    let bare = |text: &str| {
        text.replace("pub(crate)", "").replace("pub ", "").split_whitespace().collect::<String>()
    };
    let file = files::text_of(path);
    let (_, copy) = file.split_once("the text of main.rs ----").unwrap();
    let main = bare(&main_of(problem).replace("io::Stdin", "Box<dyn Read>"));
    for part in copy.split("\n\n") {
        assert!(main.contains(&bare(part)), "{path} differs from {problem}'s in:\n{part}");
    }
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
