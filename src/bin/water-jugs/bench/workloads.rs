//! Seeded queries to time. The rivals' benchmark uses the same ones.

/// Capacities, and an amount to ask about.
pub type Query<T = u8> = [T; 4];

/// Steele, Lea and Flood's SplitMix64.
struct Seeded(u64);

impl Seeded {
    fn between(&mut self, low: u64, high: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + (mixed ^ mixed >> 31) % (high - low + 1)
    }

    /// A triple with max(A, B) <= C < A + B.
    fn hard(&mut self, low: u64, high: u64) -> [u64; 3] {
        let (a, b) = (self.between(low, high), self.between(low, high));
        [a, b, self.between(a.max(b), (a + b - 1).min(high))]
    }
}

/// No solver can refuse the amount at a glance: it is between the least and the greatest.
fn queries(count: usize, mut triple: impl FnMut(&mut Seeded) -> [u64; 3]) -> Vec<Query<u64>> {
    let mut seeded = Seeded(2251);
    let mut query = || {
        let [a, b, c] = triple(&mut seeded);
        [a, b, c, c - seeded.between(0, b.min(c))]
    };
    (0..count).map(|_| query()).collect()
}

/// The workloads within the full table, by name.
pub fn small(count: usize) -> Vec<(&'static str, Vec<Query>)> {
    // C is near the size, and A and B near half of it: three jugs alike leave nothing to search.
    let near = |size: u64| {
        queries(count, move |seeded| {
            let c = seeded.between(size * 9 / 10, size);
            [
                seeded.between(size * 2 / 5, size * 3 / 5),
                seeded.between(size * 2 / 5, size * 3 / 5),
                c,
            ]
        })
    };
    let workloads = [
        ("random", queries(count, |seeded| [(); 3].map(|()| seeded.between(1, 200)))),
        ("hard", queries(count, |seeded| seeded.hard(1, 200))),
        ("199 3 200", queries(count, |_| [199, 3, 200])),
        ("near 10", near(10)),
        ("near 50", near(50)),
        ("near 100", near(100)),
        ("near 200", near(200)),
    ];
    let narrow = |queries: Vec<Query<u64>>| {
        queries.iter().map(|query| query.map(|litres| litres as u8)).collect()
    };
    workloads.map(|(name, queries)| (name, narrow(queries))).into()
}

/// The workloads that only arithmetic can answer, by name.
pub fn huge(count: usize) -> Vec<(&'static str, Vec<Query<u64>>)> {
    // Euclid's algorithm is slowest on these, and runs to its end where the jugs barely overlap.
    const FIBONACCI: [u64; 2] = [259_695_496_911_122_585, 420_196_140_727_489_673];
    let [a, b] = FIBONACCI;
    let eighteen_digits = |seeded: &mut Seeded| {
        let [a, b] = [(); 2].map(|()| seeded.between(10u64.pow(17), 5 * 10u64.pow(17)));
        [a, b, a + b - seeded.between(1, 10)]
    };
    vec![
        ("18 digits", queries(count, eighteen_digits)),
        ("Fibonacci", queries(count, |_| [a, b, a + b - 1])),
    ]
}
