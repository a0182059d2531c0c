//! Firmware to start from: it uses each part of `water-jugs`, with no allocator and no panic path.
//!
//! `cargo run --release` runs it on an emulated micro:bit. Add `--target thumbv7em-none-eabi` for a
//! Cortex-M4.

#![no_std]
#![no_main]

mod no_panic;

use core::hint::black_box;

use cortex_m_rt::entry;
use cortex_m_semihosting::{debug, hio};
use water_jugs::bfs;

// Fail the build, not the device, if the table was made too small for this product's jugs.
const _: () = assert!(water_jugs::MAX_CAPACITY >= 10);

#[entry]
fn main() -> ! {
    debug::exit(run().ok_or(()));
    loop {
        cortex_m::asm::wfi();
    }
}

fn run() -> Option<()> {
    // `black_box` stands for a sensor: without it the compiler would answer at build time.
    let (a, b, c) = black_box((8, 9, 10));

    let amounts = water_jugs::lookup(a, b, c)?;
    report("lookup", amounts.iter().map(u64::from))?;

    let two_litres = water_jugs::can_reach(a, b, c, 2)?;
    report("can_reach", [two_litres.into()])?;

    // Past the table, `solve` falls back to arithmetic.
    let [a_ml, b_ml, c_ml] = [a, b, c].map(|litres| u64::from(litres) * 1000);
    report("solve", water_jugs::solve(a_ml, b_ml, c_ml).ok()?)?;

    let mut memory = [0; bfs::memory_needed(200, 200, 200)];
    for step in water_jugs::plan(a.into(), b.into(), c.into(), 2, &mut memory).ok()?? {
        report("plan", step.state)?;
    }
    Some(())
}

/// Prints a line on the host, without `core::fmt`.
fn report(label: &str, numbers: impl IntoIterator<Item = u64>) -> Option<()> {
    let mut host = hio::hstdout().ok()?;
    host.write_all(label.as_bytes()).ok()?;
    for number in numbers {
        host.write_all(b" ").ok()?;
        write_number(&mut host, number)?;
    }
    host.write_all(b"\n").ok()
}

fn write_number(host: &mut hio::HostStream, number: u64) -> Option<()> {
    if number >= 10 {
        write_number(host, number / 10)?;
    }
    host.write_all(&[b'0' + (number % 10) as u8]).ok()
}
