//! Where a table has its three numbers, and how a row is read by that.

use super::{
    cells::{
        MARKDOWN, MOST_CELLS,
        Separator::{self, Gaps, Spaces},
    },
    hash::without_comment,
    signs::{is_total, is_value, may_group_thousands, without_brackets},
};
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
}

#[derive(Clone, Copy)]
struct Markdown {
    has_opening_bar: bool,
}

#[derive(Clone, Copy)]
pub struct Grid {
    pub origin: Origin,
    pub by: Separator,
    pub width: usize,
    /// Those of A, B and C, counted from 0.
    pub columns: [usize; 3],
    /// The fewest cells that a row may have.
    fewest: usize,
    markdown: Option<Markdown>,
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
        let fewest = if may_be_short { 3 } else { width };
        Self { origin, by, width, columns, fewest, markdown: None }
    }

    /// The grid of a table whose `header` has Markdown's rule of dashes below it.
    pub fn of_markdown(header: &str, columns: [usize; 3]) -> Self {
        let width = MARKDOWN.cells(header).len().max(last(columns) + 1);
        let markdown = Markdown { has_opening_bar: header.trim_start().starts_with('|') };
        Self { markdown: Some(markdown), ..Self::new(Origin::Header, MARKDOWN, width, columns) }
    }

    /// The same grid, for a table in which no row may leave out a cell.
    pub fn exact(self) -> Self {
        Self { fewest: self.width, ..self }
    }

    pub fn is_markdown(&self) -> bool {
        self.markdown.is_some()
    }

    /// The grids that `line` may start, with its numbers in these places. The `heading`
    /// above it may show the separator and the width.
    pub fn at_places(places: [usize; 3], heading: &str, line: &str) -> Vec<Self> {
        let splits_line = |by: &Separator| by.cells(line).len() >= 3;
        let ways = match Separator::marks_of(heading).into_iter().find(splits_line) {
            Some(shared) => vec![shared],
            None => Separator::likely(line),
        };
        let mut grids = Vec::new();
        for by in ways {
            // Single spaces would count each word of a title as a column.
            let names = if by == Spaces { Gaps } else { by }.cells(heading).len();
            for text in by.readings(line) {
                let cells = by.cells(text).len();
                if by != Gaps || cells > 1 {
                    let width = cells.max(names).max(last(places) + 1);
                    grids.push(Self::new(Origin::Places, by, width, places));
                }
            }
        }
        grids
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
            return cells.into_iter().any(is_total);
        }
        // Between spaces, all the words are one label.
        cells.retain(|word| !is_value(word));
        is_total(&cells.join(" "))
    }

    pub fn read(&self, line: &str, fields: Fields) -> Fit {
        if self.has_labels() {
            // What looks like a comment may be a label, such as `Puzzle #1`.
            let texts = [line, without_comment(line)];
            return first_fit(
                texts.map(|text| self.read_by(self.separator_in(text), text, fields)),
            );
        }
        let text = normalise(without_comment(line));
        let numbers = without_brackets(&text);
        if may_group_thousands(numbers) {
            return Err(format!("{} is ambiguous: write no thousands separators", quoted(line)));
        }
        // Three numbers may have any separator between them, whatever the header has.
        let own = self.markdown.map(|_| MARKDOWN);
        let ways = own.into_iter().chain(Separator::marks_of(numbers)).chain([Spaces]);
        first_fit(ways.map(|by| self.read_by(by, numbers, fields)))
    }

    /// Some programs draw a table like Markdown with no outer bars. There an indented bar
    /// ends an empty first cell, if the row would otherwise lack one.
    fn separator_in(&self, line: &str) -> Separator {
        let is_open_sided = self.markdown.is_some_and(|it| !it.has_opening_bar);
        let is_indented = line.starts_with(' ') && line.trim_start().starts_with('|');
        if is_open_sided && is_indented && self.by.cells(line).len() + 1 == self.width {
            return Separator::Mark('|');
        }
        self.by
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
            return Err(format!("expected {width} cells, but found {found} in {}", quoted(line)));
        }
        if self.is_among_words() && !self.is_sure(&cells, line) {
            return Err("spaces do not show which cell is which, as tabs or commas would".into());
        }
        // The words too many belong to a label, which is in front unless the jugs are.
        let cells =
            if self.has_jugs_first() { &cells } else { &cells[found.saturating_sub(width)..] };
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
        let has_jugs_last = self.columns.iter().all(|column| column + 3 >= self.width);
        let word_beside_jugs = match self.origin {
            Origin::Places if is_full => return true,
            _ if self.has_jugs_first() => words[3],
            Origin::Places => return false,
            _ if has_jugs_last => words[words.len() - 4],
            _ => return false,
        };
        is_full || !is_value(word_beside_jugs)
    }

    fn has_jugs_first(&self) -> bool {
        last(self.columns) < 3
    }
}

pub fn last([a, b, c]: [usize; 3]) -> usize {
    a.max(b).max(c)
}

/// The first try that fits, or else the cause for which the first one did not.
pub fn first_fit(tries: impl IntoIterator<Item = Fit>) -> Fit {
    let mut tries = tries.into_iter();
    // Only names in `--columns` leave a sheet with no grid.
    let first = tries.next().ok_or("no header has the names in --columns once each")?;
    first.or_else(|cause| tries.find(Result::is_ok).unwrap_or(Err(cause)))
}
