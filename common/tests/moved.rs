//! What Cargo built earlier, or elsewhere, does not stand in for what was asked for.

use common::{judge, paths, root, Case, Scratch};
use std::process::{Command, ExitCode, Output};
use std::{env, fs};

/// Runs a copy of this test program as Cargo would in another checkout, with its own target folder.
fn run_elsewhere(folder: &Scratch, variables: &[(&str, &str)]) -> Output {
    let exe = env::consts::EXE_SUFFIX;
    let copy = folder.write(&format!("built/debug/deps/moved{exe}"), "");
    fs::copy(env::current_exe().unwrap(), &copy).unwrap();
    folder.write("새 [폴더]/common/Cargo.toml", "");
    folder.write("새 [폴더]/echo/src/main.rs", "");
    folder.write("새 [폴더]/testdata/echo/mine.in", "1");
    folder.write("새 [폴더]/testdata/echo/mine.out", "2");
    let mut command = Command::new(copy);
    command.args(["--exact", "elsewhere", "--ignored", "--nocapture"]).env("IS_ELSEWHERE", "1");
    command.env_remove("CASE").env_remove("TIME_LIMIT").envs(variables.to_vec());
    command.env("CARGO_MANIFEST_DIR", folder.0.join("새 [폴더]/echo")).output().unwrap()
}

/// Passes on paths as they were compiled in, before the move.
#[test]
#[ignore = "a part of the other tests"]
fn elsewhere() -> ExitCode {
    if env::var_os("IS_ELSEWHERE").is_none() {
        return ExitCode::SUCCESS;
    }
    common::stale::hand_over("moved");
    let binary = paths::binary("/old/target/debug/echo");
    assert_eq!(binary.with_extension(""), paths::target().join("debug/echo"));
    judge::main("echo", "", &[Case::read("/old/testdata/echo/mine.in".as_ref())])
}

fn text(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned()
}

#[test]
fn a_moved_checkout_uses_its_own_files() {
    let folder = Scratch::default();
    folder.write("새 [폴더]/mine.rs", "fn main() { println!(\"spoiled\"); }");
    let output = run_elsewhere(&folder, &[("CARGO_PKG_NAME", "moved"), ("SOLUTION", "mine.rs")]);
    assert!(text(&output).contains("expected \"2\", found \"spoiled\""), "{}", text(&output));
    assert_eq!(paths::text_of(folder.0.join("built/judge/echo/mine.stdout")), "spoiled\n");
    assert!(!output.status.success() && !folder.0.join("새 [폴더]/target").exists());
}

#[test]
fn a_missing_compiler_gets_one_line() {
    let folder = Scratch::default();
    folder.write("새 [폴더]/Main.java", "");
    let variables = [("CARGO_PKG_NAME", "moved"), ("SOLUTION", "Main.java"), ("PATH", "")];
    let output = text(&run_elsewhere(&folder, &variables));
    let line = "\nSOLUTION=Main.java: found no working javac on the PATH; install a JDK\n";
    assert!(output.contains(line), "{output}");
}

#[test]
fn a_stale_example_without_cargo_gives_the_command() {
    let variables = [("CARGO_PKG_NAME", "echo"), ("CARGO", "no-such-cargo")];
    let output = run_elsewhere(&Scratch::default(), &variables);
    let command = "cargo run -p echo --example explain --target-dir target/echo\n";
    assert!(
        output.status.code() == Some(1) && text(&output).ends_with(command),
        "{}",
        text(&output)
    );
}

#[test]
#[ignore = "builds three examples, which takes a minute"]
fn a_stale_example_starts_the_right_one() {
    let example = format!("debug/examples/explain{}", env::consts::EXE_SUFFIX);
    for problem in ["ball-sim", "maze-rooms", "table-rotate"] {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap());
        cargo.args(["build", "-q", "-p", problem, "--example", "explain"]);
        assert!(cargo.current_dir(root()).status().unwrap().success());
        let (wanted, input, start) = match problem {
            "maze-rooms" => ("table-rotate", "4 1 6 3 4", "The 4 x 4 table"),
            _ => ("maze-rooms", "3 4 DDRR", "The 3 x 3 maze"),
        };
        let mut stale = Command::new(paths::target().join(&example));
        let patience = 10 * common::process::PATIENCE;
        let outcome =
            common::process::run(stale.env("CARGO_PKG_NAME", wanted), input.as_bytes(), patience);
        let outcome = outcome.unwrap();
        assert!(
            outcome.parts().0 == Some(0) && outcome.stdout.starts_with(start),
            "{}",
            outcome.stderr
        );
    }
}
