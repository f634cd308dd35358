//! ball-sim's cases, and how Programmers takes a solution.

use super::{fates, random_queries, Puzzle, BILLION};
use crate::judge::problem::{Planned, Tier};
use crate::judge::{Form, Language, Limits, Site};
use crate::{Case, Input, Problem, Random};

const MOST_QUERIES: usize = 200_000;

const FORMS: [Form; 2] = [
    FUNCTION,
    Form {
        description:
            "a whole program that reads the input itself; Programmers wants the function alone",
        is_function: false,
        java_class: None, // No judge takes this form, so none has a rule for it.
        looks_like: |_, _| true,
        ..FUNCTION
    },
];

const FUNCTION: Form = Form {
    site: Site::Programmers,
    title: "Programmers",
    description: "Programmers' function, called by our driver",
    is_function: true,
    limits: |_| Limits { seconds: Some(10.0), megabytes: None, stack_megabytes: None },
    java_class: Some("Solution"),
    refused_languages: &[Language::Rust],
    restate: |case| {
        let puzzle = Puzzle::read(&mut Input::of(&case.input)).ok()?;
        Some(vec![Case { input: puzzle.listed(), ..case.clone() }])
    },
    looks_like: |source, _| {
        let mut lists = source.split("solution").skip(1).filter_map(|rest| rest.split(')').next());
        lists.any(|parameters| parameters.split(',').count() >= 5)
    },
};

pub fn problem() -> Problem {
    Problem {
        forms: FORMS.to_vec(),
        generate: |_| generate(),
        reference: Some(super::answer),
        sizes: |input| {
            let Puzzle { n, m, queries, .. } = Puzzle::read(&mut Input::of(input)).ok()?;
            Some(format!("n = {n}, m = {m} and queries = {}", queries.len()))
        },
        fullest_case: "limit-corner-3",
        ..Problem::new("ball-sim")
    }
}

/// Every input is legal on the judge.
fn generate() -> Vec<Planned> {
    let random = &mut Random(87391);
    let mut cases = Vec::new();
    for [n, m] in [[1, 1], [1, 2], [2, 1], [2, 2]] {
        for command in 0..4 {
            let puzzle = Puzzle::aimed(n, m, [0, 0], vec![[command, 1]]);
            let case = puzzle.case(&format!("smallest-{n}x{m}-{command}"));
            cases.push(Planned::ready(Tier::Smallest, case));
        }
    }
    for (number, (tier, puzzle)) in (1..).zip(fates::crossed(random)) {
        cases.push(Planned::ready(tier, puzzle.case(&format!("random-{number}"))));
    }

    let most = MOST_QUERIES;
    let last = BILLION - 1;
    let least_bytes = most * "[0,1],".len();
    let mut add = |name: &str, n: i32, m: i32, start: [i32; 2], queries: Vec<[i32; 2]>| {
        let make = move |name: &str| Puzzle::aimed(n, m, start, queries).case(name);
        cases.push(Planned::later(&format!("limit-{name}"), least_bytes, make));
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
    // No wall cuts these rolls short, so a program that goes a cell at a time cannot stop early.
    let there_and_back = [1, 3, 0, 2].map(|command| [command, 400_000_000]).repeat(most / 4);
    add("there-and-back", BILLION, last, [BILLION / 2; 2], there_and_back.clone());
    // A solution's time may multiply the queries, the length of a roll, and the cells that lead
    // to the target. The last two rolls gather so many balls that all three stay large throughout.
    let mut wide = there_and_back;
    wide[most - 2..].iter_mut().for_each(|query| query[1] = 700_000_000);
    add("wide-there-and-back", BILLION, last, [0, 0], wide);
    // Only the first of all the queries puts the target out of reach.
    cases.push(Planned::later("limit-missed-by-one", least_bytes, move |name| {
        let mut missed = Puzzle::aimed(BILLION, BILLION, [0, 0], [[3, 9], [1, 9]].repeat(most / 2));
        missed.queries[0][1] += 1;
        missed.case(name)
    }));
    // A cell this far out does not fit a 32-bit float, and this input is short enough to read.
    let far_target = Puzzle::aimed(BILLION, 1, [last, 0], vec![[0, 1]]);
    cases.push(Planned::ready(Tier::Largest, far_target.case("limit-far-target")));
    cases
}
