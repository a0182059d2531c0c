//! Text that is a header only if a row needs it. `# id A B C` is one above `1 8 9 10`,
//! and a comment above `8 9 10`.

use super::{Refusal, grid::Grid};

/// Every row is tried against them, so only those of the last few lines are kept.
const MOST_KEPT: usize = 8;

/// The offers since the last row or header.
#[derive(Default)]
pub struct Offers {
    /// The latest first.
    grids: Vec<Grid>,
    /// A doubt that a header would drop. It stands if the next row takes no offer.
    pub doubt: Option<Refusal>,
}

impl Offers {
    pub fn is_empty(&self) -> bool {
        self.grids.is_empty()
    }

    pub fn add(&mut self, grids: Vec<Grid>, doubt: Option<Refusal>) {
        self.grids.splice(..0, grids);
        self.grids.truncate(MOST_KEPT);
        self.doubt = self.doubt.take().or(doubt);
    }

    pub fn has(&self, grid: &Grid) -> bool {
        self.grids.iter().any(|offer| offer.is_same_table(grid))
    }

    /// The grids for which `record` has enough cells.
    pub fn needed_by(&self, record: &str) -> Vec<Grid> {
        let is_needed = |grid: &Grid| grid.by.cells(record).len() >= grid.width;
        self.grids.iter().copied().filter(is_needed).collect()
    }
}
