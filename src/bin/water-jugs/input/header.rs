//! Makes grids from a line that names the jugs.

use std::collections::BTreeSet;

use super::cells::{MARKDOWN, Separator};
use super::columns::{Columns, comparable, distinct, only};
use super::grid::{Grid, Origin, last};
use super::{comments, letters::words, names, names::Fault, prose, signs};
use crate::number::Fields;

type Choice = Option<Columns>;

/// One for each way to split the text that finds the jugs. The first row picks one.
pub fn grids(text: &str, origin: Origin, fields: Fields, choice: &Choice) -> Vec<Grid> {
    let mut grids = Vec::new();
    for (by, cells) in comments::splittings(Separator::likely(text), text) {
        let Some(columns) = columns_in(&cells, fields, choice) else { continue };
        let mut grid = Grid::new(origin, by, cells.len(), columns);
        // A tab with no name may only line the header up, so that the rows lack it.
        if by == Separator::Mark('\t') && cells[..last(columns)].contains(&"") {
            grid.fewest = grid.width;
        }
        let is_long = |at: &usize| words(cells[*at]).count() > names::MOST_WORDS;
        if origin == Origin::Comment && is_sentence(text, &grid) && columns.iter().any(is_long) {
            continue;
        }
        grids.push(grid);
        if by == Separator::Spaces && cells.iter().all(|cell| cell.starts_with('"')) {
            grids.push(Grid::new(Origin::RowNames, by, grid.width + 1, columns.map(|at| at + 1)));
        }
    }
    grids
}

/// For the text above Markdown's rule of dashes.
pub fn of_markdown(text: &str, fields: Fields, choice: &Choice) -> Option<Grid> {
    let cells = MARKDOWN.cells(text);
    let columns = match choice {
        Some(Columns::Places(places)) => *places,
        _ => columns_in(&cells, fields, choice)?,
    };
    let origin = Origin::Markdown { has_opening_bar: text.trim_start().starts_with('|') };
    Some(Grid::new(origin, MARKDOWN, cells.len(), columns))
}

fn columns_in(cells: &[&str], fields: Fields, choice: &Choice) -> Option<[usize; 3]> {
    let names = &Vec::from_iter(cells.iter().copied().map(comparable));
    if let Some(Columns::Names(chosen)) = choice {
        return distinct(chosen.iter().map(|wanted| only(names, |name| name == wanted)));
    }
    let columns = names::columns_of(names, fields).ok()?;
    // `A=8,B=9,C=10` is a row that is written wrongly, and so is `A=8,B=9,C=`.
    let jugs = &columns.map(|at| cells[at]).join(" ");
    (!signs::has_several_values(jugs) || signs::is_text(jugs)).then_some(columns)
}

/// Why a line of names is no header.
pub fn fault(text: &str, fields: Fields) -> Fault {
    let fault = |by: Separator| {
        let names = Vec::from_iter(by.cells(text).into_iter().map(comparable));
        names::columns_of(&names, fields).err()
    };
    Separator::likely(text).into_iter().filter_map(fault).max().unwrap_or(Fault::Lacking)
}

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

/// `id A B C` is surely a header. A title has a colon, or words between the jugs.
pub fn may_be_title(text: &str, grid: &Grid) -> bool {
    let are_apart = grid.columns.iter().any(|column| column + 2 < last(grid.columns));
    grid.is_among_words() && (are_apart || text.contains(':'))
}

/// Whether the names run like the parts of a sentence. `C full, A empty, B empty` does,
/// and `Jug C, Jug A, Jug B` does not.
pub fn is_sentence(text: &str, grid: &Grid) -> bool {
    let is_uneven = grid.jug_cells(text).windows(2).any(|two| two[0].len() != two[1].len());
    let is_spaced = text.contains(", ") || text.contains("; ");
    is_uneven && is_spaced && grid.by.is_mark() && !text.contains('"')
}
