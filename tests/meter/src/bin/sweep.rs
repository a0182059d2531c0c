//! Runs the table's tasks on every distinct puzzle, which all the other triples repeat, and with
//! `TRIPLES=all` on those others too. Each task must always take the same number of instructions.
//!
//! Prints that number for each task, then each task's stack, then the totals of the lists.

#![no_std]
#![no_main]

mod host;
#[path = "../../../common/neighbours.rs"]
mod neighbours;

use cortex_m_semihosting::hprintln;
use neighbours::{Neighbours, neighbours};
use water_jugs_meter::{
    instruments::{Counter, stack_bytes},
    rows::{self, Desk, Work},
    solvers::Query,
};

const TASKS: [Option<Work>; 8] =
    rows::named(Some("can_reach,nearest,at_most,at_least,lookup,list,dose,pour,"));
const HAS_EVERY_TRIPLE: bool = matches!(option_env!("TRIPLES"), Some(text) if !text.is_empty());

/// Checks the single answers against the list, which it leaves on the desk.
fn ask(counter: &Counter, desk: &mut Desk, counts: &[u32; 8], query: Query, doses: bool) {
    let run = |desk: &mut Desk, task: usize| {
        let count = counter.instructions(TASKS[task].unwrap(), desk, query);
        assert!(count == counts[task], "task {task} takes {count} instructions on {query:?}");
        (desk.byte, desk.bound)
    };
    let answers = Neighbours {
        is_member: run(desk, 0).0 == 1,
        nearest: run(desk, 1).0,
        at_most: run(desk, 2).1,
        at_least: run(desk, 3).1,
    };
    run(desk, 4);
    run(desk, 5);
    assert!(answers == neighbours(&desk.list[..desk.len], query[3]), "{query:?}");
    if doses {
        run(desk, 6);
        let dose = desk.dose.clone().unwrap();
        assert!(dose.as_ref().map(|dose| dose.amount()) == answers.at_most, "{query:?}");
        if dose.is_some_and(|dose| !dose.is_empty()) {
            run(desk, 7);
        }
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let desk = &mut Desk::default();
    let counter = &Counter::start(desk);
    let counts = TASKS.map(|work| counter.instructions(work.unwrap(), desk, [3, 5, 8, 4]));
    hprintln!("{:?}", counts);
    hprintln!("{:?}", TASKS.map(|work| stack_bytes(work.unwrap(), desk, [3, 5, 8, 4])));

    let (mut count, mut sum, mut wanted) = (0, 0, 0u8);
    for (a, b) in (1..=200u8).flat_map(|a| (1..=200).map(move |b| (a, b))) {
        let distinct = a.max(b)..=a.saturating_add(b).min(200);
        for c in if HAS_EVERY_TRIPLE { 1..=200 } else { distinct.clone() } {
            // An odd step brings up every amount, and pairs them differently with each jug.
            wanted = wanted.wrapping_add(37);
            ask(counter, desk, &counts, [a, b, c, wanted], distinct.contains(&c));
            count += desk.len as u64;
            sum += u64::from(desk.list[..desk.len].iter().copied().map(u32::from).sum::<u32>());
        }
    }
    hprintln!("{} {}", count, sum);
    host::succeed()
}
