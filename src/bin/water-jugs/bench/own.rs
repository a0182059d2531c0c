//! Makes workloads of the user's own triples, in which each counts alike, whatever their order.

use super::report::Report;
use super::workloads::{Seeded, Workload};
use crate::search;

/// Those within the full table, and those past it. The triples that no search takes stand apart, so
/// that the search can be timed on the others. No workload has more than `most_queries`.
pub fn workloads(
    most_queries: usize,
    mut triples: Vec<[u64; 3]>,
    report: &mut Report,
) -> (Vec<Workload>, Vec<Workload<u64>>) {
    // In place, since a copy of a long file might not fit.
    let is_small = |triple: &[u64; 3]| triple.iter().all(|&capacity| capacity <= 200);
    let can_search = |triple: &[u64; 3]| search::is_within_limit(*triple);
    triples.sort_unstable_by_key(|triple| (!is_small(triple), !can_search(triple), *triple));
    let (small, rest) = split_before_first_failure(&mut triples, is_small);
    let (large, huge) = split_before_first_failure(rest, can_search);

    let mut workload = |name, about, triples: &mut [[u64; 3]]| {
        let (all, pass) = (triples.len(), triples.len().min(most_queries));
        let passes = most_queries.checked_div(pass)?;
        if pass < all {
            let reason = format!("only {pass} of these {all} are timed, drawn at random");
            report.leave_out(name, "other triples", reason);
        }
        let (mut seeded, mut queries) = (Seeded::START, Vec::new());
        for _ in 0..passes {
            // Fisher and Yates's shuffle. A fixed order is one that a branch predictor would learn.
            for place in 0..pass {
                triples.swap(place, seeded.between(place as u64, all as u64 - 1) as usize);
                queries.push(seeded.query(triples[place]));
            }
        }
        Some(Workload { name, about, parts: vec![queries], pass })
    };
    let small = workload("yours", "your triples up to 200", small).map(Workload::narrow);
    let large = workload("yours, past 200", "too large for the table and the small folds", large);
    let huge = workload("yours, huge", "too large for a search as well", huge);
    (Vec::from_iter(small), large.into_iter().chain(huge).collect())
}

fn split_before_first_failure<T>(sorted: &mut [T], test: fn(&T) -> bool) -> (&mut [T], &mut [T]) {
    sorted.split_at_mut(sorted.partition_point(test))
}
