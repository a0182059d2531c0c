//! Prints `query|once|twice`: the stack of a function that makes the query once, and twice.

#![no_std]
#![no_main]

#[path = "../host.rs"]
mod host;

use core::hint::black_box;

use cortex_m_semihosting::hprintln;
use water_jugs::{at_least, at_most, can_reach, dose, lookup, nearest};
use water_jugs_meter::{
    instruments::stack_bytes,
    rows::{Desk, Work},
};

macro_rules! report {
    ($query:ident($($amount:expr)?)) => {
        let once: Work = |_, a, b, c| _ = black_box(&$query(a, b, c $(, $amount)?));
        let twice: Work = |_, a, b, c| {
            black_box(&$query(a, b, c $(, $amount)?));
            black_box(&$query(b, a, c $(, $amount)?));
        };
        let [once, twice] = [once, twice].map(|work| stack_bytes(work, &mut Desk::default(), [55, 89, 130, 0]));
        hprintln!("{}|{}|{}", stringify!($query), once, twice);
    };
}

#[cortex_m_rt::entry]
fn main() -> ! {
    report!(can_reach(70));
    report!(nearest(70));
    report!(at_most(70));
    report!(at_least(70));
    report!(lookup());
    report!(dose(70));
    host::succeed()
}
