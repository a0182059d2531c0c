//! Sums up samples, and judges whether two timings can be compared.

/// Past this, the two spreads together make a ratio rough at best.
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

    pub fn compared_with(self, other: Self) -> Comparison {
        if self.spread / self.median + other.spread / other.median <= WIDEST_SPREAD {
            Comparison::Precise
        } else if (self.median - other.median).abs() > 2.0 * (self.spread + other.spread) {
            Comparison::Rough
        } else {
            Comparison::TooNoisy
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Precise,
    /// The spreads are wide, but the gap is twice as wide, so the order is beyond doubt.
    Rough,
    TooNoisy,
}
