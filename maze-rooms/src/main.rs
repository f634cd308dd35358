//! Codeground practice, rooms in a maze; also BOJ 3101 and SPOJ ZIGZAG: an N x N maze is numbered
//! in a zig-zag along its anti-diagonals. Add up the rooms that a walk visits.
//!
//! Idea: number an endless maze, which is easy, then subtract the rooms that lie outside ours.
//!
//!      1  2  6 | 7 15       N = 3. Row 2, column 2 (from 0) is on diagonal d = 4.
//!      3  5  8 |14          Endless number: 4 * 5 / 2 + 2 + 1 = 13.
//!      4  9 13 |            Outside and before it: 7, 10, 11 and 12, which is 2 * 2 rooms.
//!     ---------+            So it is room 13 - 4 = 9.
//!     10 12
//!     11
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
    let mut i = 0;
    while i < 8 {
        table[b"UDLRudlr"[i] as usize] = up_down_left_right[i % 4];
        i += 1;
    }
    table
}

// ---- This problem's format. Here and above, `pub` is for the tests and `explain` ----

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
        read_moves(input, case, |letters| letters.iter().take_while(|&&l| walk.step(l)).count())?;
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
    // The third item tells Codeground's `T N K` from the one-case form's `N K letters`.
    let (first, first_line) = (input.number("T or N", 0, MAX_SIZE)?, input.line);
    if first == 0 && !wait_on_this_line(input)?.is_ascii_digit() {
        return Ok(()); // T is 0, so there are no cases.
    }
    let (second, second_line) = (input.number("N or K", 0, MAX_MOVES)?, input.line);
    let third = if second == 0 {
        wait_on_this_line(input)?; // With K = 0 there are no letters, so this line may be the last.
        input.arrived_item()
    } else {
        input.wait_for_item()?
    };
    let is_one_case = match third {
        Some(b'0'..=b'9') => false,
        Some(letter) if is_move(letter) => true,
        // Either K is 0 or the input is bad, and then its layout tells which error to give.
        _ => second == 0 || first_line == second_line,
    };
    if is_one_case {
        let size = check(first_line, "N", first, 1, MAX_SIZE)?;
        return answer(input, &Case { number: None, size, moves: second as usize });
    }
    for number in 1..=check(first_line, "T", first, 0, MAX_CASES)? {
        let size = match number {
            1 => check(second_line, "N", second, 1, MAX_SIZE)?,
            _ => input.number("N", 1, MAX_SIZE)?,
        };
        let moves = input.number("K", 0, MAX_MOVES)? as usize;
        answer(input, &Case { number: Some(number), size, moves })?;
    }
    Ok(())
}

/// Hands the letters to `follow` as they arrive. It returns how many it used; none is a wall.
pub fn read_moves(
    input: &mut Input,
    &Case { size, moves, .. }: &Case,
    mut follow: impl FnMut(&[u8]) -> usize,
) -> io::Result<()> {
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

/// Checks a number that was read before its meaning was known.
fn check(line: usize, name: &str, value: i64, low: i64, high: i64) -> io::Result<i64> {
    if value < low || value > high {
        let expected = format!("{} from {} to {}", name, low, high);
        return refusal(line, &expected, &format!("\"{}\"", value));
    }
    Ok(value)
}

// ---- Input and main: from here on, the same text in all three solutions ----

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

    /// Skips up to 1000 lines of headings: words with at most one number and none of the `labels`.
    fn skip_headings(&mut self, labels: &[&str]) -> io::Result<()> {
        let has_label = |text: &str| labels.iter().any(|label| text.contains(label));
        let is_data = |w: &str| has_label(w) || (w.is_ascii() && w.starts_with(char::is_numeric));
        while self.wait_for_item()?.is_some() && self.line <= 1000 && !is_data(&self.word()?) {
            let line = String::from_utf8_lossy(self.span(|byte| !b"\r\n".contains(&byte))?);
            let numbers = line.split(|c: char| !c.is_numeric()).filter(|n| !n.is_empty()).count();
            let has_words = line.contains(char::is_alphabetic) && !line.contains(GARBLED);
            if !has_words || numbers > 1 || line.contains('=') || has_label(&line) {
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
        let length = self.span(|byte| byte.is_ascii_digit())?.len();
        let (digits, rest) = self.unread().split_at(length);
        let value = digits.iter().fold(0, |n, d| (n * 10 + i64::from(d - b'0')).min(high + 1));
        let ends = rest.first().map_or(true, |&byte| is_blank(byte) || BRACKETS.contains(&byte));
        if length == 0 || !ends || value < low || value > high {
            return self.refuse(&format!("{} from {} to {}", name, low, high));
        }
        self.next += length;
        Ok(value)
    }

    /// Skips blanks, and shows the next item's first byte. None at the end of input.
    #[inline(always)]
    fn wait_for_item(&mut self) -> io::Result<Option<u8>> {
        let mut previous = b' ';
        for _ in 0..self.span(is_blank)?.len() {
            let byte = self.text[self.next];
            self.line += usize::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'));
            previous = byte;
            self.next += 1;
        }
        Ok(self.unread().first().copied())
    }

    fn arrived_item(&self) -> Option<u8> {
        self.unread().iter().copied().find(|&byte| !is_blank(byte))
    }

    fn word(&mut self) -> io::Result<String> {
        Ok(String::from_utf8_lossy(self.span(|byte| !is_blank(byte))?).into_owned())
    }

    /// Shows the next bytes that `belong` together, having waited for the byte that ends them.
    fn span(&mut self, belong: impl Fn(u8) -> bool) -> io::Result<&[u8]> {
        let (mut length, mut bytes_read) = (0, 0);
        loop {
            match self.text.get(self.next + length).copied() {
                Some(byte) if belong(byte) => length += 1,
                None if self.refill(&mut bytes_read)? => continue,
                _ => return Ok(&self.unread()[..length]),
            }
        }
    }

    /// Fails, quoting the next word.
    fn refuse<T>(&mut self, expected: &str) -> io::Result<T> {
        let word = self.word()?;
        let shown: String = word.escape_debug().take(24).collect();
        let cut = if word.escape_debug().count() > 24 { "..." } else { "" };
        let quoted = format!("\"{}{}\"", shown, cut);
        let found = if word.is_empty() { "the end of input" } else { &quoted };
        let hint = if word.contains(GARBLED) { " (save the input as UTF-8)" } else { self.hint };
        refusal(self.line, expected, &format!("{}{}", found, hint))
    }

    /// Waits for more bytes, tidies them and counts them. False at the end of input.
    #[cold]
    fn refill(&mut self, bytes_read: &mut usize) -> io::Result<bool> {
        if *bytes_read > 16 << 20 {
            return refusal(self.line, "an item", "over 16 MiB of padding");
        }
        let mut block = vec![0; 32 << 10];
        let count = self.source.read(&mut block)?;
        block.truncate(count);
        if count == 0 {
            self.source = Box::new(io::empty()); // A terminal would wait again.
        } else if !block.is_ascii() {
            // If the read cut a character in two, up to three of its bytes are still to come.
            for _ in 0..3 {
                let is_cut = matches!(str::from_utf8(&block), Err(e) if e.error_len().is_none());
                self.source.by_ref().take(u64::from(is_cut)).read_to_end(&mut block)?;
            }
            let tidied: String = String::from_utf8_lossy(&block).chars().filter_map(tidy).collect();
            block = tidied.into_bytes();
        }
        self.text.drain(..self.next);
        self.text.append(&mut block);
        self.next = 0;
        *bytes_read += count;
        Ok(count > 0)
    }

    fn unread(&self) -> &[u8] {
        &self.text[self.next..]
    }
}

const GARBLED: &[char] = &['\0', char::REPLACEMENT_CHARACTER];

fn refusal<T>(line: usize, expected: &str, found: &str) -> io::Result<T> {
    let message = format!("line {}: expected {}, found {}", line, expected, found);
    Err(io::Error::new(io::ErrorKind::InvalidData, message))
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r') || SEPARATORS.contains(&byte)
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
    match task(&mut input, &mut out).and_then(|()| out.flush()) {
        Ok(()) if input.arrived_item().is_some() && input.wait_for_item().is_ok() => {
            quit(0, &format!("warning: line {}: text left over; wrong count?", input.line))
        }
        Err(e) if e.kind() != io::ErrorKind::BrokenPipe => quit(1, &format!("error: {}", e)),
        _ => {}
    }
}

fn quit(code: i32, message: &str) {
    let _ = writeln!(io::stderr(), "{}", message); // `eprintln!` can panic.
    process::exit(code);
}

fn main() {
    serve(run);
}
