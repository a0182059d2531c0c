//! Takes samples that leave out the time which other programs take.
//!
//! A long sample would outlast the scheduler's turn, and so include their work. So it is timed in short
//! *slices*, and a slice that was interrupted is timed again.

use std::time::Duration;

use super::clock::{Clock, nanoseconds_each};
use super::solvers::{Litres, Query};
use super::statistics::Sample;

/// A sample is one slice, unless its fewest queries take longer.
const SLICE: Duration = Duration::from_micros(150);
/// This is longer than a slice, and shorter than another program's turn.
const STALL: Duration = Duration::from_micros(500);
/// In a sample. One query alone would show its own luck, not the solver's speed.
const FEWEST_QUERIES: usize = 64;

pub type Sampler = Box<dyn FnMut() -> Sample>;

/// Each call takes a sample on the next few queries, so a branch predictor cannot learn them.
///
/// A sample has whole passes. Otherwise most would lack a rare slow triple, and so would their median.
pub fn sampler<T: Litres + 'static>(
    clock: impl Clock,
    queries: Vec<Query<T>>,
    pass: usize,
    mut work: impl FnMut(&[Query<T>]) + 'static,
) -> Sampler {
    let group = FEWEST_QUERIES.next_multiple_of(pass).min(queries.len());
    // The first trial is cold and any may stall, so there are several even if there is only one group.
    let trials = queries.chunks(group).cycle().take(5);
    let trials = trials.map(|few| nanoseconds_each(clock.time(few, &mut work), few.len()));
    // A clock that is coarse, or steps back, can time even a slow trial at nothing.
    let quickest = trials.filter(|&each| each > 0.0).reduce(f64::min);
    let slice = queries_in_a_slice(quickest.unwrap_or(0.0));
    let size = (slice / group).max(1) * group;

    let queries = queries.repeat(size.div_ceil(queries.len()));
    let mut batches = (0..queries.len() / size).cycle();
    Box::new(move || {
        let mut next = || &queries[batches.next().unwrap_or(0) * size..][..size];
        // Without this, each solver would pay for the cache that the one before it filled.
        work(&next()[..slice.min(size)]);
        let batch = next();
        let times =
            Vec::from_iter(batch.chunks(slice).map(|few| time_slice(&clock, few, &mut work)));
        let longest = times.iter().copied().max().unwrap_or_default();
        Sample {
            nanoseconds: nanoseconds_each(times.iter().sum(), size),
            is_inflated: longest > STALL && is_interrupted_within(longest, &clock),
        }
    })
}

fn queries_in_a_slice(nanoseconds_each: f64) -> usize {
    let fitting = SLICE.as_nanos() as f64 / nanoseconds_each.max(1.0);
    (fitting as usize).max(1)
}

/// After a stall the scheduler gives this program a whole turn, so a second try seldom meets another.
/// A slice that was quick gets none, since a branch predictor would know it.
fn time_slice<T: Litres>(
    clock: &impl Clock,
    slice: &[Query<T>],
    work: &mut impl FnMut(&[Query<T>]),
) -> Duration {
    let first = clock.time(slice, &mut *work);
    if first > STALL { first.min(clock.time(slice, work)) } else { first }
}

/// One slow query cannot be cut short, and nothing in its time shows a stall. So this watches the clock
/// for as long, and says whether it jumped over a quarter of that.
fn is_interrupted_within(span: Duration, clock: &impl Clock) -> bool {
    let (mut last, mut watched, mut lost) = (clock.now(), Duration::ZERO, Duration::ZERO);
    while watched < span {
        let lap = clock.lap(&mut last);
        if lap > STALL {
            lost += lap;
        }
        watched += lap;
    }
    lost > span / 4
}
