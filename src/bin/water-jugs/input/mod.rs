//! Reads rows of three numbers from text. A line is a row, or is plainly no row, or is refused.

mod cells;
mod columns;
mod grid;
mod header;
mod lines;
mod rules;
mod signs;

pub use {columns::Columns, lines::Lines};

use crate::number::{Fields, quoted};
use grid::Grid;

/// The number of a line, and a message with the cause and the cure.
pub type Refusal = (u64, String);

const NOT_CLOSED: &str = "a quote is not closed in this row; close it, or remove it";
const WRONG_COUNT: &str = "the count does not match the puzzles; correct it";
const NO_ROW: &str = "the text ends without a row of three numbers; add one";
const CHOOSE: &str = "choose the columns with --columns";
const OR_SKIP: &str = "or start the line with \"# \" to skip it";

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    AtTheTop,
    UnderAHeader,
    AmongRows,
}

#[derive(Default)]
pub struct Sheet {
    /// The rows that the caller has yet to take, each with its line.
    pub rows: Vec<(u64, [u64; 3])>,
    fields: Fields,
    choice: Option<Columns>,
    state: State,
    line: u64,
    /// The start of a row whose quoted cell goes on in the next line.
    open_row: String,
    /// The ways that the next row may be laid out. The first row settles a table's width.
    grids: Vec<Grid>,
    /// The last line of text above the rows, which a joined file may repeat.
    heading: String,
    /// The refusal of an earlier line, which stands if a row follows it. A header clears it.
    doubt: Option<Refusal>,
    sums: [u64; 3],
    /// The line of a judge's count, and how many puzzles are still to come.
    count: Option<(u64, u64)>,
    /// After a count, the numbers that make no whole puzzle yet, each with its line.
    loose: Vec<(u64, String)>,
}

impl Sheet {
    pub fn new(fields: Fields, choice: Option<Columns>) -> Self {
        let grids = Vec::from_iter(choice.is_none().then_some(Grid::BARE));
        Self { fields, choice, grids, ..Self::default() }
    }

    fn take(&mut self, line: u64, bytes: &[u8]) -> Result<(), Refusal> {
        self.line = if self.open_row.is_empty() && !bytes.is_empty() { line } else { self.line };
        if self.plain_row(bytes).is_some() {
            return Ok(());
        }
        let rest = String::from_utf8_lossy(bytes);
        let text = std::mem::take(&mut self.open_row) + rest.trim_start_matches('\u{feff}');
        // A stray quote must not swallow a row.
        let rows = || text.lines().filter(|it| signs::values(&it.replace('"', " ")) > 1).count();
        let breaks = text.matches('\n').count();
        if breaks > 100 || (breaks > 0 && (text.len() > lines::LONGEST || rows() > 1)) {
            return Err((self.line, NOT_CLOSED.into()));
        }
        match text.trim_start_matches(' ').strip_prefix("# ") {
            Some(remark) => self.comment(remark),
            None if signs::is_blank(&text) => {}
            None if signs::is_open(&text) => self.open_row = text + "\n",
            None => return self.counted(&text),
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Refusal> {
        let has_loose = !self.loose.is_empty();
        Err(match (self.state, self.doubt.take(), self.count) {
            _ if !self.open_row.is_empty() => (self.line, NOT_CLOSED.into()),
            (State::AtTheTop, Some(doubt), _) => doubt,
            (.., Some((at, left))) if left > 0 || has_loose => (at, WRONG_COUNT.into()),
            (State::AtTheTop, _, None) if !self.heading.is_empty() => (self.line, NO_ROW.into()),
            _ => return Ok(()),
        })
    }

    fn hold(&mut self, doubt: String) {
        self.doubt.get_or_insert((self.line, doubt));
    }

    fn grid(&self) -> &Grid {
        self.grids.first().unwrap_or(&Grid::BARE)
    }
}
