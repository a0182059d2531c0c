//! Links one part of the library, chosen by `--cfg probe="..."`, to show what that part brings in.

#![no_std]
#![no_main]

mod no_panic;

use core::{
    hash::{Hash, Hasher},
    hint::black_box,
};

use water_jugs::{arithmetic, bfs};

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
    if cfg!(probe = "no_table") || everything {
        use_what_needs_no_table();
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
        use_the_table();
    }
    loop {
        cortex_m::asm::wfi();
    }
}

fn use_the_table() -> Option<()> {
    let amounts = water_jugs::lookup(any(), any(), any())?;
    use_set!(amounts);
    keep((amounts.to_bits(), water_jugs::Solution::from(amounts)));
    keep((amounts == black_box(amounts), black_box(amounts.iter()).len()));

    let solution = water_jugs::solve(any(), any(), any()).ok()?;
    use_set!(solution);
    keep(solution.is_from_table());
    Some(())
}

fn use_what_needs_no_table() -> Option<()> {
    use_set!(const { water_jugs::lookup(8, 9, 10).unwrap() });
    use_set!(arithmetic::solve(any(), any(), any()).ok()?);

    let pours = water_jugs::pours(any(), any(), any(), any()).ok()??;
    let pours = || black_box(pours.clone());
    keep((pours().len(), pours().is_empty(), pours().count(), pours() == pours()));
    keep((pours().nth(any()), pours().last()));
    pours().for_each(keep);

    let reached = bfs::solve(any(), any(), any(), any()).ok()?;
    use_set!(reached);
    keep(black_box(reached.iter()).len());

    let plan = water_jugs::plan(any(), any(), any(), any(), any()).ok()??;
    keep(black_box(&plan).len());
    let goal = |state: [u64; 3]| black_box(state[1] == 4);
    water_jugs::plan_until(any(), any(), any(), goal, any()).ok()??.chain(plan).for_each(keep);
    Some(())
}
