//! ball-sim: a brute force, a reference for any size, the cases, and Programmers' limits.

use crate::judge::{Form, Limits};
use crate::random::RANDOM_CASES;
use crate::{stored, text, Case, Random};

pub const BILLION: i32 = 1_000_000_000;
const MOST_QUERIES: usize = 200_000;
/// After so many random cases, a list may be one query longer.
const CASES_PER_QUERY: i64 = 20;
/// How far a random target is moved from where a ball ends: mostly not at all.
const NUDGES: [i32; 8] = [0, 0, 0, 0, 0, 0, -1, 1];

pub const FORMS: [Form; 2] = [
    FUNCTION,
    Form {
        description:
            "a whole program that reads the input itself; Programmers wants the function alone",
        is_function: false,
        looks_like: |_, _| true,
        ..FUNCTION
    },
];

const FUNCTION: Form = Form {
    site: "Programmers",
    description: "Programmers' function, called by our driver",
    is_function: true,
    limits: |_| Limits { seconds: Some(10.0), megabytes: None, stack_megabytes: None },
    java_class: Some("Solution"),
    refused_languages: &["Rust"],
    restate: |case| {
        Some(vec![Case { input: Puzzle::parse(&case.input)?.listed(), ..case.clone() }])
    },
    looks_like: |source, _| {
        let mut lists = source.split("solution").skip(1).filter_map(|rest| rest.split(')').next());
        lists.any(|parameters| parameters.split(',').count() >= 5)
    },
};

pub struct Puzzle {
    pub n: i32,
    pub m: i32,
    pub x: i32,
    pub y: i32,
    pub queries: Vec<[i32; 2]>,
}

impl Puzzle {
    /// Rolls every ball, a cell at a time.
    pub fn brute_force(&self) -> i64 {
        let mut winners = 0;
        for start in 0..self.n * self.m {
            let (mut row, mut column) = (start / self.m, start % self.m);
            for command in
                self.queries.iter().flat_map(|&[command, dx]| (0..dx).map(move |_| command))
            {
                match command {
                    0 if column > 0 => column -= 1,
                    1 if column < self.m - 1 => column += 1,
                    2 if row > 0 => row -= 1,
                    3 if row < self.n - 1 => row += 1,
                    _ => {}
                }
            }
            winners += i64::from((row, column) == (self.x, self.y));
        }
        winners
    }

    /// Rolls single balls, and bisects each axis for those that end on the target.
    pub fn reference(&self) -> i64 {
        let winners = |size: i32, target: i32, back: i32| {
            let end = roller(&self.queries, size, back);
            let ending_before = |cell: i32| {
                let (mut low, mut high) = (0, size);
                while low < high {
                    let middle = (low + high) / 2;
                    (low, high) =
                        if end(middle) < cell { (middle + 1, high) } else { (low, middle) };
                }
                i64::from(low)
            };
            ending_before(target + 1) - ending_before(target)
        };
        winners(self.n, self.x, 2) * winners(self.m, self.y, 0)
    }

    /// The puzzle whose target is where the ball from `start` ends; a blind one mostly answers 0.
    pub fn aimed(n: i32, m: i32, start: [i32; 2], queries: Vec<[i32; 2]>) -> Puzzle {
        let (x, y) = (roller(&queries, n, 2)(start[0]), roller(&queries, m, 0)(start[1]));
        Puzzle { n, m, x, y, queries }
    }

    /// Random puzzle `index`, from tiny to the largest grid.
    pub fn random(random: &mut Random, index: i64) -> Puzzle {
        let [n, m] = [(); 2].map(|()| random.size(index, 1, BILLION.into()));
        let mut queries = Vec::new();
        for _ in 0..random.range(1, 2 + index / CASES_PER_QUERY) {
            // Mostly short rolls, since a long one gathers all the balls and erases the past.
            let command = random.range(0, 3);
            let size = if command < 2 { m } else { n };
            let longest = random.pick(&[0, size / 8, size / 4, size / 4, size / 2, size / 2, size]);
            queries.push([command as i32, (random.range(0, longest) as i32 + 1).min(BILLION)]);
        }
        let start = [random.place(n) as i32, random.place(m) as i32];
        let mut puzzle = Puzzle::aimed(n as i32, m as i32, start, queries);
        let [down, right] = [(); 2].map(|()| random.pick(&NUDGES));
        puzzle.x = (puzzle.x + down).clamp(0, puzzle.n - 1);
        puzzle.y = (puzzle.y + right).clamp(0, puzzle.m - 1);
        puzzle
    }

    /// Reads any of the forms in which a user may have stored a pair.
    fn parse(input: &str) -> Option<Puzzle> {
        let input = text::below_headings(input);
        let list_end = input.rfind([']', '}']);
        let numbers = text::numbers(&input[..list_end.unwrap_or(input.len())]);
        let numbers: Vec<i32> = numbers.into_iter().map(|number| number as i32).collect();
        let [n, m, x, y, ref rest @ ..] = numbers[..] else { return None };
        let pairs = match list_end {
            Some(_) => rest,
            None => rest.get(1..=2 * *rest.first()? as usize)?,
        };
        let queries = pairs.chunks_exact(2).map(|pair| [pair[0], pair[1]]).collect();
        Some(Puzzle { n, m, x, y, queries })
    }

    pub fn case(&self, name: &str) -> Case {
        let answer = format!("{}\n", self.reference());
        Case { name: name.to_string(), input: self.listed(), answer }
    }

    /// The input with an argument a line, as in `testdata`.
    fn listed(&self) -> String {
        let Puzzle { n, m, x, y, queries } = self;
        format!("{n}\n{m}\n{x}\n{y}\n{queries:?}\n").replace(' ', "")
    }

    /// The input with a count in place of the list.
    pub fn counted(&self) -> String {
        let Puzzle { n, m, x, y, queries } = self;
        let mut input = format!("{n}\n{m}\n{x}\n{y}\n{}\n", queries.len());
        input.extend(queries.iter().map(|[command, dx]| format!("{command} {dx}\n")));
        input
    }
}

/// Where one ball ends, on the axis whose commands are `back` and `back + 1`.
fn roller(queries: &[[i32; 2]], size: i32, back: i32) -> impl Fn(i32) -> i32 {
    let on_axis = queries.iter().filter(|query| query[0] / 2 == back / 2);
    let rolls: Vec<i32> =
        on_axis.map(|&[command, dx]| if command == back { -dx } else { dx }).collect();
    move |start| rolls.iter().fold(start, |cell, roll| (cell + roll).clamp(0, size - 1))
}

pub fn random_queries(random: &mut Random, count: usize, longest: i32) -> Vec<[i32; 2]> {
    (0..count)
        .map(|_| [random.range(0, 3) as i32, random.range(1, longest.into()) as i32])
        .collect()
}

/// Every input is legal on the judge.
pub fn cases() -> Vec<Case> {
    let (random, mut cases) = (&mut Random(87391), stored("ball-sim"));
    cases
        .extend((1..=RANDOM_CASES).map(|i| Puzzle::random(random, i).case(&format!("random-{i}"))));

    let (most, last) = (MOST_QUERIES, BILLION - 1);
    let mut add = |name: &str, n: i32, m: i32, start: [i32; 2], queries: Vec<[i32; 2]>| {
        cases.push(Puzzle::aimed(n, m, start, queries).case(&format!("limit-{name}")));
    };
    // The balls stay spread out, so that every query counts, the first and the last too.
    for (corner, start) in [[0, 0], [0, last], [last, 0], [last, last]].into_iter().enumerate() {
        let mut queries = random_queries(random, most, 10_000);
        queries[0] = [i32::from(start[1] > 0), 123_456_789];
        add(&format!("corner-{corner}"), BILLION, BILLION, start, queries);
    }
    add("single-steps", BILLION, BILLION, [last, last], [[1, 1], [3, 1]].repeat(most / 2));
    add("one-cell", 1, 1, [0, 0], random_queries(random, most, BILLION));
    add("one-row", 1, BILLION, [0, last], random_queries(random, most, 100_000));
    add("one-column", BILLION, 1, [0, 0], random_queries(random, most, 100_000));
    add("long-rolls", BILLION, last, [0, 0], random_queries(random, most, BILLION));
    for command in 0..4 {
        let mut queries = vec![[command, BILLION]; most];
        queries[most - 1] = [command ^ 1, 7];
        add(&format!("one-way-{command}"), last, last, [0, 0], queries);
    }
    // Only the first of all the queries puts the target out of reach.
    let mut missed = Puzzle::aimed(BILLION, BILLION, [0, 0], [[3, 9], [1, 9]].repeat(most / 2));
    missed.queries[0][1] += 1;
    cases.push(missed.case("limit-missed-by-one"));
    cases
}
