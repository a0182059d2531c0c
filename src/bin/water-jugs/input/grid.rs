//! Where a table has its three numbers, and how a row is read by that.

use super::cells::{MARKDOWN, MOST_CELLS, Separator, Separator::Gaps, Separator::Spaces};
use super::comments::{splittings, without_comment};
use super::{heading::Heading, quotes, signs, signs::is_value};
use crate::number::{Fields, normalise, quoted};

/// What gave the grid.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Nothing,
    Header,
    /// A header as R writes it, with no name over the quoted names of the rows.
    RowNames,
    Comment,
    /// The numbers in `--columns`.
    Places,
    /// A header with a rule of dashes below it.
    Markdown {
        has_opening_bar: bool,
    },
}

#[derive(Clone, Copy)]
pub struct Grid {
    pub origin: Origin,
    pub by: Separator,
    pub width: usize,
    /// Those of A, B and C, counted from 0.
    pub columns: [usize; 3],
    /// The fewest cells that a row may have.
    pub fewest: usize,
}

pub struct Row {
    pub numbers: [u64; 3],
    /// The grid that read it, with what the row has shown about the table.
    pub grid: Grid,
}

/// A row, or the cause for which a line is none.
pub type Fit = Result<Row, String>;

impl Grid {
    /// Three numbers and nothing else.
    pub const BARE: Self = Self::new(Origin::Nothing, Spaces, 3, [0, 1, 2]);

    /// Between marks, a row may leave out the cells after the jugs.
    pub const fn new(origin: Origin, by: Separator, width: usize, columns: [usize; 3]) -> Self {
        let may_be_short = by.is_mark() && !matches!(origin, Origin::Comment);
        Self { origin, by, width, columns, fewest: if may_be_short { 3 } else { width } }
    }

    /// The grids that `line` may start, with its numbers in these places. The `heading`
    /// above it may show the separator and the width.
    pub fn at_places(places: [usize; 3], heading: &Heading, line: &str) -> Vec<Self> {
        let shared = heading.marks.iter().copied().find(|by| by.cells(line).len() >= 3);
        let ways = shared.map_or(Separator::likely(line), |mark| vec![mark]);
        let splits = splittings(ways, line).filter(|(by, cells)| *by != Gaps || cells.len() > 1);
        Vec::from_iter(splits.map(|(by, cells)| {
            // Single spaces would count each word of a title as a column.
            let names = heading.width(if by == Spaces { Gaps } else { by });
            Self::new(Origin::Places, by, cells.len().max(names).max(last(places) + 1), places)
        }))
    }

    pub fn is_markdown(&self) -> bool {
        matches!(self.origin, Origin::Markdown { .. })
    }

    pub fn is_filled_by(&self, line: &str) -> bool {
        self.by.cells(line).len() >= self.width
    }

    /// Whether the heading has a cell above each jug.
    pub fn fits_under(&self, heading: &Heading) -> bool {
        heading.width(self.by) > last(self.columns)
    }

    pub fn has_labels(&self) -> bool {
        self.width > 3
    }

    /// Whether single spaces part both the cells and the words within a label.
    pub fn is_among_words(&self) -> bool {
        self.by == Spaces && self.has_labels()
    }

    pub fn is_same_table(&self, other: &Self) -> bool {
        (self.width, self.columns) == (other.width, other.columns)
    }

    /// The rank of each jug's column, so that the columns `[7, 1, 4]` give `[2, 0, 1]`.
    pub fn order(&self) -> [usize; 3] {
        self.columns.map(|own| self.columns.iter().filter(|&&other| other < own).count())
    }

    /// The cells where the jugs belong. Among words, that could be any of them.
    pub fn jug_cells<'a>(&self, line: &'a str) -> Vec<&'a str> {
        let is_jug = |at| self.columns.contains(&at) || self.is_among_words();
        let cells = self.by.cells(line).into_iter().enumerate();
        cells.filter(|&(at, _)| is_jug(at)).map(|(_, cell)| cell).collect()
    }

    pub fn has_label_of_total(&self, row: &str) -> bool {
        let mut cells = self.by.cells(without_comment(row));
        if self.by != Spaces {
            return cells.into_iter().any(signs::is_total);
        }
        // Between spaces, all the words are one label.
        cells.retain(|word| !is_value(word));
        signs::is_total(&cells.join(" "))
    }

    pub fn read(&self, line: &str, fields: Fields) -> Fit {
        if self.may_start_with_empty_cell(line) {
            return Err("the row lacks a cell, so its first bar may end an empty one".into());
        }
        if self.has_labels() {
            // What looks like a comment may be a label, such as `Puzzle #1`.
            let read = |text| self.read_by(self.by, text, fields);
            return first_fit([line, without_comment(line)].into_iter().map(read));
        }
        let text = normalise(without_comment(line));
        let numbers = signs::without_brackets(&text);
        if signs::may_group_thousands(numbers) {
            return Err(format!("{} is ambiguous: write no thousands separators", quoted(line)));
        }
        // Three numbers may have any separator between them, whatever the header has.
        let own = self.is_markdown().then_some(MARKDOWN);
        let ways = own.into_iter().chain(Separator::marks_of(numbers)).chain([Spaces]);
        first_fit(ways.map(|by| self.read_by(by, numbers, fields)))
    }

    /// Some programs draw a table like Markdown with no outer bars. There an indented bar
    /// ends an empty first cell, while in Markdown it opens a row that is short.
    fn may_start_with_empty_cell(&self, line: &str) -> bool {
        let is_open_sided = self.origin == Origin::Markdown { has_opening_bar: false };
        let is_indented = line.starts_with(' ') && line.trim_start().starts_with('|');
        is_open_sided && is_indented && self.by.cells(line).len() < self.width
    }

    fn read_by(&self, by: Separator, line: &str, fields: Fields) -> Fit {
        let mut cells = by.cells(line);
        while !self.has_labels() && cells.len() > 3 && cells.last() == Some(&"") {
            cells.pop();
        }
        let (found, width) = (cells.len(), self.width);
        // The words of a comment must not pass for the end of a long row.
        let may_spill = self.is_among_words() && without_comment(line) == line;
        let most = if may_spill { MOST_CELLS } else { width };
        if !(self.fewest..=most).contains(&found) {
            // One mark is too few to be taken as the separator, but it still makes two cells.
            let has_two = found == 1 && !by.is_mark() && quotes::scan(line).marks.contains(&1);
            let found = if has_two { 2 } else { found };
            return Err(format!("expected {width} cells, but found {found} in {}", quoted(line)));
        }
        if self.is_among_words() && !self.is_sure(&cells, line) {
            return Err("spaces do not show which cell is which, as tabs or commas would".into());
        }
        // The words too many belong to a label, which is in front unless the jugs are.
        let spilt = if last(self.columns) < 3 { 0 } else { found.saturating_sub(width) };
        let cells = &cells[spilt..];
        let numbers = fields.read(self.columns.map(|at| cells.get(at).copied().unwrap_or("")))?;
        // Markdown says what a short row means, so its rows teach nothing.
        if self.is_markdown() {
            return Ok(Row { numbers, grid: *self });
        }
        // Were a later row to lose a jug's cell, a number after it would take its place.
        let last_value = cells.iter().rposition(|cell| is_value(cell)).unwrap_or(0);
        let fewest = self.fewest.max(last_value + 1);
        Ok(Row { numbers, grid: Self { by, fewest, ..*self } })
    }

    /// Whether the jugs can be found among `words`, though spaces hide an empty cell and
    /// split a label.
    fn is_sure(&self, words: &[&str], line: &str) -> bool {
        let is_full = words.len() == self.width;
        if self.origin == Origin::RowNames {
            return is_full && line.starts_with('"');
        }
        if is_full && words.iter().all(|word| word.starts_with('"') || is_value(word)) {
            return true;
        }
        let aligned = Gaps.cells(line);
        let is_split = |cell: &&str| cell.contains(' ') && cell.contains(char::is_alphabetic);
        // Gaps that show too few cells mean that a label's number may stand in for a jug.
        if (2..=self.width).contains(&aligned.len()) && aligned.iter().any(is_split) {
            return false;
        }
        if self.origin == Origin::Places && is_full {
            return true;
        }
        // Three jugs at one end are sure, unless the label has a number right beside them.
        let are_last = self.columns.iter().all(|column| column + 3 >= self.width);
        let are_first = last(self.columns) < 3;
        let beside = if are_first { words[3] } else { words[words.len() - 4] };
        (are_first || are_last) && (is_full || !is_value(beside))
    }
}

pub fn last([a, b, c]: [usize; 3]) -> usize {
    a.max(b).max(c)
}

/// The first try that fits, or else the cause for which the first one did not.
pub fn first_fit(mut tries: impl Iterator<Item = Fit>) -> Fit {
    // Only names in `--columns` leave a sheet with no grid.
    let first = tries.next().ok_or("no header has the names in --columns once each")?;
    first.or_else(|cause| tries.find(Result::is_ok).unwrap_or(Err(cause)))
}
