//! Links some rows and nothing else, to show how much code they need and for `.ci/paths` to call.
//!
//! The variable `ROWS` is a number with a bit set for each row.

#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use core::{hint::black_box, mem::offset_of};

use water_jugs_meter::rows::{ALL, Desk, Work};

const ROWS: u32 = match option_env!("ROWS") {
    Some(text) => match u32::from_str_radix(text, 10) {
        Ok(rows) => rows,
        Err(_) => panic!("ROWS is not a number"),
    },
    None => 0,
};

/// What the tracer needs to know, as 32-bit words.
#[repr(C)]
struct Directory {
    /// Where a desk has its `amount`, `byte`, `bound`, `len` and `list`.
    fields: [usize; 5],
    /// What a call costs when it does nothing.
    nothing: Work,
    rows: [Option<Work>; ALL.len()],
}

#[unsafe(no_mangle)]
static DIRECTORY: Directory = {
    let (mut rows, mut row) = ([None; ALL.len()], 0);
    while row < ALL.len() {
        if ROWS >> row & 1 != 0 {
            rows[row] = Some(ALL[row].work);
        }
        row += 1;
    }
    let fields = [
        offset_of!(Desk, amount),
        offset_of!(Desk, byte),
        offset_of!(Desk, bound),
        offset_of!(Desk, len),
        offset_of!(Desk, list),
    ];
    Directory { fields, nothing: |_, _, _, _| {}, rows }
};

#[cfg_attr(target_arch = "arm", cortex_m_rt::entry)]
#[cfg_attr(not(target_arch = "arm"), unsafe(export_name = "_start"))]
fn main() -> ! {
    loop {
        black_box(&DIRECTORY);
    }
}
