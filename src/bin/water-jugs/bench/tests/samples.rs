//! What a sample has, and what several samples say.

use std::{cell::RefCell, iter::repeat_with, rc::Rc, time::Duration, time::Instant};

use super::{machine::Machine, samples};
use crate::bench::statistics::{Comparison, Sample, Timing};
use crate::bench::{clock::Clock, sampler::sampler, solvers::Query};

/// The numbers of the queries in each piece of work that the first samples do. The queries count from 0.
fn work_of(count: usize, machine: Machine, queries: u64, pass: usize) -> Vec<Vec<u64>> {
    let pieces = Rc::new(RefCell::new(Vec::new()));
    let log = Rc::clone(&pieces);
    let work =
        move |some: &[Query<u64>]| log.borrow_mut().push(some.iter().map(|it| it[0]).collect());
    let sample = sampler(machine, (0..queries).map(|number| [number; 4]).collect(), pass, work);
    pieces.take();
    repeat_with(sample).take(count).for_each(drop);
    pieces.take()
}

#[test]
fn a_sample_has_whole_passes_and_at_least_64_queries_where_there_are_so_many() {
    // Two of these fill a slice.
    let slow = || Machine::quiet(|_| 75_000);
    for (pass, queries, size) in [(1, 5, 5), (1, 999, 64), (3, 3, 3), (3, 999, 66), (100, 700, 100)]
    {
        let timed = work_of(1, slow(), queries, pass)[1..].concat();
        let expected = (size..2 * size).map(|number| number % queries);
        assert_eq!(timed, Vec::from_iter(expected), "{pass} of {queries}");
    }
}

#[test]
fn each_sample_takes_the_next_queries_after_an_untimed_slice_of_others() {
    let pieces = work_of(2, Machine::quiet(|_| 1_000), 600, 200);
    let spans = Vec::from_iter(pieces.iter().map(|piece| (piece[0], piece.len())));
    assert_eq!(spans, [(0, 150), (200, 150), (350, 50), (400, 150), (0, 150), (150, 50)]);
}

#[test]
fn a_slice_is_as_long_as_fits_in_150_microseconds() {
    let costs: [fn(_) -> _; 4] = [|_| 0, |_| 10, |_| 1_000, |_| 400_000];
    let sizes = costs.map(|cost| work_of(1, Machine::quiet(cost), 999, 1)[1].len());
    assert_eq!(sizes, [149_952, 14_976, 128, 1]);
}

#[test]
fn a_stall_in_the_first_trial_does_not_shorten_the_slices() {
    let machine = Machine::busy(|_| 1_000);
    // This leaves just the time to start a trial before the turn ends.
    machine.read(&[[1u8; 4]; 2_998]);
    assert_eq!(work_of(1, machine, 1, 1)[1].len(), 150);
}

#[test]
fn only_a_slice_of_more_than_half_a_millisecond_is_timed_again() {
    let costs: [fn(_) -> _; 2] = [|_| 500_000, |_| 500_001];
    let timed = costs.map(|cost| work_of(1, Machine::quiet(cost), 2, 1)[1..].concat());
    assert_eq!(timed, [vec![0, 1], vec![0, 0, 1, 1]]);
}

#[test]
fn a_sample_is_inflated_if_a_slice_is_long_and_stalls_take_over_a_quarter_of_the_time() {
    let is_inflated = |cost, turn, stall| {
        let machine = Machine::quiet(cost).with_stalls(turn, stall);
        sampler(machine, vec![[1u8; 4]], 1, |_| ())().is_inflated
    };
    assert!(is_inflated(|_| 100_000_000, 2_000_000, 1_000_000));
    assert!(!is_inflated(|_| 100_000_000, 4_000_000, 1_000_000), "they take only a fifth");
    // With the glance at the clock, each of these takes exactly half a millisecond.
    assert!(!is_inflated(|_| 100_000_000, 100_000, 499_000), "they delay short slices alike");
    // The program's turn ends just after its trials and its one timing.
    assert!(!is_inflated(|_| 500_000, 3_100_000, 9_000_000), "the slice was short");
}

#[test]
fn a_step_back_while_the_clock_is_watched_is_no_stall_and_is_not_waited_out() {
    let machine = Machine::quiet(|_| 1_000_000).stepping_back_at(100);
    assert!(!sampler(machine.clone(), vec![[1u8; 4]], 1, |_| ())().is_inflated);
    assert!((1_000..1_100).contains(&machine.looks.get()));
}

#[test]
fn the_real_clock_counts_from_its_start() {
    let pause = Duration::from_millis(1);
    assert!(Instant::now().time(&[[1u8; 4]], |_| std::thread::sleep(pause)) >= pause);
}

#[test]
fn a_timing_is_not_trusted_if_half_of_its_samples_are_inflated() {
    let timing = |inflated| {
        let sample = |at| Sample { nanoseconds: 10.0, is_inflated: at < inflated };
        Timing::of(&Vec::from_iter((0..10).map(sample)))
    };
    let verdicts =
        [[4, 4], [5, 0], [0, 5]].map(|[one, other]| timing(one).compared_with(timing(other)));
    assert_eq!(verdicts, [Comparison::Precise, Comparison::TooNoisy, Comparison::TooNoisy]);
}

fn timing(median: f64, spread: f64) -> Timing {
    Timing { median, spread, is_inflated: false }
}

#[test]
fn a_wide_spread_is_not_trusted() {
    let steady = Timing::of(&samples(&[10.0, 90.0, 10.5, 9.5, 10.0]));
    let wild = Timing::of(&samples(&[10.0, 30.0, 20.0, 5.0, 40.0]));
    assert_eq!((steady.median, steady.spread, wild.median, wild.spread), (10.0, 0.25, 20.0, 10.0));
    assert_eq!(steady.compared_with(steady), Comparison::Precise);
    assert_eq!([steady.compared_with(wild), wild.compared_with(steady)], [Comparison::TooNoisy; 2]);
    let (quick, slow) = (timing(9.7, 2.1), timing(745.0, 136.0));
    assert_eq!([quick.compared_with(slow), slow.compared_with(quick)], [Comparison::Rough; 2]);
}

#[test]
fn each_verdict_ends_where_the_guide_says() {
    let verdict = |[median, spread, other_median, other_spread]: [f64; 4]| {
        timing(median, spread).compared_with(timing(other_median, other_spread))
    };
    assert_eq!(verdict([8.0, 1.0, 16.0, 2.0]), Comparison::Precise);
    assert_eq!(verdict([8.0, 1.0, 16.0, 2.5]), Comparison::Rough);
    assert_eq!(verdict([8.0, 1.0, 16.0, 3.0]), Comparison::TooNoisy);
}
