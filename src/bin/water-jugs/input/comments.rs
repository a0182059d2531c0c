//! Tells a comment from a label or a damaged row, by the rest of the line.

use super::hash::{HASH, after_opening};
use super::signs::{self, is_like_a_value, is_value};
use super::{cells::Separator, marks::MARKS, quotes};

/// The text of a line that starts with `#` and a space, which is always a comment. So is
/// a Markdown heading, which can have several.
pub fn comment_text(line: &str) -> Option<&str> {
    let rest = after_opening(line)?;
    let is_heading = !rest.contains(MARKS) && signs::is_text(rest.trim_start_matches(HASH));
    let text = if is_heading { rest.trim_start_matches(HASH) } else { rest }.strip_prefix(' ')?;
    // In `# | A | B | C`, the `#` also names the first column.
    let is_name = text.starts_with('|') && !text.trim_end().ends_with('|');
    Some(if is_name { line } else { text })
}

/// Whether a line that is no row is a comment with no space after its `#`, like `#TODO`.
/// It is not if it may be a damaged row, as `#1 8 9`, `#N/A 9` and `#x,,10` may.
pub fn is_tight_comment(line: &str) -> bool {
    let start = Vec::from_iter(signs::pieces(line).take(2));
    let starts_as_a_row = matches!(start[..], [a, b] if is_value(a) && is_like_a_value(b));
    // Between spaces, it takes three values to look like a row.
    let most_values = if Separator::marks_of(line).is_empty() { 2 } else { 0 };
    after_opening(line).is_some() && !starts_as_a_row && signs::values(line) <= most_values
}

pub fn without_comment(line: &str) -> &str {
    let start = line.contains(HASH).then(|| quotes::scan(line).comment);
    &line[..start.flatten().unwrap_or(line.len())]
}

/// As [`signs::is_text`], but the words of a comment make no text of a row like `8 9 # the first`.
pub fn is_text(line: &str) -> bool {
    let cells = without_comment(line);
    signs::is_text(if signs::has_several_values(cells) { cells } else { line })
}

pub fn is_prose(line: &str) -> bool {
    is_text(line) && !signs::has_cells(line)
}

/// The line with its comment and without it, since one with no space after its `#` may
/// be part of a label, as in `Puzzle #1`.
fn readings(line: &str) -> Vec<&str> {
    match line.split_at(without_comment(line).len()) {
        (start, rest) if rest.is_empty() || comment_text(rest).is_some() => vec![start],
        (start, _) => vec![line, start],
    }
}

/// The cells that may give a table its width. Between spaces, each word of a comment
/// would be a cell, so there the line is also split without it.
pub fn splittings(
    ways: Vec<Separator>,
    line: &str,
) -> impl Iterator<Item = (Separator, Vec<&str>)> {
    ways.into_iter().flat_map(move |by| {
        let texts = if by == Separator::Spaces { readings(line) } else { vec![line] };
        texts.into_iter().map(move |text| (by, by.cells(text)))
    })
}
