//! Prints `solver|task|least|mean|most|stack` for each row, then the totals of the table's lists.
//!
//! The table's questions run on every triple, and its doses on the distinct puzzles, which all the
//! other triples repeat. The other solvers run on samples. Every answer is checked. With a budget, only
//! the table runs, and only on the distinct puzzles.

#![no_std]
#![no_main]

#[path = "../host.rs"]
mod host;
#[path = "../../../common/neighbours.rs"]
mod neighbours;

use cortex_m_semihosting::hprintln;
use neighbours::{Neighbours, neighbours};
use water_jugs::{Jug, MAX_CAPACITY};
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
            (rows::DOSE.work)(desk, a, b, c);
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

/// Counts each question, and checks the single answers against the list, which it leaves on the desk.
fn ask_the_table(counter: &Counter, desk: &mut Desk, tallies: &mut [Tally; 7], query: Query) {
    let [one_amount, nearest, at_most, at_least, whole_set, list, by_a_loop] = tallies;
    let mut ask = |tally: &mut Tally| {
        tally.count(counter, desk, query, true);
        (desk.byte, desk.bound, desk.len)
    };
    let answers = Neighbours {
        is_member: ask(one_amount).0 == 1,
        nearest: ask(nearest).0,
        at_most: ask(at_most).1,
        at_least: ask(at_least).1,
    };
    let (_, looped, written) = (ask(whole_set), ask(by_a_loop).2, ask(list).2);
    assert!(
        answers == neighbours(&desk.list[..written], query[3]) && looped == written,
        "{query:?}"
    );
}

/// Checks the amount against the list on the desk. [`measure_pours`] checks the steps.
fn choose_a_dose(counter: &Counter, desk: &mut Desk, tallies: &mut [Tally; 3], query: Query) {
    let [choice, next_pour, doser] = tallies;
    choice.count(counter, desk, query, true);
    let dose = desk.dose.clone().unwrap();
    let expected = neighbours(&desk.list[..desk.len], query[3]).at_most;
    assert!(dose.as_ref().map(|dose| dose.amount()) == expected, "{query:?}");
    doser.count(counter, desk, query, true);
    if dose.is_some_and(|dose| !dose.is_empty()) {
        next_pour.count(counter, desk, query, true);
        assert!(desk.step.map(|step| [step.from, step.to]) == Some(desk.valves.open), "{query:?}");
    }
}

/// Returns how many amounts the lists had, and their sum.
fn measure_the_table(counter: &Counter, desk: &mut Desk) -> (u64, u64) {
    let mut questions = rows::QUESTIONS.map(Tally::new);
    let mut doses = [rows::DOSE, rows::NEXT_OF_DOSE, rows::DOSER].map(Tally::new);
    let (mut count, mut sum, mut wanted) = (0, 0, 0u8);
    for a in 1..=MAX_CAPACITY {
        for b in 1..=MAX_CAPACITY {
            let distinct = a.max(b)..=a.saturating_add(b).min(MAX_CAPACITY);
            for c in if HAS_BUDGET { distinct.clone() } else { 1..=MAX_CAPACITY } {
                // An odd step brings up every amount, and pairs them differently with each jug.
                wanted = wanted.wrapping_add(37);
                ask_the_table(counter, desk, &mut questions, [a, b, c, wanted]);
                count += desk.len as u64;
                sum += u64::from(desk.list[..desk.len].iter().copied().map(u32::from).sum::<u32>());
                if distinct.contains(&c) {
                    choose_a_dose(counter, desk, &mut doses, [a, b, c, wanted]);
                }
            }
        }
    }
    questions.iter_mut().chain(&mut doses).for_each(|tally| tally.report(desk));
    (count, sum)
}

fn measure_a_rival(counter: &Counter, desk: &mut Desk, row: Row, by_table: Row) {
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
        let mut by_table = water_jugs::dose(a, b, c, dose).unwrap().unwrap();
        assert!(desk.step == expected && by_table.next() == expected, "{query:?}");
        while !desk.pours.as_ref().unwrap().is_empty() {
            next.count(counter, desk, query, is_typical);
            assert!(desk.step == by_table.next(), "{query:?}");
        }
        let is_done =
            desk.step.is_none_or(|last| last.state[0] == 0 && last.state[2] == dose.into());
        assert!(is_done && by_table.is_empty(), "{query:?}");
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
        for row in rows::RIVAL_DOSERS {
            measure_a_rival(counter, desk, row, rows::DOSER);
        }
    }
    hprintln!("totals {} {}", count, sum);
    host::succeed()
}
