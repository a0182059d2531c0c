//! The bytes that each solver claims, against its peak heap and the README's table.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

use water_jugs_rivals::{Solver, Table, TableOneAmount, Visitor, for_each_solver};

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
    fn visit<S: Solver>(&mut self) {
        IN_USE_AND_PEAK.set((0, 0));
        // This triple has the most states.
        assert!(S::default().solve([199, 3, 200, 197])(197));
        let heap = IN_USE_AND_PEAK.get().1 as usize;
        let table = if [Table::NAME, TableOneAmount::NAME].contains(&S::NAME) {
            water_jugs::TABLE_BYTES
        } else {
            0
        };
        assert_eq!(S::BYTES, table + size_of::<S>() + heap, "{}", S::NAME);

        let readme = include_str!("../../../README.md").replace([',', '`', '*'], "");
        assert!(readme.contains(&format!("| {} | {} |", S::NAME, S::BYTES)), "{}", S::NAME);
    }
}

#[test]
fn each_solver_needs_the_bytes_that_the_readme_states() {
    for_each_solver(&mut Measure);
}
