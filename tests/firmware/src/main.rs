//! A doser: it pours as much of each wish as its vessels can measure, and never more.

#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m_semihosting::{debug, hio};
use water_jugs::Jug;

// Fail the build, not the device, if the table was made too small for these vessels.
const _: () = assert!(water_jugs::MAX_CAPACITY == 200);

#[cortex_m_rt::entry]
fn main() -> ! {
    // `black_box` stands for a dial. Without it, the compiler would answer at build time.
    let ([a, b, c], wishes) = black_box(([75, 125, 200], [120, 60]));
    stop(wishes.iter().try_for_each(|&wish| dose(a, b, c, wish)).ok_or(()))
}

fn dose(a: u8, b: u8, c: u8, wish: u8) -> Option<()> {
    let Some(dose) = water_jugs::at_most(a, b, c, wish)? else {
        return print(b"refused: even the least dose is more\n");
    };
    print(&[b'0' + dose / 100, b'0' + dose / 10 % 10, b'0' + dose % 10, b'\n'])?;
    for step in water_jugs::pours(a.into(), b.into(), c.into(), dose.into()).ok()?? {
        open_valve(step.from, step.to)?;
    }
    Some(())
}

/// Drive your own valves here.
fn open_valve(from: Jug, to: Jug) -> Option<()> {
    print(&[b'A' + from as u8, b'>', b'A' + to as u8, b'\n'])
}

fn print(text: &[u8]) -> Option<()> {
    hio::hstdout().ok()?.write_all(text).ok()
}

fn stop(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    stop(debug::EXIT_FAILURE)
}
