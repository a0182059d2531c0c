//! Prints the most and the mean instructions of the first row in `ROWS`, on a sample. Every answer must
//! be that of the second row.

#![no_std]
#![no_main]

mod host;

use cortex_m_semihosting::hprintln;
use water_jugs::Jug;
use water_jugs_meter::{
    instruments::Counter,
    rows::{self, Desk, Work},
    solvers::{Query, hard_triples},
};

const ROWS: [Option<Work>; 2] = rows::named(option_env!("ROWS"));
const RANDOM: u32 = 10_000;

/// Random triples, each with an amount between its least and its greatest.
fn random() -> impl Iterator<Item = Query> {
    let mut seed = 2251u32;
    let mut below = move |limit: u8| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (((seed >> 16) * u32::from(limit)) >> 16) as u8
    };
    (0..RANDOM).map(move |_| {
        let [a, b, c] = [(); 3].map(|()| below(200) + 1);
        [a, b, c, c - below(b.min(c) + 1)]
    })
}

/// The hard triples with every amount, and every pair of jugs with water that nearly fills both.
fn hard() -> impl Iterator<Item = Query> {
    let pairs = (1..=200u8).flat_map(|a| (1..=200u8).map(move |b| (a, b))).map(|(a, b)| {
        let c = a.saturating_add(b - 1).min(200);
        [a, b, c, c - b.div_ceil(2)]
    });
    hard_triples().flat_map(|[a, b, c]| (c - b..=c).map(move |it| [a, b, c, it])).chain(pairs)
}

fn answer(desk: &Desk) -> (u8, &[u8], [Jug; 2]) {
    (desk.byte, &desk.list[..desk.len], desk.valves.open)
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let (desk, expected) = (&mut Desk::default(), &mut Desk::default());
    let (counter, [measured, trusted]) = (Counter::start(desk), ROWS.map(Option::unwrap));
    let mut count = |query| {
        let count = counter.instructions(measured, desk, query);
        counter.instructions(trusted, expected, query);
        assert!(answer(desk) == answer(expected), "{query:?}");
        count
    };
    let mean = random().map(&mut count).sum::<u32>() / RANDOM;
    hprintln!("{} | {}", random().chain(hard()).map(count).max().unwrap(), mean);
    host::succeed()
}
