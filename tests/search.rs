//! The live BFS, the memory that it borrows, and its plans to any goal. `pours.rs` checks `plan`.

mod common;

use common::State;
use water_jugs::{Error, Jug, Plan, bfs, plan, plan_until};

/// Exactly enough, and not clean.
fn memory_for([a, b, c]: State) -> Vec<u8> {
    vec![0xa5; bfs::memory_needed(a, b, c)]
}

/// Follows a plan under the rules, and returns where it ends and after how many pours.
fn replay(capacities: State, mut plan: Plan<'_>) -> (State, usize) {
    let replayed @ (_, pours) = common::replay(capacities, plan.clone());
    assert_eq!(format!("{plan:?}"), format!("{:?}", Vec::from_iter(plan.clone())));
    for left in (0..=pours).rev() {
        assert_eq!(plan.size_hint(), (left, Some(left)));
        assert_eq!(
            (plan.len(), plan.clone().count(), plan.next().is_some()),
            (left, left, left > 0)
        );
    }
    assert_eq!(plan.next(), None);
    replayed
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
    assert_eq!(format!("{:?}", error([8, 9, 10], 0)), "TooLittleMemory { needed: 36, lent: 0 }");
    assert_eq!(
        error([8, 9, 10], 35).to_string(),
        "the search needs 36 bytes of memory, but was lent 35"
    );
    assert_eq!(
        error([u64::MAX; 3], 100).to_string(),
        "the search needs more memory than this target can address"
    );
}
