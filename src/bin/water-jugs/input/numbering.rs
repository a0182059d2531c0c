//! Tells the numbers in names, as in `Jug 1`, from those of a row.

use std::collections::BTreeSet;

use super::{grid::Grid, prose, signs};

/// Whether the jugs' cells are names, with no numbers but those of `Jug 1` to `Jug 3`.
pub fn has_names(text: &str, grid: &Grid) -> bool {
    let mut cells = grid.jug_cells(text);
    cells.retain(|cell| prose::is_name(cell, grid.by));
    cells.sort_unstable();
    cells.len() == 3 && (signs::values(&cells.join(" ")) == 0 || prose::counts_up(&cells))
}

/// Whether the jugs' cells are names with no digit, in a line that has too few numbers to be a row.
pub fn has_only_words(text: &str, grid: &Grid) -> bool {
    let has_no_digit = numbers_in_names(text, grid).is_empty();
    has_no_digit && has_names(text, grid) && signs::numbers(text).count() < 3
}

/// The digits in each of the jugs' own cells that has some.
pub fn numbers_in_names(text: &str, grid: &Grid) -> Vec<String> {
    let cells = grid.by.cells(text);
    let names = grid.columns.into_iter().filter_map(|at| cells.get(at));
    names.copied().map(digits).filter(|digits| !digits.is_empty()).collect()
}

/// Whether those numbers could be a puzzle's. The ones in `A1,B1,C1` and in
/// `Jug1 (A),Jug2 (B),Jug3 (C)` are more likely parts of the names.
pub fn has_capacities(text: &str, grid: &Grid) -> bool {
    let mut numbers = numbers_in_names(text, grid);
    numbers.sort_unstable();
    numbers.first() != numbers.last() && numbers != ["1", "2", "3"]
}

/// Whether the jugs' cells are names whose numbers count up from 0 or 1, with those of any other
/// cells that start alike. `Jug 1,Jug 2,Target` is so, and so are any three of `V1,V2,V3,V4`.
///
/// Different starts may also be a row, as `small 1,large 2,full 3` may. They count only where
/// `words_may_differ`, and never if they are single letters.
pub fn is_numbered_in_turn(text: &str, grid: &Grid, words_may_differ: bool) -> bool {
    let text = &prose::with_plain_digits(text);
    let cells = grid.by.cells(text);
    let names = grid.columns.map(|at| cells.get(at).copied().unwrap_or_default());
    if !names.iter().all(|name| prose::is_name(name, grid.by)) {
        return false;
    }
    let starts = BTreeSet::from_iter(names.into_iter().filter_map(before_digits));
    let starts_alike =
        |cell: &&str| before_digits(cell).is_some_and(|start| starts.contains(start));
    let alike = cells.into_iter().filter(starts_alike);
    let mut numbers = Vec::from_iter(alike.map(|cell| digits(cell).parse().unwrap_or(usize::MAX)));
    numbers.sort_unstable();
    let counts_from = |first| numbers.iter().copied().eq(first..first + numbers.len());
    let are_words = starts.iter().all(|start| signs::is_word(start));
    let has_one_series = starts.len() == 1 || (words_may_differ && are_words);
    has_one_series && numbers.len() >= 2 && (counts_from(0) || counts_from(1))
}

fn before_digits(cell: &str) -> Option<&str> {
    cell.split_once(|sign: char| sign.is_ascii_digit()).map(|(start, _)| start)
}

fn digits(cell: &str) -> String {
    prose::with_plain_digits(cell).replace(|sign: char| !sign.is_ascii_digit(), "")
}
