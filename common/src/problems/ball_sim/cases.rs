//! ball-sim's cases, and how Programmers takes a solution.

use super::{random_queries, Puzzle, BILLION};
use crate::judge::form::{Form, Limits};
use crate::judge::language::Language;
use crate::support::random::RANDOM_CASES;
use crate::{stored, Case, Problem, Random, Reader};

const MOST_QUERIES: usize = 200_000;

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
    is_boj: false,
    description: "Programmers' function, called by our driver",
    is_function: true,
    limits: &|_| Limits { seconds: Some(10.0), megabytes: None, stack_megabytes: None },
    java_class: Some("Solution"),
    refused_languages: &[Language::Rust],
    generate,
    restate: |case| {
        let puzzle = Puzzle::read(&mut Reader::of(&case.input)).ok()?;
        Some(vec![Case { input: puzzle.listed(), ..case.clone() }])
    },
    looks_like: |source, _| {
        let mut lists = source.split("solution").skip(1).filter_map(|rest| rest.split(')').next());
        lists.any(|parameters| parameters.split(',').count() >= 5)
    },
};

pub fn problem() -> Problem {
    Problem { forms: FORMS.to_vec(), reference: Some(super::answer), ..Problem::new("ball-sim") }
}

/// The stored pairs, and then the generated cases.
pub fn cases() -> Vec<Case> {
    stored("ball-sim").into_iter().chain(generate()).collect()
}

/// Every input is legal on the judge.
fn generate() -> Vec<Case> {
    let random = &mut Random(87391);
    let mut cases = Vec::new();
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
