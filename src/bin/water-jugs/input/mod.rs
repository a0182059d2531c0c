//! Reads rows of three numbers from text as people have it. `src/guide/command.md` gives the rules.
//!
//! Where a line is in doubt, the reader does the plain thing and says so in a note. Each module uses
//! only the ones before it in this order: `lines`, `cells`, `columns`, `layout`, `row`, `header`, `line`,
//! `state`, `sheet`, `count`.

mod cells;
mod columns;
mod count;
mod header;
mod layout;
mod line;
mod lines;
mod row;
mod sheet;
mod state;

pub use columns::Columns;
pub use sheet::Note;
pub use state::Entry;

use crate::number::Fields;
use count::Count;
use lines::{LONGEST_LINE, Lines};
use sheet::{Sheet, Unfinished};
use state::State;

const MOST_LINES_IN_A_ROW: u64 = 100;

pub struct Reader {
    lines: Lines,
    sheet: Sheet,
    /// A row whose quoted cell goes on in the next line, and the line where it starts.
    open_row: Option<(u64, String)>,
    lone_number: Option<Count>,
    count: Option<Count>,
}

impl Reader {
    pub fn new(fields: Fields, choice: Option<Columns>) -> Self {
        Self {
            lines: Lines::default(),
            sheet: Sheet::new(State::new(fields, choice)),
            open_row: None,
            lone_number: None,
            count: None,
        }
    }

    /// Takes the next bytes of the input. An empty chunk ends it.
    pub fn feed(&mut self, chunk: &[u8]) {
        self.lines.feed(chunk);
    }

    /// The next row that has come whole. Nothing after an error means anything.
    pub fn next_entry(&mut self) -> Option<Entry> {
        match (self.next_uncounted(), &mut self.count) {
            (Some(entry), Some(count)) => Some(count.check(entry)),
            (None, count) => count.take_if(|_| self.lines.has_ended)?.finish(),
            (entry, None) => entry,
        }
    }

    fn next_uncounted(&mut self) -> Option<Entry> {
        let not_closed = |first| Some((first, Err("a quote is not closed".into())));
        loop {
            while let Some((number, row)) = self.count.as_mut().and_then(Count::next_row) {
                if let Ok(entry @ Some(_)) = self.sheet.read(number, &row) {
                    return entry;
                }
            }
            let Some((number, line)) = self.lines.next_line() else { break };
            let (first, text) = match (self.open_row.take(), line) {
                (_, Err(cause)) => return Some((number, Err(cause))),
                (None, Ok(line)) => (number, line),
                (Some((first, row)), Ok(line)) => (first, (row + "\n" + &line).into()),
            };
            if self.count.is_none() {
                self.count = Count::confirmed(&mut self.lone_number, &mut self.sheet, first, &text);
            }
            if self.count.as_mut().is_some_and(|count| count.keeps(first, &text)) {
                continue;
            }
            match self.sheet.read(first, &text) {
                Ok(None) => {}
                Ok(entry) => return entry,
                Err(Unfinished)
                    if number - first < MOST_LINES_IN_A_ROW && text.len() <= LONGEST_LINE =>
                {
                    self.open_row = Some((first, text.into()));
                }
                Err(Unfinished) => return not_closed(first),
            }
        }
        match self.open_row.take_if(|_| self.lines.has_ended) {
            Some((first, _)) => not_closed(first),
            None => self.lines.has_ended.then(|| self.sheet.finish())?,
        }
    }

    /// The notes on the lines that [`Self::next_entry`] has passed.
    pub fn take_notes(&mut self) -> Vec<Note> {
        self.sheet.take_notes()
    }
}

/// The capacities in `text`, if it is one row of just three numbers.
pub fn three_numbers(text: &str) -> Option<[u64; 3]> {
    Sheet::new(State::new(Fields::Jugs, None)).read(1, text).ok()??.1.ok()
}
