//! Echoes its input, or misbehaves as its argument says, for the tests of the local judge.

use std::hint::black_box;
use std::time::Duration;
use std::{env, fs, io, process, thread};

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
            println!("{}", "1".repeat(9999));
        },
        "hang" => {
            println!("started");
            loop {
                thread::park();
            }
        }
        "nap" => thread::sleep(Duration::from_millis(300)),
        "work" => work_until(30),
        "work slowly" => work_slowly(),
        "work slowly, then leave a child" => {
            work_slowly();
            drop(myself().arg("nap").spawn().unwrap());
        }
        "outlive a slow orphan" => {
            myself().arg("leave a slow child").output().unwrap();
            thread::sleep(Duration::from_secs(2));
        }
        "leave a slow child" => drop(myself().arg("work slowly").spawn().unwrap()),
        "hoard" => {
            for _ in 0..400 {
                black_box(vec![1_u8; 8 << 20]).leak();
            }
        }
        "fill" => drop(black_box(vec![1_u8; 150 << 20])),
        "reserve" => drop(black_box(Vec::<u8>::with_capacity(150 << 20))),
        "launch" => {
            myself().args(env::args().skip(2)).status().unwrap();
        }
        _ => {}
    }
}

fn myself() -> process::Command {
    process::Command::new(env::current_exe().unwrap())
}

/// Uses half a second of CPU time in five seconds on the clock.
fn work_slowly() {
    for ticks in 1..=50 {
        work_until(ticks);
        thread::sleep(Duration::from_millis(90));
    }
}

/// Uses CPU time until Linux has counted so many hundredths of a second.
fn work_until(wanted: u32) {
    let mut ticks = 0;
    while ticks < wanted {
        let status = fs::read_to_string("/proc/self/stat").unwrap();
        let after_name = status.rsplit(')').next().unwrap().split_whitespace();
        let user_and_system = after_name.skip(11).take(2);
        ticks = user_and_system.map(|field| field.parse::<u32>().unwrap()).sum();
    }
}
