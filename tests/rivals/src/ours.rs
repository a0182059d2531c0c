use water_jugs::{TABLE_BYTES, arithmetic, bfs, can_reach, lookup};

use crate::{Flags, Solver, workloads::Query};

#[derive(Default)]
pub struct Table;

impl Solver for Table {
    const NAME: &str = "lookup";
    const BYTES: usize = TABLE_BYTES;

    #[inline(always)]
    fn solve(&mut self, [a, b, c, _]: Query) -> impl Fn(u8) -> bool {
        let amounts = lookup(a, b, c);
        move |amount| amounts.as_ref().is_some_and(|amounts| amounts.contains(amount))
    }
}

#[derive(Default)]
pub struct TableOneAmount;

impl Solver for TableOneAmount {
    const NAME: &str = "can_reach (one amount)";
    const BYTES: usize = TABLE_BYTES;

    #[inline(always)]
    fn solve(&mut self, [a, b, c, amount]: Query) -> impl Fn(u8) -> bool {
        let found = can_reach(a, b, c, amount);
        move |_| found == Some(true)
    }
}

/// A `Solution` is lazy, so the whole answer means listing it.
#[derive(Default)]
pub struct Arithmetic(Flags);

impl Solver for Arithmetic {
    const NAME: &str = "arithmetic::solve";
    const BYTES: usize = size_of::<Self>();

    #[inline(always)]
    fn solve(&mut self, [a, b, c, _]: Query) -> impl Fn(u8) -> bool {
        let found = self.0.cleared();
        for amount in arithmetic::solve(a.into(), b.into(), c.into()).unwrap() {
            found[usize::from(amount as u8)] = true;
        }
        move |amount| found[usize::from(amount)]
    }
}

#[derive(Default)]
pub struct ArithmeticOneAmount;

impl Solver for ArithmeticOneAmount {
    const NAME: &str = "arithmetic (one amount)";
    const BYTES: usize = 0;

    #[inline(always)]
    fn solve(&mut self, query: Query) -> impl Fn(u8) -> bool {
        let [a, b, c, amount] = query.map(u64::from);
        let found = arithmetic::solve(a, b, c).unwrap().contains(amount);
        move |_| found
    }
}

pub struct LiveBfs([u8; bfs::memory_needed(200, 200, 200)]);

impl Default for LiveBfs {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Solver for LiveBfs {
    const NAME: &str = "bfs::solve";
    const BYTES: usize = size_of::<Self>();

    #[inline(always)]
    fn solve(&mut self, [a, b, c, _]: Query) -> impl Fn(u8) -> bool {
        let reached = bfs::solve(a.into(), b.into(), c.into(), &mut self.0).unwrap();
        move |amount| reached.contains(amount.into())
    }
}
