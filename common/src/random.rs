//! Seeded random numbers (SplitMix64), the same on every machine.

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

    /// A size for case `index` of 250: tiny up to case 170, then growing to `limit`.
    pub fn size(&mut self, index: i64, least: i64, limit: i64) -> i64 {
        match index {
            ..=170 => self.range(least, 2 + index / 17),
            _ => {
                let most = (limit >> ((250 - index) * (i64::from(limit.ilog2()) - 3) / 80)).max(8);
                self.range(most / 2, most)
            }
        }
    }
}
