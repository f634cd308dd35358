//! The tests find their files wherever the checkout and Cargo's folders are.

use crate::Checkout;
use common::support::files::text_of;
use std::fs;

const JUDGE: &str = "CASE=sample-1 cargo test -p table-rotate --test judge";

/// Our binary is found, and another program's failure is saved in `target`.
#[track_caller]
fn assert_finds_its_files(checkout: &Checkout, variables: &str, target: &str) {
    checkout.passes(&format!("{variables} {JUDGE}"), &["passed CASE=sample-1"]);
    let saved = checkout.top.join(target).join("judge");
    let _ = fs::remove_dir_all(&saved);
    checkout.write("mine.rs", "fn main() { println!(\"spoiled\"); }");
    checkout.fails(&format!("{variables} SOLUTION=mine.rs {JUDGE}"), &["found \"spoiled\""]);
    assert_eq!(text_of(saved.join("table-rotate/sample-1.stdout")), "spoiled\n");
}

#[test]
fn a_moved_checkout_uses_its_own_files() {
    let mut checkout = Checkout::fresh();
    checkout.passes("cargo test -p table-rotate --no-run", &[]);
    let before = checkout.top.clone();
    checkout.top.set_file_name("moved");
    let _ = fs::remove_dir_all(&checkout.top);
    fs::rename(&before, &checkout.top).unwrap();

    checkout.passes("cargo test -p table-rotate --test answers", &["sample_1_in ... ok"]);
    assert_finds_its_files(&checkout, "", "target");
    fs::rename(&checkout.top, before).unwrap();
}

/// Before Cargo 1.100, the first two variables turn on its layout.
#[test]
fn a_newer_layout_in_a_build_folder_of_its_own() {
    let variables = "RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT=true \
                     CARGO_TARGET_DIR=target/new CARGO_BUILD_BUILD_DIR=target/new-build";
    assert_finds_its_files(&Checkout::fresh(), variables, "target/new");
}

/// Cargo takes no lock on NFS, and so leaves no lock file. This library makes every disk seem so.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs other languages"]
fn on_a_network_drive() {
    let checkout = Checkout::fresh();
    let source = "#include <sys/vfs.h>
        int statfs(const char* path, struct statfs* found) { found->f_type = 0x6969; return 0; }";
    checkout.write("nfs.c", source);
    let (is_built, said) = checkout.in_shell("sh", "", "gcc -shared -fPIC nfs.c -o nfs.so");
    assert!(is_built, "{said}");
    let _ = fs::remove_file(checkout.top.join("target/debug/.cargo-lock"));
    let line = format!("LD_PRELOAD=nfs.so LD_LIBRARY_PATH=\"$PWD\" {JUDGE}");
    let (is_green, printed) = checkout.in_shell("sh", "", &line);
    assert!(is_green && printed.contains("passed CASE=sample-1"), "{printed}");
}

#[test]
fn cargo_install_has_nothing_to_warn_of() {
    let line = "cargo install --path table-rotate --root target/installed --force --locked";
    let printed = Checkout::fresh().passes(line, &["Installing"]);
    let mut warnings = printed.lines().filter(|line| line.starts_with("warning"));
    assert!(warnings.all(|line| line.contains("to your PATH")), "{printed}");
}

/// The copy's folder has a Korean name, which Java can open only under a UTF-8 locale.
#[test]
#[ignore = "needs other languages"]
fn java_in_a_korean_folder_under_any_locale() {
    let variables = "LC_ALL=C CASE=*m*-1? SOLUTION=ball-sim/exam/Solution.java";
    let line = format!("{variables} cargo test -p ball-sim --test judge");
    Checkout::fresh().passes(&line, &["passed CASE"]);
}
