//! Makes grids from a line that names the jugs.

use super::cells::{MARKDOWN, Separator};
use super::columns::{Columns, comparable, distinct, only};
use super::grid::{Grid, Origin, last};
use super::{comments, letters::words, names, names::Fault, signs};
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
    if let Some(Columns::Names(chosen)) = choice {
        let names = &Vec::from_iter(cells.iter().copied().map(comparable));
        return distinct(chosen.iter().map(|wanted| only(names, |name| name == wanted)));
    }
    let columns = names::columns_of(cells, fields).ok()?;
    // `A=8,B=9,C=10` is a row that is written wrongly, and so is `A=8,B=9,C=`.
    let jugs = &columns.map(|at| cells[at]).join(" ");
    (!signs::has_several_values(jugs) || signs::is_text(jugs)).then_some(columns)
}

/// Why a line of names is no header.
pub fn fault(text: &str, fields: Fields) -> Fault {
    let fault = |by: Separator| names::columns_of(&by.cells(text), fields).err();
    Separator::likely(text).into_iter().filter_map(fault).max().unwrap_or(Fault::Lacking)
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
