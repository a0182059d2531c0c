//! Splits a line into cells, as RFC 4180 does, before anything in it is interpreted.

use std::borrow::Cow;

use crate::number::{normalise, trim};

/// The marks that can separate cells. Where a line has several, the earlier is the likelier.
pub const MARKS: [char; 4] = ['\t', ';', ',', '|'];
const MOST_CELLS: usize = 16_384;

/// How a line is split.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Mark(char),
    /// At any run of spaces and tabs, so only a quoted cell can be empty.
    Spaces,
    /// The same, but a single space is part of a cell. Only a header can show this.
    Gaps,
    /// At bars, where `\|` and quotes are text. A row may leave out its outer bars, and is split as
    /// if it started like the header.
    Markdown {
        starts_with_a_bar: bool,
    },
}

impl Dialect {
    /// The ways that `line` might be split, the likeliest first. That is a mark which it has twice,
    /// outside quotes and before a comment. Tabs may only line the cells up, so they allow spaces.
    #[inline]
    pub fn all_of(line: &str) -> impl Iterator<Item = Self> {
        let (mut counts, mut is_quoted) = ([0; MARKS.len()], false);
        for (at, byte) in line.bytes().enumerate().filter(|(_, byte)| !byte.is_ascii_digit()) {
            is_quoted ^= byte == b'"';
            let starts_a_word = || byte == b'#' && !line[..at].ends_with('#');
            match MARKS.iter().position(|&mark| mark == byte.into()) {
                _ if is_quoted => {}
                Some(mark) => counts[mark] += 1,
                None if starts_a_word() && !starts_with_error_value(&line[at..]) => break,
                None => {}
            }
        }
        let seen = move |times: u32| {
            let marks = (0..MARKS.len()).filter(move |&mark| times == 2.min(counts[mark]));
            marks.map(|mark| Self::Mark(MARKS[mark]))
        };
        let spaces = (counts[1..] == [0; 3]).then_some(Self::Spaces);
        seen(2).chain(seen(1)).chain(spaces).chain(seen(0).filter(|mark| mark.is_in(line)))
    }

    #[inline]
    pub fn separates(self, letter: char) -> bool {
        match self {
            Self::Mark(mark) => letter == mark,
            Self::Spaces => letter.is_ascii_whitespace(),
            Self::Gaps => false,
            Self::Markdown { .. } => letter == '|',
        }
    }

    pub fn hides_empty_cells(self) -> bool {
        matches!(self, Self::Spaces | Self::Gaps)
    }

    pub fn is_in(self, line: &str) -> bool {
        line.contains(|letter| self.separates(letter))
    }
}

#[derive(Clone, Copy, Default)]
pub struct Cell<'a> {
    /// Trimmed, and without its quotes.
    pub text: &'a str,
    pub is_quoted: bool,
}

pub enum BadSplit {
    OpenQuote,
    /// What two stray quotes on different lines look like.
    TextAfterQuote,
    TooManyCells,
}

/// A `#` starts a comment in every cell after the first `text_cells`.
#[inline]
pub fn split(line: &str, dialect: Dialect, text_cells: usize) -> Result<Vec<Cell<'_>>, BadSplit> {
    let (mut cells, mut rest) = (Vec::with_capacity(8), line);
    let is_markdown = matches!(dialect, Dialect::Markdown { .. });
    if let Dialect::Markdown { starts_with_a_bar } = dialect {
        cells.extend(starts_with_a_bar.then(Cell::default));
        rest = if starts_with_a_bar { trim(line) } else { line.trim_end() };
        rest = rest.strip_prefix('|').unwrap_or(rest);
        rest = rest.strip_suffix('|').unwrap_or(rest);
    }
    while cells.len() < MOST_CELLS {
        if !rest.as_bytes().first().is_some_and(u8::is_ascii_graphic) {
            rest = rest.trim_start_matches(|space: char| {
                space.is_whitespace() && !dialect.separates(space)
            });
        }
        let quoted = match rest.strip_prefix('"') {
            Some(inside) if !is_markdown => closing_quote(inside).ok_or(BadSplit::OpenQuote)? + 2,
            _ => 0,
        };
        let end = end_of_cell(rest.as_bytes(), quoted, dialect).unwrap_or(rest.len());
        let mut whole = trim(&rest[..end]);
        // Where a capacity belongs, an error value must stay, so that the message can name it.
        let is_text = cells.len() < text_cells
            || (cells.len() <= text_cells.max(2) && whole != "#" && is_error_value(whole));
        let comment =
            if is_text { None } else { rest[quoted..end].bytes().position(|byte| byte == b'#') };
        if let Some(at) = comment {
            whole = trim(&rest[..quoted + at]);
        }

        if quoted > 0 && whole.len() == quoted {
            cells.push(Cell { text: trim(&whole[1..quoted - 1]), is_quoted: true });
        } else if rest[..quoted].contains('\n') {
            return Err(BadSplit::TextAfterQuote);
        } else if !whole.is_empty() || !dialect.hides_empty_cells() {
            cells.push(Cell { text: whole, is_quoted: false });
        }
        if comment.is_some() || end == rest.len() {
            return Ok(cells);
        }
        rest = &rest[end + 1..];
    }
    Err(BadSplit::TooManyCells)
}

#[inline]
fn end_of_cell(text: &[u8], from: usize, dialect: Dialect) -> Option<usize> {
    let mut places = from..text.len();
    match dialect {
        Dialect::Mark(mark) => places.find(|&at| text[at] == mark as u8),
        Dialect::Spaces => places.find(|&at| text[at].is_ascii_whitespace()),
        Dialect::Gaps => places.find(|&at| matches!(text[at..], [b'\t', ..] | [b' ', b' ', ..])),
        Dialect::Markdown { .. } => {
            places.find(|&at| text[at] == b'|' && !text[..at].ends_with(b"\\"))
        }
    }
}

/// How many cells there are, up to the last that is not empty.
pub fn width(cells: &[Cell]) -> usize {
    cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1)
}

/// The line with the digits, punctuation and spaces of every script in ASCII.
pub fn respell(line: &str) -> Cow<'_, str> {
    let is_other_space = |letter: char| letter.is_whitespace() && !letter.is_ascii();
    if line.is_ascii() { line.into() } else { normalise(line).replace(is_other_space, " ").into() }
}

/// Whether the text up to its first mark is an error value.
pub fn starts_with_error_value(text: &str) -> bool {
    text.split_once(MARKS).is_some_and(|(cell, _)| is_error_value(cell))
}

/// Whether a spreadsheet might have written this cell: `#N/A`, `#DIV/0!`, German `#NV`, `###` for a
/// number too wide to show, or `#` over a column of row numbers.
#[inline]
pub fn is_error_value(cell: &str) -> bool {
    let Some(word) = cell.strip_prefix('#').map(|rest| rest.trim_start_matches('#')) else {
        return false;
    };
    (matches!(word, "" | "NV") || word.contains(['/', '!', '?']))
        && !word.contains(|letter: char| letter.is_lowercase() || letter.is_whitespace())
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
