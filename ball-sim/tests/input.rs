//! Input forms, and what becomes of untidy and bad input.

use common::{ball_sim::problem, checks::Binary};

const MORE: &str = r#""[" to start a query, or "]" to end the list"#;
const COMMA_RULE: &str =
    "(commas go only with a list: remove any thousands separator, and put spaces between numbers)";

fn binary() -> Binary {
    Binary::of(problem())
}

#[test]
fn keeps_the_shared_rules() {
    common::checks::rules::all(&binary());
}

#[test]
fn answers() {
    for (input, answer) in [
        ("2\t5\t0\t1\t[[3,1],[2,2],[1,1],[2,3],[0,1],[2,1]]\t2", 2), // Table row.
        ("1 3 0 0 [[0,1]] 1000000000000000000", 2),                  // Long result.
        ("1, 3, 0, 0, [[0, 1], [2, 1]]", 2),                         // Console.
        ("입력값 〉\t1, 3, 0, 0, [[0, 1], [2, 1]]", 2),              // Label.
        ("입력값>1,3,0,0,[[0,1]]", 2),                               // Typed label.
        ("테스트 1\n입력값 〉\t1, 3, 0, 0, [[0, 1]]", 2),            // Label and heading.
        ("입력값 〉 1\n3\n0\n0\n[[0,1]]", 2),                        // Label and a number a line.
        ("입력값 1, 3, 0, 0, [[0,1]]", 2),                           // Label without its bracket.
        ("1, 3, 0, 0, {{0,1},{2,1}}", 2),                            // Braces.
        ("1,300,0,0,[[0,1],[1,100],[0,200],[2,1]]", 102),            // Three digits after a comma.
        ("입력값 1\n입력값 〉 1, 3, 0, 0, [[0, 1]]", 2),             // Label in a heading.
        ("1000,003,0,0,[[0,001]]", 2), // Zeros after numbers that start no thousands.
        ("1 3 0 0 2\n0 1\n2 1", 2),    // Counted.
        ("1 3 0 0[\n [\n  0,\n  1\n ]\n]", 2), // Pretty json.
        ("1 99 0 0 [[0,1],[0,00000000012],[00,01],[0,0],[2,0]]", 15), // Zeros.
        ("1 ,3\n,0,0,[[0 , 1,],],", 2), // Stray commas.
        ("2 5 0 1 []", 1),             // Empty list.
        ("2 5 0 1 0", 1),              // Count of zero.
    ] {
        binary().answers(input, &format!("{answer}\n"));
    }
}

#[test]
fn warns() {
    for (input, rest) in [
        ("1 3 0 0 1\n0 1\n0 1\n", "0 1"), // One query too many.
        ("1 3 0 0 1\n0 1 0\n", "0"),      // One number too many.
        ("1 3 0 0 [[0,1]] 2\n1 1 0 0 [] 1\n", "1 1 0 0 [] 1"), // Two rows of the table.
        ("1,300,0,0,[[0,1]]\n2\n", "2"),  // Result after a doubtful comma.
        ("1 3 0 0 [[0,1]],[0,1]]\n", "[0,1]]"), // List closed twice.
    ] {
        binary().warns(input, "2\n", rest);
    }
}

#[test]
fn refuses() {
    let too_many = format!("3 3 0 0 [[0,1]{}]", ",[0,1]".repeat(2_000_000));
    for (input, message) in [
        ("0 1", r#"n from 1 to 1000000000, found "0""#),
        ("1 1000000001", r#"m from 1 to 1000000000, found "1000000001""#),
        ("2 3 2 0 []", r#"x from 0 to 1, found "2""#),
        ("2 3 0 3 []", r#"y from 0 to 2, found "3""#),
        ("3 3 0 0 2000001", r#""[" or a query count from 0 to 2000000, found "2000001""#),
        ("3 3 0 0 2 0 1", "a command from 0 to 3, found the end of input"),
        ("3 3 0 0 1 4 1", r#"a command from 0 to 3, found "4""#),
        ("3 3 0 0 [[0,1]", &format!("{MORE}, found the end of input")),
        (&too_many, "at most 2000000 queries, found more"),
        ("2 5 0 1 [[3,1],[2,2", r#""]" after a query's two numbers, found the end of input"#),
        ("2 2 0 0 [[2, 1, 3]]", r#""]" after a query's two numbers, found "3]]""#),
        ("2, 5, 0, 1, new int[][]{{3,1}}", r#""[" after four numbers, found "new""#),
        ("2, 5, 0, 1,", r#""[" after four numbers, found the end of input"#),
        ("2, 5, 0, 1, +1 3 1", r#""[" after four numbers, found "+1""#),
        ("2 5 0 1 1, [[3,1]]", r#"no comma, found ",""#),
        ("2, 3, 2, 0, []", r#"x from 0 to 1, found "2,""#),
    ] {
        binary().refuses(input, &format!("line 1: expected {message}"));
    }
}

/// In the middle of a list.
#[test]
fn refuses_the_query() {
    for (query, message) in [
        ("[4,1]", r#"a command from 0 to 3, found "4,1]""#),
        ("[0,]", r#"dx from 0 to 1000000000, found "]""#),
        ("[0,-1]", r#"dx from 0 to 1000000000, found "-1]""#),
        ("[0,1000000001]", r#"dx from 0 to 1000000000, found "1000000001]""#),
        ("[0,10000000000]", r#"dx from 0 to 1000000000, found "10000000000]""#),
        ("[0,1,2]", r#""]" after a query's two numbers, found "2]""#),
        ("[0,1000,500]", r#""]" after a query's two numbers, found "500]""#),
        ("[0,1,500]", r#""]" after a dx with no thousands separator, found ",500]""#),
        ("0,1", &format!(r#"{MORE}, found "0,1""#)),
        ("[1,100],[4,1]", r#"a command from 0 to 3, found "4,1]""#),
        ("[0,1,000]", r#"a number with no thousands separator, found "1,000]""#),
        ("[1,050]", r#"a number with no thousands separator, found "1,050]""#),
    ] {
        let input = format!("3\n3\n0\n0\n[[0,1], {query} ,[0,1]]\n");
        binary().refuses(&input, &format!("line 5: expected {message}"));
    }
}

/// Typed, each is refused on the line that shows the fault, with no wait for the rest.
#[test]
fn refuses_a_comma_with_a_count() {
    for (input, line, expected, found) in [
        ("5,500 3 2 0", 1, r#""[" after four numbers"#, "0"),
        ("5,500 3 2 0\n2\n0 1\n1 1", 1, r#""[" after four numbers"#, "0"),
        ("2,5,0,1,2\n3,1\n2,2", 1, r#""[" after four numbers"#, "2"),
        ("2 5 0 1,\n2\n3 1\n2 2", 2, r#""[" after four numbers"#, "2"),
        ("2 5 0 1 1,500", 1, "no comma", ",500"),
        ("2 5 0 1 2\n3,1\n2,2", 2, "no comma", ",1"),
        ("2 5 0 1 2\n3 , 1\n2 2", 2, "no comma", ","),
        ("2 5 0 1 1\n3 1,500", 2, "no comma", ",500"),
    ] {
        let message = format!("line {line}: expected {expected} {COMMA_RULE}, found {found:?}");
        binary().refuses(input, &message);
    }
}

/// The reader's buffer holds 8192 bytes. Here it ends at each byte of the input in turn.
#[test]
fn a_refusal_does_not_depend_on_the_buffer() {
    let input = "5000\n1,500\n0\n0\n[[0,1]]";
    let message = format!(r#"line 4: expected "[" after four numbers {COMMA_RULE}, found "0""#);
    for bytes_inside in 0..input.len() {
        binary().refuses(&(" ".repeat(8192 - bytes_inside) + input), &message);
    }
}

#[test]
fn names_a_thousands_separator() {
    for (input, line) in [
        ("5000\n5000\n0\n1,000\n[[0,999],[2,999]]", 4), // Zero group in y.
        ("1,200,000 5 0 0 [[0,1]]", 1),                 // Millions.
        ("1,500 5000 0 0 [[0,1]]", 1),                  // Too many numbers.
        ("5,500 3 0 0 [[0,1]]", 1),                     // Target off the grid.
        ("5000\n5000\n0\n1,500\n[[0,1]]", 4),           // Too many lines.
        ("5000 5000 0 0 [[0,1,500]]", 1),               // Listed distance.
        ("5000 5000 0 0 1\n0 1,500", 2),                // Last counted distance.
        ("5000 5000 0 0 2\n0 1,500\n2 1", 2),           // Counted distance.
        ("5000\n1,500\n0\n0\n[[0,1]]", 4),              // The fifth number could be a count.
        ("2,500\n3\n0\n0\n[[0,1]]", 2),                 // Target off the grid on a later line.
        ("5000 5000 0 1,500", 1),                       // Cut short.
    ] {
        let outcome = binary().outcome(input);
        let (code, stdout, error) = outcome.parts();
        assert_eq!((code, stdout), (Some(1), ""));
        assert!(error.starts_with(&format!("error: line {line}: ")), "{error}");
        assert!(error.contains("thousands separator"), "{error}");
    }
}
