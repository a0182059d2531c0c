//! The board for the programs in `src/bin`, which use the crate on an Arduino Uno's ATmega328P.
//! Copy this folder to start a project.

#![no_std]
#![feature(asm_experimental_arch)]

mod cures;
mod port;

use core::convert::Infallible;

use ufmt::{uWrite, uwriteln};
use water_jugs::Step;

pub struct Serial;

impl uWrite for Serial {
    type Error = Infallible;

    fn write_str(&mut self, text: &str) -> Result<(), Infallible> {
        text.bytes().for_each(port::send);
        Ok(())
    }
}

/// Prints the valve, as in `C>B`.
pub fn open_valve(step: Step) -> Result<(), Infallible> {
    [b'A' + step.from as u8, b'>', b'A' + step.to as u8, b' '].into_iter().for_each(port::send);
    Ok(())
}

const RAM_END: usize = 0x900;
const STACK_POINTER: *const usize = 0x5d as _;
const PAINT: u8 = 0xa5;

unsafe extern "C" {
    /// The linker puts this just past the statics.
    static __heap_start: u8;
}

/// Runs `program`, prints the most stack that it used, and stops the chip.
pub fn run(program: fn() -> Result<(), Infallible>) -> ! {
    port::start();
    // SAFETY: the register can always be read, and nothing else uses the RAM between the statics
    // and the stack.
    let deepest = unsafe {
        let (start, end) = (&raw const __heap_start as usize, STACK_POINTER.read_volatile());
        for address in start..end {
            (address as *mut u8).write_volatile(PAINT);
        }
        let Ok(()) = core::hint::black_box(program)();
        assert!((start as *const u8).read_volatile() == PAINT, "the stack has met the statics");
        (start..end).find(|&address| (address as *const u8).read_volatile() != PAINT).unwrap_or(end)
    };
    let Ok(()) = uwriteln!(Serial, "stack {}", RAM_END - deepest);
    stop()
}

fn stop() -> ! {
    loop {
        port::stop();
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    let Ok(()) = uwriteln!(Serial, "panic");
    stop()
}
