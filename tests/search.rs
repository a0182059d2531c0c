//! The live BFS, the memory that it borrows, and the plans that it gives.

mod common;

use common::{Seeded, State};
use water_jugs::{Error, Jug, Plan, bfs, plan, plan_until};

/// Exactly enough, and not clean.
fn memory_for([a, b, c]: State) -> Vec<u8> {
    vec![0xa5; bfs::memory_needed(a, b, c)]
}

/// Follows a plan under the rules, and returns where it ends and after how many pours.
fn replay(capacities: State, mut plan: Plan<'_>) -> (State, usize) {
    let replayed @ (_, pours) = common::replay(capacities, plan.clone());
    for left in (0..=pours).rev() {
        assert_eq!(
            (plan.len(), plan.clone().count(), plan.next().is_some()),
            (left, left, left > 0)
        );
    }
    assert_eq!(plan.next(), None);
    replayed
}

fn check_plans(triple: State, amounts: impl Iterator<Item = u64>) {
    let ([a, b, c], states, mut memory) = (triple, common::states(triple), memory_for(triple));
    for amount in amounts {
        let shortest = states.iter().find(|(state, _)| state[0] == 0 && state[2] == amount);
        let replayed = plan(a, b, c, amount, &mut memory).unwrap().map(|plan| replay(triple, plan));
        assert_eq!(replayed.as_ref(), shortest, "{amount} in {triple:?}");
    }
}

#[test]
fn plans_are_shortest_for_every_triple_up_to_20_and_every_amount() {
    common::triples_up_to(20).for_each(|triple| check_plans(triple, 0..=triple[2] + 1));
}

#[test]
fn plans_are_shortest_for_seeded_larger_triples() {
    let mut seeded = Seeded(8);
    for max in [200, 5_000].repeat(200) {
        let triple = seeded.triple(max);
        let reachable = common::amounts(triple);
        let amounts = [seeded.pick(&reachable), seeded.pick(&reachable), seeded.between(0, max)];
        check_plans(triple, amounts.into_iter());
    }
    check_plans([3, 5, u64::MAX], u64::MAX - 6..=u64::MAX);
}

#[test]
fn a_goal_sees_each_state_once_nearest_first_and_can_be_any_of_them() {
    for triple @ [a, b, c] in common::triples_up_to(14) {
        let (mut states, mut memory) = (common::states(triple), memory_for(triple));
        states.sort();
        let mut shown = Vec::new();
        let never = |state| {
            shown.push(state);
            false
        };
        assert!(plan_until(a, b, c, never, &mut memory).unwrap().is_none());
        let distance = |state| states.iter().find(|known| known.0 == state).unwrap().1;
        assert!(shown.iter().is_sorted_by_key(|&state| distance(state)), "{triple:?}");
        shown.sort();
        assert!(shown.iter().eq(states.iter().map(|(state, _)| state)), "{triple:?}");

        for (goal, distance) in states {
            let plan = plan_until(a, b, c, |state| state == goal, &mut memory).unwrap().unwrap();
            assert_eq!(replay(triple, plan), (goal, distance), "{triple:?}");
        }
    }
}

#[test]
fn published_plans_have_their_published_lengths() {
    let fewest = |triple @ [a, b, c]: State, goal: fn(State) -> bool| {
        let mut memory = memory_for(triple);
        plan_until(a, b, c, goal, &mut memory).unwrap().map(|plan| replay(triple, plan).1)
    };
    assert_eq!(fewest([3, 5, 8], |state| state == [0, 4, 4]), Some(7), "the classic wine puzzle");
    assert_eq!(fewest([1, 3, 4], |state| state == [0, 2, 2]), Some(3), "HDU 1495");
    assert_eq!(fewest([6, 9, 15], |state| state[1] == 5), None, "LeetCode 365");
}

#[test]
fn the_search_matches_the_oracle_past_the_table() {
    let mut seeded = Seeded(9);
    let extremes = [[3, 5, u64::MAX], [u64::MAX, u64::MAX, 7], [255, 201, 300]];
    for triple @ [a, b, c] in (0..300).map(|_| seeded.triple(2_000)).chain(extremes) {
        let (expected, mut memory) = (common::amounts(triple), memory_for(triple));
        let reached = bfs::solve(a, b, c, &mut memory).unwrap();
        assert!(reached.iter().eq(expected.iter().copied()), "{triple:?}");
        assert!(reached.iter().rev().eq(expected.iter().rev().copied()), "{triple:?}");
        assert_eq!((reached.len(), reached.is_empty()), (expected.len(), false));
        for amount in (0..=2_100).chain([c, c.wrapping_add(1 << 32), u64::MAX]) {
            assert_eq!(
                reached.contains(amount),
                expected.binary_search(&amount).is_ok(),
                "{triple:?}"
            );
        }
    }
}

#[test]
fn a_plan_prints_its_steps_and_not_its_memory() {
    let mut memory = memory_for([100_000; 3]);
    let one_pour = plan(100_000, 100_000, 100_000, 0, &mut memory).unwrap().unwrap();
    assert_eq!(
        format!("{one_pour:?}"),
        "[Step { from: C, to: B, amount: 100000, state: [0, 100000, 0] }]"
    );
}

#[test]
fn memory_grows_with_the_first_two_jugs_only() {
    const ANY_VALID_TRIPLE: usize = bfs::memory_needed(200, 200, 200);
    assert_eq!(ANY_VALID_TRIPLE, 802);
    assert_eq!(bfs::memory_needed(3, 5, u64::MAX), 18);
    assert_eq!(bfs::memory_needed(u64::MAX, 5, 7), 26);

    let longest_slice = isize::MAX as u64;
    assert_eq!(bfs::memory_needed(1, longest_slice / 2 - 2, u64::MAX) as u64, longest_slice - 1);
    assert_eq!(bfs::memory_needed(1, longest_slice / 2 - 1, u64::MAX), usize::MAX);
}

#[test]
fn bad_input_is_an_error_that_names_the_cause() {
    let error = |[a, b, c]: State, bytes| {
        let error = bfs::solve(a, b, c, &mut vec![0; bytes]).unwrap_err();
        assert_eq!(plan(a, b, c, c, &mut vec![0; bytes]).unwrap_err(), error);
        error
    };
    assert_eq!(error([8, 0, 10], 0), Error::ZeroCapacity(Jug::B));
    assert!(matches!(error([8, 9, 10], 0), Error::TooLittleMemory { needed: 36, lent: 0, .. }));
    assert_eq!(
        error([8, 9, 10], 35).to_string(),
        "the search needs 36 bytes of memory, but was lent 35"
    );
    assert_eq!(
        error([u64::MAX; 3], 100).to_string(),
        "the search needs more memory than this target can address"
    );
}
