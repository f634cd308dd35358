//! table-rotate as most people write it: keep the cell of each number asked about.
//! The benchmark's baseline, and the right program that `tests/mistakes.rs` spoils.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, moves): (i32, Vec<&[i32]>) = (numbers[0], numbers[2..].chunks(3).collect());
    let mut cells: Vec<(i32, i32)> =
        moves.iter().map(|m| ((m[0] - 1) / n, (m[0] - 1) % n)).collect();
    let mut out = String::new();
    for (i, goal) in moves.iter().enumerate() {
        let (row, column) = cells[i];
        let (right, down) = ((goal[2] - 1 - column + n) % n, (goal[1] - 1 - row + n) % n);
        for cell in &mut cells[i + 1..] {
            if cell.0 == row {
                cell.1 = (cell.1 + right) % n;
            }
            if cell.1 == goal[2] - 1 {
                cell.0 = (cell.0 + down) % n;
            }
        }
        out += &format!("{}\n", right + down);
    }
    print!("{out}");
}
