//! Links some rows and nothing else, to show how much code they need and for `.ci/paths` to call.
//!
//! The variable `ROWS` names them, each with a comma after it, as in `nearest,bfs:list,`.

#![no_std]
#![no_main]

mod no_panic;

use core::{hint::black_box, mem::offset_of};

use water_jugs_meter::rows::{self, Desk, Work};

/// What the tracer needs to know, as 32-bit words.
#[repr(C)]
struct Directory {
    /// Where a desk has its `amount`, `byte`, `bound`, `len` and `list`.
    fields: [usize; 5],
    /// What a call costs when it does nothing.
    nothing: Work,
    /// In the order of `ROWS`. The length is fixed, so that it costs every image the same.
    rows: [Option<Work>; 12],
}

#[unsafe(no_mangle)]
static DIRECTORY: Directory = Directory {
    fields: [
        offset_of!(Desk, amount),
        offset_of!(Desk, byte),
        offset_of!(Desk, bound),
        offset_of!(Desk, len),
        offset_of!(Desk, list),
    ],
    nothing: |_, _, _, _| {},
    rows: rows::named(option_env!("ROWS")),
};

#[cfg_attr(target_arch = "arm", cortex_m_rt::entry)]
#[cfg_attr(not(target_arch = "arm"), unsafe(export_name = "_start"))]
fn main() -> ! {
    loop {
        black_box(&DIRECTORY);
    }
}
