//! Links the rows `FIRST_ROW..END_ROW` and nothing else, to show how much code they need.

#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use core::hint::black_box;

use water_jugs_meter::rows::{ALL, Work};

const fn number(text: Option<&str>) -> usize {
    let Some(text) = text else { return 0 };
    let Ok(number) = usize::from_str_radix(text, 10) else {
        panic!("a row is given by its number")
    };
    number
}

const FIRST: usize = number(option_env!("FIRST_ROW"));
const END: usize = number(option_env!("END_ROW"));

static LINKED: [Option<Work>; ALL.len()] = {
    let (mut linked, mut row) = ([None; ALL.len()], FIRST);
    while row != END {
        linked[row] = Some(ALL[row].work);
        row += 1;
    }
    linked
};

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        black_box(&LINKED);
    }
}
