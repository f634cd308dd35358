//! Seeded random numbers (SplitMix64), the same on every machine.

/// The index that sets a random case's size runs from 1 to this; the ball has more cases, which
/// share indices. Up to `TINY_CASES` a case is small enough to follow by hand, and then they grow.
pub const RANDOM_CASES: i64 = 250;
pub const TINY_CASES: i64 = 170;
/// Tiny sizes reach from 2 at first to 12 at last, which is the largest that `explain` draws.
const CASES_PER_TINY_SIZE: i64 = TINY_CASES / 10;
const LEAST_GROWN_SIZE: i64 = 8;

pub struct Random(pub u64);

impl Random {
    /// A number from `low` to `high`, both included.
    pub fn range(&mut self, low: i64, high: i64) -> i64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + ((mixed ^ (mixed >> 31)) % (high - low + 1) as u64) as i64
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.range(0, choices.len() as i64 - 1) as usize]
    }

    /// A place on a line of `size` cells; each end is as likely as the whole middle.
    pub fn place(&mut self, size: i64) -> i64 {
        let anywhere = self.range(0, size - 1);
        self.pick(&[0, anywhere, size - 1])
    }

    /// A size for a random case of this `index`. It may be up to `limit` at the last index.
    pub fn size(&mut self, index: i64, least: i64, limit: i64) -> i64 {
        if index <= TINY_CASES {
            return self.range(least, 2 + index / CASES_PER_TINY_SIZE);
        }
        let doublings = i64::from(limit.ilog2()) - i64::from(LEAST_GROWN_SIZE.ilog2());
        let still_to_come = (RANDOM_CASES - index) * doublings / (RANDOM_CASES - TINY_CASES);
        let most = (limit >> still_to_come).max(LEAST_GROWN_SIZE);
        self.range(most / 2, most)
    }
}
