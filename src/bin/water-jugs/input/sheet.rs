//! Acts on each line: answers it, changes the state, or writes a note.

use std::mem;

use super::{
    header::{Header, Trust},
    row::{self, Row},
    state::{Entry, Line, Stage, State, count_numbers},
    table::Table,
};
use crate::number::quoted;

/// A long stream gives this many notes, and then one to say that there are more.
const MOST_NOTES: usize = 5;
const MOST_TITLES_KEPT: usize = 8;

/// A line's number, and what was done with it.
pub type Note = (u64, String);
/// A quoted cell goes on in the next line.
pub struct Unfinished;

pub struct Sheet {
    state: State,
    notes: Vec<Note>,
    notes_given: usize,
}

impl Sheet {
    pub fn new(state: State) -> Self {
        Self { state, notes: Vec::new(), notes_given: 0 }
    }

    #[inline]
    pub fn read(&mut self, number: u64, line: &str) -> Result<Option<Entry>, Unfinished> {
        // A shortcut through the middle of a long stream, where nothing is in doubt.
        let State { stage, table, fallback, .. } = &mut self.state;
        if matches!(stage, Stage::Data) && fallback.is_none() && !table.may_have_text() {
            if let Some(numbers) = row::plain_numbers(line) {
                return Ok(Some((number, Ok(table.columns.map(|column| numbers[column])))));
            }
        }
        // A leading tab can be an empty cell, so only a byte order mark is cut from the front.
        let line = line.trim_start_matches('\u{feff}');
        match self.state.classify(number, line) {
            Line::Nothing => {}
            Line::Rule => self.state.table.take_rule(line),
            Line::NamingComment(header) => self.take_comment(number, header),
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
            Line::Title(header, cause) => self.take_title(number, line, header, cause),
            Line::Refused(cause) => return Ok(Some(self.after_titles((number, Err(cause))))),
        }
        Ok(None)
    }

    /// The error for titles that no puzzle follows. It replaces their notes.
    pub fn finish(&mut self) -> Option<Entry> {
        let stage = mem::replace(&mut self.state.stage, Stage::Data);
        let (Stage::AfterTitles(error) | Stage::AwaitingHeader(error)) = stage else { return None };
        self.notes.retain(|note| note.0 < error.0);
        Some(error)
    }

    /// Holds back those that [`Self::finish`] may yet replace.
    pub fn take_notes(&mut self) -> Vec<Note> {
        let (Stage::AfterTitles(error) | Stage::AwaitingHeader(error)) = &self.state.stage else {
            return mem::take(&mut self.notes);
        };
        self.notes.drain(..self.notes.partition_point(|note| note.0 < error.0)).collect()
    }

    fn take_comment(&mut self, number: u64, Header { table, trust }: Header) {
        let State { stage, table: current, fallback, .. } = &mut self.state;
        let is_first = *stage != Stage::Data && !current.is_in_comment;
        let counts = trust == Trust::Certain && (is_first || current.is_in_comment);
        let is_in_doubt = table.order() != current.order() && !(counts && is_first);
        if counts {
            self.try_first(table);
        } else {
            *fallback = fallback.or(Some(table));
        }
        if is_in_doubt {
            let verdict = if counts {
                "took this comment as a header"
            } else {
                "this comment changes nothing"
            };
            self.note(number, format!("{verdict}, so {}", self.state.table.describe()));
        }
    }

    fn take_header(&mut self, number: u64, line: &str, header: Header, cause: String) {
        // `A 8 B 9 C 10` has the names, but it may be a puzzle too.
        let has_a_puzzle = count_numbers(line) >= 3;
        if header.trust != Trust::Certain || has_a_puzzle {
            self.note(
                number,
                format!("took {} as a header, so {}", quoted(line), header.table.describe()),
            );
        }
        let State { stage, table, fallback, .. } = &mut self.state;
        *stage = if has_a_puzzle && *stage != Stage::Data {
            no_puzzle(number, &cause)
        } else {
            Stage::Data
        };
        (*table, *fallback) = (header.table, None);
    }

    fn take_title(&mut self, number: u64, line: &str, header: Option<Header>, cause: String) {
        let advice = self.state.table.advice("; if it is a header, use --columns");
        self.note(number, format!("skipped {} as a title{advice}", quoted(line)));
        let State { stage, table, titles, .. } = &mut self.state;
        titles.extend((titles.len() < MOST_TITLES_KEPT).then(|| line.into()));
        let starts_with_a_letter = line
            .matches(char::is_alphanumeric)
            .next()
            .is_some_and(|first| first.contains(char::is_alphabetic));
        if !starts_with_a_letter && matches!(stage, Stage::Top | Stage::AfterTitles(_)) {
            *stage = Stage::AwaitingHeader((
                number,
                Err(format!("{cause}; if this is a title, start it with #")),
            ));
        } else if *stage == Stage::Top {
            *stage = no_puzzle(number, &cause);
        }
        if let Some(header) = header.filter(|_| !table.is_in_comment) {
            self.try_first(header.table);
        }
    }

    /// Makes this the table, unless the next row fits only the one before.
    fn try_first(&mut self, header: Table) {
        let State { stage, table, fallback, .. } = &mut self.state;
        let before = mem::replace(table, header);
        *fallback = fallback.filter(|_| before.width > 3).or(Some(before));
        if let Stage::AwaitingHeader(error) = stage {
            *stage = Stage::AfterTitles(error.clone());
        }
    }

    fn take_row(&mut self, number: u64, line: &str, Row { numbers, table, doubt }: Row) -> Entry {
        let entry = self.after_titles((number, Ok(numbers)));
        let first = mem::replace(&mut self.state.table, table);
        if self.state.fallback.take().is_some()
            && first.line != table.line
            && first.order() != table.order()
        {
            let doubtful = first.line.max(table.line);
            self.note(doubtful, format!("to fit the row below this line, {}", table.describe()));
        }
        let is_row = |part: &&str| row::read(&table, &part.replace('"', "")).is_ok();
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

    /// Returns the entry, or in its place the error for a title that had no header after it.
    fn after_titles(&mut self, entry: Entry) -> Entry {
        let error = matches!(self.state.stage, Stage::AwaitingHeader(_)).then(|| self.finish());
        self.state.stage = Stage::Data;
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

fn no_puzzle(number: u64, cause: &str) -> Stage {
    Stage::AfterTitles((number, Err(format!("{cause}, and no puzzle follows"))))
}
