//! Explains an answer: each axis after every query, then the winning starts.

#[expect(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use std::io::{self, Write};
use std::ops::Range;
use submission::{Grid, Input};

fn main() {
    common::stale::hand_over(env!("CARGO_PKG_NAME"));
    submission::serve(explain);
}

fn explain(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    let (mut grid, mut queries) = (submission::read_grid(input)?, Vec::new());
    submission::read_queries(input, |command, dx| queries.push((command, dx)))?;

    let left_out = if queries.len() > 20 { 5..queries.len() - 5 } else { 0..0 };
    let mut steps = vec![
        ["query", "rows", "columns", "rows", "columns"].map(String::from),
        step("(start)".to_string(), &grid),
    ];
    for (index, &(command, dx)) in queries.iter().enumerate() {
        grid.roll(command, dx);
        if !left_out.contains(&index) {
            let way = ["left", "right", "up", "down"][command];
            steps.push(step(format!("{}. {way} {dx}", index + 1), &grid));
        }
    }
    let [a, b, c, d] = [0, 1, 2, 3].map(|i| steps.iter().fold(7, |w, step| w.max(step[i].len())));
    let both = b + c + 2;
    writeln!(out, "{:a$}  {:both$}  starts now on the target", "", "balls lie on")?;
    for (index, [query, rows, columns, from_rows, from_columns]) in steps.iter().enumerate() {
        if index == left_out.start + 2 && !left_out.is_empty() {
            writeln!(out, "... {} queries left out", left_out.len())?;
        }
        writeln!(out, "{query:a$}  {rows:b$}  {columns:c$}  {from_rows:d$}  {from_columns}")?;
    }
    draw(&grid, out)?;
    writeln!(out, "\nAnswer:\n{}", grid.winners())
}

fn step(query: String, Grid { axes: [columns, rows] }: &Grid) -> [String; 5] {
    let span = |cells: Range<i64>| match cells.end - cells.start {
        0 => "none".to_string(),
        1 => cells.start.to_string(),
        _ => format!("{}-{}", cells.start, cells.end - 1),
    };
    let (balls_rows, balls_columns) = (rows.low..rows.high + 1, columns.low..columns.high + 1);
    [query, span(balls_rows), span(balls_columns), span(rows.starts()), span(columns.starts())]
}

fn draw(Grid { axes: [columns, rows] }: &Grid, out: &mut dyn Write) -> io::Result<()> {
    if rows.size > 12 || columns.size > 12 {
        return writeln!(out, "\nThe {} x {} grid is too large to draw.", rows.size, columns.size);
    }
    let numbers: String = (0..columns.size).map(|column| format!("{column:3}")).collect();
    writeln!(out, "\n[ ] is the target, # a start that ends there:\n   {numbers}")?;
    for row in 0..rows.size {
        let cell = |column: i64| {
            let wins = rows.starts().contains(&row) && columns.starts().contains(&column);
            let mark = if wins { '#' } else { '.' };
            match (row, column) == (rows.target, columns.target) {
                true => format!("[{mark}]"),
                false => format!(" {mark} "),
            }
        };
        writeln!(out, "{row:2}  {}", (0..columns.size).map(cell).collect::<String>().trim_end())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use common::explain::{check_cases, check_page, output};

    const EXPLAIN: common::Run = |source, out| super::explain(&mut super::Input::new(source), out);

    #[test]
    fn explains_the_sample_and_the_judges_cases() {
        check_page(EXPLAIN, "ball-sim");
        check_cases(EXPLAIN, &common::ball_sim::cases());
    }

    #[test]
    fn leaves_out_what_is_too_long_or_large() {
        let text = output(EXPLAIN, &format!("1 13 0 0 21 {}", "0 1 ".repeat(21))).unwrap();
        assert!(text.contains("0-5\n... 11 queries left out\n17. left 1"), "{text}");
        assert!(text.ends_with("grid is too large to draw.\n\nAnswer:\n13\n"), "{text}");
    }

    #[test]
    fn refuses_bad_input() {
        assert_eq!(
            output(EXPLAIN, "2 2 2 0 []").unwrap_err(),
            r#"line 1: expected x from 0 to 1, found "2""#
        );
    }
}
