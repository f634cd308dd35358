//! The steps of `testdata/README.md`, with its own files, on a problem unlike ours.

use crate::Checkout;
use common::support::files::text_of;

/// Reverses the order of a line's words.
const RIGHT: &str = r#"fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = line.split_whitespace().rev().collect();
    println!("{}", words.join(" "));
}"#;

/// The page's blocks of code in one language, in order.
fn blocks(language: &str) -> Vec<String> {
    let page = text_of("testdata/README.md");
    let starts = format!("```{language}\n");
    page.split(&starts).skip(1).map(|rest| rest.split("```").next().unwrap().into()).collect()
}

#[test]
fn a_new_problem_is_three_files_and_its_pairs() {
    let checkout = Checkout::fresh();
    let [test_file, second_step, tolerance] = blocks("rust").try_into().unwrap();
    checkout.replace("Cargo.toml", "members = [", "members = [\"my-problem\", ");
    checkout.write("my-problem/Cargo.toml", &blocks("toml")[0]);
    checkout.write("my-problem/src/main.rs", RIGHT);
    checkout.write("my-problem/tests/judge.rs", &test_file);
    checkout.write("testdata/my-problem/notes.txt", "");
    checkout.fails("cargo test -p my-problem", &["my-problem has no NAME.in and NAME.out pair"]);

    checkout.write("testdata/my-problem/sample-1.in", "-1.5 plus [two]\n");
    checkout.write("testdata/my-problem/sample-1.out", "[two] plus -1.5\n");
    let printed =
        checkout.passes("cargo test -p my-problem", &["sample_1_in ... ok", "passed all 1 cases"]);
    assert!(!printed.contains("warning"), "{printed}");

    let first_step = "fn problem() -> Problem {\n    Problem::new(\"my-problem\")\n}\n";
    checkout.replace("my-problem/tests/judge.rs", first_step, &second_step);
    checkout.passes("cargo test -p my-problem", &["passed all 101 cases", "BOJ allows 256 MB"]);

    checkout.replace("my-problem/src/main.rs", ".rev()", ".rev().take(9)");
    let printed = checkout.fails(
        "cargo test -p my-problem",
        &["my-problem/src/main.rs: wrong answer on random-10\n"],
    );
    assert!(!printed.contains("explain"), "{printed}");

    checkout.replace("my-problem/tests/judge.rs", &second_step, &tolerance);
    checkout.write("testdata/my-problem/sample-1.out", "0.333333\n");
    checkout.write("my-problem/src/main.rs", "fn main() { println!(\"{}\", 1.0 / 3.0); }");
    checkout.passes("cargo test -p my-problem", &["sample_1_in ... ok", "passed all 1 cases"]);
    checkout.replace("my-problem/src/main.rs", "3.0", "3.1");
    checkout.fails("cargo test -p my-problem", &["wrong answer on sample-1\nthe checker refused"]);
}
