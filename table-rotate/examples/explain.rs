//! Explains the answers: each move's two rotations, and the table after them.

#[expect(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use std::io::{self, Write};
use submission::{Input, Rotations};

fn main() {
    common::stale::hand_over(env!("CARGO_PKG_NAME"));
    submission::serve(explain);
}

fn explain(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    let (size, moves) = submission::read_moves(input)?;
    let (answers, n) = (submission::solve(size, &moves), size as usize);
    let mut table: Vec<usize> = if n <= 12 { (1..=n * n).collect() } else { Vec::new() };
    let note =
        if table.is_empty() { " is too large to draw." } else { "; [ ] is the number moved:" };
    writeln!(out, "The {n} x {n} table{note}")?;
    draw(&table, n, 0, out)?;

    let left_out = if moves.len() > 20 { 5..moves.len() - 5 } else { 0..0 };
    let mut totals = String::new();
    for (index, (goal, &Rotations { right, down })) in moves.iter().zip(&answers).enumerate() {
        let (number, row, column) =
            (goal.number as usize + 1, goal.row as usize, goal.column as usize);
        let (right, down) = (right as usize, down as usize);
        let from_row = (row + n - down) % n;
        if !table.is_empty() {
            table[from_row * n..][..n].rotate_right(right);
            for below in (0..down).flat_map(|_| 1..n) {
                table.swap(column, below * n + column);
            }
        }
        if !left_out.contains(&index) {
            let (from_row, row, column) = (from_row + 1, row + 1, column + 1);
            writeln!(out, "\nMove {}: {number} to row {row}, column {column}", index + 1)?;
            writeln!(
                out,
                "Rotate row {from_row} right {right}, then column {column} down {down}."
            )?;
            draw(&table, n, number, out)?;
            totals += &format!("{}\n", right + down);
        } else if index == left_out.start {
            let gap = format!("... {} moves left out\n", left_out.len());
            write!(out, "\n{gap}")?;
            totals += &gap;
        }
    }
    write!(out, "\nAnswer:\n{totals}")
}

fn draw(table: &[usize], n: usize, moved: usize, out: &mut dyn Write) -> io::Result<()> {
    let width = table.len().to_string().len();
    for row in table.chunks(n) {
        let cell = |&number: &usize| match number == moved {
            true => format!("[{number:width$}]"),
            false => format!(" {number:width$} "),
        };
        writeln!(out, "  {}", row.iter().map(cell).collect::<String>().trim_end())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use common::explain::{check_cases, check_page, output};

    const EXPLAIN: common::Run = |source, out| super::explain(&mut super::Input::new(source), out);

    #[test]
    fn explains_the_sample_and_the_judges_cases() {
        check_page(EXPLAIN, "table-rotate");
        check_cases(EXPLAIN, &common::problems::table_rotate::cases());
    }

    #[test]
    fn leaves_out_what_is_too_long_or_large() {
        let text = output(EXPLAIN, &format!("13 21 {}", "1 1 1 ".repeat(21))).unwrap();
        assert!(text.starts_with("The 13 x 13 table is too large to draw.\n\nMove 1:"), "{text}");
        assert!(text.contains("down 0.\n\n... 11 moves left out\n\nMove 17:"), "{text}");
    }

    #[test]
    fn refuses_bad_input() {
        assert_eq!(
            output(EXPLAIN, "4 1 17 1 1").unwrap_err(),
            r#"line 1: expected X from 1 to 16, found "17""#
        );
    }
}
