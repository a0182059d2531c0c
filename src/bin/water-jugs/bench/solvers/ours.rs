//! The crate's table and its search, each called as its documentation advises.

use water_jugs::{bfs, can_reach, lookup, nearest, plan, plan_until};

use super::{Litres, Nearest, Query, Solver};

#[derive(Default)]
pub struct FromTable;

impl Solver for FromTable {
    const NAME: &str = "table";

    #[inline(always)]
    fn contains(&mut self, [a, b, c, amount]: Query) -> bool {
        can_reach(a, b, c, amount) == Some(true)
    }

    #[inline(always)]
    fn nearest(&mut self, [a, b, c, wanted]: Query) -> u8 {
        nearest(a, b, c, wanted).unwrap_or(0)
    }

    #[inline(always)]
    fn list(&mut self, [a, b, c, _]: Query, mut take: impl FnMut(u8)) {
        let Some(amounts) = lookup(a, b, c) else { return };
        for amount in amounts {
            take(amount);
        }
    }

    #[inline(always)]
    fn write(&mut self, [a, b, c, _]: Query, list: &mut [u8; 256]) -> usize {
        let Some(amounts) = &lookup(a, b, c) else { return 0 };
        amounts.write_to(list).len()
    }
}

/// It has the memory to lend to a search: by default, enough for capacities up to 200.
pub struct Bfs<Memory = [u8; bfs::memory_needed(200, 200, 200)]>(pub Memory);

impl Default for Bfs {
    fn default() -> Self {
        Self([0; bfs::memory_needed(200, 200, 200)])
    }
}

/// A plan is the form of the search that stops at its goal.
impl<T: Litres, Memory: AsMut<[u8]>> Solver<T> for Bfs<Memory> {
    const NAME: &str = "bfs";
    const COUNTS_POURS: bool = true;

    #[inline(always)]
    fn contains(&mut self, query: Query<T>) -> bool {
        self.count_pours(query).is_some()
    }

    #[inline(always)]
    fn nearest(&mut self, query @ [a, b, c, _]: Query<T>) -> T {
        let mut nearest = Nearest::new(query);
        let is_exact =
            |[first, _, third]: [u64; 3]| first == 0 && nearest.consider(T::narrow(third));
        let _ = plan_until(a.into(), b.into(), c.into(), is_exact, self.0.as_mut());
        nearest.best
    }

    #[inline(always)]
    fn list(&mut self, [a, b, c, _]: Query<T>, mut take: impl FnMut(T)) {
        let Ok(reached) = bfs::solve(a.into(), b.into(), c.into(), self.0.as_mut()) else { return };
        for amount in reached {
            take(T::narrow(amount));
        }
    }

    #[inline(always)]
    fn count_pours(&mut self, [a, b, c, amount]: Query<T>) -> Option<usize> {
        Some(plan(a.into(), b.into(), c.into(), amount.into(), self.0.as_mut()).ok()??.len())
    }
}
