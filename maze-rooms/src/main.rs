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
    let d = cell.diagonal();
    let along = if d % 2 == 0 { cell.column } else { cell.row };
    d * (d + 1) / 2 + along + 1 - outside(size, d)
}

/// How many rooms outside the maze come before its part of diagonal `d`.
fn outside(size: i64, d: i64) -> i64 {
    (d + 1 - size).max(0).pow(2)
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
        let next = self.cell.moved(letter);
        if !next.is_inside(self.size) {
            return false;
        }
        self.cell = next;
        self.sum += room(self.size, next);
        true
    }

    /// Only for speed: makes what moves it can in pairs, and returns their number. A pair visits
    /// diagonals d - 1 and d, one odd and one even, and (d - 1) * d / 2 + d * (d + 1) / 2 = d * d.
    #[inline(never)] // On its own, the loop keeps its values in registers.
    fn stride(&mut self, letters: &[u8]) -> usize {
        let Walk { size, mut cell, mut sum } = *self;
        if cell.diagonal() % 2 != 0 {
            return 0;
        }
        let mut made = 0;
        for pair in letters.chunks_exact(2) {
            let odd = cell.moved(pair[0]);
            let even = odd.moved(pair[1]);
            if !odd.is_inside(size) || !even.is_inside(size) {
                break;
            }
            let d = odd.diagonal().max(even.diagonal());
            sum += d * d + odd.row + even.column + 2;
            if d >= size {
                sum -= outside(size, d - 1) + outside(size, d);
            }
            cell = even;
            made += 2;
        }
        *self = Walk { size, cell, sum };
        made
    }
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub row: i64,
    pub column: i64,
}

impl Cell {
    fn diagonal(self) -> i64 {
        self.row + self.column
    }

    fn moved(self, letter: u8) -> Cell {
        let letter = usize::from(letter);
        Cell { row: self.row + DOWN[letter], column: self.column + RIGHT[letter] }
    }

    fn is_inside(self, size: i64) -> bool {
        // Seen as unsigned, a negative number is huge.
        (self.row as u64) < size as u64 && (self.column as u64) < size as u64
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

// ---- This problem's format ----

const USAGE: &str = "usage: maze-rooms < FILE, which holds: T, then T times: N K and K letters \
                     of UDLR; or one such case without T";
/// Whether commas separate items and brackets end numbers.
const JSON: bool = false;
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
        read_moves(input, case, |letters| match walk.stride(letters) {
            0 => usize::from(walk.step(letters[0])),
            made => made,
        })?;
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
    // The third item tells `T N K` from `N K letters`. A zero may be the last item of all, so
    // after one no further line is waited for.
    let (first, first_line) = (input.number("T or N", 0, MAX_SIZE)?, input.line);
    let next = input.peek(first_line)?.filter(|_| input.line == first_line);
    if first == 0 && !matches!(next, Some(b'0'..=b'9')) {
        return Ok(());
    }
    let (second, second_line) = (input.number("N or K", 0, MAX_MOVES)?, input.line);
    let one_case = match input.peek(if second == 0 { second_line } else { ANY_LINE })? {
        Some(b'0'..=b'9') => false,
        third => second == 0 || third.map_or(false, is_move) || first_line == second_line,
    };
    if one_case {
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
    let (mut made, mut last_line) = (0, NO_LINE);
    while made < moves {
        let is_letter = input.peek(ANY_LINE)?.map_or(false, is_move);
        let arrived = input.unread().len().min(moves - made);
        let used = if is_letter { follow(&input.unread()[..arrived]) } else { 0 };
        if used == 0 {
            let inside = format!("stay inside the {0} x {0} maze", size);
            let rule = if is_letter { &inside } else { "be U, D, L or R" };
            return input.refuse(&format!("move {} of {} to {}", made + 1, moves, rule));
        }
        input.take(used);
        made += used;
        last_line = input.line;
    }
    // There are too many if the last word runs on, or the next word is all moves.
    if (moves > 0 && !input.word()?.is_empty())
        || (input.peek(last_line)?.map_or(false, is_move)
            && input.word()?.iter().all(|&byte| is_move(byte)))
    {
        return input.refuse(&format!("the end of the walk (K = {})", moves));
    }
    Ok(())
}

fn is_move(byte: u8) -> bool {
    DOWN[usize::from(byte)] != LEAP
}

/// Checks a number that was read before its meaning was known.
fn check(line: u64, name: &str, value: i64, low: i64, high: i64) -> io::Result<i64> {
    if value < low || value > high {
        let expected = format!("{} from {} to {}", name, low, high);
        return refusal(line, &expected, &format!("\"{}\"", value));
    }
    Ok(value)
}

// ---- Input and main: from here on, the same text in every solution ----

/// Reads items in bounded memory, and waits for no byte that it does not need.
pub struct Input {
    source: Box<dyn Read>,
    /// What has arrived, tidied. It is used up to `next`, which is on line `line`.
    text: Vec<u8>,
    next: usize,
    line: u64,
    read_since_item: usize,
}

impl Input {
    pub fn new(source: Box<dyn Read>) -> Input {
        Input { source, text: Vec::new(), next: 0, line: 1, read_since_item: 0 }
    }

    /// Reads a whole number from `low` to `high`.
    #[inline(always)]
    fn number(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        self.peek(ANY_LINE)?;
        loop {
            let (value, length) = leading_digits(self.unread());
            let ends = |byte: u8| is_blank(byte) || (JSON && b"[]".contains(&byte));
            let fits = length > 0 && low <= value && value <= high;
            match self.unread().get(length).copied() {
                None if self.refill()? => {}
                after if fits && after.map_or(true, ends) => {
                    self.take(length);
                    return Ok(value);
                }
                Some(b'0'..=b'9') if self.unread()[0] == b'0' => {
                    self.next += if value == 0 { length } else { 1 }; // Drops leading zeros.
                }
                _ => return self.refuse(&format!("{} from {} to {}", name, low, high)),
            }
        }
    }

    /// Skips blanks and shows the next byte. Waits for input only up to the end of `last_line`.
    #[inline(always)]
    fn peek(&mut self, last_line: u64) -> io::Result<Option<u8>> {
        loop {
            match self.text.get(self.next).copied() {
                Some(byte) if is_blank(byte) => {
                    if byte == b'\r' || (byte == b'\n' && !self.after_cr()) {
                        self.line += 1;
                    }
                    self.next += 1;
                }
                None if self.line <= last_line && self.refill()? => {}
                next => return Ok(next),
            }
        }
    }

    /// Shows the bytes up to the next blank; of a long word, only the start.
    fn word(&mut self) -> io::Result<&[u8]> {
        loop {
            let length = self.unread().iter().take(64).take_while(|&&b| !is_blank(b)).count();
            if length < self.unread().len() || !self.refill()? {
                return Ok(&self.unread()[..length]);
            }
        }
    }

    /// Fails, quoting the next word.
    #[cold]
    fn refuse<T>(&mut self, expected: &str) -> io::Result<T> {
        let word = String::from_utf8_lossy(self.word()?).into_owned();
        let shown: String = word.escape_debug().take(24).collect();
        let cut = if word.escape_debug().count() > 24 { "..." } else { "" };
        let garbled = word.chars().take(12).any(|c| c == '\0' || c == '\u{fffd}');
        let hint = if garbled { " (save the input as UTF-8)" } else { "" };
        let found = format!("\"{}{}\"{}", shown, cut, hint);
        refusal(self.line, expected, if word.is_empty() { "the end of input" } else { &found })
    }

    /// Waits for more bytes, and tidies them. False at the end of input.
    #[cold]
    fn refill(&mut self) -> io::Result<bool> {
        if self.read_since_item > 16 << 20 {
            return refusal(self.line, "an item", "over 16 MiB of padding");
        }
        let used = self.next - usize::from(self.after_cr()); // A CR stays, to meet its LF.
        self.text.drain(..used);
        self.next -= used;
        let kept = self.text.len();
        self.text.resize(kept + (32 << 10), 0);
        let count = self.source.read(&mut self.text[kept..])?;
        self.text.truncate(kept + count);
        self.read_since_item += count;
        if count == 0 {
            self.source = Box::new(io::empty()); // A terminal would wait again.
        } else if !self.text.is_ascii() {
            while matches!(str::from_utf8(&self.text), Err(e) if e.error_len().is_none())
                && self.source.by_ref().take(1).read_to_end(&mut self.text)? > 0
            {} // Finishes a character that the read cut in two.
            let text = String::from_utf8_lossy(&self.text);
            self.text = text.chars().filter_map(tidy).collect::<String>().into_bytes();
        }
        Ok(count > 0)
    }

    fn unread(&self) -> &[u8] {
        &self.text[self.next..]
    }

    /// Uses up an item of `length` bytes.
    fn take(&mut self, length: usize) {
        self.next += length;
        self.read_since_item = 0;
    }

    fn after_cr(&self) -> bool {
        self.text[..self.next].ends_with(b"\r")
    }
}

const ANY_LINE: u64 = u64::MAX;
const NO_LINE: u64 = 0;

fn refusal<T>(line: u64, expected: &str, found: &str) -> io::Result<T> {
    let message = format!("line {}: expected {}, found {}", line, expected, found);
    Err(io::Error::new(io::ErrorKind::InvalidData, message))
}

/// The value and the count of the digits, ten at most, that start `text`.
#[inline(always)]
fn leading_digits(text: &[u8]) -> (i64, usize) {
    let mut value = 0;
    for length in 0..10 {
        match text.get(length).and_then(|&byte| char::from(byte).to_digit(10)) {
            Some(digit) => value = value * 10 + i64::from(digit),
            None => return (value, length),
        }
    }
    (value, 10)
}

fn is_blank(byte: u8) -> bool {
    // The first test only lets digits and letters out sooner.
    byte <= b',' && (matches!(byte, b' ' | b'\t'..=b'\r') || (JSON && byte == b','))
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
    let done = task(&mut input, &mut out).and_then(|()| out.flush());
    match done.and_then(|()| input.peek(NO_LINE)) {
        Ok(None) => {}
        Ok(_) => quit(0, &format!("warning: line {}: text left over; wrong count?", input.line)),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(error) => quit(1, &format!("error: {}", error)),
    }
}

fn quit(code: i32, message: &str) {
    let _ = writeln!(io::stderr(), "{}", message); // `eprintln!` can panic.
    process::exit(code);
}

fn main() {
    serve(run);
}
