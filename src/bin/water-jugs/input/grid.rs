//! Where a table has its three numbers.

use super::cells::Separator::{self, Gaps, Spaces};
use super::signs::{is_value, may_group_thousands, without_comment};
use crate::number::{Fields, normalise, quoted};

type Fit<T = [u64; 3]> = Result<T, String>;

/// What gave the grid. R writes a header with no name over the quoted names of its rows.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Nothing,
    Header,
    RowNames,
    Comment,
    Places,
}

#[derive(Clone, Copy)]
pub struct Grid {
    pub origin: Origin,
    pub by: Separator,
    pub width: usize,
    pub columns: [usize; 3],
    /// Between marks a row may leave out its last cells, but none that has held a number.
    fewest: usize,
}

impl Grid {
    pub const BARE: Self = Self::new(Origin::Nothing, Spaces, 3, [0, 1, 2]);

    pub const fn new(origin: Origin, by: Separator, width: usize, columns: [usize; 3]) -> Self {
        let is_exact = matches!(by, Gaps | Spaces) || matches!(origin, Origin::Comment);
        Self { origin, by, width, columns, fewest: if is_exact { width } else { 3 } }
    }

    /// The grids that `line` may start, with its numbers in these places and `heading` above it.
    pub fn at_places(places: [usize; 3], heading: &str, line: &str) -> Vec<Self> {
        let shared = Separator::marks_of(heading).find(|mark| mark.cells(line).len() > 2);
        let grid = |by: Separator| {
            let above = if by == Spaces { Gaps } else { by }.cells(heading).len();
            let cells = places.iter().fold(by.cells(line).len(), |cells, at| cells.max(at + 1));
            Self::new(Origin::Places, by, cells.max(above), places)
        };
        let ways = shared.map_or(Separator::likely(line), |mark| vec![mark]).into_iter();
        ways.filter(|&by| by != Gaps || by.cells(line).len() > 1).map(grid).collect()
    }

    pub fn is_among_words(&self) -> bool {
        self.by == Spaces && self.width > 3
    }

    /// The cells where the jugs belong. Where single spaces part the cells, that could be any of them.
    pub fn jug_cells<'a>(&self, line: &'a str) -> Vec<&'a str> {
        let is_jug = |at| self.columns.contains(&at) || self.is_among_words();
        (0..).zip(self.by.cells(line)).filter(|it| is_jug(it.0)).map(|it| it.1).collect()
    }

    /// Three numbers may have any separator between them. A wider row is split as its header is.
    pub fn read(&mut self, line: &str, fields: Fields) -> Fit {
        let (by, plain) = (self.by, &*normalise(without_comment(line)));
        if self.width > 3 {
            let texts = [line, without_comment(line)];
            first_fit(texts.into_iter().map(|text| self.read_by(by, text, fields)))
        } else if may_group_thousands(plain) {
            Err(format!("{} is ambiguous: write no thousands separators", quoted(line)))
        } else {
            let ways = Separator::marks_of(plain).chain([Spaces]);
            first_fit(ways.map(|by| self.read_by(by, plain, fields)))
        }
    }

    fn read_by(&mut self, by: Separator, line: &str, fields: Fields) -> Fit {
        let (mut cells, width) = (by.cells(line), self.width);
        while width == 3 && cells.len() > 3 && cells.last() == Some(&"") {
            cells.pop();
        }
        let found = cells.len();
        if found < self.fewest || (found > width && !self.is_among_words()) {
            return Err(format!("expected {width} cells, but found {found} in {}", quoted(line)));
        } else if self.is_among_words() && !self.is_sure(&cells, line) {
            return Err("spaces do not show which cell is which, as tabs or commas would".into());
        }
        cells.drain(..found.saturating_sub(width));
        let row = fields.read(self.columns.map(|at| cells.get(at).copied().unwrap_or("")))?;
        let last_value = cells.iter().rposition(|cell| is_value(cell)).unwrap_or(0);
        (self.by, self.fewest) = (by, self.fewest.max(last_value + 1));
        Ok(row)
    }

    /// Spaces hide an empty cell and split a label, so among bare words only the last three are sure.
    fn is_sure(&self, words: &[&str], line: &str) -> bool {
        let (is_full, cells) = (words.len() == self.width, Gaps.cells(line));
        let is_split_label = |it: &&str| it.contains(' ') && it.contains(char::is_alphabetic);
        match self.origin {
            Origin::RowNames => is_full && line.starts_with('"'),
            _ if is_full && words.iter().all(|it| it.starts_with('"') || is_value(it)) => true,
            _ if cells.len() > 1 && cells.iter().any(is_split_label) => false,
            Origin::Places => is_full,
            _ if self.columns.iter().any(|column| column + 3 < self.width) => false,
            _ => is_full || !is_value(words[words.len() - 4]),
        }
    }
}

/// Ranks the columns from 0 to 2, so that `[7, 1, 4]` gives `[2, 0, 1]`.
pub fn order(columns: [usize; 3]) -> [usize; 3] {
    columns.map(|own| columns.iter().filter(|&&other| other < own).count())
}

/// The first try that fits, or else the error of the first try.
pub fn first_fit<T>(mut tries: impl Iterator<Item = Fit<T>>) -> Fit<T> {
    let first = tries.next().ok_or("no header has the names in --columns once each")?;
    first.or_else(|cause| tries.find(Result::is_ok).unwrap_or(Err(cause)))
}
