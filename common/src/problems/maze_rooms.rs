//! maze-rooms: a brute force, a reference for any size, the cases, and the two judges' limits.

use crate::judge::{Form, Language, Limits};
use crate::random::RANDOM_CASES;
use crate::{stored, text, Case, Random};

const LARGEST_SIZE: i64 = 100_000;
const MOST_MOVES: i64 = 300_000;
const LARGEST_RANDOM_SIZE: i64 = 1000;
/// A random input may hold one more walk after each so many cases, up to the most.
const CASES_PER_WALK: i64 = 30;
const MOST_RANDOM_WALKS: i64 = 4;
/// How many times a random walk may be as long as the maze is wide.
const CROSSINGS: i64 = 8;
/// How many moves in 100 head for a goal, in small mazes and in large ones.
const PULL: i64 = 80;
const STRONG_PULL: i64 = 90;

/// Neither judge's limits are confirmed. Codeground's are those of neighbouring problems.
pub const FORMS: [Form; 2] = [
    Form {
        site: "Codeground",
        description: "Codeground's, with T and `Case #`; its limits are unconfirmed",
        limits: codeground_limits,
        java_class: Some("Solution"),
        refused_languages: &["Rust", "JavaScript"],
        restate: |case| Some(vec![together(&case.name, &parse(case)?)]),
        looks_like: |source, printed| {
            let has_a_sum_a_case =
                printed.lines().count() == 3 && text::numbers(printed).len() == 3;
            source.contains("Case #") || printed.to_lowercase().contains("case") || has_a_sum_a_case
        },
        ..Form::PLAIN
    },
    Form {
        site: "BOJ 3101",
        description: "one case and a bare sum, as on BOJ 3101 and SPOJ; the limits are unconfirmed",
        limits: |language| Limits::boj(1.0, 128.0, language),
        java_class: Some("Main"),
        restate: |case| Some(apart(&case.name, &parse(case)?)),
        looks_like: |source, printed| !source.is_empty() || !printed.is_empty(),
        ..Form::PLAIN
    },
];

/// Codeground gives Java 2 s. For the other slow languages, BOJ's additions are borrowed.
fn codeground_limits(language: &Language) -> Limits {
    let seconds = if language.name == "Java" { 2.0 } else { (language.boj_seconds)(1.0) };
    Limits { seconds: Some(seconds), megabytes: Some(256.0), stack_megabytes: Some(1.0) }
}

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

    /// The walk and its `sum` in the one-case form, as yet without a name.
    fn part(&self, sum: i64) -> Case {
        let input = format!("{} {}\n{}\n", self.size, self.moves.len(), self.moves);
        Case { name: String::new(), input, answer: format!("{sum}\n") }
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
    assert!(walks.iter().all(Walk::stays_inside), "{name}");
    together(name, &walks.iter().map(|walk| walk.part(walk.reference())).collect::<Vec<Case>>())
}

/// The parts as one case in Codeground's form.
fn together(name: &str, parts: &[Case]) -> Case {
    let (mut input, mut answer) = (format!("{}\n", parts.len()), String::new());
    for (number, part) in (1..).zip(parts) {
        input += &part.input;
        answer += &format!("Case #{number}\n{}", part.answer);
    }
    Case { name: name.to_string(), input, answer }
}

/// Each part as a case of its own. Several are called `NAME.1`, `NAME.2` and so on.
fn apart(name: &str, parts: &[Case]) -> Vec<Case> {
    let named = |(number, part): (i64, &Case)| {
        let name = if parts.len() == 1 { name.to_string() } else { format!("{name}.{number}") };
        Case { name, ..part.clone() }
    };
    (1..).zip(parts).map(named).collect()
}

/// The walks of a case in either form, each with the sum that the case gives for it.
fn parse(case: &Case) -> Option<Vec<Case>> {
    let words: Vec<&str> = text::below_headings(&case.input).split_whitespace().collect();
    let has_count = words.get(2).is_some_and(|third| third.parse::<i64>().is_ok());
    let count: usize = if has_count { words[0].parse().ok()? } else { 1 };
    let mut words = words.into_iter().skip(has_count.into());
    let mut sums = case.answer.lines().filter_map(|line| line.trim().parse().ok());
    let mut parts = Vec::new();
    for _ in 0..count {
        let mut walk = Walk { size: words.next()?.parse().ok()?, moves: String::new() };
        let length: usize = words.next()?.parse().ok()?;
        while walk.moves.len() < length {
            walk.moves += &words.next()?.to_uppercase();
        }
        parts.push(walk.part(sums.next()?));
    }
    Some(parts)
}

/// Every input is legal on the judge, taking its unknown bound on T to be 20.
pub fn cases() -> Vec<Case> {
    let (random, mut cases) = (&mut Random(3101), stored("maze-rooms"));
    for index in 1..=RANDOM_CASES {
        let most_walks = MOST_RANDOM_WALKS.min(1 + index / CASES_PER_WALK);
        let walks = (0..random.range(1, most_walks)).map(|_| {
            let size = random.size(index, 2, LARGEST_RANDOM_SIZE);
            let count = random.range(1, CROSSINGS * size);
            Walk::random(random, size, count, PULL)
        });
        cases.push(case(&format!("random-{index}"), &walks.collect::<Vec<Walk>>()));
    }

    let mut add = |name: &str, walks: &[Walk]| cases.push(case(&format!("limit-{name}"), walks));
    // Sizes at which sums pass 2^31 and 2^32, and rooms pass 2^24, 2^31 and 2^32.
    for size in [1300, 1700, 5000, 46_341, 65_536] {
        add(&format!("far-corner-{size}"), &[Walk::of(size, &[("D", size - 1), ("R", size - 1)])]);
    }
    // Each of these has exactly the most moves, and between them they follow all four walls.
    let (size, most) = (LARGEST_SIZE, MOST_MOVES);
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
    add(
        "long-then-short",
        &walks.map(|(size, count)| Walk::random(random, size, count, STRONG_PULL)),
    );
    let sizes = [size, 2, 9999, 10_000, 77].repeat(4).into_iter();
    add(
        "most-cases",
        &sizes.map(|size| Walk::random(random, size, 30_000, STRONG_PULL)).collect::<Vec<Walk>>(),
    );
    cases
}
