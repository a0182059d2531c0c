//! A judge's file: a count, and then that many puzzles, with their numbers on any lines.

use super::{Refusal, comments, marks::MARKS, signs};
use crate::number;

pub struct Count {
    line: u64,
    puzzles: u64,
    /// How many puzzles are still to come.
    pub left: u64,
    /// The numbers that make no whole puzzle yet, each with its line.
    loose: Vec<(u64, String)>,
}

/// The number in a line that has only one. A spreadsheet pads it with empty cells.
pub fn lone_number(line: &str) -> Option<u64> {
    // In `8 #N/A 10`, what looks like a comment is a missing number.
    let is_alone = !signs::pieces(line).nth(1).is_some_and(signs::is_value);
    let number = comments::without_comment(line.trim_end_matches(MARKS));
    number::amount(number).ok().filter(|_| is_alone)
}

impl Count {
    pub fn new(line: u64, puzzles: u64) -> Self {
        Self { line, puzzles, left: puzzles, loose: Vec::new() }
    }

    /// Every third number completes a puzzle. Gives that as a row, with its first line.
    pub fn add(&mut self, line: u64, number: &str) -> Option<(u64, String)> {
        self.loose.push((line, number.into()));
        let [(first_line, a), (_, b), (_, c)] = self.loose.first_chunk()?;
        let row = (*first_line, format!("{a} {b} {c}"));
        self.loose.clear();
        Some(row)
    }

    pub fn tick_off_row(&mut self) -> Result<(), Refusal> {
        if self.left == 0 || !self.loose.is_empty() {
            return Err(self.mismatch());
        }
        self.left -= 1;
        Ok(())
    }

    pub fn finish(&self) -> Result<(), Refusal> {
        if self.left == 0 && self.loose.is_empty() { Ok(()) } else { Err(self.mismatch()) }
    }

    fn mismatch(&self) -> Refusal {
        let cause = "was taken for a count, but does not match the puzzles below it";
        (self.line, format!("{} {cause}; correct it, or put each puzzle on one line", self.puzzles))
    }
}
