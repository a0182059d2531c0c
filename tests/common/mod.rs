//! The oracle: a plain BFS written from the rules, sharing no code with the crate.

#![allow(dead_code, reason = "each test file uses its own part")]

pub mod neighbours;

use std::collections::HashSet;

pub type State = [u64; 3];

pub fn pour(capacities: State, mut state: State, from: usize, to: usize) -> State {
    let moved = state[from].min(capacities[to] - state[to]);
    state[from] -= moved;
    state[to] += moved;
    state
}

/// Fills `found` with every reachable state and its distance in pours, nearest first.
pub fn explore(
    capacities: State,
    found: &mut Vec<(State, usize)>,
    mut is_new: impl FnMut(State) -> bool,
) {
    let start = [0, 0, capacities[2]];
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
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    explore(capacities, &mut found, |state| seen.insert(state));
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
        explore(capacities, &mut self.found, |[first, second, _]| {
            let last_seen_in = &mut self.last_seen_in[first as usize][second as usize];
            std::mem::replace(last_seen_in, self.searches) != self.searches
        });
        &self.found
    }
}

/// Checks the steps against the rules, and returns where they end and how many there are.
pub fn replay(capacities: State, steps: impl Iterator<Item = water_jugs::Step>) -> (State, usize) {
    steps.fold(([0, 0, capacities[2]], 0), |(state, pours), step| {
        let (from, to) = (step.from as usize, step.to as usize);
        let next = pour(capacities, state, from, to);
        assert_eq!((step.state, step.amount), (next, state[from] - next[from]), "{capacities:?}");
        (next, pours + 1)
    })
}

pub fn triples_up_to(max: u64) -> impl Iterator<Item = State> {
    (1..=max).flat_map(move |a| (1..=max).flat_map(move |b| (1..=max).map(move |c| [a, b, c])))
}

/// Marsaglia's xorshift, from a seed that is not zero.
pub struct Seeded(pub u64);

impl Seeded {
    pub fn between(&mut self, low: u64, high: u64) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        low + (u128::from(self.0) % (u128::from(high - low) + 1)) as u64
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() as u64 - 1) as usize]
    }

    /// Seven in eight have max(a, b) <= c < a + b, where answers are irregular.
    pub fn triple(&mut self, max: u64) -> State {
        let (a, b) = (self.between(1, max), self.between(1, max));
        let c = match self.between(0, 7) {
            0 => self.between(1, max),
            _ => self.between(a.max(b), a.saturating_add(b - 1).min(max)),
        };
        [a, b, c]
    }
}
