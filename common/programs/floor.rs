//! The benchmark's floor: reads the input in 64 KiB blocks, and prints one line.

use std::io::{self, Read};

fn main() -> io::Result<()> {
    let (mut block, mut total) = ([0; 64 << 10], 0);
    while let count @ 1.. = io::stdin().read(&mut block)? {
        total += count;
    }
    println!("{total}");
    Ok(())
}
