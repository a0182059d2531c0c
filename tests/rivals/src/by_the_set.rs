//! The table as a caller uses it who builds the set for every question, and lists it by `for`.

use water_jugs::lookup;

use crate::solvers::{FromTable, Query, Solver};

#[derive(Default)]
pub struct FromSet;

impl Solver for FromSet {
    const NAME: &str = "table, by the set";

    #[inline(always)]
    fn contains(&mut self, [a, b, c, amount]: Query) -> bool {
        lookup(a, b, c).is_some_and(|set| set.contains(amount))
    }

    #[inline(always)]
    fn nearest(&mut self, [a, b, c, wanted]: Query) -> u8 {
        lookup(a, b, c).map_or(0, |set| set.nearest(wanted))
    }

    #[inline(always)]
    fn list(&mut self, query: Query, take: impl FnMut(u8)) {
        FromTable.list(query, take);
    }
}
