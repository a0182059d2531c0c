//! Splits a line into cells.

use crate::number::trim;

/// What lies between cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    /// Any run of spaces and tabs, so no cell is empty.
    Spaces,
    Mark(char),
}

impl Separator {
    /// The first of `marks` that `line` has outside quotes and before a comment, or else spaces.
    pub fn of(line: &str, marks: &[u8]) -> Self {
        let (mut best, mut is_quoted) = (marks.len(), false);
        for (index, byte) in line.bytes().enumerate().filter(|(_, byte)| !byte.is_ascii_digit()) {
            is_quoted ^= byte == b'"';
            if !is_quoted && byte == b'#' && is_comment(&line[index..]) {
                break;
            } else if !is_quoted {
                best = marks[..best].iter().position(|&mark| mark == byte).unwrap_or(best);
            }
        }
        marks.get(best).map_or(Self::Spaces, |&mark| Self::Mark(mark.into()))
    }

    fn is(self, letter: char) -> bool {
        match self {
            Self::Spaces => letter.is_whitespace(),
            Self::Mark(mark) => letter == mark,
        }
    }
}

/// The cells of a line like `8 9 10`, for which [`split`] would do much work to find the same.
pub fn plain(line: &str) -> Option<[&str; 3]> {
    let mut gaps = line.bytes().enumerate().filter(|(_, byte)| !byte.is_ascii_digit());
    let (Some((first, b' ')), Some((second, b' ')), None) = (gaps.next(), gaps.next(), gaps.next())
    else {
        return None;
    };
    let cells = [&line[..first], &line[first + 1..second], &line[second + 1..]];
    cells.iter().all(|cell| !cell.is_empty()).then_some(cells)
}

/// The cells, trimmed and unquoted, or `None` if a quote is left open.
///
/// A `#` starts a comment in every cell after the first `text_cells`.
pub fn split(line: &str, separator: Separator, text_cells: usize) -> Option<Vec<&str>> {
    let (mut cells, mut rest) = (Vec::with_capacity(4), line);
    loop {
        let unpadded =
            rest.trim_start_matches(|letter: char| letter.is_whitespace() && !separator.is(letter));
        let quoted_length = match unpadded.strip_prefix('"') {
            Some(inside) => closing_quote(inside)? + 2,
            None => 0,
        };
        let may_comment = cells.len() >= text_cells;
        let tail = &unpadded[quoted_length..];
        let end = tail.char_indices().find(|&(index, letter)| {
            separator.is(letter) || (letter == '#' && may_comment && is_comment(&tail[index..]))
        });
        let length = quoted_length + end.map_or(tail.len(), |(index, _)| index);

        let cell = trim(&unpadded[..length]);
        if !cell.is_empty() || separator != Separator::Spaces {
            cells.push(
                cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).map_or(cell, trim),
            );
        }
        let mut after = unpadded[length..].chars();
        if !after.next().is_some_and(|letter| separator.is(letter)) {
            return Some(cells);
        }
        rest = after.as_str();
    }
}

/// Spreadsheets start some cells with `#` too: a column of row numbers, a number too wide to show,
/// and errors such as `#N/A` and `#DIV/0!`. Those are no comments.
pub fn is_comment(text: &str) -> bool {
    if !text.starts_with('#') {
        return false;
    }
    let rest = text.trim_start_matches('#');
    let word = rest.split([',', ';', '\t', ' ']).next().unwrap_or(rest);
    let is_error_value =
        matches!(word, "N/A" | "NV") || (word.ends_with(['!', '?']) && word == word.to_uppercase());
    !is_error_value && !rest.starts_with([',', ';'])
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

/// Whether the line is like `8 1,200`: three numbers with two kinds of gap, one of them a mark that
/// groups thousands.
pub fn may_group_thousands(line: &str) -> bool {
    if line.is_ascii() && !line.contains(',') {
        return false;
    }
    let is_digit = |letter: char| letter.is_ascii_digit();
    let line = trim(line.split('#').next().unwrap_or(line));
    let mut gaps = line.split(is_digit).filter(|gap| !gap.is_empty());
    let (Some(first), Some(second), None) = (gaps.next(), gaps.next(), gaps.next()) else {
        return false;
    };
    let groups = line.split(|letter| !is_digit(letter)).filter(|group| !group.is_empty()).skip(1);
    first != second
        && groups.zip([first, second]).any(|(group, gap)| {
            group.len() == 3 && matches!(gap, "," | "\u{a0}" | "\u{2009}" | "\u{202f}")
        })
}
