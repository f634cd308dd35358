//! Explains each answer: the maze with the visited rooms, then every move and the running sum.

#[expect(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use std::collections::HashSet;
use std::io::{self, Write};
use submission::{room, Case, Cell, Input, Walk};

const MOST_CASES: i64 = 20;
const LARGEST_DRAWN: i64 = 12;

fn main() {
    common::stale::hand_over(env!("CARGO_PKG_NAME"));
    submission::serve(explain);
}

fn explain(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    submission::read_cases(input, |input, case| {
        let (mut walk, mut letters) = (Walk::new(case.size), Vec::new());
        submission::read_moves(input, case, |arrived| {
            letters.push(arrived[0].to_ascii_uppercase());
            usize::from(walk.step(arrived[0]))
        })?;
        let number = case.number.unwrap_or(1);
        if number > 1 && number <= MOST_CASES + 1 {
            writeln!(out)?;
        }
        if number <= MOST_CASES {
            describe(case, &letters, out)?;
        } else if number == MOST_CASES + 1 {
            writeln!(out, "The remaining cases, with their steps left out:")?;
        }
        submission::write_answer(out, case, walk.sum)
    })
}

fn describe(
    &Case { size, moves, .. }: &Case,
    letters: &[u8],
    out: &mut dyn Write,
) -> io::Result<()> {
    let left_out = if moves > 20 { 5..moves - 5 } else { 0..0 };
    let (mut walk, mut visited) = (Walk::new(size), HashSet::from([1]));
    let mut steps = vec![("(start)".to_string(), 1, 1)];
    for (index, &letter) in letters.iter().enumerate() {
        walk.step(letter);
        let here = room(size, walk.cell);
        if size <= LARGEST_DRAWN {
            visited.insert(here);
        }
        if !left_out.contains(&index) {
            steps.push((format!("{}. {}", index + 1, char::from(letter)), here, walk.sum));
        }
    }
    draw(size, &visited, out)?;
    let width = walk.sum.to_string().len().max(4);
    writeln!(out, "\n{:>10}  {:>width$}  {:>width$}", "move", "room", "sum")?;
    for (index, (name, room, sum)) in steps.iter().enumerate() {
        if index == left_out.start + 1 && !left_out.is_empty() {
            writeln!(out, "... {} moves left out", left_out.len())?;
        }
        writeln!(out, "{name:>10}  {room:width$}  {sum:width$}")?;
    }
    writeln!(out, "\nAnswer:")
}

fn draw(size: i64, visited: &HashSet<i64>, out: &mut dyn Write) -> io::Result<()> {
    if size > LARGEST_DRAWN {
        return writeln!(out, "The {size} x {size} maze is too large to draw.");
    }
    writeln!(out, "The {size} x {size} maze; [ ] is a visited room:")?;
    let width = (size * size).to_string().len();
    for row in 0..size {
        let cell = |column: i64| match room(size, Cell { row, column }) {
            number if visited.contains(&number) => format!("[{number:width$}]"),
            number => format!(" {number:width$} "),
        };
        writeln!(out, "  {}", (0..size).map(cell).collect::<String>().trim_end())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use common::explain::{check_cases, check_page, output};

    const EXPLAIN: common::Run = |source, out| super::explain(&mut super::Input::new(source), out);

    #[test]
    fn explains_the_sample_and_the_judges_cases() {
        check_page(EXPLAIN, "maze-rooms");
        check_cases(EXPLAIN, &common::maze_rooms::cases());
    }

    #[test]
    fn leaves_out_what_is_too_long_or_large() {
        let text = output(EXPLAIN, &format!("13 22 {}", "RL".repeat(11))).unwrap();
        assert!(text.starts_with("The 13 x 13 maze is too large to draw."), "{text}");
        assert!(text.contains("5. R     2     9\n... 12 moves left out\n     18. L"), "{text}");
        let text = output(EXPLAIN, &format!("22 {}", "1 0 ".repeat(22))).unwrap();
        assert!(text.ends_with("steps left out:\nCase #21\n1\nCase #22\n1\n"), "{text}");
    }

    #[test]
    fn refuses_bad_input() {
        assert_eq!(
            output(EXPLAIN, "2 1 U").unwrap_err(),
            r#"line 1: expected move 1 of 1 to stay inside the 2 x 2 maze, found "U""#
        );
    }
}
