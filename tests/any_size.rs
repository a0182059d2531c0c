//! `solve` and the arithmetic solver on huge jugs: by the oracle where it can follow, else by laws.

mod common;

use common::{Seeded, State};
use water_jugs::{Error, Jug, Solution, arithmetic, solve};

const MAX: u64 = u64::MAX;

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
fn an_iterator_skips_without_listing() {
    let iter = || solve(1, 1 << 60, 1 << 60).unwrap().iter();
    assert_eq!(iter().count(), usize::try_from((1u64 << 60) + 1).unwrap_or(usize::MAX));
    assert_eq!(solve(1, MAX, MAX).unwrap().iter().size_hint(), (usize::MAX, None));
    assert_eq!([iter().min(), iter().max(), iter().last()], [0, 1 << 60, 1 << 60].map(Some));

    let far = usize::MAX >> 5;
    let mut ends = iter();
    assert_eq!((ends.nth(far), ends.next()), (Some(far as u64), Some(far as u64 + 1)));
    assert_eq!(ends.nth_back(far / 2), Some((1 << 60) - far as u64 / 2));
    assert_eq!(solve(1, MAX, MAX).unwrap().iter().nth(usize::MAX), Some(usize::MAX as u64));
    assert_eq!(solve(2, 1 << 20, 1 << 20).unwrap().iter().nth(usize::MAX), None);
}

#[test]
fn skipping_agrees_with_stepping_on_huge_irregular_jugs() {
    let mut seeded = Seeded(19);
    for _ in 0..300 {
        let (a, b) = (seeded.between(1, MAX / 2), seeded.between(1, MAX / 2));
        let c = a + b - (seeded.between(0, a.min(b)) >> seeded.between(10, 63));
        let mut iter = solve(a, b, c).unwrap().iter();
        iter.nth(iter.size_hint().0 / 3);
        iter.nth_back(iter.size_hint().0 / 3);
        let (front, back) =
            (Vec::from_iter(iter.clone().take(400)), Vec::from_iter(iter.clone().rev().take(400)));
        assert_eq!(iter.clone().nth(399), front.get(399).copied(), "{a} {b} {c}");
        assert_eq!(iter.nth_back(399), back.get(399).copied(), "{a} {b} {c}");
    }
}

#[test]
fn every_question_can_be_asked_at_compile_time() {
    const fn ask(solved: Result<Solution, Error>) -> ([u64; 3], [Option<u64>; 2], u128, [bool; 3]) {
        let Ok(set) = solved else { panic!() };
        let _ = set.iter();
        let flags = [set.contains(200), set.is_empty(), set.is_from_table()];
        (
            [set.first(), set.last(), set.nearest(501)],
            [set.at_most(799), set.at_least(201)],
            set.len(),
            flags,
        )
    }
    for answers in const { [ask(solve(800, 900, 1000)), ask(arithmetic::solve(800, 900, 1000))] } {
        assert_eq!(answers, ([100, 1000, 800], [Some(200), Some(800)], 5, [true, false, false]));
    }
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
        assert_eq!(water_jugs::pours(a, b, c, 0).unwrap_err(), error);
        assert_eq!(jug.to_string(), format!("{jug:?}"));
        let error: &dyn core::error::Error = &error;
        assert_eq!(
            error.to_string(),
            format!("jug {jug:?} has capacity 0, but must hold at least 1")
        );
    }
}
