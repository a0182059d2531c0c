//! A doser: it shows what its vessels can measure, and pours as much of each wish as they can.

#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m_semihosting::{debug, hio};

// Fail the build, not the device, if the table was made too small for these vessels.
const _: () = assert!(water_jugs::MAX_CAPACITY == 200);

#[cortex_m_rt::entry]
fn main() -> ! {
    // `black_box` stands for a dial. Without it, the compiler would answer at build time.
    let ([a, b, c], wishes) = black_box(([75, 125, 200], [120, 60]));
    stop(menu(a, b, c).and_then(|()| wishes.iter().try_for_each(|&wish| pour(a, b, c, wish))))
}

fn menu(a: u8, b: u8, c: u8) -> Option<()> {
    water_jugs::lookup(a, b, c)?.write_to(&mut [0; 256]).iter().try_for_each(print_amount)
}

fn pour(a: u8, b: u8, c: u8, wish: u8) -> Option<()> {
    let Some(mut dose) = water_jugs::dose(a, b, c, wish)? else {
        return print(b"\nrefused: even the least dose is more\n");
    };
    print(b"\ndose ").and(print_amount(&dose.amount()))?;
    // Drive your own valves here.
    dose.try_for_each(|step| print(&[b'A' + step.from as u8, b'>', b'A' + step.to as u8, b' ']))
}

fn print_amount(amount: &u8) -> Option<()> {
    print(&[b'0' + amount / 100, b'0' + amount / 10 % 10, b'0' + amount % 10, b' '])
}

fn print(text: &[u8]) -> Option<()> {
    hio::hstdout().ok()?.write_all(text).ok()
}

fn stop(outcome: Option<()>) -> ! {
    loop {
        debug::exit(outcome.ok_or(()));
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    stop(None)
}
