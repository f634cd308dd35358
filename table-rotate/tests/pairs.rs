//! The real binary prints exactly the answer of each pair in `testdata`.

#[test]
fn pairs() {
    common::judge::check_all("table-rotate", &common::stored("table-rotate"));
}
