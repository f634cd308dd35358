//! The real binary prints exactly the answer of each pair in `testdata`.

#[test]
fn pairs() {
    common::judge::check_all("ball-sim", &common::stored("ball-sim"));
}
