//! What a line shows by itself, whatever table it is in.

use super::cells::{MARKS, Separator};
use crate::number::{is_numeric, trim, unwrapped};

/// Whether `text` is a number, or what a program writes where one is missing: `NA`, `?` or `#REF!`.
pub fn is_value(text: &str) -> bool {
    const MISSING: [&str; 7] = ["NA", "N/A", "<NA>", "null", "None", "?", "-"];
    let is_error = |rest: &str| !rest.chars().all(char::is_alphabetic);
    is_numeric(text)
        || unwrapped(text).strip_prefix('#').is_some_and(is_error)
        || MISSING.iter().any(|word| word.eq_ignore_ascii_case(unwrapped(text)))
}

/// What stands between the marks and the spaces.
pub fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let pieces = line.split(|it: char| it.is_whitespace() || it == '=' || MARKS.contains(&it));
    pieces.map(trim).filter(|piece| !piece.is_empty())
}

/// How many numbers the line has, with the signs of missing ones.
pub fn values(line: &str) -> usize {
    pieces(line).filter(|piece| is_value(piece)).count()
}

/// An empty row, a rule such as `---`, or a Markdown fence.
pub fn is_blank(line: &str) -> bool {
    let is_drawn = |sign| "-+:_*`~".contains(sign) || ('─'..='╿').contains(&sign);
    let may_be_rule = !line.contains([',', ';']);
    pieces(line).all(|it| it == "\"\"" || (may_be_rule && it.chars().all(is_drawn)))
}

/// Whether a line starts with a `#` and no space, but is unlike `#1 8 9 10`, `#N/A 9` and `#x,,10`.
pub fn is_tight_comment(line: &str) -> bool {
    let most = if Separator::marks_of(line).next().is_some() { 0 } else { 2 };
    let is_row = pieces(line).take(2).map(is_value).eq([true; 2]) || values(line) > most;
    line.trim_start_matches(' ').starts_with('#') && !is_row
}

pub fn without_comment(line: &str) -> &str {
    let is_sign = |&at: &usize| line[..at].ends_with(' ') || line[at..].starts_with("# ");
    &line[..line.match_indices('#').map(|(at, _)| at).find(is_sign).unwrap_or(line.len())]
}

/// Whether a quoted cell goes on in the next line.
pub fn is_open(line: &str) -> bool {
    let marks = MARKS.into_iter().filter(|&mark| line.contains(mark)).map(Separator::Mark);
    let mut ways = Separator::marks_of(line).chain(marks).chain([Separator::Spaces]);
    line.contains('"') && ways.next().is_some_and(|it| it.cells(line).is_empty())
}

/// Whether a line is plainly words, and no row with a mistake in it.
pub fn is_text(line: &str) -> bool {
    let is_row_like = |by: Separator, cells| cells == 3 && values(line) > (!by.is_mark()).into();
    line.contains(char::is_alphabetic)
        && !pieces(line).take(1).any(|it| it.starts_with(char::is_numeric) || is_value(it))
        && pieces(line).filter(|it| it.contains(char::is_numeric) || is_value(it)).count() < 3
        && !Separator::filled_cells(line).any(|(by, cells)| is_row_like(by, cells.len()))
}

pub fn has_cells(line: &str) -> bool {
    Separator::filled_cells(line).any(|(by, cells)| by.is_mark() && cells.len() > 1)
}

/// Whether `text` is like `8, 1,200`: its gaps differ, and one of them may group thousands.
pub fn may_group_thousands(text: &str) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let gaps = Vec::from_iter(trim(text).split(is_digit).filter(|it| !it.is_empty()).take(3));
    let groups = text.split(|letter| !is_digit(letter)).filter(|it| !it.is_empty()).skip(1);
    let is_grouped = |(group, gap): (&str, &&str)| {
        group.len() == 3 && matches!(*gap, "," | "\u{a0}" | "\u{2009}" | "\u{202f}")
    };
    matches!(gaps[..], [first, second] if first != second) && groups.zip(&gaps).any(is_grouped)
}
