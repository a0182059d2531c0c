//! The last header or title above the rows.

use super::{cells::Separator, marks::BARS, marks::MARKS};

/// It is split once, since it may be long and every line below it asks about its cells.
#[derive(Default)]
pub struct Heading {
    pub text: String,
    /// Those that give it three cells or more.
    pub marks: Vec<Separator>,
    widths: Vec<(Separator, usize)>,
}

impl Heading {
    pub fn new(text: &str) -> Self {
        let marks = MARKS.map(Separator::Mark).into_iter().chain(BARS.map(Separator::Bars));
        let ways = marks.chain([Separator::Gaps, Separator::Spaces]);
        let widths = ways.map(|by| (by, by.cells(text).len())).collect();
        Self { text: text.into(), marks: Separator::marks_of(text), widths }
    }

    /// How many cells it has between these separators.
    pub fn width(&self, by: Separator) -> usize {
        self.widths.iter().find(|(own, _)| *own == by).map_or(0, |&(_, width)| width)
    }
}
