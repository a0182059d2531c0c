//! The rows of the firmware guide's table: each solver at each task.

use core::hint::black_box;

use water_jugs::{Pours, Step, lookup, plan, pours};

use crate::{
    search::{LiveWalk, Searching},
    solvers::{Arithmetic, Bfs, Folds, Solver, Table, Task},
};

/// Where a task finds its amount and its lent memory, and leaves its result. The small fields come
/// first, where one instruction reaches them.
#[repr(C)]
pub struct Desk {
    pub amount: u8,
    pub byte: u8,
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

pub const TABLE: [Row; 3] = tasks!(Table, |desk| Table);

pub const WHOLE_SET: Row = Row {
    solver: Table::NAME,
    task: "whole set",
    work: |_, a, b, c| _ = black_box(&lookup(a, b, c)),
};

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

/// In the order that `measure` prints them.
pub const ALL: [Row; 19] = {
    let ([t0, t1, t2], [[f0, f1, f2], [a0, a1, a2], [w0, w1, w2], [b0, b1, b2]]) = (TABLE, RIVALS);
    [
        t0,
        t1,
        WHOLE_SET,
        t2,
        f0,
        f1,
        f2,
        a0,
        a1,
        a2,
        w0,
        w1,
        w2,
        b0,
        b1,
        b2,
        FIRST_POUR,
        NEXT_POUR,
        FIRST_POUR_BY_BFS,
    ]
};
