//! The queries for what cannot be run on every triple.

use crate::solvers::{Query, hard_triples};

/// Random triples, each with an amount between its least and its greatest.
pub fn random(count: usize) -> impl Iterator<Item = Query> {
    let mut seed = 2251u32;
    let mut below = move |limit: u8| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (((seed >> 16) * u32::from(limit)) >> 16) as u8
    };
    (0..count).map(move |_| {
        let [a, b, c] = [(); 3].map(|()| below(200) + 1);
        [a, b, c, c - below(b.min(c) + 1)]
    })
}

/// The hard triples, with every amount.
pub fn hard() -> impl Iterator<Item = Query> {
    hard_triples().flat_map(|[a, b, c]| (c - b..=c).map(move |amount| [a, b, c, amount]))
}

/// Every pair of jugs, with water that nearly fills both: the most folds and steps for that pair.
pub fn every_pair() -> impl Iterator<Item = Query> {
    let pairs = (1..=200u8).flat_map(|a| (1..=200u8).map(move |b| (a, b)));
    pairs.map(|(a, b)| {
        let c = a.saturating_add(b - 1).min(200);
        [a, b, c, c - b.div_ceil(2)]
    })
}
