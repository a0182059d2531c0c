//! Links one part of the library, chosen by `--cfg probe="..."`, to show what that part brings in.

#![no_std]
#![no_main]

mod no_panic;

use core::{
    hash::{Hash, Hasher},
    hint::black_box,
};

use water_jugs::{Amounts, arithmetic, bfs};

/// An input that the compiler knows nothing about.
fn any<T: Default>() -> T {
    black_box(T::default())
}

fn keep<T>(value: T) {
    black_box(&value);
}

struct Ignore;

impl Hasher for Ignore {
    fn write(&mut self, bytes: &[u8]) {
        keep(bytes);
    }

    fn finish(&self) -> u64 {
        0
    }
}

/// Calls every method that all three kinds of set have.
macro_rules! use_set {
    ($set:expr) => {{
        let set = black_box($set);
        keep((set.contains(any()), set.len(), set.is_empty(), set.first(), set.last()));
        keep((set.nearest(any()), set.at_most(any()), set.at_least(any())));
        let mut iter = black_box(set.iter());
        keep((iter.next(), iter.next_back(), iter.size_hint()));
        keep((iter.nth(any()), iter.nth_back(any()), iter.clone().count(), iter.clone().last()));
        keep((iter.clone().min(), iter.max()));
    }};
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let everything = cfg!(probe = "everything");
    if (cfg!(probe = "pours") || everything)
        && let Ok(Some(pours)) = water_jugs::pours(any(), any(), any(), any())
    {
        keep((
            black_box(&pours).len(),
            black_box(&pours).is_empty(),
            black_box(pours.clone()).count(),
        ));
        keep((black_box(pours.clone()).nth(any()), black_box(pours.clone()).last()));
        keep(black_box(&pours) == &pours);
        black_box(pours).for_each(keep);
    }
    if (cfg!(probe = "dose") || everything)
        && let Some(Some(dose)) = water_jugs::dose(any(), any(), any(), any())
    {
        let dose = || black_box(dose.clone());
        keep((dose().amount(), dose().len(), dose().is_empty(), dose().count(), dose() == dose()));
        keep((dose().nth(any()), dose().last(), dose().skip(any()).len()));
        dose().hash(&mut Ignore);
        dose().skip(any()).for_each(keep);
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
    if cfg!(probe = "queries") || everything {
        keep(water_jugs::can_reach(any(), any(), any(), any()));
        keep(water_jugs::nearest(any(), any(), any(), any()));
        keep(water_jugs::at_most(any(), any(), any(), any()));
        keep(water_jugs::at_least(any(), any(), any(), any()));
        if let Some(Some(dose)) = water_jugs::dose(any(), any(), any(), any()) {
            black_box(dose).for_each(keep);
        }
        if let Some(amounts) = water_jugs::lookup(any(), any(), any()) {
            keep(black_box(amounts).write_to(&mut [0; 256]));
        }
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
    keep((amounts.to_bits(), water_jugs::Solution::from(amounts)));
    keep((amounts == black_box(amounts), black_box(amounts.iter()).len()));

    let solution = water_jugs::solve(any(), any(), any()).ok()?;
    use_set!(solution);
    keep(solution.is_from_table());

    let reached = bfs::solve(any(), any(), any(), any()).ok()?;
    use_set!(reached);
    keep(black_box(reached.iter()).len());

    water_jugs::plan_until(any(), any(), any(), |state| black_box(state[1] == 4), any())
        .ok()??
        .for_each(keep);
    Some(())
}
