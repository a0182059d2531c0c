//! Prints `solver|task|least|mean|most|stack` for each row, then the totals of the table's lists.
//!
//! The table runs on the distinct puzzles, which all the other triples repeat. With `TRIPLES=all`, its
//! questions run on those others too. The other solvers run on samples, and only if there is no budget.
//! Every answer is checked.

#![no_std]
#![no_main]

#[path = "../host.rs"]
mod host;
#[path = "../../../common/neighbours.rs"]
mod neighbours;

use cortex_m_semihosting::hprintln;
use neighbours::{Neighbours, neighbours};
use water_jugs::MAX_CAPACITY;
use water_jugs_meter::{
    instruments::Counter,
    rows::{self, Desk},
    solvers::Query,
    tally::{Tally, measure_a_rival, sample},
};

const HAS_EVERY_TRIPLE: bool = matches!(option_env!("TRIPLES"), Some(text) if !text.is_empty());
const HAS_BUDGET: bool =
    matches!(option_env!("WATER_JUGS_MAX_BYTES"), Some(text) if !text.is_empty());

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
            for c in if HAS_EVERY_TRIPLE { 1..=MAX_CAPACITY } else { distinct.clone() } {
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
    questions.iter_mut().chain(&mut doses).for_each(|tally| tally.report(desk, &[rows::DOSE]));
    (count, sum)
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
    tallies.iter_mut().for_each(|tally| tally.report(desk, &[rows::FIRST_POUR]));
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
