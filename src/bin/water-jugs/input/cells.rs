//! Splits a record into cells, with quotes as in RFC 4180.

use super::marks::{MARKS, opening_bar};
use super::quotes;
use crate::number::trim;

/// As many as a spreadsheet has.
pub const MOST_CELLS: usize = 16_384;

#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    Mark(char),
    /// As in Markdown: the outer bars make no cell, and quotes and `\|` are text.
    Bars(char),
    /// Two spaces or more.
    Gaps,
    Spaces,
}

pub const MARKDOWN: Separator = Separator::Bars('|');

impl Separator {
    /// The marks that would give `line` three cells or more.
    pub fn marks_of(line: &str) -> Vec<Self> {
        let (counts, bar) = (quotes::scan(line).marks, opening_bar(line));
        let by = |mark| if bar == Some(mark) { Self::Bars(mark) } else { Self::Mark(mark) };
        let marks = MARKS.into_iter().zip(counts);
        marks.filter(|&(_, count)| count >= 2).map(|(mark, _)| by(mark)).collect()
    }

    /// The ways to split `line`, the likeliest first. Spaces are none if it has marks,
    /// since they would hide an empty cell between those.
    pub fn likely(line: &str) -> Vec<Self> {
        let marks = Self::marks_of(line);
        if marks.is_empty() { vec![Self::Gaps, Self::Spaces] } else { marks }
    }

    /// The cells that are not empty, in each likely way to split the line.
    pub fn filled_cells(line: &str) -> impl Iterator<Item = (Self, Vec<&str>)> {
        Self::likely(line).into_iter().map(move |by| {
            let mut cells = by.cells(line);
            cells.retain(|cell| !cell.is_empty());
            (by, cells)
        })
    }

    pub fn most_cells(line: &str) -> usize {
        Self::likely(line).iter().map(|by| by.cells(line).len()).max().unwrap_or(0)
    }

    pub const fn is_mark(self) -> bool {
        matches!(self, Self::Mark(_) | Self::Bars(_))
    }

    /// Gives no cells if a quoted one is not closed, and stops just past the limit.
    pub fn cells(self, line: &str) -> Vec<&str> {
        let (mut cells, mut rest) = (Vec::new(), self.without_outer_bars(line));
        let is_padding = |sign: char| sign.is_whitespace() && self != Self::Mark(sign);
        while cells.len() <= MOST_CELLS {
            rest = rest.trim_start_matches(is_padding);
            if rest.is_empty() && !self.is_mark() {
                break;
            }
            let Some(quoted) = self.quoted_length(rest) else { return Vec::new() };
            let mut signs = rest.char_indices().skip_while(|&(at, _)| at < quoted);
            let Some((end, sign)) = signs.find(|&(at, sign)| self.ends_cell(rest, at, sign)) else {
                cells.push(trim(rest));
                break;
            };
            cells.push(trim(&rest[..end]));
            rest = &rest[end + sign.len_utf8()..];
        }
        cells
    }

    fn without_outer_bars(self, line: &str) -> &str {
        let Self::Bars(bar) = self else { return line };
        let rest = trim(line).strip_prefix(bar).unwrap_or(line);
        trim(rest).strip_suffix(bar).unwrap_or(rest)
    }

    /// It is 0 if `cell` is not quoted, and `None` if its quote is not closed.
    fn quoted_length(self, cell: &str) -> Option<usize> {
        let is_quoted = cell.starts_with('"') && !matches!(self, Self::Bars(_));
        if is_quoted { quotes::quoted_length(cell) } else { Some(0) }
    }

    fn ends_cell(self, text: &str, at: usize, sign: char) -> bool {
        match self {
            Self::Mark(mark) => sign == mark,
            Self::Bars(bar) => sign == bar && !text[..at].ends_with('\\'),
            Self::Gaps => sign == '\t' || text[at..].starts_with("  "),
            Self::Spaces => sign.is_whitespace(),
        }
    }
}
