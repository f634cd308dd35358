//! Codeground practice, rooms in a maze; also BOJ 3101 and SPOJ ZIGZAG: an N x N maze is numbered
//! in a zig-zag along its anti-diagonals. Add up the rooms that a walk visits.
//!
//! Idea: number an endless maze, which is easy, then subtract the rooms that lie outside ours.
//!
//! ```text
//!  1  2  6 | 7 15       N = 3. Row 2, column 2 (from 0) is on diagonal d = 4.
//!  3  5  8 |14          Endless number: 4 * 5 / 2 + 2 + 1 = 13.
//!  4  9 13 |            Outside and before it: 7, 10, 11 and 12, which is 2 * 2 rooms.
//! ---------+            So it is room 13 - 4 = 9.
//! 10 12
//! 11
//! ```
//!
//! Why it is right: diagonal d = row + column comes after 1 + 2 + ... + d rooms. Odd diagonals run
//! down and even ones up, so `row` or `column` more come first on the diagonal itself. If it sticks
//! out of the maze by e rooms at each end, then 2 * (1 + ... + (e - 1)) rooms of earlier diagonals
//! and e of its own are outside and come first: e * e in all.
//!
//! Cost: O(1) time a move, O(1) memory. Sums reach 3 * 10^18, so numbers have 64 bits.

use std::io::{self, Read, Write};
use std::{env, process, str};

/// The number of the room at `cell`, in a maze of `size` x `size`.
pub fn room(size: i64, cell: Cell) -> i64 {
    let d = cell.row + cell.column;
    let along = if d % 2 == 0 { cell.column } else { cell.row };
    let outside = (d + 1 - size).max(0).pow(2);
    d * (d + 1) / 2 + along + 1 - outside
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub row: i64,
    pub column: i64,
}

pub struct Walk {
    size: i64,
    pub cell: Cell,
    pub sum: i64,
}

impl Walk {
    pub fn new(size: i64) -> Walk {
        Walk { size, cell: Cell { row: 0, column: 0 }, sum: 1 }
    }

    /// Makes one move. False if the letter is no move or would leave the maze.
    pub fn step(&mut self, letter: u8) -> bool {
        let row = self.cell.row + DOWN[usize::from(letter)];
        let column = self.cell.column + RIGHT[usize::from(letter)];
        if row < 0 || row >= self.size || column < 0 || column >= self.size {
            return false;
        }
        self.cell = Cell { row, column };
        self.sum += room(self.size, self.cell);
        true
    }
}

// Each byte's step along an axis: tables, since a branch on the letter is hard to predict.
static DOWN: [i64; 256] = steps([-1, 1, 0, 0]);
static RIGHT: [i64; 256] = steps([0, 0, -1, 1]);
/// The step of a byte that is no move: out of any maze, so the test for walls stops it too.
const LEAP: i64 = MAX_SIZE;

const fn steps(up_down_left_right: [i64; 4]) -> [i64; 256] {
    let mut table = [LEAP; 256];
    let mut way = 0;
    while way < up_down_left_right.len() {
        table[b"UDLR"[way] as usize] = up_down_left_right[way];
        table[b"udlr"[way] as usize] = up_down_left_right[way];
        way += 1;
    }
    table
}

// ---- This problem's format. Here and above, `pub` is for programs that call this file ----

const USAGE: &str = "usage: maze-rooms < FILE, which holds: T, then T times: N K and K letters \
                     of UDLR; or one such case without T";
/// Besides blanks: what else separates items, and what else may end a number.
const SEPARATORS: &[u8] = b"";
const BRACKETS: &[u8] = b"";
const MAX_CASES: i64 = 100_000;
const MAX_SIZE: i64 = 1_000_000;
const MAX_MOVES: i64 = 3_000_000;

pub struct Case {
    /// Counted from 1; `None` in the one-case form.
    pub number: Option<i64>,
    pub size: i64,
    pub moves: usize,
}

pub fn run(input: &mut Input, out: &mut dyn Write) -> io::Result<()> {
    read_cases(input, |input, case| {
        let mut walk = Walk::new(case.size);
        let follow =
            |letters: &[u8]| letters.iter().take_while(|&&letter| walk.step(letter)).count();
        read_moves(input, case, follow)?;
        write_answer(out, case, walk.sum)
    })
}

pub fn write_answer(out: &mut dyn Write, case: &Case, sum: i64) -> io::Result<()> {
    if let Some(number) = case.number {
        writeln!(out, "Case #{}", number)?;
    }
    writeln!(out, "{}", sum)?;
    out.flush() // Codeground scores what was printed before a timeout.
}

/// Reads each case up to its letters, and calls `answer` there.
pub fn read_cases(
    input: &mut Input,
    mut answer: impl FnMut(&mut Input, &Case) -> io::Result<()>,
) -> io::Result<()> {
    input.skip_headings(&[])?;
    let first = EarlyNumber::read(input, "T or N", MAX_SIZE)?;
    if first.value == 0 && !wait_on_this_line(input)?.is_ascii_digit() {
        return Ok(()); // T is 0, so there are no cases.
    }
    let second = EarlyNumber::read(input, "N or K", MAX_MOVES)?;
    if is_one_case(input, &first, &second)? {
        let size = first.check("N", 1, MAX_SIZE)?;
        return answer(input, &Case { number: None, size, moves: second.value as usize });
    }
    for number in 1..=first.check("T", 0, MAX_CASES)? {
        let size = match number {
            1 => second.check("N", 1, MAX_SIZE)?,
            _ => input.number("N", 1, MAX_SIZE)?,
        };
        let moves = input.number("K", 0, MAX_MOVES)? as usize;
        answer(input, &Case { number: Some(number), size, moves })?;
    }
    Ok(())
}

/// The third item tells the one-case form, `N K letters`, from Codeground's `T N K`.
fn is_one_case(input: &mut Input, first: &EarlyNumber, second: &EarlyNumber) -> io::Result<bool> {
    let third = if second.value == 0 {
        wait_on_this_line(input)?; // With K = 0 there are no letters, so this line may be the last.
        input.arrived_item()
    } else {
        input.wait_for_item()?
    };
    Ok(match third {
        Some(b'0'..=b'9') => false,
        Some(letter) if is_move(letter) => true,
        // Either K is 0 or the input is bad, and then its layout tells which error to give.
        _ => second.value == 0 || first.line == second.line,
    })
}

/// A number that is read before the form, and so its meaning, is known.
struct EarlyNumber {
    value: i64,
    line: usize,
}

impl EarlyNumber {
    fn read(input: &mut Input, name: &str, high: i64) -> io::Result<EarlyNumber> {
        let value = input.number(name, 0, high)?;
        Ok(EarlyNumber { value, line: input.line })
    }

    fn check(&self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        if self.value < low || self.value > high {
            return refusal(self.line, &in_range(name, low, high), &format!("\"{}\"", self.value));
        }
        Ok(self.value)
    }
}

/// Hands the letters to `follow` as they arrive. It returns how many it used; none is a wall.
pub fn read_moves(
    input: &mut Input,
    case: &Case,
    mut follow: impl FnMut(&[u8]) -> usize,
) -> io::Result<()> {
    let Case { size, moves, .. } = *case;
    let mut made = 0;
    while made < moves {
        let is_letter = input.wait_for_item()?.map_or(false, is_move);
        let arrived = input.unread().len().min(moves - made);
        let used = if is_letter { follow(&input.unread()[..arrived]) } else { 0 };
        if used == 0 {
            let inside = format!("stay inside the {0} x {0} maze", size);
            let rule = if is_letter { &inside } else { "be U, D, L or R" };
            return input.refuse(&format!("move {} of {} to {}", made + 1, moves, rule));
        }
        input.next += used;
        made += used;
    }
    let last_word_runs_on = !input.word()?.is_empty();
    if moves > 0 {
        wait_on_this_line(input)?; // Spaced letters may still be on their way.
    }
    if last_word_runs_on || more_moves_have_arrived(input)? {
        return input.refuse(&format!("the end of the walk (K = {})", moves));
    }
    Ok(())
}

/// Whether the next word is all moves. Typed input may have ended, so none is waited for.
fn more_moves_have_arrived(input: &mut Input) -> io::Result<bool> {
    if !input.arrived_item().map_or(false, is_move) {
        return Ok(false);
    }
    input.wait_for_item()?;
    Ok(input.word()?.bytes().all(is_move))
}

/// Waits for the next item or the line's end, whichever comes first, and shows its first byte.
fn wait_on_this_line(input: &mut Input) -> io::Result<u8> {
    let gap = input.span(|byte| is_blank(byte) && !b"\r\n".contains(&byte))?.len();
    Ok(input.unread().get(gap).copied().unwrap_or(b'\n'))
}

fn is_move(byte: u8) -> bool {
    DOWN[usize::from(byte)] != LEAP
}

// ---- Input and main: from here on, the same text in all three solutions ----

const BLOCK_BYTES: usize = 32 << 10;
/// The most bytes that are read in wait for the end of one item, or of one gap.
const MAX_PADDING: usize = 16 << 20;
const MAX_HEADING_LINES: usize = 1000;
const MAX_QUOTED: usize = 24;
/// What text in another encoding than UTF-8 turns into.
const GARBLED: &[char] = &['\0', char::REPLACEMENT_CHARACTER];

/// Reads items in bounded memory, and waits for no byte that it does not need.
pub struct Input {
    source: Box<dyn Read>,
    /// What has arrived, tidied. It is used up to `next`, which is on line `line`.
    text: Vec<u8>,
    next: usize,
    line: usize,
    hint: &'static str, // A likely cause, which any refusal adds.
}

impl Input {
    pub fn new(source: Box<dyn Read>) -> Input {
        Input { source, text: Vec::new(), next: 0, line: 1, hint: "" }
    }

    /// Skips the headings above the data. A line that has one of the `labels` is data.
    fn skip_headings(&mut self, labels: &[&str]) -> io::Result<()> {
        let has_label = |text: &str| labels.iter().any(|label| text.contains(label));
        while self.wait_for_item()?.is_some() && self.line <= MAX_HEADING_LINES {
            // Data may be one long line, so its first word must be enough to tell it.
            let word = self.word()?;
            let is_number = word.is_ascii() && word.starts_with(char::is_numeric);
            if is_number || has_label(&word) {
                break;
            }
            let line = String::from_utf8_lossy(self.span(|byte| !b"\r\n".contains(&byte))?);
            if !is_heading(&line) || has_label(&line) {
                break;
            }
            self.next += line.len();
        }
        Ok(())
    }

    /// Reads a whole number from `low` to `high`.
    #[inline(always)]
    fn number(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        self.wait_for_item()?;
        let mut value = 0;
        let digits = self.span(|byte| {
            if !byte.is_ascii_digit() {
                return false;
            }
            value = value * 10 + i64::from(byte - b'0');
            value <= high // A number that is too large stops short of its end, and is refused.
        })?;
        let length = digits.len();
        let after = self.text.get(self.next + length);
        let is_whole_item = after.map_or(true, |&byte| is_blank(byte) || BRACKETS.contains(&byte));
        if length == 0 || !is_whole_item || value < low {
            return self.refuse(&in_range(name, low, high));
        }
        self.next += length;
        Ok(value)
    }

    /// Skips blanks, and shows the next item's first byte. None at the end of input.
    #[inline(always)]
    fn wait_for_item(&mut self) -> io::Result<Option<u8>> {
        let mut line = self.line;
        let mut previous = b' ';
        let blanks = self.span(|byte| {
            if byte == b'\r' || (byte == b'\n' && previous != b'\r') {
                line += 1;
            }
            previous = byte;
            is_blank(byte)
        })?;
        self.next += blanks.len();
        self.line = line;
        Ok(self.text.get(self.next).copied())
    }

    /// Shows the next item's first byte, if it has arrived.
    fn arrived_item(&self) -> Option<u8> {
        self.unread().iter().copied().find(|&byte| !is_blank(byte))
    }

    /// Shows the text up to the next blank.
    fn word(&mut self) -> io::Result<String> {
        Ok(String::from_utf8_lossy(self.span(|byte| !is_blank(byte))?).into_owned())
    }

    /// Shows the next bytes that `belong` together, having waited for the byte that ends them.
    #[inline(always)]
    fn span(&mut self, mut belong: impl FnMut(u8) -> bool) -> io::Result<&[u8]> {
        let mut length = 0;
        let mut bytes_read = 0;
        loop {
            for &byte in &self.text[self.next + length..] {
                if !belong(byte) {
                    return Ok(&self.unread()[..length]);
                }
                length += 1;
            }
            match self.refill(bytes_read)? {
                0 => return Ok(self.unread()),
                count => bytes_read += count,
            }
        }
    }

    fn unread(&self) -> &[u8] {
        &self.text[self.next..]
    }

    /// Waits for more bytes, tidies them, and gives their count, which is 0 at the end of input.
    #[cold]
    fn refill(&mut self, padding: usize) -> io::Result<usize> {
        if padding > MAX_PADDING {
            return refusal(self.line, "an item", "over 16 MiB of padding");
        }
        self.text.drain(..self.next);
        self.next = 0;
        let kept = self.text.len();
        self.text.resize(kept + BLOCK_BYTES, 0);
        let count = self.source.read(&mut self.text[kept..])?;
        self.text.truncate(kept + count);
        if count == 0 {
            self.source = Box::new(io::empty()); // A terminal would wait again.
        } else if !self.text[kept..].is_ascii() {
            let mut block = self.text.split_off(kept);
            let mut byte = [0];
            while ends_inside_a_character(&block) && self.source.read(&mut byte)? > 0 {
                block.push(byte[0]);
            }
            let tidied: String = String::from_utf8_lossy(&block).chars().filter_map(tidy).collect();
            self.text.extend(tidied.bytes());
        }
        Ok(count)
    }

    /// Fails, quoting the next word.
    #[cold]
    fn refuse<T>(&mut self, expected: &str) -> io::Result<T> {
        let word = self.word()?;
        let shown: String = word.escape_debug().take(MAX_QUOTED).collect();
        let cut = if word.escape_debug().count() > MAX_QUOTED { "..." } else { "" };
        let quoted = format!("\"{}{}\"", shown, cut);
        let found = if word.is_empty() { "the end of input" } else { &quoted };
        let hint = if word.contains(GARBLED) { " (save the input as UTF-8)" } else { self.hint };
        refusal(self.line, expected, &format!("{}{}", found, hint))
    }
}

fn refusal<T>(line: usize, expected: &str, found: &str) -> io::Result<T> {
    let message = format!("line {}: expected {}, found {}", line, expected, found);
    Err(io::Error::new(io::ErrorKind::InvalidData, message))
}

#[cold]
fn in_range(name: &str, low: i64, high: i64) -> String {
    format!("{} from {} to {}", name, low, high)
}

/// A heading, such as "Sample Input 1", has words, at most one number, and no `=`.
fn is_heading(line: &str) -> bool {
    let has_words = line.contains(char::is_alphabetic) && !line.contains(GARBLED);
    let numbers = line.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
    has_words && numbers.count() <= 1 && !line.contains('=')
}

fn is_blank(byte: u8) -> bool {
    // Digits and letters come after the comma, so the first test settles most bytes.
    byte <= b',' && (matches!(byte, b' ' | b'\t'..=b'\r') || SEPARATORS.contains(&byte))
}

fn ends_inside_a_character(bytes: &[u8]) -> bool {
    matches!(str::from_utf8(bytes), Err(error) if error.error_len().is_none())
}

/// Drops invisible characters, and turns Unicode's line ends and spaces into ASCII's.
fn tidy(c: char) -> Option<char> {
    match c {
        '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    }
}

/// Runs `task` on the standard streams, and exits with the code for what came of it.
pub fn serve(task: fn(&mut Input, &mut dyn Write) -> io::Result<()>) {
    if env::args_os().len() > 1 {
        quit(2, USAGE);
    }
    let mut input = Input::new(Box::new(io::stdin()));
    let mut out = io::BufWriter::new(io::stdout());
    if let Err(error) = task(&mut input, &mut out).and_then(|()| out.flush()) {
        if error.kind() != io::ErrorKind::BrokenPipe {
            quit(1, &format!("error: {}", error));
        }
    } else if input.arrived_item().is_some() {
        let _ = input.wait_for_item(); // Counts the lines up to it.
        quit(0, &format!("warning: line {}: text left over; wrong count?", input.line));
    }
}

/// Prints one line on stderr, and ends the program.
fn quit(code: i32, message: &str) -> ! {
    let _ = writeln!(io::stderr(), "{}", message); // `eprintln!` can panic.
    process::exit(code)
}

fn main() {
    serve(run);
}
