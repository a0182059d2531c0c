//! `Amounts`, `Solution` and `bfs::Reached` have one set of methods, and one model checks them all.

mod common;

use std::collections::BTreeSet;

use common::{Seeded, State, assert_matches_model};
use water_jugs::{Solution, arithmetic, bfs, lookup, solve};

fn check_every_set(triple: State, seeded: &mut Seeded) {
    let ([a, b, c], expected) = (triple, &BTreeSet::from_iter(common::amounts(triple)));
    let mut wanted = Vec::from_iter((0..100).map(|_| seeded.between(0, c.saturating_add(1))));
    wanted.extend([0, c, c.wrapping_add(256), c.wrapping_add(1 << 32), u64::MAX]);
    let wanted = || wanted.iter().copied();

    let mut memory = vec![0; bfs::memory_needed(a, b, c)];
    assert_matches_model!(bfs::solve(a, b, c, &mut memory).unwrap(), expected, wanted(), triple);
    let mut solutions = vec![solve(a, b, c).unwrap(), arithmetic::solve(a, b, c).unwrap()];
    let [a, b, c] = triple.map(|capacity| u8::try_from(capacity).unwrap_or(0));
    if let Some(amounts) = lookup(a, b, c) {
        assert_matches_model!(amounts, expected, 0..=255u8, triple);
        solutions.push(Solution::from(amounts));
    }
    for solution in solutions {
        assert_matches_model!(solution, expected, wanted(), triple);
    }
}

#[test]
fn every_set_matches_the_model_on_small_triples() {
    let mut seeded = Seeded(3);
    common::triples_up_to(16).for_each(|triple| check_every_set(triple, &mut seeded));
}

#[test]
fn every_set_matches_the_model_on_seeded_triples_up_to_100_000() {
    let mut seeded = Seeded(4);
    for max in [200, 200, 300, 3_000, 100_000] {
        for _ in 0..1_000 {
            check_every_set(seeded.triple(max), &mut seeded);
        }
    }
    check_every_set([3, 5, u64::MAX], &mut seeded);
    check_every_set([u64::MAX, u64::MAX, 7], &mut seeded);
}

#[test]
fn debug_prints_256_amounts_and_no_more() {
    let debug = |b| format!("{:?}", solve(1, b, b).unwrap());
    assert!(debug(255).ends_with(", 254, 255}"));
    assert!(debug(256).ends_with(", 254, 255, ..}"));
    assert_eq!(debug(u64::MAX), debug(256));
}
