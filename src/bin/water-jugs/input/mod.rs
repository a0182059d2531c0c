//! Reads puzzles from text as people have it. `src/guide/command.md` gives the rules.

mod cells;
mod columns;
mod comment;
mod doubts;
mod header;
mod lines;
mod names;
mod notes;
mod sheet;
mod table;
mod tables;
mod title;

pub use columns::Columns;
pub use notes::Note;

use lines::Lines;
use sheet::Sheet;

/// A line's number, and its capacities or what is wrong with it.
pub type Puzzle = (u64, Result<[u64; 3], String>);

pub struct Reader {
    lines: Lines,
    sheet: Sheet,
}

impl Reader {
    pub fn new(columns: Option<Columns>) -> Self {
        Self { lines: Lines::default(), sheet: Sheet::new(columns) }
    }

    /// Takes the next bytes of the input. An empty chunk ends it.
    pub fn feed(&mut self, chunk: &[u8]) {
        self.lines.feed(chunk);
    }

    /// The next puzzle that has come whole. Nothing after an error means anything.
    pub fn next_puzzle(&mut self) -> Option<Puzzle> {
        while let Some((number, line)) = self.lines.next_line() {
            let puzzle = match line {
                Ok(line) => self.sheet.read(number, &line),
                Err(cause) => Some((number, Err(cause))),
            };
            if puzzle.is_some() {
                return puzzle;
            }
        }
        if self.lines.has_ended { self.sheet.finish() } else { None }
    }

    /// The notes on the lines that [`Self::next_puzzle`] has passed.
    pub fn take_notes(&mut self) -> Vec<Note> {
        self.sheet.take_notes()
    }
}

/// The capacities in `text`, if it is one row of just three numbers.
pub fn three_numbers(text: &str) -> Option<[u64; 3]> {
    table::three_numbers(text, None).ok()?
}
