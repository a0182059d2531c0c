//! The kinds of line, and the signs of each that need no context.

use super::{
    cells::{self, MARKS, respell},
    header::Header,
    row::Row,
};
use crate::number::{amount, trim};

pub enum Line {
    /// An empty row, a fence or a plain comment.
    Nothing,
    Rule,
    /// A comment that names the jugs, as NumPy and gnuplot write a header.
    NamingComment(Header),
    /// One that has the jugs' letters in another order, but not as names.
    CommentLikeAHeader,
    CommentLikeARow,
    Row(Row),
    /// A quoted cell goes on in the next line.
    Unfinished,
    /// These three come with the reason that the line is no row.
    Header(Header, String),
    Title(Option<Header>, String),
    Refused(String),
}

/// An empty row, or a rule such as `---`.
pub fn frame(line: &str) -> Option<Line> {
    let signs = (!line.contains(char::is_alphanumeric)).then(|| respell(line))?;
    let has_only =
        |wanted: &str| signs.split(|sign| wanted.contains(sign)).all(|gap| trim(gap).is_empty());
    let is_empty = has_only(",;|\"") && line.matches('"').count() % 2 == 0;
    if is_empty { Some(Line::Nothing) } else { has_only("-=+|:").then_some(Line::Rule) }
}

/// The text after the `#`, if the line is a comment. `fits` says whether it could be a row.
pub fn remark(line: &str, fits: bool) -> Option<&str> {
    let text = trim(line).trim_start_matches([',', ';', ' ', '\t']);
    let remark = text.strip_prefix(['#', '＃'])?;
    // After an empty cell, as a full-width sign, or as in `#N/A`, it may be only a row's label.
    let word = text.split([' ', '\t']).next()?;
    let may_be_a_label = !line.trim_start_matches(' ').starts_with('#')
        || (cells::is_error_value(word) && word.contains(char::is_alphabetic));
    let respelled = respell(text);
    let is_cell = cells::starts_with_error_value(&respelled)
        && respelled.matches(MARKS).count() > 1
        && !remark.starts_with(['\t', '|']);
    (!(is_cell || fits && may_be_a_label)).then(|| remark.trim_start_matches('#'))
}

pub fn has_letters_out_of_order(text: &str) -> bool {
    let words = || text.split(|letter: char| !letter.is_alphanumeric());
    let places = ["a", "b", "c"].map(|jug| words().position(|word| word.eq_ignore_ascii_case(jug)));
    !places.contains(&None) && !places.is_sorted()
}

pub fn count_numbers(line: &str) -> usize {
    let words = line.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty() && word.chars().all(char::is_numeric)).count()
}

/// What stands between the marks and spaces.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|letter: char| letter.is_whitespace() || MARKS.contains(&letter));
    words.map(trim).filter(|word| !word.is_empty())
}

/// Whether a line that is no row may close the data, as `0 0 0` and `(2 rows)` do.
pub fn is_ending(line: &str) -> bool {
    let line = &respell(line);
    let numbers = words(line).filter(|word| word.contains(char::is_numeric)).count();
    let is_text = line.contains(char::is_alphabetic) && !trim(line).starts_with('#');
    (is_text && numbers < 2) || words(line).map(|word| amount(word).ok()).eq([Some(0); 3])
}
