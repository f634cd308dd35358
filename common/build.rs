//! rstest lists `testdata` at compile time, so a new pair must rebuild the tests.

fn main() {
    println!("cargo::rerun-if-changed=../testdata");
}
