//! What a `Dose` offers. `tests/every_form` has its answers for every puzzle.

mod common;

use std::{
    collections::{HashMap, HashSet},
    hash::BuildHasher,
};

use water_jugs::{Dose, MAX_CAPACITY, at_least, at_most, dose, pours};

/// Every small triple and some seeded ones, as far as the table was built, with every dose of each.
fn samples() -> impl Iterator<Item = ([u64; 3], Dose)> {
    let (max, mut seeded) = (u64::from(MAX_CAPACITY), common::Seeded(22));
    let larger = (0..5 * max).map(move |_| seeded.triple(max));
    common::triples_up_to(max.min(12)).chain(larger).flat_map(|triple| {
        let [a, b, c] = triple.map(|capacity| capacity as u8);
        let amounts = common::amounts(triple).into_iter();
        amounts.map(move |amount| (triple, dose(a, b, c, amount as u8).unwrap().unwrap()))
    })
}

#[test]
fn the_amount_and_both_nones_are_those_of_at_most() {
    let edges = [0, 1, 7, MAX_CAPACITY, MAX_CAPACITY + 1, 255];
    for [a, b, c] in common::triples_up_to(6).map(|places| places.map(|at| edges[at as usize - 1]))
    {
        for wish in 0..=255 {
            let amount = dose(a, b, c, wish).map(|dose| dose.map(|dose| dose.amount()));
            assert_eq!(amount, at_most(a, b, c, wish), "{wish} in {a} {b} {c}");
        }
    }
}

/// Firmware that goes on after a reset relies on this order, which `tests/pours.rs` pins.
#[test]
fn the_steps_are_those_of_pours_and_the_length_counts_down() {
    for ([a, b, c], mut dose) in samples() {
        let (amount, case) = (dose.amount(), format!("{dose:?} in {a} {b} {c}"));
        let mut expected = pours(a, b, c, amount.into()).unwrap().unwrap();
        for _ in 0..expected.len() + 2 {
            let left = expected.len() as usize;
            assert_eq!((dose.len(), dose.is_empty()), (left, left == 0), "{case}");
            assert_eq!(
                (dose.size_hint(), dose.clone().count()),
                ((left, Some(left)), left),
                "{case}"
            );
            assert_eq!((dose.next(), dose.amount()), (expected.next(), amount), "{case}");
        }
    }
}

#[test]
fn doses_are_equal_exactly_when_their_amounts_and_steps_are() {
    let (mut by_steps, mut distinct) = (HashMap::new(), HashSet::new());
    let mut before = None;
    for (triple, dose) in samples() {
        let contents = (dose.amount(), Vec::from_iter(dose.clone()));
        if let Some((other, its_contents)) = before.replace((dose.clone(), contents.clone())) {
            assert_eq!(dose == other, contents == its_contents, "{triple:?}");
        }
        assert_eq!(*by_steps.entry(contents).or_insert(dose.clone()), dose, "{triple:?}");
        distinct.insert(dose);
    }
    assert_eq!(distinct.len(), by_steps.len());
    let hashes =
        HashSet::<_>::from_iter(distinct.iter().map(|dose| distinct.hasher().hash_one(dose)));
    assert!(hashes.len() >= MAX_CAPACITY.into(), "too many doses share a hash");
}

#[test]
fn a_dose_is_small_and_shows_its_amount_and_steps() {
    assert!(size_of::<Option<Option<Dose>>>() <= 16);
    for ([a, b, c], dose) in samples().take(100) {
        let steps = pours(a, b, c, dose.amount().into()).unwrap().unwrap();
        assert_eq!(
            format!("{dose:?}"),
            format!("{} by {:?}", dose.amount(), Vec::from_iter(steps))
        );
    }
}

/// The next three are the advice in the firmware guide.
#[test]
fn vessels_in_millilitres_are_divided_by_their_common_divisor() {
    let in_units = water_jugs::solve(5, 8, 20).unwrap().iter();
    assert!(in_units.map(|units| 50 * units).eq(common::amounts([250, 400, 1000])));
}

#[test]
fn at_least_pours_no_more_than_a_wish_out_of_the_third_jug() {
    for triple in common::triples_up_to(u64::from(MAX_CAPACITY).min(12)) {
        let [a, b, c] = triple.map(|capacity| capacity as u8);
        for wish in 0..=c + 1 {
            let poured = common::amounts(triple).into_iter().map(|amount| triple[2] - amount);
            let stays = at_least(a, b, c, c.saturating_sub(wish)).unwrap().unwrap();
            let ([_, in_second, _], _) =
                common::replay(triple, dose(a, b, c, stays).unwrap().unwrap());
            assert_eq!(Some(in_second), poured.filter(|&out| out <= wish.into()).max());
        }
    }
}

#[test]
fn a_second_dose_takes_the_present_level_as_the_third_capacity() {
    for ([a, b, level], dose) in samples().take(20_000) {
        let states = common::states_with([a, b, level + 7], level);
        assert!(states.contains(&common::replay([a, b, level], dose)), "{a} {b} {level}");
        assert!(water_jugs::solve(a, b, level).unwrap().iter().eq(common::amounts_among(&states)));
    }
}
