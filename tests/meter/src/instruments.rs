//! Counts the instructions and the stack of one call.

use core::{hint::black_box, ptr};

use crate::{
    rows::{Desk, Work},
    solvers::Query,
};

/// The nRF51's TIMER0, which the real chip has as well. Its SysTick exists only in the emulator.
const TIMER: usize = 0x4000_8000;
const START: usize = 0x000;
const CAPTURE: usize = 0x040;
const BIT_MODE: usize = 0x508;
const PRESCALER: usize = 0x510;
const CAPTURED: usize = 0x540;

fn write(register: usize, value: u32) {
    // SAFETY: this is one of the timer's registers, and nothing else uses the timer.
    unsafe { ptr::write_volatile((TIMER + register) as *mut u32, value) }
}

fn read(register: usize) -> u32 {
    // SAFETY: as above.
    unsafe { ptr::read_volatile((TIMER + register) as *const u32) }
}

pub struct Counter {
    overhead: u32,
}

impl Counter {
    /// Starts the timer, with 32 bits at 16 MHz.
    pub fn start(desk: &mut Desk) -> Self {
        write(BIT_MODE, 3);
        write(PRESCALER, 0);
        write(START, 1);
        Self { overhead: Self { overhead: 0 }.instructions(|_, _, _, _| {}, desk, [0; 4]) }
    }

    /// Those of a call that stores its result, less those of a call that does nothing.
    #[inline(never)]
    pub fn instructions(&self, work: Work, desk: &mut Desk, [a, b, c, amount]: Query) -> u32 {
        let work = black_box(work);
        desk.amount = amount;
        write(CAPTURE, 1);
        work(desk, a, b, c);
        write(CAPTURE + 4, 1);
        // Under `-icount shift=10` an instruction takes 1,024 ns, which is 16.384 ticks.
        let ticks = read(CAPTURED + 4).wrapping_sub(read(CAPTURED));
        (ticks * 125 + 1024) / 2048 - self.overhead
    }
}

/// Paints the free stack, does the work, and finds the deepest word that it changed.
#[inline(never)]
pub fn stack_bytes(work: Work, desk: &mut Desk, [a, b, c, amount]: Query) -> usize {
    const PAINT: u32 = 0xdead_beef;
    const WORDS: usize = 1_280;
    let work = black_box(work);
    desk.amount = amount;
    let top = cortex_m::register::msp::read() as usize;
    let mut depth = WORDS;
    while depth > 0 {
        // SAFETY: this is RAM below the stack pointer, and no interrupt is enabled.
        unsafe { ptr::write_volatile((top - 4 * depth) as *mut u32, PAINT) };
        depth -= 1;
    }
    work(desk, a, b, c);
    depth = WORDS;
    // SAFETY: as above.
    while depth > 0 && unsafe { ptr::read_volatile((top - 4 * depth) as *const u32) } == PAINT {
        depth -= 1;
    }
    4 * depth
}
