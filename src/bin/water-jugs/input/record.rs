//! Joins the lines that a quoted cell spans into one record.

use std::mem;

use super::{lines::LONGEST, quotes};

pub const NOT_CLOSED: &str = "a quote is not closed in this row; close it, or remove it";

/// With no limit, a stray quote would hold back the answers until the text ends.
const MOST_BREAKS: usize = 100;

/// The start of a record whose quoted cell goes on in the next line.
#[derive(Default)]
pub struct OpenRecord {
    text: String,
    /// How many of its lines would be rows by themselves.
    rows: usize,
}

impl OpenRecord {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Gives up what is held, with `line` after it. `is_row` says whether a line reads as
    /// a row of the table. A cell that would join two such lines comes from a stray quote.
    pub fn join(
        &mut self,
        line: &str,
        is_row: impl Fn(&str) -> bool,
    ) -> Result<String, &'static str> {
        let held = mem::take(&mut self.text);
        let Some(before) = held.strip_suffix('\n') else { return Ok(line.into()) };
        let breaks = held.matches('\n').count();
        let count = |line| usize::from(without_a_quote(line).iter().any(|text| is_row(text)));
        if breaks == 1 {
            self.rows = count(before);
        }
        self.rows += count(line);

        let record = held + line;
        let is_stray = self.rows > 1 || quotes::scan(&record).has_stray_pair;
        if is_stray || breaks > MOST_BREAKS || record.len() > LONGEST {
            return Err(NOT_CLOSED);
        }
        Ok(record)
    }

    pub fn hold(&mut self, text: &str) {
        self.text = format!("{text}\n");
    }
}

/// The line as it would be if its first quote were a plain letter, or its last.
fn without_a_quote(line: &str) -> [String; 2] {
    [line.split_once('"'), line.rsplit_once('"')].map(|halves| match halves {
        Some((before, after)) => format!("{before}x{after}"),
        None => line.into(),
    })
}
