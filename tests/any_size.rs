//! `solve` and the arithmetic solver: against the oracle where it can follow, and by laws beyond.

mod common;

use std::collections::{BTreeSet, VecDeque};

use common::{Seeded, State};
use water_jugs::{Error, Jug, Solution, arithmetic, solve};

const MAX: u64 = u64::MAX;

fn check_against_oracle(triple: State, seeded: &mut Seeded) {
    let [a, b, c] = triple;
    let expected = BTreeSet::from_iter(common::amounts(triple));
    for solution in [solve(a, b, c).unwrap(), arithmetic::solve(a, b, c).unwrap()] {
        assert_eq!(
            (solution.len(), solution.is_empty()),
            (expected.len() as u128, false),
            "{triple:?}"
        );
        assert_eq!(
            (Some(&solution.first()), Some(&solution.last())),
            (expected.first(), expected.last())
        );

        let some: Vec<_> = (0..100).map(|_| seeded.between(0, c + 1)).collect();
        for wanted in some.into_iter().chain([0, c, c + 256, MAX]) {
            let (below, above) =
                (expected.range(..=wanted).next_back(), expected.range(wanted..).next());
            let nearest =
                below.into_iter().chain(above).min_by_key(|amount| amount.abs_diff(wanted));
            let case = (triple, wanted);
            assert_eq!(solution.contains(wanted), expected.contains(&wanted), "{case:?}");
            assert_eq!(solution.at_most(wanted).as_ref(), below, "{case:?}");
            assert_eq!(solution.at_least(wanted).as_ref(), above, "{case:?}");
            assert_eq!(Some(&solution.nearest(wanted)), nearest, "{case:?}");
        }

        let (mut iter, mut left) = ((&solution).into_iter(), VecDeque::from_iter(expected.clone()));
        for _ in 0..left.len() + 2 {
            assert_eq!(iter.size_hint(), (left.len(), Some(left.len())));
            let (got, wanted) = match seeded.pick(&[true, false]) {
                true => (iter.next(), left.pop_front()),
                false => (iter.next_back(), left.pop_back()),
            };
            assert_eq!(got, wanted, "{triple:?}");
        }
    }
}

#[test]
fn small_triples_match_the_oracle() {
    let mut seeded = Seeded(3);
    common::triples_up_to(16).for_each(|triple| check_against_oracle(triple, &mut seeded));
}

#[test]
fn seeded_triples_up_to_100_000_match_the_oracle() {
    let mut seeded = Seeded(4);
    for max in [300, 3_000, 100_000] {
        for _ in 0..1_000 {
            check_against_oracle(seeded.triple(max), &mut seeded);
        }
    }
}

/// Huge jugs with a huge overlap have few states, so the oracle can still follow.
#[test]
fn huge_triples_with_few_states_match_the_oracle() {
    let mut seeded = Seeded(5);
    for _ in 0..2_000 {
        let [a, b, c] = [(); 3].map(|()| seeded.between(MAX / 3 * 2, MAX));
        let expected = common::amounts([a / 2, b, c]);
        assert!(solve(a / 2, b, c).unwrap().iter().eq(expected), "{a} / 2 {b} {c}");
    }
}

#[test]
fn scaling_the_jugs_scales_the_amounts() {
    let mut seeded = Seeded(6);
    for _ in 0..2_000 {
        let triple = seeded.triple(400);
        let factor = MAX / triple.into_iter().max().unwrap();
        let [a, b, c] = triple.map(|capacity| capacity * factor);
        let scaled = common::amounts(triple).into_iter().map(|amount| amount * factor);
        assert!(solve(a, b, c).unwrap().iter().eq(scaled), "{triple:?}");
    }
}

fn assert_methods_agree(solution: &Solution, case: State) {
    const SOME: usize = 200;
    let front: Vec<_> = solution.iter().take(SOME).collect();
    let mut back: Vec<_> = solution.iter().rev().take(SOME).collect();
    back.reverse();
    assert_eq!(front.len() as u128, solution.len().min(SOME as u128), "{case:?}");
    assert_eq!((front[0], back[back.len() - 1]), (solution.first(), solution.last()), "{case:?}");
    for pair in front.windows(2).chain(back.windows(2)) {
        let (low, high) = (pair[0], pair[1]);
        assert!(low < high && solution.contains(low) && solution.contains(high), "{case:?}");
        assert_eq!(solution.at_least(low + 1), Some(high), "{case:?}");
        assert_eq!(solution.at_most(high - 1), Some(low), "{case:?}");
        assert_eq!(solution.nearest(low + (high - low) / 2), low, "{case:?}");
    }
}

#[test]
fn the_methods_agree_near_the_largest_capacities() {
    let fibonacci =
        [4_660_046_610_375_530_309, 7_540_113_804_746_346_429, 12_200_160_415_121_876_738];
    let edges = [1, 2, 3, 1 << 32, MAX / 2, MAX / 2 + 1, MAX / 2 + 2, MAX - 2, MAX - 1, MAX];
    let values = [&edges[..], &fibonacci].concat();
    for indices in common::triples_up_to(values.len() as u64) {
        let [a, b, c] = indices.map(|index| values[index as usize - 1]);
        assert_methods_agree(&solve(a, b, c).unwrap(), [a, b, c]);
    }
    let mut seeded = Seeded(7);
    for _ in 0..1_000 {
        let (a, b) = (seeded.between(1, MAX / 2), seeded.between(1, MAX / 2));
        let overlap = seeded.between(0, a.min(b)) >> seeded.between(0, 63);
        assert_methods_agree(&solve(a, b, a + b - overlap).unwrap(), [a, b, a + b - overlap]);
    }
}

#[test]
fn the_largest_answer_is_counted_and_listed_lazily() {
    let solution = solve(1, MAX, MAX).unwrap();
    assert_eq!(solution.len(), 1 << 64);
    assert_eq!(solution.iter().size_hint(), (usize::MAX, None));
    assert!(solution.into_iter().take(3).eq([0, 1, 2]));
}

#[test]
fn a_capacity_is_not_cut_down_to_a_byte() {
    assert_eq!(solve(8, 9, 10).unwrap().to_string(), "1 2 8 9 10");
    for [a, b, c] in [[264, 9, 10], [8, 265, 10], [8, 9, 266], [8, 9, 201], [255, 255, 255]] {
        assert!(solve(a, b, c).unwrap().iter().eq(common::amounts([a, b, c])), "{a} {b} {c}");
    }
}

#[test]
fn a_zero_capacity_names_its_jug() {
    for ([a, b, c], jug) in [([0, 0, 0], Jug::A), ([1, 0, 0], Jug::B), ([MAX, 1, 0], Jug::C)] {
        let error = solve(a, b, c).unwrap_err();
        assert_eq!(error, Error::ZeroCapacity(jug));
        assert_eq!(arithmetic::solve(a, b, c).unwrap_err(), error);
        let error: &dyn core::error::Error = &error;
        assert_eq!(
            error.to_string(),
            format!("jug {jug:?} has capacity 0, but must hold at least 1")
        );
    }
}
