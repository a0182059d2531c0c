//! Tells the numbers in names, as in `Jug 1`, from those of a row.

use std::collections::BTreeSet;

use super::{grid::Grid, prose, signs};

/// Whether the jugs' cells are names, with no number that stands alone.
pub fn has_names(text: &str, grid: &Grid) -> bool {
    let mut cells = grid.jug_cells(text);
    cells.retain(|cell| prose::is_name(cell, grid.by));
    cells.len() == 3 && signs::values(&cells.join(" ")) == 0
}

/// The number in each of the jugs' own cells that has one.
pub fn numbers_in_names(text: &str, grid: &Grid) -> Vec<usize> {
    let cells = grid.by.cells(text);
    grid.columns.into_iter().filter_map(|at| number_in(cells.get(at)?)).collect()
}

/// Whether those numbers could be a puzzle's. The ones in `A1,B1,C1` and in
/// `Jug1 (A),Jug2 (B),Jug3 (C)` are more likely parts of the names.
pub fn has_capacities(text: &str, grid: &Grid) -> bool {
    let numbers = numbers_in_names(text, grid);
    numbers.iter().min() != numbers.iter().max() && !(are_in_turn(&numbers) && numbers.contains(&3))
}

/// Whether the jugs' cells are names whose numbers are in turn, with those of any other cells
/// that start alike. `Jug 1,Jug 2,Target` is so, and so are any three of `V1,V2,V3,V4`.
///
/// Different starts may also be a row, as `small 1,large 2,full 3` may. They count only where
/// `words_may_differ`, and never if they are single letters.
pub fn is_numbered_in_turn(text: &str, grid: &Grid, words_may_differ: bool) -> bool {
    let text = &prose::with_plain_digits(text);
    let cells = grid.by.cells(text);
    let names = grid.columns.map(|at| cells.get(at).copied().unwrap_or_default());
    let starts = BTreeSet::from_iter(names.into_iter().filter_map(before_digits));
    let starts_alike = |cell: &&str| before_digits(cell).is_some_and(|it| starts.contains(it));
    let numbers = Vec::from_iter(cells.into_iter().filter(starts_alike).filter_map(number_in));
    let are_names = names.iter().all(|name| prose::is_name(name, grid.by));
    let are_words = starts.iter().all(|start| signs::is_word(start));
    let has_one_series = starts.len() == 1 || (words_may_differ && are_words);
    are_names && has_one_series && numbers.len() >= 2 && are_in_turn(&numbers)
}

/// Whether these count up from 0 or 1, in any order.
fn are_in_turn(numbers: &[usize]) -> bool {
    let sorted = BTreeSet::from_iter(numbers.iter().copied());
    (0..=1).any(|first| sorted.iter().copied().eq(first..first + numbers.len()))
}

fn before_digits(cell: &str) -> Option<&str> {
    cell.split_once(|sign: char| sign.is_ascii_digit()).map(|(start, _)| start)
}

fn number_in(cell: &str) -> Option<usize> {
    let digits = prose::with_plain_digits(cell).replace(|sign: char| !sign.is_ascii_digit(), "");
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
}
