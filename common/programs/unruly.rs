//! Echoes its input, or misbehaves as its argument says, for `tests/verdicts.rs`.

use std::{env, io, process, thread};

fn main() {
    let input = || io::read_to_string(io::stdin()).unwrap();
    match env::args().nth(1).unwrap().as_str() {
        "echo" => print!("{}", input()),
        "untidy echo" => {
            eprint!("{}", "noise\n".repeat(100_000));
            println!("{}", input().replace('\n', " \r\n"));
        }
        "indent" => print!(" {}", input()),
        "extra" => println!("{}{}", input(), "x".repeat(500)),
        "crash" => {
            eprintln!("oops");
            process::exit(3);
        }
        "flood" => loop {
            println!("{:9999}", 1);
        },
        "hang" => loop {
            thread::park();
        },
        "launch" => {
            let mut child = process::Command::new(env::current_exe().unwrap());
            child.args(["hang", "after-launch"]).status().unwrap();
        }
        _ => {}
    }
}
