//! ball-sim as most people write it: undo the queries on an interval of each axis.
//! The benchmark's baseline, and the right program that the tests of mistakes spoil.

pub fn solution(n: i32, m: i32, x: i32, y: i32, queries: &[[i32; 2]]) -> i64 {
    let (mut top, mut bottom, mut left, mut right) = (x, x, y, y);
    for &[command, dx] in queries.iter().rev() {
        match command {
            0 => (left, right) = (if left == 0 { 0 } else { left + dx }, (right + dx).min(m - 1)),
            1 => {
                (left, right) =
                    ((left - dx).max(0), if right == m - 1 { right } else { right - dx })
            }
            2 => (top, bottom) = (if top == 0 { 0 } else { top + dx }, (bottom + dx).min(n - 1)),
            _ => {
                (top, bottom) =
                    ((top - dx).max(0), if bottom == n - 1 { bottom } else { bottom - dx })
            }
        }
        if top > bottom || left > right {
            return 0;
        }
    }
    let (rows, columns) = (bottom - top + 1, right - left + 1);
    i64::from(rows) * i64::from(columns)
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words = text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
    let numbers: Vec<i32> = words.map(|word| word.parse().unwrap()).collect();
    let listed = &numbers[4 + numbers.len() % 2..]; // Skips the count, if there is one.
    let queries: Vec<[i32; 2]> = listed.chunks(2).map(|pair| [pair[0], pair[1]]).collect();
    println!("{}", solution(numbers[0], numbers[1], numbers[2], numbers[3], &queries));
}
