//! Acts on each line: answers it, changes the state, or writes a note.

use super::{
    header::{Header, Trust},
    line::{Line, count_numbers, is_ending},
    row::{self, Row},
    state::{Entry, State, no_puzzle},
};
use crate::number::quoted;

/// A long stream gives this many notes, and then one to say that there are more.
const MOST_NOTES: usize = 5;

/// A line's number, and what was done with it.
pub type Note = (u64, String);
/// A quoted cell goes on in the next line.
pub struct Unfinished;

pub struct Sheet {
    state: State,
    notes: Vec<Note>,
    notes_given: usize,
    /// The error for a line that seemed to close the data, if a row follows it after all.
    ending: Option<Entry>,
}

impl Sheet {
    pub fn new(state: State) -> Self {
        Self { state, notes: Vec::new(), notes_given: 0, ending: None }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    #[inline]
    pub fn read(&mut self, number: u64, line: &str) -> Result<Option<Entry>, Unfinished> {
        if let Some(numbers) = self.state.plain_row(line).filter(|_| self.ending.is_none()) {
            return Ok(Some((number, Ok(numbers))));
        }
        // A leading tab can be an empty cell, so only a byte order mark is cut from the front.
        let line = line.trim_start_matches('\u{feff}');
        match self.state.classify(number, line) {
            Line::Nothing => {}
            Line::Rule => self.state.take_rule(line),
            Line::NamingComment(header) => {
                if let Some(counts) = self.state.take_comment(header) {
                    self.note_comment(number, counts);
                }
            }
            Line::CommentLikeAHeader => self.note_comment(number, false),
            Line::CommentLikeARow => self.note(
                number,
                format!(
                    "skipped {} as a comment; if it is a row, quote its first cell",
                    quoted(line)
                ),
            ),
            Line::Row(row) => return Ok(Some(self.take_row(number, line, row))),
            Line::Unfinished => return Err(Unfinished),
            Line::Header(header, cause) => self.take_header(number, line, header, cause),
            Line::Title(header, cause) => {
                let advice = self.state.layout().advice("; if it is a header, use --columns");
                self.note(number, format!("skipped {} as a title{advice}", quoted(line)));
                self.state.take_title(number, line, header, &cause);
            }
            Line::Refused(cause) if self.state.is_in_data() && is_ending(line) => {
                self.note(number, format!("skipped {} as the end of the data", quoted(line)));
                self.ending.get_or_insert((number, Err(cause)));
            }
            Line::Refused(cause) => return Ok(Some(self.unless_held((number, Err(cause))))),
        }
        Ok(None)
    }

    /// Ends the input. Returns the error for titles that no puzzle follows.
    pub fn finish(&mut self) -> Option<Entry> {
        self.ending = None;
        self.take_held_error()
    }

    /// Holds back those that an error may yet replace.
    pub fn take_notes(&mut self) -> Vec<Note> {
        let held = self.held_error().map_or(u64::MAX, |error| error.0);
        self.notes.drain(..self.notes.partition_point(|note| note.0 < held)).collect()
    }

    fn held_error(&self) -> Option<&Entry> {
        self.ending.as_ref().or(self.state.error_of_titles())
    }

    /// The error replaces the notes on its line and on all below it.
    pub fn take_held_error(&mut self) -> Option<Entry> {
        let error = self.held_error()?.clone();
        self.state.start_data();
        self.notes.retain(|note| note.0 < error.0);
        Some(error)
    }

    fn note_comment(&mut self, number: u64, counts: bool) {
        let verdict =
            if counts { "took this comment as a header" } else { "this comment changes nothing" };
        self.note(number, format!("{verdict}, so {}", self.state.layout().describe()));
    }

    fn take_header(&mut self, number: u64, line: &str, header: Header, cause: String) {
        // `A 8 B 9 C 10` has the names, but it may be a puzzle too.
        let has_a_puzzle = count_numbers(line) >= 3;
        if header.trust != Trust::Certain || has_a_puzzle {
            self.note(
                number,
                format!("took {} as a header, so {}", quoted(line), header.layout.describe()),
            );
        }
        self.state.take_header(header, has_a_puzzle.then(|| no_puzzle(number, &cause)));
    }

    fn take_row(&mut self, number: u64, line: &str, Row { numbers, layout, doubt }: Row) -> Entry {
        let entry = self.unless_held((number, Ok(numbers)));
        if let Some(doubtful) = self.state.take_row(layout) {
            self.note(doubtful, format!("to fit the row below this line, {}", layout.describe()));
        }
        let is_row = |part: &&str| row::read(&layout, &part.replace('"', "")).is_ok();
        if line.contains('\n') && line.lines().filter(is_row).count() > 1 {
            self.note(
                number,
                "a quoted cell runs on from here, over lines that look like rows".into(),
            );
        } else if let Some(doubt) = doubt {
            self.note(number, doubt.into());
        }
        entry
    }

    /// Returns the entry, or in its place the error for an ending that came too soon, or for a
    /// title that had no header after it.
    fn unless_held(&mut self, entry: Entry) -> Entry {
        let error =
            (self.ending.is_some() || self.state.awaits_header()).then(|| self.take_held_error());
        self.state.start_data();
        error.flatten().unwrap_or(entry)
    }

    fn note(&mut self, number: u64, note: String) {
        if self.notes_given <= MOST_NOTES {
            let last = "there are more notes from here on, which are not shown";
            self.notes
                .push((number, if self.notes_given < MOST_NOTES { note } else { last.into() }));
            self.notes_given += 1;
        }
    }
}
