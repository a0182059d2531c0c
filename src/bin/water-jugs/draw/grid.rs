//! Where each state lies on the page.

use std::{collections::BTreeSet, fmt};

pub type State = [u64; 3];

/// Room at each side for labels.
pub const MARGIN: f64 = 100.0;
const LABEL_ROOM: f64 = 36.0;
const WIDEST_STRIP: f64 = 800.0;
const TALLEST: f64 = 1400.0;
const LARGEST_UNIT: f64 = 72.0;
/// A litre needs about this many pixels for each answer to have its label.
const ROOMY_UNIT: f64 = 30.0;
const SIN_60: f64 = 0.866_025;

#[derive(Clone, Copy)]
pub struct Point(pub f64, pub f64);

impl Point {
    pub fn plus(self, direction: Self, distance: f64) -> Self {
        Self(self.0 + direction.0 * distance, self.1 + direction.1 * distance)
    }

    pub fn distance(self, other: Self) -> f64 {
        (other.0 - self.0).hypot(other.1 - self.1)
    }

    /// A direction, of length 1.
    pub fn toward(self, other: Self) -> Self {
        Self(0.0, 0.0).plus(other.plus(self, -1.0), self.distance(other).recip())
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:.1},{:.1}", self.0, self.1)
    }
}

/// The larger of the first two jugs runs along the page. A long thin grid is cut into strips.
pub struct Grid {
    /// The most that each jug ever holds.
    most: State,
    along: usize,
    up: usize,
    /// Pixels for a litre.
    pub unit: f64,
    pub strips: usize,
    pub strip_width: f64,
}

impl Grid {
    pub fn fit([a, b, c]: [u64; 3], states: &[State]) -> Self {
        let (along, up) = if a > b { (0, 1) } else { (1, 0) };
        let length = states
            .iter()
            .map(|state| state[along] as f64 + state[up] as f64 / 2.0)
            .fold(0.0, f64::max);
        let cut_into = |strips: usize| {
            let unit = (WIDEST_STRIP * strips as f64 / length).min(LARGEST_UNIT);
            let strip_width = unit * length / strips as f64;
            Self { most: [a.min(c), b.min(c), c], along, up, unit, strips, strip_width }
        };
        let mut grid = cut_into(1);
        while grid.unit < ROOMY_UNIT {
            let finer = cut_into(grid.strips + 1);
            if finer.strips as f64 * finer.strip_height() > TALLEST {
                break;
            }
            grid = finer;
        }
        grid
    }

    pub fn strip_height(&self) -> f64 {
        self.most[self.up] as f64 * SIN_60 * self.unit + 2.0 * LABEL_ROOM
    }

    pub fn point(&self, state: State) -> Point {
        let (along, up) = (state[self.along] as f64, state[self.up] as f64);
        Point(
            (along + up / 2.0) * self.unit,
            self.strip_height() - LABEL_ROOM - up * SIN_60 * self.unit,
        )
    }

    /// The direction out of the grid from a state on its border.
    pub fn outward(&self, state: State) -> Point {
        match (state[self.along], state[self.up]) {
            (_, 0) => Point(0.0, 1.0),
            (_, up) if up == self.most[self.up] => Point(0.0, -1.0),
            (0, _) => Point(-1.0, 0.0),
            _ => Point(1.0, 0.0),
        }
    }

    /// The states one pour away.
    pub fn pours(&self, state: State) -> impl Iterator<Item = State> + use<> {
        let most = self.most;
        [(0, 1), (1, 0), (0, 2), (2, 0), (1, 2), (2, 1)].into_iter().filter_map(
            move |(from, to)| {
                let (mut next, moved) = (state, state[from].min(most[to] - state[to]));
                next[from] -= moved;
                next[to] += moved;
                (moved > 0).then_some(next)
            },
        )
    }

    /// Every line of the grid. Each one touches a side where the first or second jug is empty, or
    /// else both sides where one is full.
    pub fn lines(&self) -> BTreeSet<[State; 2]> {
        let [first, second, water] = self.most;
        let sides =
            (0..=first).map(|a| [a, 0]).chain((0..=second).flat_map(|b| [[0, b], [first, b]]));
        let states = sides.filter_map(|[a, b]| Some([a, b, water.checked_sub(a + b)?]));
        let lines =
            states.flat_map(|from| self.pours(from).map(move |to| [from.min(to), from.max(to)]));
        lines.collect()
    }
}
