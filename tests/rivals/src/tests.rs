//! The ratios are fair only if every search stops as soon as it finds its amount.

use crate::{
    search::{Search, Searching},
    searches::{Pathfinding, TextbookBfs, TightBfs},
    solvers::{Query, Solver},
};

/// Fails if the search goes on after it has met the amount of the query.
#[derive(Default)]
struct Watched<S>(S);

impl<S: Search> Search for Watched<S> {
    const NAME: &str = S::NAME;

    fn search(&mut self, query @ [.., wanted]: Query, mut stop: impl FnMut(u8) -> bool) -> bool {
        let mut has_met = false;
        self.0.search(query, |amount| {
            assert!(!has_met, "{} goes on after {wanted}", S::NAME);
            has_met = amount == wanted;
            stop(amount)
        })
    }

    fn count_pours(&mut self, query: Query) -> Option<usize> {
        self.0.count_pours(query)
    }
}

fn stops_early<S: Search>() {
    let (mut solver, query) = (Searching::<Watched<S>>::default(), [1, 200, 200, 199]);
    assert!(solver.contains(query));
    assert_eq!(solver.nearest(query), 199);
}

#[test]
fn every_search_stops_at_its_amount() {
    stops_early::<TightBfs>();
    stops_early::<TextbookBfs>();
    stops_early::<Pathfinding>();
}
