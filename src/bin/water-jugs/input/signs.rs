//! What a line shows by itself, whatever table it is in.

use super::{
    cells::{MARKS, Separator},
    hash,
};
use crate::number::{is_numeric, trim, unwrapped};

/// Whether `text` is a number, or what a program writes where one is missing: `NA`, `?` or `#REF!`.
pub fn is_value(text: &str) -> bool {
    const MISSING: [&str; 7] = ["NA", "N/A", "<NA>", "null", "None", "?", "-"];
    is_numeric(text)
        || hash::is_error_code(unwrapped(text))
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

/// The line with which a judge's file ends.
pub fn is_zeros(line: &str) -> bool {
    pieces(line).eq(["0"; 3])
}

pub fn has_label_of_total(line: &str) -> bool {
    let is_total = |it: &str| ["total", "totals", "sum", "all"].contains(&&*it.to_lowercase());
    super::names::words(hash::without_comment(line)).any(is_total)
}

/// The line below a Markdown header, such as `|---|:-:|`.
pub fn is_markdown_rule(line: &str) -> bool {
    let is_drawn = |sign: char| "|-:".contains(sign) || sign.is_whitespace();
    line.contains('|') && line.contains('-') && line.chars().all(is_drawn)
}
