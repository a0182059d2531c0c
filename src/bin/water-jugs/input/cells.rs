//! Splits a line into cells, with quotes as in RFC 4180.

use super::hash;
use crate::number::trim;

pub const MARKS: [char; 6] = ['\t', ';', ',', '|', '，', '│'];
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

impl Separator {
    /// The marks that `line` has at least twice.
    pub fn marks_of(line: &str) -> Vec<Self> {
        let marks = MARKS.into_iter().filter(|&mark| line.matches(mark).nth(1).is_some());
        marks
            .map(|mark| match trim(line).strip_prefix(mark).filter(|_| "|│".contains(mark)) {
                Some(rest) if rest.starts_with(' ') || rest.ends_with(mark) => Self::Bars(mark),
                _ => Self::Mark(mark),
            })
            .collect()
    }

    /// The ways to split `line`, the likeliest first. Spaces would hide an empty cell between marks.
    pub fn likely(line: &str) -> Vec<Self> {
        let marks = Self::marks_of(line);
        if marks.is_empty() { vec![Self::Gaps, Self::Spaces] } else { marks }
    }

    /// The cells that are not empty, in each likely way to split the line.
    pub fn filled_cells(line: &str) -> impl Iterator<Item = (Self, Vec<&str>)> {
        let filled = |by: Self| by.cells(line).into_iter().filter(|it| !it.is_empty()).collect();
        Self::likely(line).into_iter().map(move |by| (by, filled(by)))
    }

    /// The texts whose cells may give a table its width. Between spaces, each word of a
    /// comment would be a cell.
    pub fn readings(self, line: &str) -> Vec<&str> {
        if self == Self::Spaces { hash::readings(line) } else { vec![line] }
    }

    pub fn is_mark(self) -> bool {
        matches!(self, Self::Mark(_) | Self::Bars(_))
    }

    /// Gives no cells if a quoted one goes on in the next line, and stops just past the limit.
    pub fn cells(self, mut rest: &str) -> Vec<&str> {
        let mut cells = Vec::new();
        if let Self::Bars(bar) = self {
            rest = trim(rest).strip_prefix(bar).unwrap_or(rest);
            rest = trim(rest).strip_suffix(bar).unwrap_or(rest);
        }
        loop {
            rest = rest.trim_start_matches(|it: char| it.is_whitespace() && self != Self::Mark(it));
            if (rest.is_empty() && !self.is_mark()) || cells.len() > MOST_CELLS {
                return cells;
            }
            let is_quoted = rest.starts_with('"') && !matches!(self, Self::Bars(_));
            let Some(from) = (if is_quoted { after_closing_quote(rest) } else { Some(0) }) else {
                return Vec::new();
            };
            let mut letters = rest.char_indices().skip_while(|&(at, _)| at < from);
            let end = letters.find(|&(at, letter)| match self {
                Self::Mark(mark) => letter == mark,
                Self::Bars(bar) => letter == bar && !rest[..at].ends_with('\\'),
                Self::Gaps => letter == '\t' || rest[at..].starts_with("  "),
                Self::Spaces => letter.is_whitespace(),
            });
            cells.push(trim(&rest[..end.map_or(rest.len(), |(at, _)| at)]));
            let Some((at, separator)) = end else { return cells };
            rest = &rest[at + separator.len_utf8()..];
        }
    }
}

fn after_closing_quote(cell: &str) -> Option<usize> {
    let mut ends = cell.match_indices('"').map(|(at, _)| at + 1).skip(1).step_by(2);
    ends.find(|&end| !cell[end..].starts_with('"'))
}
