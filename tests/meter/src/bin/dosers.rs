//! Prints the rows of the rival dosers. Beside the other rows they would share `pours` and the search,
//! which the compiler would then not inline into either.

#![no_std]
#![no_main]

#[path = "../host.rs"]
mod host;

use water_jugs_meter::{
    instruments::Counter,
    rows::{self, Desk},
    tally::measure_a_rival,
};

#[cortex_m_rt::entry]
fn main() -> ! {
    let desk = &mut Desk::default();
    let counter = &Counter::start(desk);
    for row in rows::RIVAL_DOSERS {
        measure_a_rival(counter, desk, row, rows::DOSER);
    }
    host::succeed()
}
