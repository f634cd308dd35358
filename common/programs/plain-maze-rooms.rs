//! maze-rooms as most people write it: list the first room of every diagonal, then walk.
//! The benchmark's baseline, and the right program that the tests of mistakes spoil.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    for case in 1..=words.next().unwrap().parse::<i64>().unwrap() {
        let n: i64 = words.next().unwrap().parse().unwrap();
        let moves = words.nth(1).unwrap();
        let mut first: Vec<i64> = vec![1];
        for d in 1..2 * n {
            first.push(first[d as usize - 1] + d.min(2 * n - d));
        }
        let (mut row, mut column, mut sum): (i64, i64, i64) = (0, 0, 1);
        for letter in moves.bytes() {
            match letter {
                b'U' => row -= 1,
                b'D' => row += 1,
                b'L' => column -= 1,
                _ => column += 1,
            }
            let d = row + column;
            let along = if d % 2 == 0 { column } else { row };
            sum += first[d as usize] + along - (d - n + 1).max(0);
        }
        println!("Case #{case}\n{sum}");
    }
}
