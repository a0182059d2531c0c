//! What a sample has, and what several samples say.

use std::{cell::RefCell, rc::Rc, time::Duration};

use crate::bench::statistics::{Comparison, Timing};
use crate::bench::timer::{nanoseconds_each, sample_size, sampler};

#[test]
fn a_sample_has_whole_passes_and_at_least_64_queries_where_there_are_so_many() {
    for (pass, passes) in [(1, 1), (1, 1_000), (3, 1), (3, 500), (100, 7), (1_000, 3)] {
        let batches = Rc::new(RefCell::new(Vec::new()));
        let log = Rc::clone(&batches);
        let queries = Vec::from_iter(0..pass * passes);
        let mut sample = sampler(queries, pass, move |some| log.borrow_mut().push(some.to_vec()));
        batches.take();
        for _ in 0..3 {
            sample();
        }
        assert_eq!(batches.borrow().len(), 6, "each sample follows an untimed one");
        for batch in batches.take() {
            let is_in_turn = batch.iter().enumerate().all(|(at, query)| query % pass == at % pass);
            assert!(is_in_turn && batch.len() % pass == 0, "{pass}: {batch:?}");
            assert!(batch.len() >= (pass * passes).min(64));
        }
    }
}

#[test]
fn each_sample_takes_the_next_queries() {
    // A pass this long is a whole sample, however fast the work is.
    const PASS: usize = 200_000;
    let starts = Rc::new(RefCell::new(Vec::new()));
    let log = Rc::clone(&starts);
    let queries = Vec::from_iter(0..3 * PASS);
    let mut sample = sampler(queries, PASS, move |some| log.borrow_mut().push(some[0]));
    starts.take();
    sample();
    sample();
    assert_eq!(starts.take(), [0, PASS, 2 * PASS, 0]);
}

#[test]
fn a_sample_is_as_long_as_fits_in_150_microseconds() {
    let sizes = [0.0, 10.0, 1_000.0, 1e9].map(|nanoseconds| sample_size(64, nanoseconds));
    assert_eq!(sizes, [149_952, 14_976, 128, 64]);
    assert_eq!(nanoseconds_each(Duration::from_micros(3), 200), 15.0);
}

#[test]
fn a_wide_spread_is_not_trusted() {
    let (steady, wild) =
        (Timing::of(&[10.0, 90.0, 10.5, 9.5, 10.0]), Timing::of(&[10.0, 30.0, 20.0, 5.0, 40.0]));
    assert_eq!((steady.median, steady.spread, wild.median, wild.spread), (10.0, 0.25, 20.0, 10.0));
    assert_eq!(steady.compared_with(steady), Comparison::Precise);
    assert_eq!([steady.compared_with(wild), wild.compared_with(steady)], [Comparison::TooNoisy; 2]);
    let (quick, slow) =
        (Timing { median: 9.7, spread: 2.1 }, Timing { median: 745.0, spread: 136.0 });
    assert_eq!([quick.compared_with(slow), slow.compared_with(quick)], [Comparison::Rough; 2]);
}

#[test]
fn each_verdict_ends_where_the_guide_says() {
    let verdict = |[median, spread, other_median, other_spread]: [f64; 4]| {
        let other = Timing { median: other_median, spread: other_spread };
        Timing { median, spread }.compared_with(other)
    };
    assert_eq!(verdict([8.0, 1.0, 16.0, 2.0]), Comparison::Precise);
    assert_eq!(verdict([8.0, 1.0, 16.0, 2.5]), Comparison::Rough);
    assert_eq!(verdict([8.0, 1.0, 16.0, 3.0]), Comparison::TooNoisy);
}
