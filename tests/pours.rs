//! `pours`: against the search, against the oracle, and by laws where neither can follow.

mod common;

use std::collections::HashMap;

use common::{Seeded, State};
use water_jugs::{Pours, Step, bfs, plan, pours};

const MAX: u64 = u64::MAX;

fn check(triple: State, amounts: impl IntoIterator<Item = u64>) {
    let ([a, b, c], states) = (triple, common::states(triple));
    let mut memory = vec![0; bfs::memory_needed(a, b, c)];
    for amount in amounts {
        let shortest = states.iter().find(|(state, _)| state[0] == 0 && state[2] == amount);
        let found = pours(a, b, c, amount).unwrap();
        let case = (triple, amount);
        assert_eq!(found.as_ref().map(Pours::len), shortest.map(|end| end.1 as u128), "{case:?}");
        let searched = plan(a, b, c, amount, &mut memory).unwrap();
        assert_eq!(searched.is_some(), found.is_some(), "{case:?}");
        let Some((found, searched)) = found.zip(searched) else { continue };
        assert_eq!(Some(&common::replay(triple, found.clone())), shortest, "{case:?}");
        assert!(found.eq(searched), "{case:?}");
    }
}

#[test]
fn every_amount_of_every_triple_up_to_60_gets_the_searchs_own_steps() {
    common::triples_up_to(60).for_each(|triple| check(triple, 0..=triple[2] + 1));
}

#[test]
fn seeded_triples_up_to_100_000_get_the_searchs_own_steps() {
    let mut seeded = Seeded(15);
    for max in [[200, 3_000].repeat(500), [100_000].repeat(100)].concat() {
        let [a, b, mut c] = seeded.triple(max);
        // A small overlap makes the long plans, and the ones that can go either way round.
        if seeded.between(0, 3) == 0 {
            c = (a + b).saturating_sub(seeded.between(0, 6)).max(1);
        }
        let reachable = common::amounts([a, b, c]);
        let some = [(); 4].map(|()| seeded.pick(&reachable));
        check([a, b, c], some.into_iter().chain([seeded.between(0, c)]));
    }
    check([3, 5, MAX], MAX - 6..=MAX);
}

#[test]
fn scaling_the_jugs_up_to_the_largest_number_scales_the_steps() {
    let mut seeded = Seeded(16);
    for _ in 0..5_000 {
        let triple @ [a, b, c] = seeded.triple(300);
        let (amount, factor) = (seeded.pick(&common::amounts(triple)), MAX / a.max(b).max(c));
        let scale = |step: Step| {
            (step.from, step.to, step.amount * factor, step.state.map(|held| held * factor))
        };
        let small = pours(a, b, c, amount).unwrap().unwrap().map(scale);
        let large = pours(a * factor, b * factor, c * factor, amount * factor).unwrap().unwrap();
        assert!(
            large.map(|step| (step.from, step.to, step.amount, step.state)).eq(small),
            "{triple:?} {amount}"
        );
    }
}

/// Every state on a shortest plan is reached by no shorter one.
#[test]
fn huge_jugs_are_counted_without_overflow() {
    let fibonacci =
        [4_660_046_610_375_530_309, 7_540_113_804_746_346_429, 12_200_160_415_121_876_738];
    let edges = [1, 2, 3, 1 << 32, MAX / 2, MAX / 2 + 1, MAX / 2 + 2, MAX - 2, MAX - 1, MAX];
    let (values, mut seeded) = ([&edges[..], &fibonacci].concat(), Seeded(17));
    for indices in common::triples_up_to(values.len() as u64) {
        let triple @ [a, b, c] = indices.map(|index| values[index as usize - 1]);
        let solution = water_jugs::solve(a, b, c).unwrap();
        for wanted in [1, c / 2, c - 1, seeded.between(0, c)] {
            assert_eq!(pours(a, b, c, wanted).unwrap().is_some(), solution.contains(wanted));
            let start = pours(a, b, c, solution.nearest(wanted)).unwrap().unwrap().take(40);
            common::replay(triple, start.clone());
            for (done, step) in (1..).zip(start).filter(|(_, step)| step.state[0] == 0) {
                let fewest = pours(a, b, c, step.state[2]).unwrap().unwrap().len();
                assert_eq!(fewest, done, "{triple:?} {step:?}");
            }
        }
    }
}

#[test]
fn the_longest_plans_have_the_lengths_that_their_pattern_gives() {
    // With jugs of n and n + 1 and water for both, a litre more in B takes four more pours.
    for n in [10, MAX / 2] {
        let count =
            |in_second| pours(n, n + 1, 2 * n + 1, 2 * n + 1 - in_second).unwrap().unwrap().len();
        assert_eq!(count(n / 2), 4 * u128::from(n / 2) - 1);
    }
    let endless = pours(1, MAX, MAX, MAX / 2).unwrap().unwrap();
    assert_eq!(endless.len(), u128::from(MAX));
    assert_eq!(endless.count(), usize::MAX);
}

#[test]
fn the_iterator_counts_down_stays_small_and_prints_its_steps() {
    let mut steps = pours(8, 9, 10, 2).unwrap().unwrap();
    assert_eq!(
        (steps.size_hint(), steps.clone().count(), steps.is_empty()),
        ((2, Some(2)), 2, false)
    );
    steps.next();
    assert_eq!(format!("{steps:?}"), "[Step { from: A, to: B, amount: 8, state: [0, 8, 2] }]");
    assert_eq!(steps.next().unwrap().to_string(), "pour 8 from A into B");
    assert_eq!((steps.next(), steps.len(), steps.is_empty()), (None, 0, true));
    assert!(format!("{:?}", pours(1, MAX, MAX, 1 << 60).unwrap().unwrap()).ends_with("] }, ..]"));
    assert!(size_of::<Pours>() <= 80);
}

/// Every plan for jugs up to `max`, from each of its steps on.
fn rests(max: u64) -> impl Iterator<Item = Pours> {
    let plans = common::triples_up_to(max)
        .flat_map(|[a, b, c]| (0..=c).filter_map(move |amount| pours(a, b, c, amount).unwrap()));
    plans.flat_map(|plan| {
        std::iter::successors(Some(plan), |rest| {
            let mut rest = rest.clone();
            rest.next().map(|_| rest)
        })
    })
}

fn walked(mut rest: Pours) -> Vec<Step> {
    Vec::from_iter(std::iter::from_fn(|| rest.next_pour()))
}

#[test]
fn skipping_lands_where_walking_does() {
    for rest in rests(24) {
        let steps = walked(rest.clone());
        assert_eq!(rest.clone().last().as_ref(), steps.last(), "{rest:?}");
        for skipped in (0..steps.len() + 2).chain([usize::MAX]) {
            let mut after = rest.clone();
            assert_eq!(after.nth(skipped).as_ref(), steps.get(skipped), "{skipped} of {rest:?}");
            assert_eq!(walked(after), steps[steps.len().min(skipped.saturating_add(1))..]);
        }
    }
}

#[test]
fn skipping_takes_jugs_of_any_size() {
    let mut seeded = Seeded(19);
    for _ in 0..5_000 {
        let [a, b] = [seeded.pick(&[MAX, MAX / 2, 9]), MAX / 2].map(|most| seeded.between(1, most));
        let c = a.saturating_add(b - seeded.between(0, 1));
        let amount = water_jugs::solve(a, b, c).unwrap().nearest(seeded.between(c - b, c));
        let plan = pours(a, b, c, amount).unwrap().unwrap();
        let end = plan.clone().last().map_or([0, 0, c], |last| last.state);
        assert_eq!(end, [0, c - amount, amount], "{a} {b} {c}");
        // The start of a shortest plan is a shortest plan too.
        let skipped = seeded.between(0, (plan.len() / 2) as u64) as usize;
        for (done, step) in (skipped as u128 + 1..).zip(plan.skip(skipped).take(4)) {
            let fewest = pours(a, b, c, step.state[2]).unwrap().map(|plan| plan.len());
            assert!(step.state[0] != 0 || fewest == Some(done), "{a} {b} {c} {step:?}");
        }
    }
}

#[test]
fn plans_are_equal_exactly_when_the_same_steps_remain() {
    // Only plans that start and end alike are hard to tell apart.
    let mut alike = HashMap::<_, Vec<_>>::new();
    for rest in rests(36).filter(|rest| rest.len() > 3) {
        let steps = walked(rest.clone());
        alike
            .entry((steps.len(), steps[0], steps[steps.len() - 1]))
            .or_default()
            .push((rest, steps));
    }
    let short = Vec::from_iter(rests(6).map(|rest| (rest.clone(), walked(rest))));
    for group in alike.values().chain([&short]) {
        for ((one, steps), (other, other_steps)) in
            group.iter().flat_map(|one| group.iter().map(move |other| (one, other)))
        {
            assert_eq!(one == other, steps == other_steps, "{one:?} {other:?}");
        }
    }
    let endless = |b| pours(1, b, MAX, MAX - (1 << 60)).unwrap().unwrap();
    assert!(endless(MAX) == endless(MAX - 1) && endless(MAX) != endless(1 << 60));
}

/// Firmware saves how many pours it has made, so no release may choose another of two shortest plans.
#[test]
fn the_order_of_the_pours_is_the_released_one() {
    let plans = common::triples_up_to(40)
        .flat_map(|[a, b, c]| (0..=c).filter_map(move |amount| pours(a, b, c, amount).unwrap()));
    let valves = plans.flatten().map(|step| 3 * step.from as u64 + step.to as u64);
    let digest = valves.fold(0u64, |digest, valve| digest.wrapping_mul(11).wrapping_add(valve));
    assert_eq!(digest, 6_483_827_640_647_020_689);
}
