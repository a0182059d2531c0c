//! What the reader tells the user about lines that it may have misread.

use super::table::Table;
use crate::number::quoted;

/// A long stream gives this many notes, and then one to say that there are more.
const MOST_NOTES: usize = 5;

/// A line's number, and what was done with it.
pub type Note = (u64, String);

#[derive(Default)]
pub struct Notes {
    pub waiting: Vec<Note>,
    given: usize,
    /// How many rows the table has had, and the sums of their capacities.
    totals: (u64, [u64; 3]),
}

impl Notes {
    pub fn header(&mut self, number: u64, line: &str, table: &Table) {
        self.add(number, format!("took {} as a header, so {}", quoted(line), order(table.columns)));
    }

    pub fn unused_header(&mut self, number: u64, columns: [usize; 3]) {
        self.add(
            number,
            format!("this header does not fit the row below it, so {}", order(columns)),
        );
    }

    pub fn title(&mut self, number: u64, line: &str) {
        self.add(
            number,
            format!("skipped {} as a title; if it is a header, use --columns", quoted(line)),
        );
    }

    pub fn comment(&mut self, number: u64, line: &str) {
        self.add(
            number,
            format!("skipped {} as a comment; if it is a row, quote its first cell", quoted(line)),
        );
    }

    pub fn start_totals(&mut self) {
        self.totals = Default::default();
    }

    /// A row of totals is known by its numbers, since its label may be in any language.
    pub fn if_total(&mut self, number: u64, capacities: [u64; 3]) {
        let (rows, sums) = self.totals;
        if rows >= 2 && sums == capacities {
            self.add(
                number,
                "answered this row as a puzzle, but it is the sum of the rows above it".into(),
            );
        }
        self.totals = (rows + 1, [0, 1, 2].map(|jug| sums[jug].saturating_add(capacities[jug])));
    }

    fn add(&mut self, number: u64, note: String) {
        if self.given < MOST_NOTES {
            self.waiting.push((number, note));
        } else if self.given == MOST_NOTES {
            self.waiting
                .push((number, "there are more notes from here on, which are not shown".into()));
        }
        self.given = self.given.saturating_add(1);
    }
}

fn order(columns: [usize; 3]) -> String {
    let [a, b, c] = columns.map(|column| column + 1);
    format!("A, B and C are read from columns {a},{b},{c}; --columns can say otherwise")
}
