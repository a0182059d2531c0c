//! A doser: it finds the nearest dose that its vessels can measure, and then pours it.

#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m_semihosting::{debug, hio};
use water_jugs::Jug;

// Fail the build, not the device, if the table was made too small for these vessels.
const _: () = assert!(water_jugs::MAX_CAPACITY >= 80);

#[cortex_m_rt::entry]
fn main() -> ! {
    // `black_box` stands for a dial. Without it, the compiler would answer at build time.
    let (a, b, c, wanted) = black_box((30, 50, 80, 42));
    stop(dose(a, b, c, wanted).ok_or(()))
}

fn dose(a: u8, b: u8, c: u8, wanted: u8) -> Option<()> {
    let dose = water_jugs::nearest(a, b, c, wanted)?;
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
