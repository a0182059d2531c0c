//! Joins the lines that a quoted cell spans into one record.

use std::mem;

use super::{lines::LONGEST, signs};

pub const NOT_CLOSED: &str = "a quote is not closed in this row; close it, or remove it";

/// With no limit, a stray quote would hold back the answers until the text ends.
const MOST_BREAKS: usize = 100;

/// The start of a record whose quoted cell goes on in the next line.
#[derive(Default)]
pub struct OpenRecord {
    text: String,
}

impl OpenRecord {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Gives up what is held, with `line` after it.
    pub fn join(&mut self, line: &str) -> Result<String, &'static str> {
        let text = mem::take(&mut self.text) + line;
        let breaks = text.matches('\n').count();
        // A stray quote must not swallow a row.
        let is_row = |line: &&str| signs::values(&line.replace('"', " ")) > 1;
        let is_stray = || text.len() > LONGEST || text.lines().filter(is_row).count() > 1;
        if breaks > MOST_BREAKS || (breaks > 0 && is_stray()) {
            return Err(NOT_CLOSED);
        }
        Ok(text)
    }

    pub fn hold(&mut self, text: &str) {
        self.text = format!("{text}\n");
    }
}
