//! Each solver's tables and peak heap, against the table in the benchmarks guide.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

use water_jugs_rivals::{
    Visitor, for_each_solver,
    solvers::{FromTable, Solver},
};

/// What the reader links beside the table on a 64-bit processor. `.ci/run` checks it.
const CONSTANT_BYTES: usize = 35_072;

thread_local! {
    static IN_USE_AND_PEAK: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

struct Counting;

fn count(bytes: isize) {
    let (in_use, peak) = IN_USE_AND_PEAK.get();
    IN_USE_AND_PEAK.set((in_use + bytes, peak.max(in_use + bytes)));
}

// SAFETY: every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

struct Measure;

impl Visitor for Measure {
    fn visit<S: Solver + Default>(&mut self) {
        IN_USE_AND_PEAK.set((0, 0));
        // This triple has the most states.
        S::default().list([199, 3, 200, 0], |_| {});
        let heap = IN_USE_AND_PEAK.get().1 as usize;
        let table = if S::NAME.starts_with(FromTable::NAME) {
            water_jugs::TABLE_BYTES + CONSTANT_BYTES
        } else {
            0
        };
        let row = format!("| {} | {} |", S::NAME, table + size_of::<S>() + heap);
        let guide = include_str!("../../../src/guide/benchmarks.md").replace([',', '`', '*'], "");
        assert!(guide.contains(&row.replace(',', "")), "{row}");
    }
}

#[test]
fn each_solver_needs_the_bytes_that_the_guide_states() {
    for_each_solver(&mut Measure);
}
