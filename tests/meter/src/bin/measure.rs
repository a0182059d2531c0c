//! Prints `solver|task|least|mean|most|stack` for each row, then the totals of the table's lists.
//!
//! The table runs on every triple, and the others on samples. Every answer is checked. With a budget,
//! only the table runs, and only on the puzzles that all the other triples repeat.

#![no_std]
#![no_main]

#[path = "../host.rs"]
mod host;

use cortex_m_semihosting::hprintln;
use water_jugs::MAX_CAPACITY;
use water_jugs_meter::{
    instruments::{Counter, stack_bytes},
    rows::{self, Desk, Row},
    samples,
    solvers::Query,
};

const RANDOM: usize = 10_000;
const HAS_BUDGET: bool =
    matches!(option_env!("WATER_JUGS_MAX_BYTES"), Some(text) if !text.is_empty());

struct Tally {
    row: Row,
    least: u32,
    most: u32,
    total: u64,
    calls: u32,
    stack: usize,
}

impl Tally {
    fn new(row: Row) -> Self {
        Self { row, least: u32::MAX, most: 0, total: 0, calls: 0, stack: 0 }
    }

    fn count(&mut self, counter: &Counter, desk: &mut Desk, query: Query, is_typical: bool) {
        let count = counter.instructions(self.row.work, desk, query);
        (self.least, self.most) = (self.least.min(count), self.most.max(count));
        if is_typical {
            self.total += u64::from(count);
            self.calls += 1;
        }
    }

    fn report(&mut self, desk: &mut Desk) {
        let Row { solver, task, work } = self.row;
        for query @ [a, b, c, amount] in samples::hard() {
            desk.amount = amount;
            (rows::FIRST_POUR.work)(desk, a, b, c);
            self.stack = self.stack.max(stack_bytes(work, desk, query));
        }
        let mean = self.total / u64::from(self.calls);
        hprintln!("{}|{}|{}|{}|{}|{}", solver, task, self.least, mean, self.most, self.stack);
    }
}

/// Each query, and whether it counts towards the mean.
fn sample() -> impl Iterator<Item = (Query, bool)> {
    let unusual = samples::hard().chain(samples::every_pair());
    samples::random(RANDOM).map(|query| (query, true)).chain(unusual.map(|query| (query, false)))
}

/// Counts each task, checks the single answers against the list, and returns the list's sum.
fn check_the_table(
    counter: &Counter,
    desk: &mut Desk,
    tallies: &mut [Tally; 7],
    query: Query,
) -> u32 {
    let mut ask = |task: usize| {
        tallies[task].count(counter, desk, query, true);
        (desk.byte, desk.bound, desk.len)
    };
    let answers = (ask(0).0, ask(1).0, ask(2).1, ask(3).1);
    let (_, looped, written) = (ask(4), ask(6).2, ask(5).2);
    let (wanted, mut below, mut above, mut sum) = (query[3], None, None, 0);
    for &amount in &desk.list[..written] {
        below = if amount <= wanted { Some(amount) } else { below };
        above = if amount >= wanted { above.or(Some(amount)) } else { None };
        sum += u32::from(amount);
    }
    let best = match (below, above) {
        (Some(below), Some(above)) if above - wanted < wanted - below => above,
        _ => below.or(above).unwrap(),
    };
    assert!(
        answers == ((best == wanted).into(), best, below, above) && looped == written,
        "{query:?}"
    );
    sum
}

/// Returns how many amounts the lists had, and their sum.
fn measure_the_table(counter: &Counter, desk: &mut Desk) -> (u64, u64) {
    let mut tallies = rows::TABLE_TASKS.map(Tally::new);
    let (mut count, mut sum, mut wanted) = (0, 0, 0u8);
    for a in 1..=MAX_CAPACITY {
        for b in 1..=MAX_CAPACITY {
            let distinct = a.max(b)..=a.saturating_add(b).min(MAX_CAPACITY);
            for c in if HAS_BUDGET { distinct } else { 1..=MAX_CAPACITY } {
                // An odd step brings up every amount, and pairs them differently with each jug.
                wanted = wanted.wrapping_add(37);
                let list_sum = check_the_table(counter, desk, &mut tallies, [a, b, c, wanted]);
                (count, sum) = (count + desk.len as u64, sum + u64::from(list_sum));
            }
        }
    }
    tallies.iter_mut().for_each(|tally| tally.report(desk));
    (count, sum)
}

fn measure_a_rival(counter: &Counter, desk: &mut Desk, row: Row, by_table: Row) {
    let (mut tally, expected) = (Tally::new(row), &mut Desk::default());
    (desk.byte, desk.len) = (0, 0);
    for (query @ [a, b, c, amount], is_typical) in sample() {
        tally.count(counter, desk, query, is_typical);
        expected.amount = amount;
        (by_table.work)(expected, a, b, c);
        let is_right =
            (desk.byte, &desk.list[..desk.len]) == (expected.byte, &expected.list[..expected.len]);
        assert!(is_right, "{} {} on {query:?}", row.solver, row.task);
    }
    tally.report(desk);
}

fn measure_pours(counter: &Counter, desk: &mut Desk) {
    let mut tallies = [rows::FIRST_POUR, rows::NEXT_POUR, rows::FIRST_POUR_BY_BFS].map(Tally::new);
    let [first, next, searched] = &mut tallies;
    for ([a, b, c, wanted], is_typical) in sample() {
        let dose = water_jugs::nearest(a, b, c, wanted).unwrap();
        let query = [a, b, c, dose];
        searched.count(counter, desk, query, is_typical);
        let expected = desk.step;
        first.count(counter, desk, query, is_typical);
        assert!(desk.step == expected, "{query:?}");
        while !desk.pours.as_ref().unwrap().is_empty() {
            next.count(counter, desk, query, is_typical);
        }
        assert!(
            desk.step.is_none_or(|last| last.state[0] == 0 && last.state[2] == dose.into()),
            "{query:?}"
        );
    }
    tallies.iter_mut().for_each(|tally| tally.report(desk));
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let desk = &mut Desk::default();
    let counter = &Counter::start(desk);
    let (count, sum) = measure_the_table(counter, desk);
    if !HAS_BUDGET {
        for rival in rows::RIVALS {
            for (row, by_table) in rival.into_iter().zip(rows::TABLE) {
                measure_a_rival(counter, desk, row, by_table);
            }
        }
        measure_pours(counter, desk);
    }
    hprintln!("totals {} {}", count, sum);
    host::succeed()
}
