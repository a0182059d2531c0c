//! Makes grids from a line that names the jugs.

use super::{
    cells::{MARKDOWN, Separator},
    columns::{Columns, comparable, distinct, only},
    grid::{Grid, Origin, last},
    names, signs,
};
use crate::number::Fields;

pub struct Header<'a> {
    pub text: &'a str,
    pub origin: Origin,
    pub fields: Fields,
    pub choice: &'a Option<Columns>,
}

impl Header<'_> {
    /// One for each way to split the text that finds the jugs. The first row picks one.
    pub fn grids(&self) -> Vec<Grid> {
        let mut grids = Vec::new();
        for by in Separator::likely(self.text) {
            for text in by.readings(self.text) {
                let Some(grid) = self.grid(by, text) else { continue };
                grids.push(grid);
                let is_from_r = by == Separator::Spaces
                    && by.cells(text).iter().all(|cell| cell.starts_with('"'));
                if is_from_r {
                    let columns = grid.columns.map(|column| column + 1);
                    grids.push(Grid::new(Origin::RowNames, by, grid.width + 1, columns));
                }
            }
        }
        grids
    }

    /// For the text above Markdown's rule of dashes.
    pub fn markdown_grid(&self) -> Option<Grid> {
        let columns = match self.choice {
            Some(Columns::Places(places)) => *places,
            _ => self.grid(MARKDOWN, self.text)?.columns,
        };
        Some(Grid::of_markdown(self.text, columns))
    }

    fn grid(&self, by: Separator, text: &str) -> Option<Grid> {
        let names = &Vec::from_iter(by.cells(text).into_iter().map(comparable));
        let grid = |columns| {
            let grid = Grid::new(self.origin, by, names.len(), columns);
            // A tab with no name may only line the header up, so that the rows lack it.
            let is_padded =
                by == Separator::Mark('\t') && names[..last(columns)].contains(&String::new());
            if is_padded { grid.exact() } else { grid }
        };
        if let Some(Columns::Names(chosen)) = self.choice {
            return distinct(chosen.iter().map(|it| only(names, |name| name == it))).map(grid);
        }
        let grid = grid(names::columns_of(names, self.fields)?);
        // `A=8,B=9,C=10` is a row that is written wrongly, and so is `A=8,B=9,C=`.
        let jugs = &grid.jug_cells(text).join(" ");
        (signs::values(jugs) < 2 || signs::is_text(jugs)).then_some(grid)
    }
}

/// Whether the names run like the parts of a sentence. `C full, A empty, B empty` does,
/// and `Jug C, Jug A, Jug B` does not.
pub fn is_sentence(text: &str, grid: &Grid) -> bool {
    let is_uneven = grid.jug_cells(text).windows(2).any(|pair| pair[0].len() != pair[1].len());
    let is_spaced = text.contains(", ") || text.contains("; ");
    is_uneven && is_spaced && grid.by.is_mark() && !text.contains('"')
}
