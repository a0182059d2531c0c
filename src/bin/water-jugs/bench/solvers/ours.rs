//! The crate's own solvers, each called as its documentation advises.

use water_jugs::{arithmetic, bfs, can_reach, lookup, nearest, plan, plan_until, pours};

use super::{Nearest, Query, Solver};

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

#[derive(Default)]
pub struct Arithmetic;

impl Solver for Arithmetic {
    const NAME: &str = "arithmetic";
    const COUNTS_POURS: bool = true;

    #[inline(always)]
    fn contains(&mut self, [a, b, c, amount]: Query) -> bool {
        arithmetic::solve(a.into(), b.into(), c.into()).is_ok_and(|set| set.contains(amount.into()))
    }

    #[inline(always)]
    fn nearest(&mut self, [a, b, c, wanted]: Query) -> u8 {
        arithmetic::solve(a.into(), b.into(), c.into())
            .map_or(0, |set| set.nearest(wanted.into()) as u8)
    }

    #[inline(always)]
    fn list(&mut self, [a, b, c, _]: Query, mut take: impl FnMut(u8)) {
        let Ok(solution) = arithmetic::solve(a.into(), b.into(), c.into()) else { return };
        for amount in solution {
            take(amount as u8);
        }
    }

    #[inline(always)]
    fn count_pours(&mut self, [a, b, c, amount]: Query) -> Option<usize> {
        Some(pours(a.into(), b.into(), c.into(), amount.into()).ok()??.len() as usize)
    }
}

pub struct Bfs(pub [u8; bfs::memory_needed(200, 200, 200)]);

impl Default for Bfs {
    fn default() -> Self {
        Self([0; bfs::memory_needed(200, 200, 200)])
    }
}

/// A plan is the form of the search that stops at its goal.
impl Solver for Bfs {
    const NAME: &str = "bfs";
    const COUNTS_POURS: bool = true;

    #[inline(always)]
    fn contains(&mut self, query: Query) -> bool {
        self.count_pours(query).is_some()
    }

    #[inline(always)]
    fn nearest(&mut self, query @ [a, b, c, _]: Query) -> u8 {
        let mut nearest = Nearest::new(query);
        let is_exact = |[first, _, third]: [u64; 3]| first == 0 && nearest.consider(third as u8);
        let _ = plan_until(a.into(), b.into(), c.into(), is_exact, &mut self.0);
        nearest.best
    }

    #[inline(always)]
    fn list(&mut self, [a, b, c, _]: Query, mut take: impl FnMut(u8)) {
        let Ok(reached) = bfs::solve(a.into(), b.into(), c.into(), &mut self.0) else { return };
        for amount in reached {
            take(amount as u8);
        }
    }

    #[inline(always)]
    fn count_pours(&mut self, [a, b, c, amount]: Query) -> Option<usize> {
        Some(plan(a.into(), b.into(), c.into(), amount.into(), &mut self.0).ok()??.len())
    }
}
