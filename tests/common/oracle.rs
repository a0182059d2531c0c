//! The oracle: a plain BFS written from the rules, sharing no code with the crate.

use std::collections::HashSet;

use super::rules::{State, pour};

/// Fills `found` with every reachable state and its distance in pours, nearest first.
pub fn explore(
    capacities: State,
    water: u64,
    found: &mut Vec<(State, usize)>,
    mut is_new: impl FnMut(State) -> bool,
) {
    let start = [0, 0, water];
    is_new(start);
    found.clear();
    found.push((start, 0));
    let mut done = 0;
    while let Some(&(state, distance)) = found.get(done) {
        for (from, to) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
            let next = pour(capacities, state, from, to);
            if is_new(next) {
                found.push((next, distance + 1));
            }
        }
        done += 1;
    }
}

pub fn states(capacities: State) -> Vec<(State, usize)> {
    states_with(capacities, capacities[2])
}

/// The third jug starts with `water`.
pub fn states_with(capacities: State, water: u64) -> Vec<(State, usize)> {
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    explore(capacities, water, &mut found, |state| seen.insert(state));
    found
}

pub fn amounts_among(states: &[(State, usize)]) -> Vec<u64> {
    let mut amounts: Vec<_> =
        states.iter().filter(|(state, _)| state[0] == 0).map(|(state, _)| state[2]).collect();
    amounts.sort_unstable();
    amounts
}

pub fn amounts(capacities: State) -> Vec<u64> {
    amounts_among(&states(capacities))
}

/// [`amounts`] for jugs up to 200, quick enough to ask millions of times.
#[derive(Default)]
pub struct SmallOracle {
    found: Vec<(State, usize)>,
    last_seen_in: Vec<[u32; 201]>,
    searches: u32,
}

impl SmallOracle {
    pub fn amounts(&mut self, capacities: State) -> Vec<u64> {
        amounts_among(self.states(capacities))
    }

    pub fn states(&mut self, capacities: State) -> &[(State, usize)] {
        self.last_seen_in.resize(201, [0; 201]);
        self.searches += 1;
        explore(capacities, capacities[2], &mut self.found, |[first, second, _]| {
            let last_seen_in = &mut self.last_seen_in[first as usize][second as usize];
            std::mem::replace(last_seen_in, self.searches) != self.searches
        });
        &self.found
    }
}
