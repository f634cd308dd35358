//! What can happen to the target on one axis, and random puzzles that cross these over both axes.

use super::{Puzzle, COLUMNS, ROWS};
use crate::judge::problem::Tier;
use crate::support::random::RANDOM_CASES;
use crate::Random;

/// The first index at which `Puzzle::random` has enough cells and queries for any two fates.
const FIRST_INDEX: i64 = 60;
/// An axis that has not met its fate after so many draws may be unable to.
const DRAWS: usize = 60;

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    OneStart,
    GathersLowEnd,
    GathersHighEnd,
    GathersBothEnds,
    /// Undoing a query pushes every cell that leads to the target off the grid.
    Missed(Side, By, Undone),
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Low,
    High,
}

#[derive(Clone, Copy, PartialEq)]
enum By {
    OneCell,
    More,
}

/// A query's turn among all the queries, as they are undone.
#[derive(Clone, Copy, PartialEq)]
enum Undone {
    First,
    Between,
    Last,
}

/// Puzzles that grow from tiny to the largest grid. Each pair of fates with a miss comes once.
/// Their answer is always 0, so every third puzzle has a target that is reached on both axes.
pub fn crossed(random: &mut Random) -> Vec<(Tier, Puzzle)> {
    let is_missed = |fate: &Fate| matches!(fate, Fate::Missed(..));
    let (mut missed, reached): (Vec<[Fate; 2]>, Vec<[Fate; 2]>) =
        pairs().into_iter().partition(|pair| pair.iter().any(is_missed));
    let count = missed.len() * 3 / 2;
    let mut puzzles = Vec::new();
    for turn in 0..count {
        let pair = match turn % 3 {
            0 => reached[turn / 3 % reached.len()],
            _ => missed.swap_remove(random.range(0, missed.len() as i64 - 1) as usize),
        };
        let index = FIRST_INDEX + (RANDOM_CASES - FIRST_INDEX) * turn as i64 / (count as i64 - 1);
        puzzles.push((Tier::of_random(index), with_fates(random, index, pair)));
    }
    puzzles
}

/// Every fate of the rows with every fate of the columns that it can meet.
fn pairs() -> Vec<[Fate; 2]> {
    let mut fates =
        vec![Fate::OneStart, Fate::GathersLowEnd, Fate::GathersHighEnd, Fate::GathersBothEnds];
    for side in [Side::Low, Side::High] {
        for by in [By::OneCell, By::More] {
            let turns = [Undone::First, Undone::Between, Undone::Last];
            fates.extend(turns.map(|turn| Fate::Missed(side, by, turn)));
        }
    }
    // The first query rolls along only one of the axes, and so does the last.
    let is_possible = |pair: &[Fate; 2]| match *pair {
        [Fate::Missed(.., one), Fate::Missed(.., other)] => one != other || one == Undone::Between,
        _ => true,
    };
    let with_any = |&rows: &Fate| fates.iter().map(move |&columns| [rows, columns]);
    fates.iter().flat_map(with_any).filter(is_possible).collect()
}

/// Draws until both axes have their fate. The grid is not square, so that `n` cannot pass for `m`.
fn with_fates(random: &mut Random, index: i64, [rows, columns]: [Fate; 2]) -> Puzzle {
    loop {
        let mut puzzle = Puzzle::random(random, index);
        let is_square = puzzle.n == puzzle.m;
        let mut meets = |back: i32, wanted: Fate| {
            (0..DRAWS).any(|_| {
                puzzle.redraw(random, back);
                fate(&puzzle, back) == Some(wanted)
            })
        };
        if !is_square && meets(ROWS, rows) && meets(COLUMNS, columns) {
            return puzzle;
        }
    }
}

/// Undoes the queries on the interval of cells that lead to the target, on the axis of `back`.
/// None for a miss that would test nothing.
fn fate(puzzle: &Puzzle, back: i32) -> Option<Fate> {
    let (size, target) = if back == ROWS { (puzzle.n, puzzle.x) } else { (puzzle.m, puzzle.y) };
    let wall = size - 1;
    let (mut first, mut last) = (target, target);
    for (index, &[command, dx]) in puzzle.queries.iter().enumerate().rev() {
        if command == back {
            first = if first == 0 { 0 } else { first + dx };
            last = (last + dx).min(wall);
        } else if command == back + 1 {
            first = (first - dx).max(0);
            last = if last == wall { wall } else { last - dx };
        }
        if first > last {
            let side = if last < 0 { Side::Low } else { Side::High };
            let by = if first - last == 1 { By::OneCell } else { By::More };
            let turn = match index {
                _ if index == puzzle.queries.len() - 1 => Undone::First,
                0 => Undone::Last,
                _ => Undone::Between,
            };
            // A miss by one cell leaves a length of 0, which is the right answer anyway. It
            // matters only if the next roll to be undone on this axis makes the interval grow back.
            let next = puzzle.queries[..index].iter().rfind(|query| query[0] / 2 == back / 2);
            let grows_back = next.is_some_and(|query| query[0] != command);
            let matters = by == By::More || turn == Undone::Last || grows_back;
            return matters.then_some(Fate::Missed(side, by, turn));
        }
    }
    Some(match (first == 0, last == wall) {
        _ if first == last => Fate::OneStart,
        (true, true) => Fate::GathersBothEnds,
        (true, false) => Fate::GathersLowEnd,
        (false, _) => Fate::GathersHighEnd,
    })
}
