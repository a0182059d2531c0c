//! The rule of a pour. It needs only `core`, since firmware uses it too.

pub type State = [u64; 3];

pub fn pour(capacities: State, mut state: State, from: usize, to: usize) -> State {
    let moved = state[from].min(capacities[to] - state[to]);
    state[from] -= moved;
    state[to] += moved;
    state
}
