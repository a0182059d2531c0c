//! Splits a row into cells, as RFC 4180 does, before anything in it is interpreted.

use super::comment;
use crate::number::trim;

/// The marks that can separate cells. Where a line has several, the earlier is the likelier.
pub const MARKS: &[u8] = b"\t;,|";

/// What lies between cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    Mark(char),
    /// Any run of spaces and tabs, so only a quoted cell can be empty.
    AsciiSpaces,
    /// The same, with the spaces of every script.
    AnySpaces,
}

impl Separator {
    /// The first of `marks` that `line` has outside quotes and before a comment, or else spaces.
    pub fn of(line: &str, marks: &[u8]) -> Self {
        let (mut best, mut is_quoted) = (marks.len(), false);
        for (index, byte) in line.bytes().enumerate().filter(|(_, byte)| !byte.is_ascii_digit()) {
            is_quoted ^= byte == b'"';
            if !is_quoted && byte == b'#' && comment::starts_at(line, index) {
                break;
            } else if !is_quoted {
                best = marks[..best].iter().position(|&mark| mark == byte).unwrap_or(best);
            }
        }
        marks.get(best).map_or(Self::AnySpaces, |&mark| Self::Mark(mark.into()))
    }

    pub fn is_mark(self) -> bool {
        matches!(self, Self::Mark(_))
    }

    fn is(self, letter: char) -> bool {
        match self {
            Self::Mark(mark) => letter == mark,
            Self::AsciiSpaces => letter.is_ascii_whitespace(),
            Self::AnySpaces => letter.is_whitespace(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    /// Trimmed, and without its quotes.
    pub text: &'a str,
    pub is_quoted: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BadQuote {
    NotClosed,
    /// What two stray quotes on different lines look like.
    TextAfterIt,
}

impl From<BadQuote> for String {
    fn from(fault: BadQuote) -> Self {
        match fault {
            BadQuote::NotClosed => "a quote is not closed",
            BadQuote::TextAfterIt => {
                "a quote here is closed only on a later line, with text after it; close it, or double it inside quotes"
            }
        }
        .into()
    }
}

/// A `#` can start a comment in every cell after the first `text_cells`.
pub fn split(
    line: &str,
    separator: Separator,
    text_cells: usize,
) -> Result<Vec<Cell<'_>>, BadQuote> {
    let (mut cells, mut rest) = (Vec::with_capacity(4), line);
    loop {
        let unpadded =
            rest.trim_start_matches(|letter: char| letter.is_whitespace() && !separator.is(letter));
        let quoted_length = match unpadded.strip_prefix('"') {
            Some(inside) => closing_quote(inside).ok_or(BadQuote::NotClosed)? + 2,
            None => 0,
        };
        let may_comment = cells.len() >= text_cells;
        let (quoted, tail) = unpadded.split_at(quoted_length);
        let end = tail.char_indices().find(|&(index, letter)| {
            separator.is(letter)
                || (letter == '#' && may_comment && comment::starts_at(tail, index))
        });
        let (tail, after) = tail.split_at(end.map_or(tail.len(), |(index, _)| index));

        let whole = trim(&unpadded[..quoted_length + tail.len()]);
        if quoted_length > 0 && whole.len() == quoted_length {
            cells.push(Cell { text: trim(&quoted[1..quoted_length - 1]), is_quoted: true });
        } else if quoted.contains('\n') {
            return Err(BadQuote::TextAfterIt);
        } else if !whole.is_empty() || separator.is_mark() {
            cells.push(Cell { text: whole, is_quoted: false });
        }
        let mut after = after.chars();
        if !after.next().is_some_and(|letter| separator.is(letter)) {
            return Ok(cells);
        }
        rest = after.as_str();
    }
}

/// How many cells there are, up to the last that is not empty.
pub fn width(cells: &[Cell]) -> usize {
    cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1)
}

/// Where a quoted cell ends. A doubled quote stands for one, and does not end it.
fn closing_quote(inside: &str) -> Option<usize> {
    let mut index = 0;
    loop {
        index += inside[index..].find('"')?;
        if !inside[index + 1..].starts_with('"') {
            return Some(index);
        }
        index += 2;
    }
}
