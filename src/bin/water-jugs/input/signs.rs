//! What a line shows by itself, whatever table it is in.

use super::{cells::Separator, hash, letters::is_letter, letters::plain, marks::MARKS};
use crate::number::{is_numeric, trim, unwrapped};

/// What programs write where a number is missing, beside `NaN` and a spreadsheet's errors.
const MISSING: [&str; 7] = ["NA", "N/A", "<NA>", "null", "None", "?", "-"];

/// Whether `text` is a number of any kind, or stands for one that is missing.
pub fn is_value(text: &str) -> bool {
    let cell = unwrapped(text);
    is_numeric(text)
        || hash::is_error_code(cell)
        || MISSING.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Whether this is a value, or may be one with a slip in it, like `1O`.
pub fn is_like_a_value(piece: &str) -> bool {
    piece.contains(char::is_numeric) || is_value(piece)
}

/// Signs before the digit do not count, as in `~8` and `**8**`.
pub fn starts_with_digit(text: &str) -> bool {
    text.trim_start_matches(|sign: char| !sign.is_alphanumeric()).starts_with(char::is_numeric)
}

/// What stands between the marks, the spaces and the signs of equality.
pub fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let is_between = |sign: char| sign.is_whitespace() || sign == '=' || MARKS.contains(&sign);
    line.split(is_between).map(trim).filter(|piece| !piece.is_empty())
}

/// The pieces that are values, or may be meant as values.
pub fn numbers(line: &str) -> impl Iterator<Item = &str> {
    pieces(line).filter(|piece| is_like_a_value(piece))
}

pub fn values(line: &str) -> usize {
    pieces(line).filter(|piece| is_value(piece)).count()
}

/// A title often has one number, such as a year. Two are what a row with one bad cell has.
pub fn has_several_values(line: &str) -> bool {
    values(line) >= 2
}

/// An empty line, or a spreadsheet's empty row. A box draws bars around an empty row.
pub fn is_empty(line: &str) -> bool {
    pieces(line).all(|piece| piece == "\"\"") && !line.contains(['=', '│', '|'])
}

/// A rule such as `---`, a Markdown fence, or the bracket around a list of rows.
pub fn is_drawn(line: &str) -> bool {
    let is_drawn = |sign| "-+:_*`~[]".contains(sign) || ('─'..='╿').contains(&sign);
    // Between these marks, a dash is a missing number.
    let has_cells = line.contains([',', ';']);
    !has_cells && pieces(line).all(|piece| piece == "\"\"" || piece.chars().all(is_drawn))
}

/// The line below a Markdown header, such as `|---|:-:|`.
pub fn is_markdown_rule(line: &str) -> bool {
    let is_drawn = |sign: char| "|-:".contains(sign) || sign.is_whitespace();
    line.contains('|') && line.contains('-') && line.chars().all(is_drawn)
}

/// The line with which a judge's file ends.
pub fn is_zeros(line: &str) -> bool {
    pieces(line).all(|piece| piece == "0")
}

/// Whether a line is plainly words, and no row with a mistake in it. It has too few
/// numbers for a row, and as many words. So `3 rows` is text, and `A=2 B=5` is not.
pub fn is_text(line: &str) -> bool {
    let words = pieces(line).filter(|piece| is_word(piece)).count();
    // Between marks, even one value among three cells looks like a row.
    let is_like_a_row = |(by, cells): (Separator, Vec<&str>)| {
        cells.len() == 3 && values(line) >= if by.is_mark() { 1 } else { 2 }
    };
    line.contains(char::is_alphabetic)
        && numbers(line).count() < 3
        && numbers(line).filter(|piece| !is_date_or_time(piece)).count() <= words
        && !Separator::filled_cells(line).any(is_like_a_row)
}

/// A lone Latin letter is no word, since it may name a jug or be a mistyped digit.
pub fn is_word(piece: &str) -> bool {
    let start = piece.trim_start_matches(|sign: char| !sign.is_alphanumeric());
    let is_long = start.matches(char::is_alphabetic).count() > 1;
    let opens_word = |first: char| first.is_alphabetic() && (is_long || !is_letter(first));
    start.starts_with(opens_word) && !is_value(piece)
}

fn is_date_or_time(piece: &str) -> bool {
    piece.starts_with(char::is_numeric) && piece.contains(['-', '/', ':'])
}

/// Whether marks part the line into more than one cell that is not empty.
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

/// The numbers without the brackets of `(8, 9, 10)`, or of `[8, 9, 10],` in a list of rows.
pub fn without_brackets(line: &str) -> &str {
    let inside = trim(line)
        .strip_prefix(['(', '['])
        .and_then(|rest| rest.trim_end_matches(',').strip_suffix([')', ']']));
    // The first and the last row can have the brackets of the list too.
    inside.map_or(line, |inside| inside.trim_start_matches('[').trim_end_matches(']'))
}

/// Whether a cell is the label of a row of totals, as `Total litres` and `All (l):` are.
pub fn is_total(cell: &str) -> bool {
    let without_unit = cell.split('(').next().unwrap_or(cell);
    let label = plain(&without_unit.to_lowercase());
    let start = Vec::from_iter(label.split(' ').take(2));
    matches!(start[..], ["total" | "totals" | "sum", ..] | ["grand", "total"] | ["all"])
}
