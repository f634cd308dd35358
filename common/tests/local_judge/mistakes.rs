//! The cases pass each plain solution, and fail it after each change that spoils it.
//!
//! A row gives the edits, the cases that must catch them with the verdict, and the most bytes that
//! the counterexample of a whole round may have. That is what trying every case in turn finds,
//! with the traps left out if a sample fails.

use crate::{passes, Trial, BALL, MAZE, TABLE};
use common::support::files;
use rstest::rstest;

/// Code that stands once in a plain solution, and what replaces it.
type Edit = [&'static str; 2];

const WRONG: &str = "wrong answer";
/// These turn the plain maze solution into one for BOJ.
const ONE_CASE: [Edit; 2] =
    [["1..=words.next().unwrap().parse::<i64>().unwrap()", "1..=1"], ["Case #{case}\\n", ""]];

const PRODUCT: &str = "i64::from(rows) * i64::from(columns)";
const IS_EMPTY: &str = "top > bottom || left > right";
const EQUALS_N: [Edit; 1] = [[IS_EMPTY, "top == n || bottom < 0 || left > right"]];
/// An empty interval is left as it is, and only the product's sign is tested.
const SIGN_ALONE: [Edit; 3] = [
    [IS_EMPTY, "false"],
    ["match command {", "match command { 0 | 1 if left > right => {} 2 | 3 if top > bottom => {}"],
    [PRODUCT, "(i64::from(rows) * i64::from(columns)).max(0)"],
];
const CHECKED_BEFORE: [Edit; 2] = [
    [IS_EMPTY, "false"],
    ["match command", "if top > bottom || left > right { return 0; } match command"],
];
const FIRST: &str = "+= first[d as usize]";
const LATER: &str = "&mut cells[now + 1..]";

/// The stored pairs that the table of mistakes on a problem's page names.
fn traps(problem: &str) -> Vec<String> {
    let page = files::text_of(format!("{problem}/README.md"));
    let rows = page.split_once("## Mistakes").unwrap().1.lines().filter(|it| it.starts_with('|'));
    let cells = rows.filter_map(|row| row.split('|').nth(2));
    let names = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2));
    let is_generated = |name: &str| name.starts_with("limit-") || name.starts_with('-');
    names.filter(|name| !is_generated(name)).map(String::from).collect()
}

/// A problem with its official samples and its traps.
fn with_traps(problem: &'static str) -> Trial {
    let count = match problem {
        BALL => 2,
        MAZE => 1,
        _ => 3,
    };
    let names = (1..=count).map(|number| format!("sample-{number}")).chain(traps(problem));
    names.fold(Trial::new(problem), |trial, name| trial.stored(&name, &name))
}

/// The problem's plain solution after these edits.
fn edited(problem: &str, edits: &[Edit]) -> String {
    let mut source = files::text_of(match problem {
        TABLE => "table-rotate/exam/boj.rs".to_string(),
        _ => format!("common/programs/plain-{problem}.rs"),
    });
    for [right, wrong] in edits {
        assert_eq!(source.matches(right).count(), 1, "{right}");
        source = source.replace(right, wrong);
    }
    source
}

#[track_caller]
fn assert_fails(problem: &'static str, edits: &[Edit], [case, verdict]: [&str; 2]) {
    let report = with_traps(problem).case(case).file("a.rs", edited(problem, edits)).unwrap_err();
    let (line, start) = (report.lines().next().unwrap(), case.trim_end_matches('*'));
    assert!(line.contains(verdict) && line.contains(&format!(" on {start}")), "{report}");
}

#[track_caller]
fn assert_caught(problem: &'static str, edits: &[Edit], catch: [&str; 2], most_bytes: usize) {
    assert_fails(problem, edits, catch);
    let trial = with_traps(problem);
    let report = trial.file("a.rs", edited(problem, edits)).unwrap_err();
    let input = &files::list(&trial.settings.saved.join(problem)).unwrap()[0];
    assert!(input.extension().unwrap() == "in", "{report}");
    assert!(files::text_of(input).len() <= most_bytes, "{report}");
}

#[rstest]
#[case::ball(BALL, &[])]
#[case::maze(MAZE, &[])]
#[case::maze_on_boj(MAZE, &ONE_CASE)]
fn unspoiled_passes_every_case(#[case] problem: &'static str, #[case] edits: &[Edit]) {
    passes(with_traps(problem).file("a.rs", edited(problem, edits)), &["passed all"]);
}

#[rstest]
#[case::empty_interval_grows_back(&[[IS_EMPTY, "false"]], ["emptied-interval", WRONG], 16)]
#[case::unreachable_target_counts(&[["right == m - 1", "right == m - 1 || right < dx"]], ["unreachable-target", WRONG], 16)]
#[case::equal_where_past_is_meant(&EQUALS_N, ["missed-by-two", WRONG], 16)]
#[case::equal_where_past_is_meant_at_random(&EQUALS_N, ["random-*", WRONG], 16)]
#[case::negative_lengths_multiply(&SIGN_ALONE, ["missed-on-both-axes", WRONG], 22)]
#[case::negative_lengths_multiply_at_random(&SIGN_ALONE, ["random-*", WRONG], 22)]
#[case::checked_before_each_step(&CHECKED_BEFORE, ["missed-at-the-last-step", WRONG], 16)]
#[case::checked_before_each_step_at_random(&CHECKED_BEFORE, ["random-*", WRONG], 16)]
#[case::wall_is_like_any_cell(&[["left == 0", "false"]], ["wall-gathers-balls", WRONG], 16)]
#[case::n_and_m_mixed_up(&[["bottom == n - 1", "bottom == m - 1"]], ["random-*", WRONG], 16)]
#[case::undone_first_to_last(&[[".rev()", ""]], ["order-matters", WRONG], 28)]
#[case::signed_32_bit_product(&[[PRODUCT, "(rows * columns).into()"]], ["product-over-31-bits", WRONG], 38)]
#[case::unsigned_32_bit_product(&[[PRODUCT, "((rows * columns) as u32).into()"]], ["product-over-32-bits", WRONG], 46)]
#[case::floating_point_product(&[[PRODUCT, "(rows as f64 * columns as f64) as i64"]], ["product-over-53-bits", WRONG], 64)]
#[case::room_for_18_digits(&[[PRODUCT, "rows as i64 * columns as i64 % 10_i64.pow(18)"]], ["largest-answer", WRONG], 58)]
#[case::floating_point_cell(&[["(x, x, y, y)", "(x as f32 as i32, x, y, y)"]], ["cell-over-24-bits", WRONG], 37)]
#[case::rolls_added_up_in_32_bits(&[["    for &[command", "let mut queries = queries.to_vec(); queries.dedup_by(|b, a| a[0] == b[0] && { a[1] += b[1]; true }); for &[command"]], ["distance-over-32-bits", WRONG], 129)]
#[case::last_query_lost(&[[".rev()", ".take(199_999).rev()"]], ["limit-corner-*", WRONG], 1_200_044)]
#[case::first_query_lost(&[[".rev()", ".rev().take(199_999)"]], ["limit-corner-*", WRONG], 1_200_039)]
fn ball(#[case] edits: &[Edit], #[case] catch: [&str; 2], #[case] most_bytes: usize) {
    assert_caught(BALL, edits, catch, most_bytes);
}

/// It stops a roll as soon as a step changes nothing, which is quick wherever a wall is met early.
#[test]
fn ball_undone_a_cell_at_a_time() {
    let edits = [
        [
            "match command {",
            "for _ in 0..dx { let (dx, before) = (1, (top, bottom, left, right)); match command {",
        ],
        [
            "return 0;",
            "return 0; } if std::hint::black_box(before) == (top, bottom, left, right) { break; }",
        ],
    ];
    passes(with_traps(BALL).case("sample-*").file("a.rs", edited(BALL, &edits)), &[]);
    assert_fails(BALL, &edits, ["limit-there-and-back", "time limit"]);
}

/// The obvious attempt, which the ball's page says that this case fails.
#[test]
fn ball_from_every_cell() {
    let place = "let cells = (0..n).flat_map(|row| (0..m).map(move |column| [row, column]));
        std::hint::black_box(cells.collect::<Vec<_>>()); let (mut top";
    assert_fails(BALL, &[["let (mut top", place]], ["largest-answer", " limit with"]);
}

/// In Codeground's form, and then in BOJ's.
#[rstest]
#[case::diagonals_keep_growing(&[["d.min(2 * n - d)", "d"]], ["diagonals-shrink", WRONG], [13, 11])]
#[case::half_the_diagonals(&[["1..2 * n {", "1..n {"]], ["diagonals-shrink", "runtime error"], [9, 7])]
#[case::odd_size_turns_round(&[["d % 2 == 0", "(d + n * i64::from(d >= n)) % 2 == 0"]], ["odd-size-far-half", WRONG], [11, 8])]
#[case::even_size_turns_round(&[["d % 2 == 0", "(d + (n + 1) * i64::from(d >= n)) % 2 == 0"]], ["even-size-far-half", WRONG], [19, 17])]
#[case::room_counts_once(&[["for letter", "let mut seen = std::collections::HashSet::from([(0, 0)]); for letter"], ["let along", "if !seen.insert((row, column)) { continue; } let along"]], ["revisits-count", WRONG], [9, 7])]
#[case::builds_the_maze(&[["let mut first", "std::hint::black_box(vec![vec![1; n as usize]; n as usize]); let mut first"]], ["maze-too-large-to-build", "memory limit"], [14, 12])]
#[case::sum_in_32_bits(&[["{sum}\"", "{}\", sum as i32"]], ["limit-far-corner-1300", WRONG], [2611, 2609])]
#[case::floating_point_rooms(&[[FIRST, "+= first[d as usize] as f32 as i64"]], ["limit-far-corner-5000", WRONG], [10_011, 10_009])]
#[case::signed_32_bit_rooms(&[[FIRST, "+= first[d as usize] as i32 as i64"]], ["limit-far-corner-46341", WRONG], [92_695, 92_693])]
#[case::unsigned_32_bit_rooms(&[[FIRST, "+= first[d as usize] as u32 as i64"]], ["limit-far-corner-65536", WRONG], [131_086, 131_084])]
#[case::buffer_one_byte_short(&[[".bytes()", ".bytes().take(299_999)"]], ["limit-smallest-maze", WRONG], [300_012, 300_010])]
fn maze(#[case] edits: &[Edit], #[case] catch: [&str; 2], #[case] most_bytes: [usize; 2]) {
    assert_caught(MAZE, edits, catch, most_bytes[0]);
    assert_caught(MAZE, &[edits, &ONE_CASE].concat(), catch, most_bytes[1]);
}

#[rstest]
#[case::table_kept_from_the_case_before(&[["let mut first: Vec<i64> = vec![1];", ""], ["for case", "let mut first: Vec<i64> = vec![1]; for case"]], ["limit-long-then-short", WRONG], 28)]
#[case::sum_kept_from_the_case_before(&[[", mut sum): (i64, i64, i64) = (0, 0, 1)", "): (i64, i64) = (0, 0)"], ["for case", "let mut sum = 1; for case"]], ["leftover-state", WRONG], 16)]
fn maze_across_cases(#[case] edits: &[Edit], #[case] catch: [&str; 2], #[case] most_bytes: usize) {
    assert_caught(MAZE, edits, catch, most_bytes);
}

#[rstest]
#[case::old_column_rotates(&[["*column == to_column", "*column == from_column"]], ["new-column-rotates", WRONG], 16)]
#[case::repeated_number_not_updated(&[[LATER, "cells[now + 1..].iter_mut().filter(|c| **c != (from_row, from_column))"]], ["repeated-number", WRONG], 16)]
#[case::multiple_of_n_in_the_next_row(&[["m[0] / size", "(m[0] + 1) / size"]], ["last-column", WRONG], 10)]
#[case::floating_point_cell(&[["m[0] % size", "((m[0] + 1) as f32 as i32 - 1) % size"]], ["number-over-24-bits", WRONG], 40)]
#[case::rotates_backwards(&[["(to_column - from_column + size) % size", "(to_column - from_column).abs()"]], ["wraps-around", WRONG], 10)]
#[case::total_taken_modulo_n(&[["right + down);", "(right + down) % size);"]], ["largest-answer", WRONG], 10)]
#[case::builds_the_table(&[["let mut cells", "std::hint::black_box(vec![1; (size * size) as usize]); let mut cells"]], ["table-too-large-to-build", "memory limit"], 18)]
#[case::row_does_not_wrap(&[["(*row + down) % size", "*row + down"]], ["random-*", WRONG], 28)]
#[case::last_number_not_tracked(&[[LATER, "cells.iter_mut().take(999).skip(now + 1)"]], ["limit-last-two-meet", WRONG], 6007)]
#[case::looks_998_moves_ahead(&[[LATER, "cells[now + 1..].iter_mut().take(998)"]], ["limit-first-meets-last", WRONG], 6007)]
fn table(#[case] edits: &[Edit], #[case] catch: [&str; 2], #[case] most_bytes: usize) {
    assert_caught(TABLE, edits, catch, most_bytes);
}

/// It keeps each asked number once, and on one axis turns those in the line a cell at a time.
#[rstest]
#[case::rows("*column = (*column + right) % size;", "column", "right", "limit-full-row")]
#[case::columns("*row = (*row + down) % size;", "row", "down", "limit-full-column")]
fn table_turned_a_cell_at_a_time(
    #[case] turn: &'static str,
    #[case] place: &str,
    #[case] length: &str,
    #[case] case: &str,
) {
    let step = format!("*{place} = (*{place} + 1) % std::hint::black_box(size);");
    let edits = [
        ["let (from_row, from_column) = cells[now];", "let (from_row, from_column) = cells[first(now)];"],
        ["let mut cells", "let first = |at: usize| moves.iter().position(|m| m[0] == moves[at][0]).unwrap();
            let is_kept: Vec<bool> = (0..moves.len()).map(|at| first(at) == at).collect(); let mut cells"],
        ["(row, column) in &mut cells[now + 1..]", "((row, column), _) in cells.iter_mut().zip(&is_kept).filter(|it| *it.1)"],
        [turn, format!("for _ in 0..{length} {{ {step} }}").leak()],
    ];
    passes(with_traps(TABLE).case("random-1?").file("a.rs", edited(TABLE, &edits)), &[]);
    assert_fails(TABLE, &edits, [case, "time limit"]);
}

#[rstest]
fn each_trap_on_a_page_has_a_row(#[values(BALL, MAZE, TABLE)] problem: &str) {
    let traps = traps(problem);
    assert!(traps.len() >= 6);
    for name in traps {
        assert!(include_str!("mistakes.rs").contains(&format!("[\"{name}\", ")), "{name}");
    }
}
