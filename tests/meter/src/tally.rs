//! Sums up the counts of one row.

use cortex_m_semihosting::hprintln;
use water_jugs::Jug;

use crate::{
    instruments::{Counter, stack_bytes},
    rows::{Desk, Row},
    samples,
    solvers::Query,
};

const RANDOM: usize = 10_000;

pub struct Tally {
    row: Row,
    least: u32,
    most: u32,
    total: u64,
    calls: u32,
    stack: usize,
}

impl Tally {
    pub fn new(row: Row) -> Self {
        Self { row, least: u32::MAX, most: 0, total: 0, calls: 0, stack: 0 }
    }

    pub fn count(&mut self, counter: &Counter, desk: &mut Desk, query: Query, is_typical: bool) {
        let count = counter.instructions(self.row.work, desk, query);
        (self.least, self.most) = (self.least.min(count), self.most.max(count));
        if is_typical {
            self.total += u64::from(count);
            self.calls += 1;
        }
    }

    /// Prints `solver|task|least|mean|most|stack`. The row goes on from the rows `before` it.
    pub fn report(&mut self, desk: &mut Desk, before: &[Row]) {
        let Row { solver, task, work } = self.row;
        for query @ [a, b, c, amount] in samples::hard() {
            desk.amount = amount;
            before.iter().for_each(|row| (row.work)(desk, a, b, c));
            self.stack = self.stack.max(stack_bytes(work, desk, query));
        }
        let mean = self.total / u64::from(self.calls);
        hprintln!("{}|{}|{}|{}|{}|{}", solver, task, self.least, mean, self.most, self.stack);
    }
}

/// Each query, and whether it counts towards the mean.
pub fn sample() -> impl Iterator<Item = (Query, bool)> {
    let unusual = samples::hard().chain(samples::every_pair());
    samples::random(RANDOM).map(|query| (query, true)).chain(unusual.map(|query| (query, false)))
}

/// On the sample, where each answer must be that of the table's row.
pub fn measure_a_rival(counter: &Counter, desk: &mut Desk, row: Row, by_table: Row) {
    fn answer(desk: &Desk) -> (u8, &[u8], [Jug; 2]) {
        (desk.byte, &desk.list[..desk.len], desk.valves.open)
    }
    let (mut tally, expected) = (Tally::new(row), &mut Desk::default());
    *desk = Desk::default();
    for (query @ [a, b, c, amount], is_typical) in sample() {
        tally.count(counter, desk, query, is_typical);
        expected.amount = amount;
        (by_table.work)(expected, a, b, c);
        assert!(answer(desk) == answer(expected), "{} {} on {query:?}", row.solver, row.task);
    }
    tally.report(desk, &[]);
}
