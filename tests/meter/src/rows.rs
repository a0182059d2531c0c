//! The rows of the measurements: each solver at each task.

use core::hint::black_box;

use water_jugs::{
    Dose, Jug, Pours, Step, arithmetic, at_least, at_most, bfs, dose, lookup, plan, pours,
};

use crate::{
    by_the_set::FromSet,
    search::{LiveWalk, Searching},
    solvers::{Arithmetic, Bfs, Folds, FromTable, Solver, Task},
};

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
    pub pours: Option<Pours>,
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
            pours: None,
            step: None,
            list: [0; 256],
            folds: Folds::default(),
            bfs: Bfs::default(),
        }
    }
}

pub type Work = fn(&mut Desk, u8, u8, u8);

#[derive(Clone, Copy)]
pub struct Row {
    pub solver: &'static str,
    pub task: &'static str,
    pub work: Work,
}

macro_rules! tasks {
    ($solver:ty, |$desk:ident| $instance:expr) => {{
        let solver = <$solver>::NAME;
        [
            Row {
                solver,
                task: "one amount",
                work: |$desk, a, b, c| {
                    $desk.byte = $instance.contains([a, b, c, $desk.amount]).into()
                },
            },
            Row {
                solver,
                task: "nearest",
                work: |$desk, a, b, c| $desk.byte = $instance.nearest([a, b, c, $desk.amount]),
            },
            Row {
                solver,
                task: "list",
                work: |$desk, a, b, c| {
                    $desk.len = Task::List.perform(&mut $instance, [a, b, c, 0], &mut $desk.list)
                },
            },
        ]
    }};
}

const fn by_table(task: &'static str, work: Work) -> Row {
    Row { solver: FromTable::NAME, task, work }
}

pub const TABLE: [Row; 3] = tasks!(FromTable, |desk| FromTable);

/// Every question that the table answers. All but the last take one path.
pub const QUESTIONS: [Row; 7] = {
    let ([one_amount, nearest, list], [.., by_a_loop]) = (TABLE, tasks!(FromSet, |desk| FromSet));
    [
        one_amount,
        nearest,
        by_table("at most", |desk, a, b, c| desk.bound = at_most(a, b, c, desk.amount).flatten()),
        by_table("at least", |desk, a, b, c| desk.bound = at_least(a, b, c, desk.amount).flatten()),
        by_table("whole set", |_, a, b, c| _ = black_box(&lookup(a, b, c))),
        list,
        by_table("list by a loop", by_a_loop.work),
    ]
};

pub const DOSE: Row = by_table("dose", |desk, a, b, c| desk.dose = dose(a, b, c, desk.amount));

/// Goes on from [`DOSE`].
pub const NEXT_OF_DOSE: Row = by_table("next pour", |desk, _, _, _| {
    if let Some(Some(dose)) = &mut desk.dose {
        desk.step = dose.next();
    }
});

/// For the tracer, which cannot read Rust's types: lists the amount, the pours left and the last step.
const DESCRIBE_DOSE: Row = by_table("describe", |desk, _, _, _| {
    desk.len = 0;
    let (Some(Some(dose)), Some(list)) = (&desk.dose, desk.list.first_chunk_mut()) else { return };
    let Step { from, to, amount, state: [a, b, c], .. } =
        desk.step.unwrap_or(Step::new(Jug::C, Jug::C, 0, [0; 3]));
    let [amount, a, b, c] = [amount, a, b, c].map(|litres| litres as u8);
    *list = [dose.amount(), dose.len() as u8, from as u8, to as u8, amount, a, b, c];
    desk.len = list.len();
});

/// The same tasks as [`TABLE`].
pub const RIVALS: [[Row; 3]; 4] = [
    tasks!(Folds, |desk| desk.folds),
    tasks!(Arithmetic, |desk| Arithmetic),
    tasks!(Searching<LiveWalk>, |desk| Searching::<LiveWalk>::default()),
    tasks!(Bfs, |desk| desk.bfs),
];

pub const FIRST_POUR: Row = Row {
    solver: Arithmetic::NAME,
    task: "first pour",
    work: |desk, a, b, c| {
        desk.pours = pours(a.into(), b.into(), c.into(), desk.amount.into()).unwrap_or(None);
        desk.step = desk.pours.as_mut().and_then(Pours::next);
    },
};

/// Goes on from [`FIRST_POUR`].
pub const NEXT_POUR: Row = Row {
    solver: Arithmetic::NAME,
    task: "next pour",
    work: |desk, _, _, _| {
        if let Some(pours) = &mut desk.pours {
            desk.step = pours.next();
        }
    },
};

pub const FIRST_POUR_BY_BFS: Row = Row {
    solver: Bfs::NAME,
    task: "first pour",
    work: |desk, a, b, c| {
        let plan = plan(a.into(), b.into(), c.into(), desk.amount.into(), &mut desk.bfs.0);
        desk.step = plan.unwrap_or(None).and_then(|mut plan| plan.next());
    },
};

/// A doser chooses a dose that is not too much, and makes every pour to it.
pub const DOSER: Row = by_table("doser", |desk, a, b, c| {
    desk.valves.follow(dose(a, b, c, desk.amount).flatten());
});

pub const RIVAL_DOSERS: [Row; 2] = [
    Row {
        solver: Arithmetic::NAME,
        task: "doser",
        work: |desk, a, b, c| {
            let [a, b, c, wanted] = [a, b, c, desk.amount].map(u64::from);
            let dose = arithmetic::solve(a, b, c).ok().and_then(|set| set.at_most(wanted));
            desk.valves.follow(dose.and_then(|dose| pours(a, b, c, dose).ok()?));
        },
    },
    Row {
        solver: Bfs::NAME,
        task: "doser",
        work: |desk, a, b, c| {
            let ([a, b, c, wanted], memory) =
                ([a, b, c, desk.amount].map(u64::from), &mut desk.bfs.0);
            let dose = bfs::solve(a, b, c, memory).ok().and_then(|set| set.at_most(wanted));
            desk.valves.follow(dose.and_then(|dose| plan(a, b, c, dose, memory).ok()?));
        },
    },
];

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

/// The row with a name such as `table|nearest`.
pub const fn named(name: &[u8]) -> Row {
    let mut groups: &[&[Row]] = &[
        &QUESTIONS,
        &[DOSE, NEXT_OF_DOSE, DESCRIBE_DOSE, DOSER, FIRST_POUR, NEXT_POUR, FIRST_POUR_BY_BFS],
        RIVALS.as_flattened(),
        &RIVAL_DOSERS,
    ];
    while let &[mut rows, ref other_groups @ ..] = groups {
        while let [row, other_rows @ ..] = rows {
            if let Some((solver, [b'|', task @ ..])) = name.split_at_checked(row.solver.len())
                && solver.eq_ignore_ascii_case(row.solver.as_bytes())
                && task.eq_ignore_ascii_case(row.task.as_bytes())
            {
                return *row;
            }
            rows = other_rows;
        }
        groups = other_groups;
    }
    panic!("no row has this name")
}
