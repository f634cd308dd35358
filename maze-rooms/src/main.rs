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
//! Cost: O(1) time a move; only the letters are stored. Sums reach 3 * 10^18, in 64 bits.

use std::io::{self, Read, Write};
use std::{env, process, str};

/// The number of the room at `cell`, in a maze of `size` x `size`.
pub fn room(size: i64, cell: Cell) -> i64 {
    let d = cell.row + cell.column;
    let along = if d % 2 == 0 { cell.column } else { cell.row };
    let outside = (d + 1 - size).max(0).pow(2);
    (d * (d + 1)).div_euclid(2) + along + 1 - outside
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
        // As a `u64`, a negative row or column is huge, so one comparison tests all four walls.
        if (row as u64).max(column as u64) >= self.size as u64 {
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

const MAX_CASES: i64 = 100_000;
const MAX_SIZE: i64 = 1_000_000;
const MAX_MOVES: i64 = 3_000_000;

pub struct Case {
    /// Counted from 1; `None` in the one-case form.
    pub number: Option<i64>,
    pub size: i64,
    pub moves: usize,
}

/// Reads each case up to its letters, and calls `answer` there.
pub fn read_cases(
    input: &mut Input,
    mut answer: impl FnMut(&mut Input, &Case) -> io::Result<()>,
) -> io::Result<()> {
    input.skip_headings(&[])?;
    // Until the third item, nothing tells `N K letters` from Codeground's `T N K`.
    let first = input.number("T or N", 0, MAX_SIZE)?;
    let first_line = input.line;
    if first == 0 && !matches!(next_on_this_line(input)?, Some(b'0'..=b'9')) {
        return Ok(()); // T is 0, so there are no cases.
    }
    let second = input.number("N or K", 0, MAX_MOVES)?;
    let second_line = input.line;
    let third = if second == 0 {
        next_on_this_line(input)?; // With K = 0 there are no letters, so this line may be the last.
        arrived_item(input)
    } else {
        input.next_item()?
    };
    let is_one_case = match third {
        Some(b'0'..=b'9') => false,
        Some(letter) if is_move(letter) => true,
        // Either K is 0 or the input is bad, and then its layout tells which error to give.
        _ => second == 0 || first_line == second_line,
    };
    if is_one_case {
        let size = in_range(first, first_line, "N", 1, MAX_SIZE)?;
        return answer(input, &Case { number: None, size, moves: second as usize });
    }
    for number in 1..=in_range(first, first_line, "T", 0, MAX_CASES)? {
        let size = match number {
            1 => in_range(second, second_line, "N", 1, MAX_SIZE)?,
            _ => input.number("N", 1, MAX_SIZE)?,
        };
        let moves = input.number("K", 0, MAX_MOVES)? as usize;
        answer(input, &Case { number: Some(number), size, moves })?;
    }
    Ok(())
}

/// Checks a number that was read before its meaning was known.
fn in_range(value: i64, line: usize, name: &str, low: i64, high: i64) -> io::Result<i64> {
    if value < low || value > high {
        let expected = format!("{} from {} to {}", name, low, high);
        return refusal(line, &expected, &format!("\"{}\"", value));
    }
    Ok(value)
}

/// Hands the letters to `follow` as they arrive. It makes as many of those moves as it can, and
/// returns their count. A count of 0 means that the first move would leave the maze.
pub fn read_moves(
    input: &mut Input,
    case: &Case,
    mut follow: impl FnMut(&[u8]) -> usize,
) -> io::Result<()> {
    let Case { size, moves, .. } = *case;
    let mut made = 0;
    while made < moves {
        let is_letter = input.next_item()?.map_or(false, is_move);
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
    if has_more_letters(input, moves)? {
        return input.refuse(&format!("the end of the walk (K = {})", moves));
    }
    Ok(())
}

/// Whether letters follow a walk. Typed input may have ended, so no new line is waited for.
fn has_more_letters(input: &mut Input, moves: usize) -> io::Result<bool> {
    if moves > 0 {
        if !input.word().is_empty() {
            return Ok(true);
        }
        next_on_this_line(input)?; // Spaced letters may still be on their way.
    }
    if !arrived_item(input).map_or(false, is_move) {
        return Ok(false);
    }
    input.next_item()?;
    Ok(input.word().bytes().all(is_move))
}

/// Waits for the next item or the line's end, whichever comes first, and shows its first byte.
fn next_on_this_line(input: &mut Input) -> io::Result<Option<u8>> {
    while matches!(input.peek()?, Some(b' ' | b'\t' | 0x0b | 0x0c)) {
        input.next += 1;
    }
    input.peek()
}

/// Shows the next item's first byte without waiting for more input. None if only blanks have come.
fn arrived_item(input: &Input) -> Option<u8> {
    input.text[input.next..].iter().copied().find(|&byte| !input.is_blank(byte))
}

fn is_move(byte: u8) -> bool {
    b"UDLRudlr".contains(&byte)
}

// ---- Input and main: from here on, the same text in all three solutions ----

/// The most bytes in one item, or in the gap before it.
const MAX_PADDING: usize = 16 << 20;
const MAX_HEADING_LINES: usize = 1000;
const MAX_QUOTED: usize = 24;
const LINE_ENDS: [u8; 2] = *b"\r\n";
/// What text in another encoding than UTF-8 turns into.
const GARBLED: &[char] = &['\0', char::REPLACEMENT_CHARACTER];

/// Reads items in bounded memory, and waits for none that it does not need.
pub struct Input {
    source: Box<dyn Read>,
    /// What has arrived, tidied. It is used up to `next`, and its items are whole up to `end`.
    text: Vec<u8>,
    next: usize,
    end: usize,
    line: usize,        // The line that `next` is on.
    gap: usize, // How many bytes have been read since the last item, counted before tidying.
    has_lists: bool, // Whether commas are blanks, and brackets end numbers.
    hint: &'static str, // A likely cause, which any refusal adds.
}

impl Input {
    pub fn new(source: Box<dyn Read>) -> Input {
        Input { source, text: vec![], next: 0, end: 0, line: 1, gap: 0, has_lists: false, hint: "" }
    }

    /// Skips the headings above the data. A line that has one of the `labels` is data.
    fn skip_headings(&mut self, labels: &[char]) -> io::Result<()> {
        while self.next_item()?.is_some() && self.line <= MAX_HEADING_LINES {
            // Data may be one huge line, so tell it by its first word, before reading all of it.
            let word = self.word();
            if (word.is_ascii() && word.starts_with(char::is_numeric)) || word.contains(labels) {
                break;
            }
            self.refill(|_, byte| LINE_ENDS.contains(&byte))?;
            let line = self.unread().split(|byte| LINE_ENDS.contains(byte)).next();
            let line = String::from_utf8_lossy(line.unwrap_or_default());
            if !is_heading(&line) || line.contains(labels) {
                break;
            }
            self.next += line.len();
        }
        Ok(())
    }

    /// Reads a whole number from `low` to `high`.
    fn number(&mut self, name: &str, low: i64, high: i64) -> io::Result<i64> {
        self.next_item()?;
        let mut value = 0;
        let mut length = 0;
        for digit in self.unread().iter().take_while(|byte| byte.is_ascii_digit()) {
            value = value * 10 + i64::from(digit - b'0');
            if value > high {
                break; // This digit is left out of `length`, so `is_whole` below is false.
            }
            length += 1;
        }
        let after = self.unread().get(length).copied().unwrap_or(b' ');
        let is_whole = self.is_blank(after) || (self.has_lists && b"[]{}".contains(&after));
        if length == 0 || !is_whole || value < low {
            return self.refuse(&format!("{} from {} to {}", name, low, high));
        }
        self.next += length;
        Ok(value)
    }

    /// Skips blanks, and shows the next item's first byte. None at the end of input.
    fn next_item(&mut self) -> io::Result<Option<u8>> {
        let mut previous = b' ';
        while let Some(byte) = self.peek()? {
            if !self.is_blank(byte) {
                self.gap = 0;
                return Ok(Some(byte));
            }
            self.line += usize::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'));
            self.next += 1;
            previous = byte;
        }
        Ok(None)
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        if self.next >= self.end {
            self.refill(|it, byte| it.is_blank(byte) || (it.has_lists && b"]}".contains(&byte)))?;
        }
        Ok(self.text.get(self.next).copied())
    }

    /// Waits for a byte that ends an item or a line, and moves `end` past the last such byte.
    #[cold] // This is seldom called, and keeping it out of `peek` makes each byte quicker to read.
    fn refill(&mut self, is_end: impl Fn(&Input, u8) -> bool) -> io::Result<()> {
        self.text.drain(..self.next);
        self.next = 0;
        self.end = 0;
        loop {
            let last = self.text[self.end..].iter().rposition(|&byte| is_end(self, byte));
            self.end = last.map_or(self.text.len(), |at| self.end + at + 1);
            if last.is_some() || !self.receive()? {
                return Ok(());
            }
        }
    }

    /// Waits for more bytes, and adds them to `text`, tidied. False at the end of input.
    fn receive(&mut self) -> io::Result<bool> {
        // `text` is the unfinished item. `gap` counts it too, so the rest of `gap` is the padding.
        if self.text.len() > MAX_PADDING || self.gap > MAX_PADDING + self.text.len() {
            return refusal(self.line, "an item", "over 16 MiB of padding");
        }
        let mut block = vec![0; 32 << 10];
        let count = self.source.read(&mut block)?;
        block.truncate(count);
        if count == 0 {
            self.close(); // Read no more, or a terminal would wait for a second Ctrl-D.
        }
        // A read may stop inside a character, which cannot be tidied until it is whole.
        let is_cut = |bytes: &[u8]| str::from_utf8(bytes).map_err(|e| e.error_len()) == Err(None);
        while is_cut(&block) && self.source.by_ref().take(1).read_to_end(&mut block)? > 0 {}
        self.gap += block.len();
        self.text.extend(if block.is_ascii() { block } else { tidy(&block).into_bytes() });
        Ok(count > 0)
    }

    /// Ends the input with what has arrived so far.
    fn close(&mut self) {
        self.source = Box::new(io::empty());
    }

    fn unread(&self) -> &[u8] {
        &self.text[self.next..self.end]
    }

    fn word(&self) -> String {
        let bytes = self.unread().split(|&byte| self.is_blank(byte)).next().unwrap_or_default();
        String::from_utf8_lossy(bytes).into_owned()
    }

    fn is_blank(&self, byte: u8) -> bool {
        byte <= b',' && (matches!(byte, b' ' | b'\t'..=b'\r') || (self.has_lists && byte == b','))
    }

    /// Fails, quoting the next word.
    fn refuse<T>(&self, expected: &str) -> io::Result<T> {
        let word = self.word();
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

/// A heading, such as "Sample Input 1", has words, at most one number, and no `=`.
fn is_heading(line: &str) -> bool {
    let has_words = line.contains(char::is_alphabetic) && !line.contains(GARBLED);
    let numbers = line.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
    has_words && numbers.count() <= 1 && !line.contains('=')
}

/// Drops invisible characters, and turns Unicode's line ends and spaces into ASCII's.
fn tidy(bytes: &[u8]) -> String {
    let plain = |c: char| match c {
        '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    };
    String::from_utf8_lossy(bytes).chars().filter_map(plain).collect()
}

/// Runs `task` on the standard streams, and exits with the code for what came of it.
pub fn serve(task: fn(&mut Input, &mut dyn Write) -> io::Result<()>) {
    if env::args_os().len() > 1 {
        quit(2, USAGE);
    }
    let mut input = Input::new(Box::new(io::stdin()));
    let mut out = io::BufWriter::new(io::stdout());
    match task(&mut input, &mut out).and_then(|()| out.flush()) {
        Ok(()) => input.close(),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return,
        Err(error) => quit(1, &format!("error: {}", error)),
    }
    if let Ok(Some(_)) = input.next_item() {
        quit(0, &format!("warning: line {}: text left over; wrong count?", input.line));
    }
}

/// Prints one line on stderr, and ends the program.
fn quit(code: i32, message: &str) -> ! {
    let _ = writeln!(io::stderr(), "{}", message); // `eprintln!` would panic on a closed pipe.
    process::exit(code)
}

fn main() {
    serve(run);
}
