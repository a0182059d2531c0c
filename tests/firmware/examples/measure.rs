//! Counts the instructions and the stack of each solver on an emulated Cortex-M0.
//!
//! Prints `name least mean most stack` for each, then the totals of all answers in the table. A
//! count is that of a call which stores its result, less that of a call which does nothing.

#![no_std]
#![no_main]

use core::{hint::black_box, ptr};

use cortex_m::peripheral::{SYST, syst::SystClkSource};
use cortex_m_semihosting::{debug, hprintln};
use water_jugs::{Amounts, MAX_CAPACITY, arithmetic, bfs};

const WORST_FOR_BFS: [u8; 3] = [199, 3, 200];
const SYSTICK_MASK: u32 = 0xff_ffff;

/// Where a query finds its lent memory and leaves its result.
struct Desk {
    memory: [u8; bfs::memory_needed(200, 200, 200)],
    wanted: u8,
    amounts: Option<Amounts>,
    found: Option<bool>,
}

type Query = fn(&mut Desk, u8, u8, u8);

const NOTHING: Query = |_, _, _, _| {};
const LOOKUP: Query = |desk, a, b, c| desk.amounts = water_jugs::lookup(a, b, c);
const CAN_REACH: Query = |desk, a, b, c| desk.found = water_jugs::can_reach(a, b, c, desk.wanted);
const BFS: Query = |desk, a, b, c| {
    let reached = bfs::solve(a.into(), b.into(), c.into(), &mut desk.memory);
    desk.found = reached.ok().map(|reached| reached.contains(desk.wanted.into()));
};
const ARITHMETIC: Query = |desk, a, b, c| {
    let solution = arithmetic::solve(a.into(), b.into(), c.into());
    desk.found = solution.ok().map(|solution| solution.contains(desk.wanted.into()));
};

struct Meter {
    query: Query,
    overhead: u32,
    least: u32,
    most: u32,
    total: u64,
    calls: u64,
}

impl Meter {
    fn new(query: Query, desk: &mut Desk) -> Self {
        let overhead = instructions(NOTHING, desk, [0; 3]);
        Self { query, overhead, least: u32::MAX, most: 0, total: 0, calls: 0 }
    }

    fn run(&mut self, desk: &mut Desk, triple: [u8; 3]) {
        let count = instructions(self.query, desk, triple) - self.overhead;
        self.least = self.least.min(count);
        self.most = self.most.max(count);
        self.total += u64::from(count);
        self.calls += 1;
    }

    fn report(&self, name: &str, desk: &mut Desk) {
        let stack = sample().map(|(triple, wanted)| {
            desk.wanted = wanted;
            stack_bytes(self.query, desk, triple)
        });
        let stack = stack.max().unwrap();
        hprintln!("{} {} {} {} {}", name, self.least, self.total / self.calls, self.most, stack);
    }
}

/// Under `-icount shift=10` an instruction takes 1,024 ns, which is 16.384 ticks at 16 MHz.
#[inline(never)]
fn instructions(query: Query, desk: &mut Desk, [a, b, c]: [u8; 3]) -> u32 {
    let query = black_box(query);
    let start = SYST::get_current();
    query(desk, a, b, c);
    let ticks = start.wrapping_sub(SYST::get_current()) & SYSTICK_MASK;
    (ticks * 125 + 1024) / 2048
}

/// Paints the free stack, runs the query, and finds the deepest word that it changed.
#[inline(never)]
fn stack_bytes(query: Query, desk: &mut Desk, [a, b, c]: [u8; 3]) -> usize {
    const PAINT: u32 = 0xdead_beef;
    const WORDS: usize = 512;
    let query = black_box(query);
    let top = cortex_m::register::msp::read() as *mut u32;
    for depth in 1..=WORDS {
        // SAFETY: this is RAM below the stack pointer, and no interrupt is enabled.
        unsafe { ptr::write_volatile(top.sub(depth), PAINT) };
    }
    query(desk, a, b, c);
    // SAFETY: as above.
    let deepest =
        (1..=WORDS).rfind(|&depth| unsafe { ptr::read_volatile(top.sub(depth)) } != PAINT);
    4 * deepest.unwrap_or(0)
}

/// The worst triple for the BFS and 999 seeded ones, each with an amount that takes work to decide.
fn sample() -> impl Iterator<Item = ([u8; 3], u8)> {
    let mut seed = 2251u32;
    let mut capacity = move || {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((seed >> 16) % 200 + 1) as u8
    };
    let seeded = core::iter::repeat_with(move || [capacity(), capacity(), capacity()]).take(999);
    seeded.chain([WORST_FOR_BFS]).map(|[a, b, c]| ([a, b, c], c - b.min(c) / 2))
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut systick = cortex_m::Peripherals::take().unwrap().SYST;
    systick.set_clock_source(SystClkSource::Core);
    systick.set_reload(SYSTICK_MASK);
    systick.clear_current();
    systick.enable_counter();
    let desk = &mut Desk { memory: [0; _], wanted: 0, amounts: None, found: None };

    for (name, query) in [("bfs", BFS), ("arithmetic", ARITHMETIC)] {
        let mut meter = Meter::new(query, desk);
        for (triple, wanted) in sample() {
            desk.wanted = wanted;
            meter.run(desk, triple);
            let found = desk.found;
            CAN_REACH(desk, triple[0], triple[1], triple[2]);
            assert_eq!(found, desk.found, "{name} on {triple:?}");
        }
        meter.report(name, desk);
    }

    let (mut lookup, mut can_reach) = (Meter::new(LOOKUP, desk), Meter::new(CAN_REACH, desk));
    let (mut count, mut sum) = (0u64, 0u64);
    for a in 1..=MAX_CAPACITY {
        for b in 1..=MAX_CAPACITY {
            for c in 1..=MAX_CAPACITY {
                // An odd step brings up every amount, and pairs them differently with each jug.
                desk.wanted = desk.wanted.wrapping_add(37);
                lookup.run(desk, [a, b, c]);
                can_reach.run(desk, [a, b, c]);
                let amounts = desk.amounts.unwrap();
                assert_eq!(desk.found, Some(amounts.contains(desk.wanted)), "{a} {b} {c}");
                count += amounts.len() as u64;
                sum += u64::from(amounts.iter().map(u32::from).sum::<u32>());
            }
        }
    }
    lookup.report("lookup", desk);
    can_reach.report("can_reach", desk);
    hprintln!("totals {} {} {}", lookup.calls, count, sum);
    exit(debug::EXIT_SUCCESS)
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    hprintln!("{}", info);
    exit(debug::EXIT_FAILURE)
}

fn exit(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}
