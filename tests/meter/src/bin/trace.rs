//! Runs the table's tasks between markers, for `.ci/counts` to follow in the emulator's log.
//!
//! The list comes last. It takes many paths, which shows that they would be noticed.

#![no_std]
#![no_main]

#[path = "../host.rs"]
mod host;

use core::hint::black_box;

use water_jugs_meter::{
    rows::{self, Desk, Work},
    samples,
    solvers::Query,
};

/// The markers have different bodies, or the linker would merge them.
#[unsafe(no_mangle)]
#[inline(never)]
fn task_begins() {
    black_box(1);
}

#[unsafe(no_mangle)]
#[inline(never)]
fn query_begins() {
    black_box(2);
}

#[unsafe(no_mangle)]
#[inline(never)]
fn query_ends() {
    black_box(3);
}

#[inline(never)]
fn run(work: Work, desk: &mut Desk, [a, b, c, amount]: Query) {
    desk.amount = amount;
    query_begins();
    black_box(work)(desk, a, b, c);
    query_ends();
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let ([one, nearest, list], desk) = (rows::TABLE, &mut Desk::default());
    for row in [one, nearest, rows::WHOLE_SET] {
        task_begins();
        // These have amounts outside the answer's range too.
        let any_amount = samples::random(4_096)
            .zip((0..=255).cycle())
            .map(|([a, b, c, _], amount)| [a, b, c, amount]);
        for query in any_amount.chain(samples::hard()).chain(samples::every_pair().step_by(7)) {
            run(row.work, desk, query);
        }
    }
    task_begins();
    samples::random(10).for_each(|query| run(list.work, desk, query));
    host::succeed()
}
