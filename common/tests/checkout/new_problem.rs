//! The steps of `testdata/README.md`, with its own files, on a problem unlike ours.

use crate::Checkout;
use common::support::files::text_of;

/// Reverses the order of a line's words.
pub const RIGHT: &str = r#"fn main() {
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

/// A checkout with the page's three files in it.
pub fn with_my_problem() -> Checkout {
    let checkout = Checkout::fresh();
    checkout.replace("Cargo.toml", "members = [", "members = [\"my-problem\", ");
    checkout.write("my-problem/Cargo.toml", &blocks("toml")[0]);
    checkout.write("my-problem/src/main.rs", RIGHT);
    checkout.write("my-problem/tests/judge.rs", &blocks("rust")[0]);
    checkout
}

#[test]
fn a_new_problem_is_three_files_and_its_pairs() {
    let checkout = with_my_problem();
    let [_, second_step, tolerance] = blocks("rust").try_into().unwrap();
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

/// The generator writes as many words as its seed says, and the brute force crashes on 12 of them.
/// In PowerShell a function stands in for cmd, whose `<`, `>` and `&&` mean what they do in sh.
#[rstest::rstest]
#[case::posix("sh", "sh", "")]
#[case::powershell(
    "pwsh",
    "powershell",
    "function cmd { sh -c ($args[1] -replace 'python ', 'python3 ') }\n"
)]
#[cfg(unix)]
#[ignore = "needs other languages"]
fn the_pages_lines_stress_a_problem_and_keep_the_pairs_until_they_pass(
    #[case] shell: &str,
    #[case] language: &str,
    #[case] stand_in: &str,
) {
    let checkout = with_my_problem();
    checkout.write("testdata/my-problem/sample-1.in", "a b\n");
    checkout.write("testdata/my-problem/sample-1.out", "b a\n");
    checkout.write("gen.py", "import sys\nprint(*range(int(sys.argv[1])))");
    checkout
        .write("brute.py", "words = input().split()\nassert len(words) != 12\nprint(*words[::-1])");
    let stress = || checkout.in_shell(shell, "", &(stand_in.to_string() + &blocks(language)[0])).1;
    let files = || checkout.top.join("testdata/my-problem").read_dir().unwrap().count();

    checkout.replace("my-problem/src/main.rs", ".rev()", ".rev().take(11)");
    let printed = stress();
    assert!(printed.contains("wrong answer on stress-13\n"), "{printed}");
    let saved = text_of(checkout.top.join("target/judge/my-problem/stress-13.out"));
    assert_eq!(saved, "12 11 10 9 8 7 6 5 4 3 2 1 0\n");

    checkout.write("my-problem/src/main.rs", RIGHT);
    let rerun = printed.lines().find(|line| line.contains("--test judge")).unwrap();
    let (_, printed) = checkout.in_shell("sh", "", rerun);
    assert!(printed.contains("passed CASE=stress-13 alone"), "{printed}");

    let printed = stress();
    assert!(printed.contains("passed CASE=stress-* alone (99 cases)"), "{printed}");
    assert_eq!(files(), 2);
}
