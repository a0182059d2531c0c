//! Reads rows of three numbers from text. A line is a row, or is plainly no row, or is
//! refused. `src/guide/command.md` has the rules as users see them.
//!
//! `lines` cuts bytes into lines, and `record` joins those that a quoted cell spans.
//! `kind` decides what such a record is, and `action` does what that kind calls for.
//! Both depend on the [`Place`], which is one of three:
//!
//! - **At the top**, a header may still come, and anything may stand above one.
//! - **Under a header**, the columns are known, but no row has come yet.
//! - **Among rows**, the table has its width. A header starts another table.
//!
//! Two kinds of line are settled only by what follows them. A line such as `2 rows` is
//! harmless unless a row follows, so its refusal is held as a *doubt*. A header drops a
//! doubt, and so does the end of the text if there was a table. A line such as
//! `# id A B C` is an *offer*: a header above `1 8 9 10`, and a comment above `8 9 10`.
//!
//! These are the files, from the bottom up. Each imports only from those before it.
//!
//! | files | what they know |
//! |---|---|
//! | `marks`, `letters`, `hash` | single signs |
//! | `quotes`, `cells`, `signs`, `comments`, `count`, `heading` | one line, whatever table it is in |
//! | `columns`, `names`, `prose`, `grid`, `header`, `numbering` | which column is which |
//! | `refusal`, `kind`, `record`, `action`, `lines` | the [`Sheet`], which reads a line by those above it |

mod action;
mod cells;
mod columns;
mod comments;
mod count;
mod grid;
mod hash;
mod header;
mod heading;
mod kind;
mod letters;
mod lines;
mod marks;
mod names;
mod numbering;
mod prose;
mod quotes;
mod record;
mod refusal;
mod signs;

pub use {columns::Columns, lines::Lines};

use crate::number::Fields;
use {count::Count, grid::Grid, heading::Heading};

/// The number of a line, and a message with the cause and the cure.
pub type Refusal = (u64, String);

#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
    #[default]
    Top,
    UnderHeader,
    AmongRows,
}

#[derive(Default)]
pub struct Sheet {
    /// The rows that the caller has yet to take, each with its line.
    pub rows: Vec<(u64, [u64; 3])>,
    fields: Fields,
    choice: Option<Columns>,
    place: Place,
    /// Where the present record starts.
    line: u64,
    /// The start of a record whose quoted cell goes on in the next line.
    open: String,
    /// The ways that a row may be laid out. The first row settles the table's width.
    grids: Vec<Grid>,
    doubt: Option<Refusal>,
    doubts_more_than_prose: bool,
    /// The grids of the offers since the last row or header, the latest first.
    offers: Vec<Grid>,
    /// A doubt that stands only if the next row takes none of them.
    doubt_above_offers: Option<Refusal>,
    /// A joined file may repeat it.
    heading: Heading,
    /// The record before this one, unless that was a row.
    line_above: String,
    /// Whether there has been an empty line since the last row or header.
    follows_empty_line: bool,
    /// Of each jug in this table, to tell a row of totals.
    sums: [u64; 3],
    count: Option<Count>,
}

impl Sheet {
    pub fn new(fields: Fields, choice: Option<Columns>) -> Self {
        let grids = if choice.is_none() { vec![Grid::BARE] } else { Vec::new() };
        Self { fields, choice, grids, ..Self::default() }
    }

    /// Whether the user chose the columns by number.
    fn has_places(&self) -> bool {
        matches!(self.choice, Some(Columns::Places(_)))
    }

    fn grid(&self) -> &Grid {
        self.grids.first().unwrap_or(&Grid::BARE)
    }
}
