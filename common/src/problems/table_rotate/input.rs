//! table-rotate's input: reading it however it is laid out, and writing it as BOJ does.

use super::Puzzle;
use crate::Reader;
use std::io;

impl Puzzle {
    pub fn read(reader: &mut Reader) -> io::Result<Puzzle> {
        reader.skip_headings(&[])?;
        let size = reader.number("N", 1..=30_000)?;
        let mut moves = Vec::new();
        for _ in 0..reader.number("K", 0..=10_000)? {
            let number = reader.number("X", 1..=size * size)?;
            let row = reader.number("R", 1..=size)?;
            let column = reader.number("C", 1..=size)?;
            moves.push([number, row, column]);
        }
        Ok(Puzzle { size, moves })
    }

    pub(super) fn input(&self) -> String {
        let mut input = format!("{} {}\n", self.size, self.moves.len());
        input.extend(self.moves.iter().map(|[x, r, c]| format!("{x} {r} {c}\n")));
        input
    }
}
