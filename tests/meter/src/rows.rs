//! The rows of the measurements: each solver at each task.

use core::hint::black_box;

use water_jugs::{Dose, Jug, Step, arithmetic, at_least, at_most, bfs, dose, lookup, plan, pours};

use crate::solvers::{Arithmetic, Bfs, Folds, FromTable, Solve, Solver};

/// Where a task finds its amount and its lent memory, and leaves its result. The small fields come
/// first, where one instruction reaches them.
#[repr(C)]
pub struct Desk {
    pub amount: u8,
    pub byte: u8,
    pub bound: Option<u8>,
    pub len: usize,
    pub dose: Option<Option<Dose>>,
    pub valves: Valves,
    pub step: Option<Step>,
    pub list: [u8; 256],
    folds: Folds,
    bfs: Bfs,
}

pub struct Valves {
    /// The source and the target of the last pour.
    pub open: [Jug; 2],
    /// The meter stops a doser at its first valve, but the compiler cannot know that.
    goes_on: bool,
}

impl Default for Desk {
    fn default() -> Self {
        Self {
            amount: 0,
            byte: 0,
            bound: None,
            len: 0,
            dose: None,
            valves: Valves { open: [Jug::C; 2], goes_on: false },
            step: None,
            list: [0; 256],
            folds: Folds::default(),
            bfs: Bfs::default(),
        }
    }
}

pub type Work = fn(&mut Desk, u8, u8, u8);

/// Each row's name, and its work. Those of the table take one path.
const ROWS: &[(&str, Work)] = &[
    ("can_reach", |desk, a, b, c| desk.byte = FromTable.contains([a, b, c, desk.amount]).into()),
    ("nearest", |desk, a, b, c| desk.byte = FromTable.nearest([a, b, c, desk.amount])),
    ("at_most", |desk, a, b, c| desk.bound = at_most(a, b, c, desk.amount).flatten()),
    ("at_least", |desk, a, b, c| desk.bound = at_least(a, b, c, desk.amount).flatten()),
    ("lookup", |_, a, b, c| _ = black_box(&lookup(a, b, c))),
    ("list", |desk, a, b, c| desk.len = FromTable.write([a, b, c, 0], &mut desk.list)),
    ("dose", |desk, a, b, c| desk.dose = dose(a, b, c, desk.amount)),
    ("pour", |desk, _, _, _| {
        if let Some(Some(dose)) = &mut desk.dose {
            desk.step = dose.next();
        }
    }),
    ("describe", describe_dose),
    // A doser chooses a dose that is not too much, and makes every pour to it.
    ("doser", |desk, a, b, c| desk.valves.follow(dose(a, b, c, desk.amount).flatten())),
    ("folds:nearest", |desk, a, b, c| desk.byte = desk.folds.nearest([a, b, c, desk.amount])),
    ("folds:list", |desk, a, b, c| desk.len = desk.folds.write([a, b, c, 0], &mut desk.list)),
    ("solve:nearest", |desk, a, b, c| desk.byte = Solve.nearest([a, b, c, desk.amount])),
    ("solve:list", |desk, a, b, c| desk.len = Solve.write([a, b, c, 0], &mut desk.list)),
    ("fallback:nearest", |desk, a, b, c| {
        desk.byte = nearest_with_fallback(a, b, c, desk.amount).unwrap_or(0) as u8
    }),
    ("arithmetic:nearest", |desk, a, b, c| desk.byte = Arithmetic.nearest([a, b, c, desk.amount])),
    ("arithmetic:list", |desk, a, b, c| desk.len = Arithmetic.write([a, b, c, 0], &mut desk.list)),
    ("arithmetic:doser", |desk, a, b, c| {
        let [a, b, c, wanted] = [a, b, c, desk.amount].map(u64::from);
        let dose = arithmetic::solve(a, b, c).ok().and_then(|set| set.at_most(wanted));
        desk.valves.follow(dose.and_then(|dose| pours(a, b, c, dose).ok()?));
    }),
    ("bfs:nearest", |desk, a, b, c| desk.byte = desk.bfs.nearest([a, b, c, desk.amount])),
    ("bfs:list", |desk, a, b, c| desk.len = desk.bfs.write([a, b, c, 0], &mut desk.list)),
    ("bfs:doser", |desk, a, b, c| {
        let ([a, b, c, wanted], memory) = ([a, b, c, desk.amount].map(u64::from), &mut desk.bfs.0);
        let dose = bfs::solve(a, b, c, memory).ok().and_then(|set| set.at_most(wanted));
        desk.valves.follow(dose.and_then(|dose| plan(a, b, c, dose, memory).ok()?));
    }),
];

/// As the measurements advise, to the letter.
#[rustfmt::skip]
fn nearest_with_fallback(a: u8, b: u8, c: u8, wanted: u8) -> Option<u64> {
    let live = || arithmetic::solve(a.into(), b.into(), c.into()).map(|set| set.nearest(wanted.into()));
    water_jugs::nearest(a, b, c, wanted).map(u64::from).or_else(|| live().ok())
}

/// For the tracer, which cannot read Rust's types: lists the amount, the pours left and the last step.
fn describe_dose(desk: &mut Desk, _: u8, _: u8, _: u8) {
    desk.len = 0;
    let (Some(Some(dose)), Some(list)) = (&desk.dose, desk.list.first_chunk_mut()) else { return };
    let Step { from, to, amount, state: [a, b, c], .. } =
        desk.step.unwrap_or(Step::new(Jug::C, Jug::C, 0, [0; 3]));
    let [amount, a, b, c] = [amount, a, b, c].map(|litres| litres as u8);
    *list = [dose.amount(), dose.len() as u8, from as u8, to as u8, amount, a, b, c];
    desk.len = list.len();
}

impl Valves {
    #[inline(always)]
    fn follow(&mut self, steps: Option<impl Iterator<Item = Step>>) {
        let Some(steps) = steps else { return };
        for step in steps {
            self.open = [step.from, step.to];
            if !black_box(&mut *self).goes_on {
                break;
            }
        }
    }
}

/// The work of the rows in a list such as `nearest,bfs:list,`. As a constant, it links no other row.
pub const fn named<const MOST: usize>(names: Option<&str>) -> [Option<Work>; MOST] {
    let mut names = if let Some(names) = names { names.as_bytes() } else { &[] };
    let (mut found, mut count, mut place) = ([None; MOST], 0, 0);
    while !names.is_empty() {
        let (name, work) = ROWS[place];
        place += 1;
        if let Some((start, [b',', rest @ ..])) = names.split_at_checked(name.len())
            && start.eq_ignore_ascii_case(name.as_bytes())
        {
            found[count] = Some(work);
            (names, count, place) = (rest, count + 1, 0);
        }
    }
    found
}
