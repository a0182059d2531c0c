//! The triples to try.

use super::rules::State;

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
