//! Tells which walks try something new, and so are worth a start of the program.

use super::Walk;
use std::cmp::Ordering;
use std::collections::HashSet;

/// Up to this size, every room of every maze is worth a visit.
const LARGEST_WHOLE_SIZE: i64 = 12;

/// What the walks so far have tried.
#[derive(Default)]
pub struct Coverage {
    /// Each size and room.
    rooms: HashSet<(i64, (i64, i64))>,
    steps: HashSet<Step>,
    /// Each size and length.
    sizes: HashSet<(i64, usize)>,
}

/// All that a formula for the rooms, or a walk, is likely to treat in a way of its own.
#[derive(PartialEq, Eq, Hash)]
struct Step {
    letter: char,
    size_in_bits: u32,
    is_size_even: bool,
    is_diagonal_even: bool,
    side_of_the_longest_diagonal: Ordering,
    walls: [bool; 4],
}

impl Coverage {
    /// Adds a walk, and tells whether it visits a new room or makes a new kind of step.
    pub fn grows_by_steps(&mut self, walk: &Walk) -> bool {
        let last = walk.size - 1;
        let mut has_grown = false;
        for (letter, (row, column)) in walk.moves.chars().zip(walk.cells().skip(1)) {
            if walk.size <= LARGEST_WHOLE_SIZE {
                has_grown |= self.rooms.insert((walk.size, (row, column)));
            }
            has_grown |= self.steps.insert(Step {
                letter,
                size_in_bits: walk.size.ilog2(),
                is_size_even: walk.size % 2 == 0,
                is_diagonal_even: (row + column) % 2 == 0,
                side_of_the_longest_diagonal: (row + column).cmp(&last),
                walls: [row == 0, row == last, column == 0, column == last],
            });
        }
        has_grown
    }

    /// Adds a long walk, and tells whether its size or its length is new.
    pub fn grows_by_size(&mut self, walk: &Walk) -> bool {
        self.sizes.insert((walk.size, walk.moves.len()))
    }
}
