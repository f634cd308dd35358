//! maze-rooms' cases, and how its two judges take a solution.

use super::Walk;
use crate::judge::problem::{Planned, Tier};
use crate::judge::{Form, Language, Limits, Site};
use crate::support::random::RANDOM_CASES;
use crate::{support::text, Case, Input, Problem, Random};

const LARGEST_SIZE: i64 = 100_000;
const MOST_MOVES: i64 = 300_000;
/// Codeground's bound on T is unknown. This is that of its neighbouring problems.
const MOST_WALKS: i64 = 20;
const LARGEST_RANDOM_SIZE: i64 = 1000;
/// Each time that this many random cases have been made, the later ones may hold one walk more.
const CASES_PER_WALK: i64 = 30;
const MOST_RANDOM_WALKS: i64 = 4;
/// How many times a random walk may be as long as the maze is wide.
const CROSSINGS: i64 = 8;
/// How many moves in 100 head for a goal, in small mazes and in large ones.
const PULL: i64 = 80;
const STRONG_PULL: i64 = 90;

/// Codeground's limits are unconfirmed: they are those of neighbouring problems.
const FORMS: [Form; 2] = [
    Form {
        site: Site::Codeground,
        title: "Codeground",
        description: "Codeground's, with T and `Case #`; its limits are unconfirmed",
        limits: codeground_limits,
        java_class: Some("Solution"),
        refused_languages: &[Language::Rust, Language::JavaScript],
        restate: |case| Some(vec![together(&case.name, &parts(case)?)]),
        looks_like: |source, printed| {
            // The sample has three cases, and a program in this form may number its three sums.
            let has_a_line_a_case =
                printed.lines().count() == 3 && [3, 6].contains(&text::numbers(printed).len());
            let has_a_label = printed.starts_with('#') || printed.to_lowercase().contains("case");
            source.contains("Case #") || has_a_label || has_a_line_a_case
        },
        ..Form::PLAIN
    },
    Form {
        title: "BOJ 3101",
        description: "one case and a bare sum, as on BOJ 3101 and SPOJ",
        limits: |language| Limits::boj(1.0, 128.0, language),
        restate: |case| Some(apart(&case.name, &parts(case)?)),
        looks_like: |source, printed| !source.is_empty() || !printed.is_empty(),
        ..Form::BOJ
    },
];

/// Codeground gives Java 2 s. For the other slow languages, BOJ's additions are borrowed.
fn codeground_limits(language: Language) -> Limits {
    let seconds = if language == Language::Java { 2.0 } else { (language.row().boj_seconds)(1.0) };
    Limits { seconds: Some(seconds), megabytes: Some(256.0), stack_megabytes: Some(1.0) }
}

pub fn problem() -> Problem {
    Problem {
        forms: FORMS.to_vec(),
        generate: |form| if form.site == Site::Boj { generate_apart() } else { generate() },
        reference: Some(super::answer),
        sizes,
        fullest_case: "limit-largest-sum",
        ..Problem::new("maze-rooms")
    }
}

fn sizes(input: &str) -> Option<String> {
    let (mut count, mut size, mut moves) = (0, 0, 0);
    let read = Walk::read_each(&mut Input::of(input), |_, walk| {
        count += 1;
        size = walk.size.max(size);
        moves = walk.moves.len().max(moves);
        Ok(())
    });
    read.ok()?;
    Some(match count {
        1 => format!("N = {size} and K = {moves}"),
        _ => format!("T = {count}, N up to {size} and K up to {moves}"),
    })
}

/// The walks of one input in Codeground's form.
struct Walks {
    name: String,
    tier: Tier,
    walks: Vec<Walk>,
}

fn generate() -> Vec<Planned> {
    let mut cases = Vec::new();
    for Walks { name, tier, walks } in inputs() {
        cases.push(Planned::ready(tier, case(&name, &walks)));
    }
    // Time or memory that adds up over the cases shows here.
    let least_bytes = (MOST_WALKS * MOST_MOVES) as usize;
    cases.push(Planned::later("limit-most-moves", least_bytes, |name| {
        case(name, &(0..MOST_WALKS).map(longest_walk).collect::<Vec<Walk>>())
    }));
    cases
}

/// Each walk as an input of its own.
fn generate_apart() -> Vec<Planned> {
    let mut cases = Vec::new();
    for Walks { name, tier, walks } in inputs() {
        let parts = apart(&name, &solved(&walks));
        cases.extend(parts.into_iter().map(|part| Planned::ready(tier, part)));
    }
    cases
}

fn longest_walk(index: i64) -> Walk {
    Walk::random(&mut Random(index as u64), LARGEST_SIZE - index, MOST_MOVES, STRONG_PULL)
}

/// Every input is legal on the judge.
fn inputs() -> Vec<Walks> {
    let random = &mut Random(3101);
    let mut cases = Vec::new();
    for size in [2, 3] {
        for moves in ["D", "R", "DU", "DR", "RL", "RD"] {
            let walks = vec![Walk::of(size, &[(moves, 1)])];
            cases.push(Walks {
                name: format!("smallest-{size}-{moves}"),
                tier: Tier::Smallest,
                walks,
            });
        }
    }
    for index in 1..=RANDOM_CASES {
        let most_walks = MOST_RANDOM_WALKS.min(1 + index / CASES_PER_WALK);
        let walks = (0..random.range(1, most_walks)).map(|_| {
            let size = random.size(index, 2, LARGEST_RANDOM_SIZE);
            let count = random.range(1, CROSSINGS * size);
            Walk::random(random, size, count, PULL)
        });
        let name = format!("random-{index}");
        cases.push(Walks { name, tier: Tier::of_random(index), walks: walks.collect() });
    }

    let mut add = |name: &str, walks: Vec<Walk>| {
        cases.push(Walks { name: format!("limit-{name}"), tier: Tier::Largest, walks });
    };
    // Sizes at which sums pass 2^31 and 2^32, and rooms pass 2^24, 2^31 and 2^32.
    for size in [1300, 1700, 5000, 46_341, 65_536] {
        add(
            &format!("far-corner-{size}"),
            vec![Walk::of(size, &[("D", size - 1), ("R", size - 1)])],
        );
    }
    // Each of these has exactly the most moves, and between them they follow all four walls.
    let (size, most) = (LARGEST_SIZE, MOST_MOVES);
    add(
        "clockwise",
        vec![Walk::of(size, &[("R", size - 1), ("D", size - 1), ("L", size - 1), ("U", 3)])],
    );
    add(
        "anticlockwise",
        vec![Walk::of(size - 1, &[("D", size - 2), ("R", size - 2), ("U", size - 2), ("L", 6)])],
    );
    add("largest-sum", vec![Walk::of(size, &[("DR", size - 1), ("UD", 50_001)])]);
    // A solution's time may multiply the moves, the different rooms, the diagonals before a room,
    // and its place along its own. These two walks keep all four large, one down and one up.
    add("longest-diagonal", vec![Walk::of(size, &[("R", size - 1), ("DL", size - 1), ("R", 3)])]);
    add(
        "longest-diagonal-up",
        vec![Walk::of(size, &[("D", size - 1), ("RU", size - 1), ("D", 3)])],
    );
    add("smallest-maze", vec![Walk::of(2, &[("RL", most / 2)])]);
    // Whatever one case leaves behind meets a shorter walk or another size in the next.
    let walks = [(size, most), (size, 1), (3, most), (size - 1, most), (size, 1000)];
    let walks = walks.map(|(size, count)| Walk::random(random, size, count, STRONG_PULL));
    add("long-then-short", walks.into());
    let sizes = [size, 2, 9999, 10_000, 77].repeat(4).into_iter();
    add("most-cases", sizes.map(|size| Walk::random(random, size, 30_000, STRONG_PULL)).collect());
    cases
}

/// The walks as one input, in Codeground's form.
pub fn case(name: &str, walks: &[Walk]) -> Case {
    assert!(walks.iter().all(Walk::stays_inside), "{name}");
    together(name, &solved(walks))
}

/// The walk and its `sum` in the one-case form, as yet without a name.
fn part(walk: &Walk, sum: i64) -> Case {
    let input = format!("{} {}\n{}\n", walk.size, walk.moves.len(), walk.moves);
    Case { name: String::new(), input, answer: format!("{sum}\n") }
}

/// The walks of a case in either form, each with the sum that the case gives for it.
fn parts(case: &Case) -> Option<Vec<Case>> {
    let mut sums = case.answer.lines().filter_map(|line| line.trim().parse().ok());
    let mut parts = Vec::new();
    let read = Walk::read_each(&mut Input::of(&case.input), |_, walk| {
        parts.push(sums.next().map(|sum| part(&walk, sum)));
        Ok(())
    });
    read.ok()?;
    parts.into_iter().collect()
}

/// The walks as parts, each with the sum that the reference gives for it.
fn solved(walks: &[Walk]) -> Vec<Case> {
    walks.iter().map(|walk| part(walk, walk.reference())).collect()
}

/// The parts as one case in Codeground's form.
fn together(name: &str, parts: &[Case]) -> Case {
    let mut input = format!("{}\n", parts.len());
    let mut answer = String::new();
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
