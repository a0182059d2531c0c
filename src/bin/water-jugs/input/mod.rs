//! Reads rows of three numbers from text. A line is a row, or is plainly no row, or is
//! refused. `src/guide/command.md` has the rules as users see them.
//!
//! Text passes through four steps. `lines` cuts bytes into lines. `record` joins the lines
//! that a quoted cell spans. `kind` decides what such a record is, and changes nothing.
//! `sheet` then does what that kind calls for, which depends on its place:
//!
//! - **At the top**, before any header or row, anything may still turn out to be the
//!   preamble of a table. So even a broken line is not refused at once.
//! - **Under a header**, the columns are known, but no row has come yet.
//! - **Among rows**, the table has its width. A header starts another table.
//!
//! Some lines are harmless only if no row follows them, such as `2 rows`. The refusal of
//! such a line is held as a *doubt*. A row below makes it stand, and a header drops it. At
//! the end of the text it stands only if there was no table at all.

mod cells;
mod columns;
mod count;
mod grid;
mod hash;
mod header;
mod kind;
mod lines;
mod names;
mod offers;
mod prose;
mod quotes;
mod record;
mod sheet;
mod signs;

pub use {columns::Columns, lines::Lines, sheet::Sheet};

/// The number of a line, and a message with the cause and the cure.
pub type Refusal = (u64, String);
