//! Tells a title from a puzzle with a mistake in it.

use super::{
    cells::{self, MARKS, Separator},
    columns::are_distinct,
};
use crate::number::{self, normalise};

#[derive(PartialEq)]
pub enum Title {
    /// Words, with one number at most.
    Certain,
    /// Words with several numbers, or in the shape of a row. Only a header below shows that this is
    /// no puzzle.
    IfHeaderFollows,
}

impl Title {
    /// `None` if the line starts like a puzzle, or has no real word.
    pub fn of(line: &str) -> Option<Self> {
        let line = &*normalise(line);
        let mut parts =
            line.split(|letter: char| !letter.is_alphanumeric()).filter(|part| !part.is_empty());
        // Three bytes are one letter in the scripts where one letter is a word.
        if parts.next()?.contains(char::is_numeric) || !words(line).any(|word| word.len() >= 3) {
            return None;
        }
        Some(if count_numbers(line) <= 1 && !has_the_shape_of_a_row(line) {
            Self::Certain
        } else {
            Self::IfHeaderFollows
        })
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|letter: char| !letter.is_alphabetic())
}

/// In digits, or in English words.
pub fn count_numbers(line: &str) -> usize {
    const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve";
    let in_digits = line.split(|letter: char| !letter.is_numeric()).filter(|run| !run.is_empty());
    let in_words = words(line)
        .filter(|word| NUMBERS.split(' ').any(|number| number.eq_ignore_ascii_case(word)));
    in_digits.chain(in_words).count()
}

/// Whether the line is like `null,,10` or `n/a n/a n/a`, whatever its word for a missing value is.
fn has_the_shape_of_a_row(line: &str) -> bool {
    let separator = Separator::of(line, MARKS);
    let cells = cells::split(line, separator, usize::MAX).unwrap_or_default();
    let texts = Vec::from_iter(cells[..cells::width(&cells)].iter().map(|cell| cell.text));
    let is_prose = !separator.is_mark() || line.contains(", ");
    let repeats = <[&str; 3]>::try_from(&texts[..]).is_ok_and(|three| !are_distinct(&three));
    let numbers = texts.iter().filter(|text| number::is_numeric(text)).count();
    repeats
        || line.trim_start().starts_with('#')
        || (texts.len() >= 3 && numbers >= if is_prose { 3 } else { 1 })
}
