//! A judge's file starts with the number of puzzles, which follow with line breaks anywhere.

use std::collections::VecDeque;

use super::{cells::MARKS, line::words, sheet::Sheet, state::Entry};
use crate::number::{self, is_numeric};

pub struct Count {
    line: u64,
    promised: u64,
    found: u64,
    /// The numbers that are in no row yet, each with a space after it.
    loose: VecDeque<char>,
    /// The lines of the first and the last of those.
    loose_lines: [u64; 2],
}

impl Count {
    /// A lone number at the top goes into `lone`, and to the sheet as a title. It is returned as
    /// the count if numbers come next.
    pub fn confirmed(
        lone: &mut Option<Self>,
        sheet: &mut Sheet,
        line: u64,
        text: &str,
    ) -> Option<Self> {
        let words = || words(text.split('#').next().unwrap_or_default());
        if sheet.state().is_at_the_top() {
            let word = words().next().filter(|_| words().count() == 1)?;
            let promised = number::amount(word).ok().filter(|_| !text.starts_with(MARKS))?;
            *lone = Some(Self {
                line,
                promised,
                found: 0,
                loose: VecDeque::new(),
                loose_lines: [line; 2],
            });
            return None;
        }
        let count = lone.take_if(|_| words().next().is_some())?;
        let is_count = sheet.state().awaits_header() && words().all(is_numeric);
        is_count.then(|| sheet.take_held_error())?.and(Some(count))
    }

    /// Keeps a line of numbers between spaces. Any other is a row as it stands, so that an empty
    /// cell cannot shift the rest.
    pub fn keeps(&mut self, line: u64, text: &str) -> bool {
        let are_numbers = text.split_whitespace().all(is_numeric);
        if are_numbers {
            self.loose_lines =
                [if self.loose.is_empty() { line } else { self.loose_lines[0] }, line];
            self.loose.extend(text.split_whitespace().flat_map(|word| word.chars().chain([' '])));
        }
        are_numbers
    }

    pub fn next_row(&mut self) -> Option<(u64, String)> {
        let end = (0..self.loose.len()).filter(|&at| self.loose[at] == ' ').nth(2)?;
        let [first, last] = self.loose_lines;
        self.loose_lines[0] = last;
        Some((first, self.loose.drain(..=end).take(end).collect()))
    }

    /// Passes a puzzle on, unless it is one too many or comes in the middle of another.
    pub fn check(&mut self, (line, puzzle): Entry) -> Entry {
        self.found += 1;
        if !self.loose.is_empty() && self.loose_lines[1] < line {
            (line, Err("the puzzle before this line has fewer than three numbers".into()))
        } else if puzzle.is_ok() && self.found > self.promised {
            let Self { line: first, promised, .. } = self;
            (
                line,
                Err(format!("the count of puzzles in line {first} is {promised}, but more follow")),
            )
        } else {
            (line, puzzle)
        }
    }

    /// The error for an input that has ended too soon, or in the middle of a puzzle.
    pub fn finish(self) -> Option<Entry> {
        let Self { line, promised, found, loose, .. } = self;
        let rest = if loose.is_empty() { "" } else { " and part of another" };
        let error = format!("the count of puzzles is {promised}, but the input has {found}{rest}");
        (found < promised || !loose.is_empty()).then_some((line, Err(error)))
    }
}
