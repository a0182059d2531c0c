//! Joins the lines that a quoted cell spans into one record.

use super::{Place, Sheet, quotes, signs};

pub const NOT_CLOSED: &str = "a quote is not closed in this row; close it, or remove it";

/// In bytes, of a line and of a record. It bounds the memory that any input can take.
pub const LONGEST: usize = 1 << 20;

/// With no limit, a stray quote would hold back the answers until the text ends.
const MOST_BREAKS: usize = 100;

impl Sheet {
    /// The record that `line` ends or goes on with. An error says why its quote is taken for a
    /// stray one, and must hold even if a later line closes it.
    pub(super) fn record_with(&self, line: &str) -> Result<String, &'static str> {
        // A quote in a Markdown header is text, but only the line below it shows that.
        let is_rule = self.place == Place::Top && self.markdown_above(line).is_some();
        if self.open.is_empty() || is_rule {
            return Ok(line.into());
        }
        let record = format!("{}\n{line}", self.open);
        if record.len() > LONGEST {
            Err("a quoted cell makes this row longer than 1 MiB; end the cell sooner")
        } else if record.matches('\n').count() > MOST_BREAKS {
            Err("this row has more than 100 line breaks inside quotes; end the cell sooner")
        } else if quotes::scan(&record).has_stray_pair {
            Err(NOT_CLOSED)
        } else if self.is_row(line) && self.open.lines().any(|it| self.is_row(it)) {
            // One of its lines may well read as a row, but not two.
            Err(
                "a quoted cell would swallow a line that reads as a row; end the cell before that line",
            )
        } else {
            Ok(record)
        }
    }

    /// Whether a line would be a row if its first quote, or its last, were a plain letter.
    /// Between spaces, which show so little, two values are enough.
    fn is_row(&self, line: &str) -> bool {
        let halves = [line.split_once('"'), line.rsplit_once('"')].into_iter().flatten();
        let mut texts = halves.map(|(before, after)| format!("{before}x{after}"));
        let fits = self.read(line).is_ok() || texts.any(|text| self.read(&text).is_ok());
        let is_spaced = self.grid().has_labels() && !self.grid().by.is_mark();
        fits || (is_spaced && signs::has_several_values(line))
    }
}
