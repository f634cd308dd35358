// BOJ 3101. Number an endless maze, then subtract the rooms that lie outside ours.
use std::io::{stdin, Read};

fn room(size: i64, row: i64, column: i64) -> i64 {
    let d = row + column;
    let along = if d % 2 == 0 { column } else { row };
    let outside = (d + 1 - size).max(0).pow(2);
    d * (d + 1) / 2 + along + 1 - outside
}

fn main() {
    let mut text = String::new();
    stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_ascii_whitespace().collect();
    let size: i64 = words[0].parse().unwrap();
    let (mut row, mut column, mut sum): (i64, i64, i64) = (0, 0, 1);
    for letter in words[2].bytes() {
        // A comparison counts as 1 or 0. A `match` is slower, since its branch is hard to predict.
        row += i64::from(letter == b'D') - i64::from(letter == b'U');
        column += i64::from(letter == b'R') - i64::from(letter == b'L');
        sum += room(size, row, column);
    }
    println!("{}", sum);
}
