//! Seeded queries to time.

use super::solvers::{Litres, Query, Task, hard_triples};

pub struct Workload<T = u8> {
    pub name: &'static str,
    pub about: &'static str,
    /// Each part is timed alone, and the slowest counts.
    pub parts: Vec<Vec<Query<T>>>,
    /// How many queries make a *pass*, which has each of the user's triples once. Only whole passes
    /// are timed. It is 1 for triples that are drawn at random.
    pub pass: usize,
}

impl Workload<u64> {
    fn new(name: &'static str, about: &'static str, queries: Vec<Query<u64>>) -> Self {
        Self { name, about, parts: vec![queries], pass: 1 }
    }

    pub fn narrow(self) -> Workload {
        let narrow = |part: &Vec<Query<u64>>| {
            part.iter().map(|query| query.map(|litres| litres as u8)).collect()
        };
        Workload {
            name: self.name,
            about: self.about,
            parts: self.parts.iter().map(narrow).collect(),
            pass: self.pass,
        }
    }
}

/// The queries as `task` asks them. To have pours to count, it takes the nearest reachable amounts.
pub fn asked_by<T: Litres>(task: Task, queries: &[Query<T>]) -> Vec<Query<T>> {
    let reachable = |&[a, b, c, wanted]: &Query<T>| {
        let solution = water_jugs::solve(a.into(), b.into(), c.into());
        [a, b, c, solution.map_or(c, |set| T::narrow(set.nearest(wanted.into())))]
    };
    if task == Task::Pours { queries.iter().map(reachable).collect() } else { queries.into() }
}

/// Steele, Lea and Flood's SplitMix64.
pub struct Seeded(pub u64);

impl Seeded {
    pub const START: Self = Self(2251);

    pub fn between(&mut self, low: u64, high: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + (mixed ^ mixed >> 31) % (high - low).saturating_add(1)
    }

    /// A triple with max(A, B) <= C < A + B.
    fn hard(&mut self, low: u64, high: u64) -> [u64; 3] {
        let (a, b) = (self.between(low, high), self.between(low, high));
        [a, b, self.between(a.max(b), (a + b - 1).min(high))]
    }

    /// No solver can refuse the amount at a glance: it is between the least and the greatest.
    pub fn query(&mut self, [a, b, c]: [u64; 3]) -> Query<u64> {
        [a, b, c, c - self.between(0, b.min(c))]
    }
}

fn queries(count: usize, mut triple: impl FnMut(&mut Seeded) -> [u64; 3]) -> Vec<Query<u64>> {
    let mut seeded = Seeded::START;
    let mut query = || {
        let triple = triple(&mut seeded);
        seeded.query(triple)
    };
    (0..count).map(|_| query()).collect()
}

pub fn random(count: usize) -> Workload {
    let queries = queries(count, |seeded| [(); 3].map(|()| seeded.between(1, 200)));
    Workload::new("random", "each capacity from 1 to 200", queries).narrow()
}

pub fn worst(count: usize) -> Workload {
    let parts = hard_triples().map(|triple| queries(count, |_| triple.map(u64::from))).collect();
    Workload { name: "worst", about: "each row's slowest of 14 hard triples", parts, pass: 1 }
        .narrow()
}

/// The workloads within the full table.
pub fn small(count: usize) -> Vec<Workload> {
    // Three jugs alike would leave nothing to search.
    let near = |name, size: u64| {
        let triples = queries(count, move |seeded| {
            let c = seeded.between(size * 9 / 10, size);
            let [a, b] = [(); 2].map(|()| seeded.between(size * 2 / 5, size * 3 / 5));
            [a, b, c]
        });
        Workload::new(name, "C near that size, and A and B near half of it", triples).narrow()
    };
    let hard = queries(count, |seeded| seeded.hard(1, 200));
    vec![
        random(count),
        Workload::new("hard", "max(A, B) <= C < A + B, where answers are irregular", hard).narrow(),
        Workload::new(
            "199 3 200",
            "the triple with the most states",
            queries(count, |_| [199, 3, 200]),
        )
        .narrow(),
        worst(count / 8),
        near("near 10", 10),
        near("near 50", 50),
        near("near 100", 100),
        near("near 200", 200),
    ]
}

/// The workloads that only arithmetic can answer.
pub fn huge(count: usize) -> Vec<Workload<u64>> {
    // Euclid's algorithm is slowest on these, and runs to its end where the jugs barely overlap.
    const FIBONACCI: [u64; 2] = [259_695_496_911_122_585, 420_196_140_727_489_673];
    let [a, b] = FIBONACCI;
    let eighteen_digits = |seeded: &mut Seeded| {
        let [a, b] = [(); 2].map(|()| seeded.between(10u64.pow(17), 5 * 10u64.pow(17)));
        [a, b, a + b - seeded.between(1, 10)]
    };
    vec![
        Workload::new(
            "18 digits",
            "huge jugs, and water that nearly fills both",
            queries(count, eighteen_digits),
        ),
        Workload::new(
            "Fibonacci",
            "the 18-digit jugs with the most folds",
            queries(count, |_| [a, b, a + b - 1]),
        ),
    ]
}
