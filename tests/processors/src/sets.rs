//! The three kinds of set, and the table's single questions.

use water_jugs::{
    Amounts, Solution, arithmetic, at_least, at_most, bfs, can_reach, lookup, nearest, solve,
};

use crate::{
    Case,
    common::neighbours::{Neighbours, neighbours},
    text::{debug, hash, joined, text},
};

/// Makes a function that checks what all the sets have, for amounts of the type `$litres`.
macro_rules! set_check {
    ($name:ident, $set:ty, $litres:ty) => {
        #[inline(never)]
        fn $name(set: $set, expected: &[u64]) {
            let (len, middle) = (expected.len(), expected.len() / 2);
            let at = |place: usize| expected.get(place).map(|&amount| amount as $litres);
            assert!(set.len() == len as _ && !set.is_empty());
            assert!(Some(set.first()) == at(0) && Some(set.last()) == at(len - 1));
            for wanted in wishes(expected).map(|wanted| wanted as $litres) {
                let found = Neighbours {
                    is_member: set.contains(wanted),
                    nearest: set.nearest(wanted),
                    at_most: set.at_most(wanted),
                    at_least: set.at_least(wanted),
                };
                assert!(found == neighbours(expected, wanted));
            }

            let (iter, mut forward, mut back) = (set.iter(), set.into_iter(), (&set).into_iter());
            for done in 0..=len {
                assert!(forward.size_hint() == (len - done, Some(len - done)));
                assert!(forward.next() == at(done));
                assert!(back.next_back() == at(len.wrapping_sub(done + 1)));
            }
            assert!(iter.clone().count() == len && iter.clone().is_sorted());
            assert!(iter.clone().min() == at(0) && iter.clone().max() == at(len - 1));
            assert!(iter.clone().last() == at(len - 1) && iter.clone().nth(len).is_none());
            assert!(iter.clone().nth(middle) == at(middle));
            assert!(iter.clone().nth_back(middle) == at(len - 1 - middle));
            if len < 5 {
                let (spaced, listed) = (joined(expected, " "), joined(expected, ", "));
                let shown = text(&[&set, &debug(&set), &debug(&iter)]);
                assert!(shown == text(&[&spaced, &"{", &listed, &"}[", &listed, &"]"]));
            }
        }
    };
}

set_check!(check_amounts, Amounts, u8);
set_check!(check_solution, Solution, u64);
set_check!(check_reached, bfs::Reached, u64);

/// Some of the amounts, the numbers on each side of those, and one that is far from them.
fn wishes(amounts: &[u64]) -> impl Iterator<Item = u64> {
    let some = [0, amounts.len() / 4, amounts.len() / 2, amounts.len() - 1].map(|at| amounts[at]);
    let around = |at: u64| [at.wrapping_sub(1), at, at.wrapping_add(1), at - at / 4];
    some.into_iter().flat_map(around)
}

pub fn by_solve(case: Case) {
    let (buffer, [a, b, c]) = (&mut [0; 201], case.jugs());
    let (solution, expected) = (solve(a, b, c).unwrap(), case.amounts(buffer));
    assert!(solution.is_from_table() == case.is_in_table());
    check_solution(solution, expected);
    if let (Some(amounts), 1) = (lookup(a as u8, b as u8, c as u8), case.scale) {
        check_solution(amounts.into(), expected);
        check_solution(arithmetic::solve(a, b, c).unwrap(), expected);
    }
}

pub fn by_search(case: Case) {
    let ([a, b, c], 1) = (case.jugs(), case.scale) else { return };
    let memory = &mut [7; bfs::memory_needed(255, 255, 255)][..bfs::memory_needed(a, b, c)];
    let reached = bfs::solve(a, b, c, memory).unwrap();
    assert!(reached.iter().len() == case.answers.len());
    check_reached(reached, case.amounts(&mut [0; 201]));
}

pub fn by_table(case: Case) {
    let ([a, b, c], 1, buffer) = (case.unscaled, case.scale, &mut [0; 201]) else { return };
    assert!(lookup(a, b, c).is_some() == case.is_in_table());
    let (Some(amounts), expected) = (lookup(a, b, c), case.amounts(buffer)) else { return };
    check_amounts(amounts, expected);
    let written = amounts
        .write_to(&mut [0; 256])
        .iter()
        .map(|&amount| u64::from(amount))
        .eq(expected.iter().copied());
    assert!(written && amounts.iter().len() == expected.len());
    let mut bits = [0; 8];
    expected.iter().for_each(|&amount| bits[amount as usize / 32] |= 1 << (amount % 32));
    assert!(amounts.to_bits() == bits);
    let same = lookup(a.min(c), b.min(c), c).unwrap();
    assert!(amounts == same && hash(&amounts) == hash(&same));

    for wanted in 0..=c + 1 {
        let [below, above] = [at_most, at_least].map(|bound| bound(a, b, c, wanted));
        let found = (can_reach(a, b, c, wanted), nearest(a, b, c, wanted), below, above);
        assert!(found == neighbours(expected, wanted).by_table());
    }
}
