//! maze-rooms: a brute force, a reference for any size, and the judge's cases.

use crate::{stored, Case, Random};

pub struct Walk {
    pub size: i64,
    pub moves: String,
}

impl Walk {
    /// The rows and columns visited, the start first.
    fn cells(&self) -> impl Iterator<Item = (i64, i64)> + '_ {
        let later = self.moves.chars().scan((0, 0), |cell, letter| {
            *cell = moved(*cell, letter);
            Some(*cell)
        });
        [(0, 0)].into_iter().chain(later)
    }

    pub fn stays_inside(&self) -> bool {
        self.cells().all(|cell| is_inside(self.size, cell))
    }

    /// Fills the real maze, by following the zig-zag a room at a time.
    pub fn brute_force(&self) -> i64 {
        let size = self.size as usize;
        let mut maze = vec![vec![0; size]; size];
        let (mut row, mut column, mut rising) = (0, 0, true);
        for room in 1..=self.size * self.size {
            maze[row][column] = room;
            (row, column, rising) = match rising {
                true if column == size - 1 => (row + 1, column, false),
                true if row == 0 => (row, column + 1, false),
                true => (row - 1, column + 1, true),
                false if row == size - 1 => (row, column + 1, true),
                false if column == 0 => (row + 1, column, true),
                false => (row + 1, column - 1, false),
            };
        }
        self.cells().map(|(row, column)| maze[row as usize][column as usize]).sum()
    }

    /// Adds up the diagonals' lengths, and counts from the end where each diagonal starts.
    pub fn reference(&self) -> i64 {
        let top = |diagonal: i64| (diagonal - self.size + 1).max(0);
        let bottom = |diagonal: i64| diagonal.min(self.size - 1);
        let mut firsts = vec![1];
        for d in 0..(2 * self.size - 2).min(self.moves.len() as i64) {
            firsts.push(firsts[d as usize] + bottom(d) - top(d) + 1);
        }
        let room = |(row, column): (i64, i64)| {
            let d = row + column;
            firsts[d as usize] + if d % 2 == 1 { row - top(d) } else { bottom(d) - row }
        };
        self.cells().map(room).sum()
    }

    /// A walk whose moves, `pull` times in 100, head for some corner, wall or inner cell.
    pub fn random(random: &mut Random, size: i64, count: i64, pull: i64) -> Walk {
        let (mut cell, mut goal, mut moves) = ((0, 0), (0, 0), String::new());
        while (moves.len() as i64) < count {
            if cell == goal {
                goal = (random.place(size), random.place(size));
            }
            let letter = match random.range(1, 100) <= pull {
                true => random.pick(&[
                    if goal.0 < cell.0 { 'U' } else { 'D' },
                    if goal.1 < cell.1 { 'L' } else { 'R' },
                ]),
                false => random.pick(&['U', 'D', 'L', 'R']),
            };
            if is_inside(size, moved(cell, letter)) {
                cell = moved(cell, letter);
                moves.push(letter);
            }
        }
        Walk { size, moves }
    }

    /// A walk that repeats each group of letters so many times.
    pub fn of(size: i64, groups: &[(&str, i64)]) -> Walk {
        let moves = groups.iter().map(|&(letters, times)| letters.repeat(times as usize));
        Walk { size, moves: moves.collect() }
    }
}

fn moved((row, column): (i64, i64), letter: char) -> (i64, i64) {
    match letter {
        'U' => (row - 1, column),
        'D' => (row + 1, column),
        'L' => (row, column - 1),
        _ => (row, column + 1),
    }
}

fn is_inside(size: i64, (row, column): (i64, i64)) -> bool {
    (0..size).contains(&row) && (0..size).contains(&column)
}

/// The walks as one input, in Codeground's form.
pub fn case(name: &str, walks: &[Walk]) -> Case {
    let (mut input, mut answer) = (format!("{}\n", walks.len()), String::new());
    for (number, walk) in (1..).zip(walks) {
        assert!(walk.stays_inside(), "{name}");
        input += &format!("{} {}\n{}\n", walk.size, walk.moves.len(), walk.moves);
        answer += &format!("Case #{number}\n{}\n", walk.reference());
    }
    Case { name: name.to_string(), input, answer }
}

/// Every input is legal on the judge, taking its unknown bound on T to be 20.
pub fn cases() -> Vec<Case> {
    let (random, mut cases) = (&mut Random(3101), stored("maze-rooms"));
    for index in 1..=250 {
        let walks = (0..random.range(1, 1 + index.min(90) / 30)).map(|_| {
            let size = random.size(index, 2, 1000);
            let count = random.range(1, 8 * size);
            Walk::random(random, size, count, 80)
        });
        cases.push(case(&format!("random-{index}"), &walks.collect::<Vec<Walk>>()));
    }

    let mut add = |name: &str, walks: &[Walk]| cases.push(case(&format!("limit-{name}"), walks));
    // Sizes at which sums pass 2^31 and 2^32, and rooms pass 2^24, 2^31 and 2^32.
    for size in [1300, 1700, 5000, 46_341, 65_536] {
        add(&format!("far-corner-{size}"), &[Walk::of(size, &[("D", size - 1), ("R", size - 1)])]);
    }
    // Each of these has exactly the most moves, and between them they follow all four walls.
    let (size, most) = (100_000, 300_000);
    add(
        "clockwise",
        &[Walk::of(size, &[("R", size - 1), ("D", size - 1), ("L", size - 1), ("U", 3)])],
    );
    add(
        "anticlockwise",
        &[Walk::of(size - 1, &[("D", size - 2), ("R", size - 2), ("U", size - 2), ("L", 6)])],
    );
    add("largest-sum", &[Walk::of(size, &[("DR", size - 1), ("UD", 50_001)])]);
    add("longest-diagonal", &[Walk::of(size, &[("R", size - 1), ("DL", size - 1), ("R", 3)])]);
    add("smallest-maze", &[Walk::of(2, &[("RL", most / 2)])]);
    // Whatever one case leaves behind meets a shorter walk or another size in the next.
    let walks = [(size, most), (size, 1), (3, most), (size - 1, most), (size, 1000)];
    add("long-then-short", &walks.map(|(size, count)| Walk::random(random, size, count, 90)));
    let sizes = [size, 2, 9999, 10_000, 77].repeat(4).into_iter();
    add(
        "most-cases",
        &sizes.map(|size| Walk::random(random, size, 30_000, 90)).collect::<Vec<Walk>>(),
    );
    cases
}
