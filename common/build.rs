//! Problems that users have added may list their pairs at compile time, with rstest's `#[files]`.
//! For them, a new pair must rebuild the tests.

fn main() {
    println!("cargo::rerun-if-changed=../testdata");
}
