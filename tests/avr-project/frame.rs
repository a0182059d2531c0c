//! `.ci/avr-project` makes a project as the firmware guide says, with this as its `main.rs` and each of
//! the other files here in turn as `program.rs`.

#![no_std]
#![no_main]
#![feature(formatting_options)]
#![allow(unused_features, reason = "only the README's examples format anything")]

mod cures;
mod program;

/// The exit status. A program that has gone astray is unlikely to end with it.
const RIGHT: u8 = 42;

#[unsafe(no_mangle)]
extern "C" fn main() -> u8 {
    if program::is_right() { RIGHT } else { 0 }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn exit(status: i16) -> !;
    }
    exit(1)
}
