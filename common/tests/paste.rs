//! Each `main.rs` can be pasted into a judge as it is.

use common::{judge, root, stored, Scratch};
use rstest::rstest;
use std::process::Command;
use std::{env, fs};

/// The name and `main.rs` of each problem that has a folder in `testdata`.
fn submissions() -> Vec<(String, String)> {
    let folders = fs::read_dir(root().join("testdata")).unwrap().map(|entry| entry.unwrap());
    let names = folders.map(|folder| folder.file_name().into_string().unwrap());
    let read = |name: &str| fs::read_to_string(root().join(name).join("src/main.rs")).ok();
    let found: Vec<_> = names.filter_map(|name| read(&name).map(|source| (name, source))).collect();
    assert!(found.len() >= 3);
    found
}

fn assert_builds_and_answers(rustc: impl Fn() -> Command, edition: &str) {
    for (problem, source) in submissions() {
        let folder = Scratch::default();
        let binary = folder.compile(&mut rustc(), edition, &source);
        stored(&problem).iter().for_each(|case| judge::check(&binary, case));
    }
}

#[rstest]
fn current_compiler(#[values("2015", "2018", "2021", "2024")] edition: &str) {
    assert_builds_and_answers(|| Command::new("rustc"), edition);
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
fn one_reader() {
    let all = submissions();
    let reader = |source: &str| source.split_once("// ---- Input and main").unwrap().1.to_owned();
    for (problem, source) in &all {
        assert!(reader(source) == reader(&all[0].1), "{problem} differs from {}", all[0].0);
    }
}
