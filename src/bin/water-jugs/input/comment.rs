//! Tells comments from the cells that spreadsheets start with `#`.

use super::{
    cells::{self, MARKS, Separator},
    table::{self, Table},
};
use crate::number::{self, normalise, trim};

/// No error value is longer. Looking no further keeps the time linear.
const LONGEST_ERROR_VALUE: usize = 24;

/// Whether a comment starts at `index`. A column of row numbers (`#,`), a number too wide to show
/// (`###,`) and a plain error value (`#N/A`, `#DIV/0!`) are none.
pub fn starts_at(text: &str, index: usize) -> bool {
    let (before, text) = text.split_at(index);
    if !text.starts_with('#') || before.ends_with('#') {
        return false;
    }
    let rest = text.trim_start_matches('#');
    let letters = rest.chars().take(LONGEST_ERROR_VALUE);
    let word: String = letters.take_while(|letter| !",;|\t ".contains(*letter)).collect();
    let has_slash =
        word.chars().next().is_some_and(char::is_alphabetic) && word.chars().nth(1) == Some('/');
    let is_error_value =
        is_in_capitals(&word) && (word == "NV" || has_slash || word.ends_with(['!', '?']));
    !is_error_value && !rest.starts_with([',', ';'])
}

fn is_in_capitals(word: &str) -> bool {
    !word.contains(char::is_lowercase)
}

#[derive(PartialEq)]
pub enum Line {
    Other,
    Comment,
    /// A comment that has the shape of a row.
    DoubtfulComment,
}

/// Error values differ by language, so they are known by their place: `#BRAK;9;10` has one word
/// where a capacity belongs, and numbers or more such words where the other two do.
pub fn classify(line: &str, table: Option<&Table>) -> Line {
    let wide = table.filter(|table| table.is_wide());
    let respelled = normalise(line);
    let padding: &[char] = if wide.is_some() { &[] } else { &[',', ';', '|', ' ', '\t'] };
    let text = trim(&respelled).trim_start_matches(padding);
    if !starts_at(text, 0) {
        return Line::Other;
    }
    let (separator, columns, widths) = match wide {
        Some(table) => (table.separator, table.columns, 3..=table.width),
        None => (Separator::of(&text.replace('#', ""), MARKS), [0, 1, 2], 2..=3),
    };
    let cells = cells::split(text, separator, usize::MAX).unwrap_or_default();
    let is_word = |text: &str| {
        let word = text.trim_start_matches('#');
        text.len() > word.len().max(1)
            && !word.starts_with(char::is_numeric)
            && !word.contains(char::is_whitespace)
    };
    let could_be_capacity =
        |text: &str| text.is_empty() || is_word(text) || number::is_numeric(text);
    let starts_with_an_error = columns.contains(&0)
        && widths.contains(&cells::width(&cells))
        && is_word(cells[0].text)
        && columns
            .iter()
            .all(|&column| cells.get(column).is_some_and(|cell| could_be_capacity(cell.text)));
    // After an empty cell, or as a full-width `＃`, the sign is only text.
    let is_only_text = || {
        !line.trim_start_matches(' ').starts_with('#')
            && wide.is_some_and(|table| {
                table.clone().read(line).is_ok() || table::is_unfinished(line, wide)
            })
    };
    // Between spaces, `#week 3 2026` is likelier to be a remark.
    if (starts_with_an_error && (separator.is_mark() || is_in_capitals(cells[0].text)))
        || is_only_text()
    {
        Line::Other
    } else if starts_with_an_error || wide.is_some_and(|table| table.has_a_capacity(line)) {
        Line::DoubtfulComment
    } else {
        Line::Comment
    }
}
