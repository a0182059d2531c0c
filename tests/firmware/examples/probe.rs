//! Links one part of the library, chosen by `--cfg probe="..."`, to show what that part brings in.

#![no_std]
#![no_main]

#[path = "../src/no_panic.rs"]
mod no_panic;

use core::hint::black_box;

use water_jugs::{Amounts, arithmetic, bfs};

/// An input that the compiler knows nothing about.
fn any<T: Default>() -> T {
    black_box(T::default())
}

fn keep<T>(value: T) {
    black_box(&value);
}

/// Calls every method that both kinds of set have.
macro_rules! use_set {
    ($set:expr) => {{
        let set = black_box($set);
        keep((set.contains(any()), set.len(), set.is_empty(), set.first(), set.last()));
        keep((set.nearest(any()), set.at_most(any()), set.at_least(any())));
        let mut iter = black_box(set.iter());
        keep((iter.next(), iter.next_back(), iter.size_hint()));
    }};
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let everything = cfg!(probe = "everything");
    if cfg!(probe = "lookup") {
        keep(water_jugs::lookup(any(), any(), any()));
    }
    if cfg!(probe = "can_reach") || everything {
        keep(water_jugs::can_reach(any(), any(), any(), any()));
    }
    if cfg!(probe = "arithmetic") || everything {
        keep(arithmetic::solve(any(), any(), any()).map(|solution| solution.contains(any())));
    }
    if cfg!(probe = "bfs") {
        keep(bfs::solve(any(), any(), any(), any()));
    }
    if (cfg!(probe = "plan") || everything)
        && let Ok(Some(plan)) = water_jugs::plan(any(), any(), any(), any(), any())
    {
        keep(black_box(&plan).len());
        black_box(plan).for_each(keep);
    }
    if cfg!(probe = "const") {
        const AMOUNTS: Amounts = water_jugs::lookup(8, 9, 10).unwrap();
        use_set!(AMOUNTS);
    }
    if cfg!(probe = "panic") {
        keep([0u8; 4][any::<usize>()]);
    }
    if everything {
        use_every_method();
    }
    loop {
        cortex_m::asm::wfi();
    }
}

fn use_every_method() -> Option<()> {
    let amounts = water_jugs::lookup(any(), any(), any())?;
    use_set!(amounts);
    keep((amounts == black_box(amounts), black_box(amounts.iter()).len()));

    let solution = water_jugs::solve(any(), any(), any()).ok()?;
    use_set!(solution);
    keep(solution.is_from_table());

    let reached = black_box(bfs::solve(any(), any(), any(), any()).ok()?);
    keep((
        reached.contains(any()),
        reached.len(),
        reached.iter().next(),
        reached.iter().next_back(),
    ));

    water_jugs::plan_until(any(), any(), any(), |state| black_box(state[1] == 4), any())
        .ok()??
        .for_each(keep);
    Some(())
}
