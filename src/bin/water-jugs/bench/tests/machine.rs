//! A machine whose time is made up, so that every figure is known beforehand.

use std::{cell::Cell, rc::Rc, time::Duration};

use crate::bench::clock::Clock;
use crate::bench::solvers::{Litres, Query};

/// The nanoseconds of a look at the clock that follows no query.
const GLANCE: u64 = 1_000;
const HOUR: Duration = Duration::from_secs(3_600);

#[derive(Clone)]
pub struct Machine {
    /// The nanoseconds of a query, whichever solver answers it.
    cost: fn(Query<u64>) -> u64,
    /// The program runs for a turn of so many nanoseconds, and then stalls for so many.
    turn: u64,
    stall: u64,
    /// The clock shows only multiples of so many nanoseconds.
    tick: u64,
    /// At this look at it, counted from 0, the clock steps back by an hour.
    steps_back_at: u64,
    pub looks: Rc<Cell<u64>>,
    /// The nanoseconds for which the program itself has run.
    pub own: Rc<Cell<u64>>,
}

impl Machine {
    pub fn quiet(cost: fn(Query<u64>) -> u64) -> Self {
        Self {
            cost,
            turn: 1,
            stall: 0,
            tick: 1,
            steps_back_at: u64::MAX,
            looks: Rc::default(),
            own: Rc::default(),
        }
    }

    /// Four other programs share the core, in turns of 3 ms.
    pub fn busy(cost: fn(Query<u64>) -> u64) -> Self {
        Self::quiet(cost).with_stalls(3_000_000, 12_000_000)
    }

    pub fn with_stalls(self, turn: u64, stall: u64) -> Self {
        Self { turn, stall, ..self }
    }

    pub fn with_ticks(self, tick: u64) -> Self {
        Self { tick, ..self }
    }

    pub fn stepping_back_at(self, steps_back_at: u64) -> Self {
        Self { steps_back_at, ..self }
    }
}

impl Clock for Machine {
    fn read<T: Litres>(&self, answered: &[Query<T>]) -> Duration {
        let costs = answered.iter().map(|query| (self.cost)(query.map(T::into)));
        let own = self.own.get() + costs.reduce(|sum, cost| sum + cost).unwrap_or(GLANCE);
        self.own.set(own);
        let look = self.looks.replace(self.looks.get() + 1);
        let start = if look < self.steps_back_at { HOUR } else { Duration::ZERO };
        start + Duration::from_nanos((own + own / self.turn * self.stall) / self.tick * self.tick)
    }
}
