//! The table's functions, and what only the table's set can do.

mod common;

use std::collections::{BTreeSet, HashMap, HashSet};

use common::Seeded;
use water_jugs::{Amounts, MAX_CAPACITY, at_least, at_most, can_reach, lookup, nearest, solve};

/// Every small triple and some seeded ones, as far as the table was built, with the oracle's answer.
fn samples() -> impl Iterator<Item = ([u8; 3], Amounts, BTreeSet<u8>)> {
    let max = u64::from(MAX_CAPACITY);
    let mut seeded = Seeded(1);
    let larger = (0..10 * max).map(move |_| seeded.triple(max));
    common::triples_up_to(max.min(12)).chain(larger).map(|triple| {
        let [a, b, c] = triple.map(|capacity| capacity as u8);
        let expected = common::amounts(triple).into_iter().map(|amount| amount as u8).collect();
        ([a, b, c], lookup(a, b, c).unwrap(), expected)
    })
}

#[test]
fn single_questions_are_answered_at_compile_time() {
    let answers = const { (can_reach(8, 9, 10, 2), at_most(8, 9, 10, 5), at_least(8, 9, 10, 5)) };
    assert_eq!(answers == (Some(true), Some(Some(2)), Some(Some(8))), MAX_CAPACITY >= 10);
}

#[test]
fn the_table_answers_exactly_the_triples_that_it_was_built_for() {
    let edges = [0, 1, MAX_CAPACITY, MAX_CAPACITY + 1, 200, 201, 255];
    for (one, other, any) in edges.iter().flat_map(|&one| {
        edges.iter().flat_map(move |&other| (0..=255).map(move |any| (one, other, any)))
    }) {
        for [a, b, c] in [[any, one, other], [one, any, other], [one, other, any]] {
            let inside = [a, b, c].iter().all(|capacity| (1..=MAX_CAPACITY).contains(capacity));
            assert_eq!(lookup(a, b, c).is_some(), inside, "{a} {b} {c}");
            assert_eq!(can_reach(a, b, c, c), inside.then_some(true), "{a} {b} {c}");
            assert_eq!(nearest(a, b, c, c), inside.then_some(c), "{a} {b} {c}");
            assert_eq!(at_most(a, b, c, c), inside.then_some(Some(c)), "{a} {b} {c}");
            assert_eq!(at_least(a, b, c, c), inside.then_some(Some(c)), "{a} {b} {c}");
            let solution = solve(a.into(), b.into(), c.into());
            assert_eq!(
                solution.is_ok_and(|solution| solution.is_from_table()),
                inside,
                "{a} {b} {c}"
            );
        }
    }
}

#[test]
fn the_plain_bits_match_the_oracle() {
    for (triple, amounts, expected) in samples() {
        let bits = amounts.to_bits();
        let is_set = |amount: &u8| bits[usize::from(amount / 32)] >> (amount % 32) & 1 == 1;
        assert!((0..=255).filter(is_set).eq(expected), "{triple:?}");
    }
}

#[test]
fn sets_are_equal_and_hash_alike_exactly_when_their_amounts_are() {
    let (mut by_members, mut distinct) = (HashMap::new(), HashSet::new());
    for (triple, amounts, expected) in samples() {
        assert_eq!(*by_members.entry(expected).or_insert(amounts), amounts, "{triple:?}");
        distinct.insert(amounts);
    }
    assert_eq!(distinct.len(), by_members.len());
}

#[test]
fn a_set_is_small() {
    assert!(size_of::<Amounts>() <= 36);
}
