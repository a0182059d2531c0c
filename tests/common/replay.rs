//! Holds the crate's steps to the rule of a pour.

use super::rules::{State, pour};

/// Checks the steps against the rules, and returns where they end and how many there are.
pub fn replay(capacities: State, steps: impl Iterator<Item = water_jugs::Step>) -> (State, usize) {
    steps.fold(([0, 0, capacities[2]], 0), |(state, pours), step| {
        let (from, to) = (step.from as usize, step.to as usize);
        let next = pour(capacities, state, from, to);
        assert_eq!((step.state, step.amount), (next, state[from] - next[from]), "{capacities:?}");
        (next, pours + 1)
    })
}
