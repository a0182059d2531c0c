//! Sums up samples, and judges whether two timings can be compared.

/// Past this, the two spreads together make a ratio rough at best.
const WIDEST_SPREAD: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// For each query.
    pub nanoseconds: f64,
    /// Whether it seems to include the time of other programs.
    pub is_inflated: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Timing {
    pub median: f64,
    /// Half the width of the middle half of the samples.
    pub spread: f64,
    /// Whether at least half of the samples are inflated, so that the median may be too.
    pub is_inflated: bool,
}

impl Timing {
    pub fn of(samples: &[Sample]) -> Self {
        let mut times = Vec::from_iter(samples.iter().map(|sample| sample.nanoseconds));
        times.sort_by(f64::total_cmp);
        let [low, median, high] = [1, 2, 3].map(|quarter| times[times.len() * quarter / 4]);
        let inflated = samples.iter().filter(|sample| sample.is_inflated).count();
        Self { median, spread: (high - low) / 2.0, is_inflated: 2 * inflated >= samples.len() }
    }

    pub fn compared_with(self, other: Self) -> Comparison {
        if self.is_inflated || other.is_inflated {
            Comparison::TooNoisy
        } else if self.spread / self.median + other.spread / other.median <= WIDEST_SPREAD {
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
