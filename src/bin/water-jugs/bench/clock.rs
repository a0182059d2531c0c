//! The one way in which the benchmark learns the time, so that a test can stand in for it.

use std::{hint::black_box, mem, time::Duration, time::Instant};

use super::solvers::{Litres, Query};

pub trait Clock: Clone + 'static {
    /// The time since the start. It is told of the queries that have just been answered, so that a
    /// clock which is not real can charge for them.
    fn read<T: Litres>(&self, answered: &[Query<T>]) -> Duration;

    fn now(&self) -> Duration {
        self.read::<u8>(&[])
    }

    /// The time since `last`, which it moves on. A clock can step back, and then none has passed.
    fn lap(&self, last: &mut Duration) -> Duration {
        let before = mem::replace(last, self.now());
        last.saturating_sub(before)
    }

    /// How long `work` takes for all these queries.
    fn time<T: Litres>(&self, queries: &[Query<T>], work: impl FnOnce(&[Query<T>])) -> Duration {
        let start = self.now();
        work(black_box(queries));
        self.read(queries).saturating_sub(start)
    }
}

impl Clock for Instant {
    fn read<T: Litres>(&self, _: &[Query<T>]) -> Duration {
        self.elapsed()
    }
}

pub fn nanoseconds_each(all: Duration, count: usize) -> f64 {
    all.as_nanos() as f64 / count as f64
}
