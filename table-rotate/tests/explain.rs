//! Every step that the `explain` example shows, held to a brute force or a reference.

#[expect(dead_code)]
#[path = "../examples/explain.rs"]
mod example;

use common::checks::explain::{check_cases, check_page, output};
use common::support::text::numbers;
use common::table_rotate::{problem, Puzzle};
use common::Random;
use example::explain;
use itertools::{iproduct, Itertools};

#[test]
fn explains_the_sample_and_the_generated_cases() {
    check_page(explain, "table-rotate");
    check_cases(explain, &problem().generated());
}

/// What is shown of a list: all of it, or else five at each end and the count of the rest.
fn shown(mut items: Vec<Vec<i64>>) -> Vec<Vec<i64>> {
    let count = items.len();
    if count > 20 {
        items.splice(5..count - 5, [vec![count as i64 - 10]]);
    }
    items
}

/// The numbers that `explain` must print for each move, found by rotating a real table.
fn by_brute_force(Puzzle { size, moves }: &Puzzle) -> Vec<Vec<i64>> {
    let width = *size as usize;
    let mut table = (1..=size * size).collect_vec();
    let cell_of = |table: &[i64], number: i64| {
        let at = table.iter().position(|&entry| entry == number).unwrap() as i64;
        [at / size + 1, at % size + 1]
    };
    let mut steps = Vec::new();
    for (index, &[number, to_row, column]) in moves.iter().enumerate() {
        let before = table.clone();
        let [row, _] = cell_of(&table, number);
        let [mut right, mut down] = [0, 0];
        while cell_of(&table, number)[1] != column {
            table[(row as usize - 1) * width..][..width].rotate_right(1);
            right += 1;
        }
        while cell_of(&table, number)[0] != to_row {
            let top = column as usize - 1;
            (1..width).for_each(|below| table.swap(top, below * width + top));
            down += 1;
        }
        let waiting = moves[index + 1..].iter().map(|later| later[0]).unique();
        let displaced = waiting.filter(|&later| cell_of(&before, later) != cell_of(&table, later));
        let displaced = displaced.map(|later| [&[later][..], &cell_of(&table, later)].concat());

        let mut step = vec![index as i64 + 1, number, to_row, column, row, right, column, down];
        step.extend(shown(displaced.collect()).concat());
        if width <= 12 {
            step.extend(&table);
        }
        steps.push(step);
    }
    steps
}

#[test]
fn every_step_that_explain_shows_is_right() {
    let random = &mut Random(3);
    for (size, count) in iproduct!([1, 2, 3, 7, 12, 13, 40, 200], [1, 4, 20, 21, 60]) {
        for puzzle in
            [Puzzle::crowded(random, size, count, 1), Puzzle::scattered(random, size, count)]
        {
            let text = output(explain, &puzzle.case("").input).unwrap();
            let parts = text.split("\n\n").collect_vec();
            let drawn = if size <= 12 { size * size } else { 0 };
            assert_eq!(numbers(parts[0]), [vec![size, size], (1..=drawn).collect()].concat());
            let moves = &parts[1..parts.len() - 1];
            let printed = moves.iter().map(|part| numbers(part)).collect_vec();
            assert_eq!(printed, shown(by_brute_force(&puzzle)), "{text}");
            for part in moves.iter().filter(|part| drawn > 0 && part.starts_with("Move")) {
                let in_brackets = part.split('[').skip(1).map(|rest| numbers(rest)[0]);
                assert_eq!(in_brackets.collect_vec(), [numbers(part)[1]], "{text}");
            }
        }
    }
}

/// On tables of any size, each move's two rotations are under a lap, and add up to its answer.
#[test]
fn the_rotations_in_explain_make_the_cases_answers() {
    for case in problem().generated() {
        let (input, answers) = (numbers(&case.input), numbers(&case.answer));
        let moves = input[2..].iter().copied().tuples().map(|(x, r, c)| [x, r, c]).collect_vec();
        let text = output(explain, &case.input).unwrap();
        let (steps, ending) = text.split_once("Answer:").unwrap();
        let steps = steps.split("\nMove ").skip(1).map(numbers).collect_vec();
        assert_eq!(steps.len(), if moves.len() > 20 { 10 } else { moves.len() }, "{text}");
        for step in steps {
            let [count, number, to_row, column, row, right, _, down] =
                step[..8].try_into().unwrap();
            let index = count as usize - 1;
            assert_eq!([number, to_row, column], moves[index], "{text}");
            assert!(right.max(down) < input[0], "{text}");
            assert_eq!(right + down, answers[index], "{text}");
            assert_eq!([(row + down - 1) % input[0] + 1, step[6]], [to_row, column], "{text}");
        }
        assert_eq!(numbers(ending), shown(answers.iter().map(|&it| vec![it]).collect()).concat());
    }
}
