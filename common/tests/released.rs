//! The released paths and signatures, and through them the forms and limits of the three problems.

mod generated;

use common::judge::meter::Job;
use common::judge::{self, paste::Shell, Form, Program, Settings, LANGUAGES};
use common::{ball_sim, maze_rooms, process, table_rotate, text, Case, Scratch};
use rstest::rstest;
use std::process::Command;

#[rstest]
#[case::boj_cpp(&table_rotate::FORMS[0], "C++", [Some(1.0), Some(128.0), Some(128.0)])]
#[case::boj_java(&table_rotate::FORMS[0], "Java", [Some(3.0), Some(272.0), Some(272.0)])]
#[case::boj_python(&table_rotate::FORMS[0], "Python", [Some(5.0), Some(288.0), Some(288.0)])]
#[case::boj_javascript(&maze_rooms::FORMS[1], "JavaScript", [Some(5.0), Some(256.0), Some(256.0)])]
#[case::codeground_c(&maze_rooms::FORMS[0], "C", [Some(1.0), Some(256.0), Some(1.0)])]
#[case::codeground_java(&maze_rooms::FORMS[0], "Java", [Some(2.0), Some(256.0), Some(1.0)])]
#[case::codeground_python(&maze_rooms::FORMS[0], "Python", [Some(5.0), Some(256.0), Some(1.0)])]
#[case::programmers(&ball_sim::FORMS[0], "Python", [Some(10.0), None, None])]
fn by_judge_and_language(
    #[case] form: &Form,
    #[case] name: &str,
    #[case] expected: [Option<f64>; 3],
) {
    let limits = (form.limits)(LANGUAGES.iter().find(|language| language.name == name).unwrap());
    assert_eq!([limits.seconds, limits.megabytes, limits.stack_megabytes], expected);
}

#[test]
fn the_one_case_form_loses_no_walk() {
    for case in
        generated::generated("maze-rooms").iter().filter(|case| case.name.starts_with("limit-"))
    {
        let parts = (maze_rooms::FORMS[1].restate)(case).unwrap();
        let input: String = parts.iter().map(|part| &*part.input).collect();
        assert!(format!("{}\n{input}", parts.len()) == case.input, "{}", case.name);
        let sums = parts.iter().map(|part| part.answer.trim());
        assert!(sums.eq(case.answer.lines().skip(1).step_by(2)), "{}", case.name);
    }
}

/// Our binaries take these, so users may have stored them. Their programs get the judge's form.
#[rstest]
#[case::table_row(&ball_sim::FORMS[0], "n m x y queries result\n1 3 0 0 [[0, 1]] 2\n", "2\n", ["1\n3\n0\n0\n[[0,1]]\n", "2\n"])]
#[case::label(&ball_sim::FORMS[0], "입력값 〉 1\n3, 0, 0, {{0,1}}\n", "2\n", ["1\n3\n0\n0\n[[0,1]]\n", "2\n"])]
#[case::label_without_its_bracket(&ball_sim::FORMS[0], "입력값 1\n3\n0\n0\n[[0,1]]\n", "2\n", ["1\n3\n0\n0\n[[0,1]]\n", "2\n"])]
#[case::counted(&ball_sim::FORMS[1], "1 3 0 0 1\n0 1\n", "2\n", ["1\n3\n0\n0\n[[0,1]]\n", "2\n"])]
#[case::one_case_to_codeground(&maze_rooms::FORMS[0], "예제 입력 1\n3 4\ndd rr\n", "25\n", ["1\n3 4\nDDRR\n", "Case #1\n25\n"])]
#[case::codeground_to_one_case(&maze_rooms::FORMS[1], "1 3 4 DDRR\n", "Case #1\n25\n", ["3 4\nDDRR\n", "25\n"])]
#[case::heading(&table_rotate::FORMS[0], "예제 입력 1\n\n4 1 6 3 4\n", "3\n", ["4 1\n6 3 4\n", "3\n"])]
fn stored_pairs_are_restated(
    #[case] form: &Form,
    #[case] input: &str,
    #[case] answer: &str,
    #[case] expected: [&str; 2],
) {
    let case = Case { name: "a".into(), input: input.into(), answer: answer.into() };
    let restated = &(form.restate)(&case).unwrap()[0];
    assert_eq!([&restated.input, &restated.answer], expected);
}

#[rstest]
#[case::posix(
    Shell::Posix,
    "cargo run -p a --example explain < 'my folder/b.in'",
    r"SOLUTION='python3 it'\''s.py' CASE=b cargo test -p a --test judge -- --exact judge"
)]
#[case::powershell(
    Shell::PowerShell,
    "Get-Content -LiteralPath 'my folder/b.in' | cargo run -p a --example explain --target-dir target/a",
    "$env:SOLUTION = 'python3 it''s.py'; $env:CASE = 'b'; cargo test -p a --test judge -- --exact judge; $env:CASE = $null; $env:SOLUTION = $null"
)]
fn commands_to_paste(#[case] shell: Shell, #[case] explain: &str, #[case] rerun: &str) {
    let settings = Settings::from(|name| (name == "SOLUTION").then(|| "python3 it's.py".into()));
    assert_eq!(shell.explain("a", "my folder/b.in"), explain);
    assert_eq!(shell.rerun("a", &settings.unwrap(), None, "b"), rerun);
}

#[rstest]
#[case::exact(r#"println!("1\n2")"#, None)]
#[case::no_newline(r#"print!("1\n2")"#, Some("wrong answer"))]
#[case::crlf(r#"println!("1\r\n2")"#, Some("wrong answer"))]
#[case::stderr(r#"println!("1\n2"); eprintln!("note")"#, Some("runtime error"))]
fn ours_is_held_to_exact_bytes(#[case] body: &str, #[case] verdict: Option<&str>) {
    let folder = Scratch::default();
    let binary =
        folder.compile(&mut Command::new("rustc"), "2021", &format!("fn main() {{ {body} }}"));
    for answer in ["1\n2\n", "1 \n2\n\n"] {
        let case = Case { name: "a".into(), input: String::new(), answer: answer.into() };
        let failure = Program::ours(&binary).attempt(&case).unwrap().err();
        assert_eq!(failure.map(|failure| failure.verdict), verdict);
    }
}

#[test]
fn a_program_is_judged_on_the_cases_given() {
    let folder = Scratch::default();
    let source = "fn main() { println!(\"1\") }";
    let binary = folder.compile(&mut Command::new("rustc"), "2021", source);
    let case = |name: &str, answer: &str| Case {
        name: name.into(),
        input: name.into(),
        answer: answer.into(),
    };
    let cases = [case("right", "1\n"), case("long", "2\n"), case("a", "2\n")];

    let program = Program::ours(&binary);
    assert_eq!(program.judge(&cases[..1], drop).unwrap().ok().map(|usages| usages.len()), Some(1));
    let failure = program.judge(&cases, drop).unwrap().err().unwrap();
    assert!(failure.to_string().starts_with("wrong answer on a: ") && !failure.is_slow());

    let solution = Some(folder.0.join("main.rs").display().to_string());
    let settings = Settings { solution, ..Settings::from(|_| None).unwrap() };
    let report = judge::judge(
        "any",
        &cases[..1],
        &[Form { site: "Mine", refused_languages: &["Rust"], ..Form::PLAIN }],
        &settings,
    );
    assert!(report.unwrap().contains("passed all 1 cases\nnote: Mine takes no Rust"));

    let job = Job {
        words: &[binary],
        folder: &folder.0,
        environment: &[],
        stack_megabytes: None,
        deadline: process::PATIENCE,
        may_flood: false,
    };
    assert_eq!(job.run("").unwrap().outcome.parts(), (Some(0), "1\n", ""));
    assert_eq!(text::below_headings("Sample 1\n4 1\n"), "4 1\n");
}
