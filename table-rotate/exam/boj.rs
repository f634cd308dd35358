// BOJ 2932. Never build the table: keep only the cell of each number that a move asks about.
use std::io::{stdin, Read};

fn main() {
    let mut text = String::new();
    stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let size = numbers[0];
    // Each move is X, R and C. From here on, all three count from 0.
    let moves: Vec<[i32; 3]> =
        numbers[2..].chunks(3).map(|m| [m[0] - 1, m[1] - 1, m[2] - 1]).collect();
    let mut cells: Vec<(i32, i32)> = moves.iter().map(|m| (m[0] / size, m[0] % size)).collect();
    let mut output = String::new();
    for (now, &[_, to_row, to_column]) in moves.iter().enumerate() {
        let (from_row, from_column) = cells[now];
        let right = (to_column - from_column + size) % size;
        let down = (to_row - from_row + size) % size;
        for (row, column) in &mut cells[now + 1..] {
            if *row == from_row {
                *column = (*column + right) % size;
            }
            if *column == to_column {
                *row = (*row + down) % size;
            }
        }
        output += &format!("{}\n", right + down);
    }
    print!("{}", output); // Print once: a `println!` for each answer is a system call for each.
}
