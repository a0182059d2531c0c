//! Sums up samples, and judges whether two timings can be compared.

/// Past this, the two spreads together make a ratio little better than a guess.
const WIDEST_SPREAD: f64 = 0.25;

#[derive(Clone, Copy, Default)]
pub struct Timing {
    pub median: f64,
    /// Half the width of the middle half of the samples.
    pub spread: f64,
}

impl Timing {
    pub fn of(samples: &[f64]) -> Self {
        let mut samples = samples.to_vec();
        samples.sort_by(f64::total_cmp);
        let [low, median, high] = [1, 2, 3].map(|quarter| samples[samples.len() * quarter / 4]);
        Self { median, spread: (high - low) / 2.0 }
    }

    pub fn can_be_compared_with(self, other: Self) -> bool {
        self.spread / self.median + other.spread / other.median <= WIDEST_SPREAD
    }
}
