//! The rows of the firmware guide's table: each solver at each task.

use core::hint::black_box;

use water_jugs::{Pours, Step, arithmetic, at_least, at_most, bfs, lookup, plan, pours};

use crate::solvers::{
    Arithmetic, Bfs, Folds, FromSet, FromTable, Solver, Task,
    search::{LiveWalk, Searching},
};

/// Where a task finds its amount and its lent memory, and leaves its result. The small fields come
/// first, where one instruction reaches them.
#[repr(C)]
pub struct Desk {
    pub amount: u8,
    pub byte: u8,
    pub bound: Option<u8>,
    pub len: usize,
    pub pours: Option<Pours>,
    pub step: Option<Step>,
    pub list: [u8; 256],
    folds: Folds,
    bfs: Bfs,
}

impl Default for Desk {
    fn default() -> Self {
        Self {
            amount: 0,
            byte: 0,
            bound: None,
            len: 0,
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

pub const TABLE: [Row; 3] = tasks!(FromTable, |desk| FromTable);

const fn by_table(task: &'static str, work: Work) -> Row {
    Row { solver: FromTable::NAME, task, work }
}

/// Everything that the table does. All but the last take one path.
pub const TABLE_TASKS: [Row; 7] = [
    TABLE[0],
    TABLE[1],
    by_table("at most", |desk, a, b, c| desk.bound = at_most(a, b, c, desk.amount).flatten()),
    by_table("at least", |desk, a, b, c| desk.bound = at_least(a, b, c, desk.amount).flatten()),
    by_table("whole set", |_, a, b, c| _ = black_box(&lookup(a, b, c))),
    TABLE[2],
    by_table("list by a loop", tasks!(FromSet, |desk| FromSet)[2].work),
];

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

/// Each chooses a dose that is not too much, and makes every pour to it. Only their code is measured.
const DOSERS: [Row; 3] = [
    by_table("doser", |desk, a, b, c| {
        let dose = at_most(a, b, c, desk.amount).flatten();
        open_valves(dose.and_then(|dose| pours(a.into(), b.into(), c.into(), dose.into()).ok()?));
    }),
    Row {
        solver: Arithmetic::NAME,
        task: "doser",
        work: |desk, a, b, c| {
            let [a, b, c, wanted] = [a, b, c, desk.amount].map(u64::from);
            let dose = arithmetic::solve(a, b, c).ok().and_then(|set| set.at_most(wanted));
            open_valves(dose.and_then(|dose| pours(a, b, c, dose).ok()?));
        },
    },
    Row {
        solver: Bfs::NAME,
        task: "doser",
        work: |desk, a, b, c| {
            let ([a, b, c, wanted], memory) =
                ([a, b, c, desk.amount].map(u64::from), &mut desk.bfs.0);
            let dose = bfs::solve(a, b, c, memory).ok().and_then(|set| set.at_most(wanted));
            open_valves(dose.and_then(|dose| plan(a, b, c, dose, memory).ok()?));
        },
    },
];

fn open_valves(steps: Option<impl Iterator<Item = Step>>) {
    let Some(steps) = steps else { return };
    for step in steps {
        black_box((step.from, step.to));
    }
}

/// In the order that `measure` prints them, and then the dosers.
pub const ALL: [Row; 25] = {
    let parts: [&[Row]; 4] =
        [&TABLE_TASKS, RIVALS.as_flattened(), &[FIRST_POUR, NEXT_POUR, FIRST_POUR_BY_BFS], &DOSERS];
    let (mut all, mut len, mut part) = ([NEXT_POUR; 25], 0, 0);
    while part < parts.len() {
        let (_, rest) = all.split_at_mut(len);
        rest.split_at_mut(parts[part].len()).0.copy_from_slice(parts[part]);
        (len, part) = (len + parts[part].len(), part + 1);
    }
    assert!(len == all.len());
    all
};
