//! Reads the table's bits off BFS answers. Every search that supplies a bit is in this file.

use crate::search::Jugs;

/// What all triples with one period and one drift have in common.
pub struct Row {
    pub period: u32,
    pub drift: u32,
    pub divisor: u32,
    /// The largest spare of any triple in the table.
    pub max_spare: u32,
    /// Ascending from 0, up to the first one past `max_spare`, or else up to the period.
    pub marks: Vec<u32>,
    /// One period of the wave: 1 where it flips between a multiple of the divisor and the next.
    /// Empty if every pattern of the row is the whole comb.
    pub flips: Vec<u8>,
}

impl Row {
    pub fn survey(period: u32, drift: u32, max_capacity: u32) -> Self {
        // With the period as the second jug, an answer is one period of the pattern and its echo.
        let larger = period + drift;
        let search = |spare| second_amounts(larger, period, larger + spare);

        let divisor = period / (search(period).len() as u32 - 1);
        let max_spare = period.min(max_capacity - larger);

        // Between marks the echo doubles the pattern. At a mark it falls on the pattern itself.
        let (mut marks, mut members) = (Vec::new(), 0);
        for spare in 0..=period {
            let count = search(spare).len() - 1;
            if count != 2 * members {
                members = count;
                marks.push(spare);
                if spare > max_spare {
                    break;
                }
            }
        }

        // At this spare the two windows are one divisor apart, so the pattern is the wave's flips.
        let mut flips = Vec::new();
        if let Some(spare) = period.checked_sub(3 * divisor) {
            let steps = period / divisor;
            flips.resize(steps as usize, 0);
            for amount in search(spare) {
                flips[((amount / divisor + 1) % steps) as usize] = 1;
            }
        }
        Self { period, drift, divisor, max_spare, marks, flips }
    }
}

/// The multiples of `divisor`, up to at least `max_capacity`.
pub fn comb(divisor: u32, max_capacity: u32) -> Vec<u32> {
    let second = max_capacity.next_multiple_of(divisor);
    second_amounts(divisor, second, divisor + second)
}

/// Every amount up to `capacity`.
pub fn range(capacity: u32) -> Vec<u32> {
    second_amounts(1, capacity, 1 + capacity)
}

/// The amounts that the second jug can hold while the first is empty, in no order.
fn second_amounts(a: u32, b: u32, c: u32) -> Vec<u32> {
    let jugs = Jugs::new(a.into(), b.into(), c.into()).expect("the jugs are small");
    let mut amounts = Vec::with_capacity(jugs.second + 1);
    jugs.search(
        &mut vec![0; jugs.slots()],
        #[inline(always)]
        |state| {
            if state.first == 0 {
                amounts.push(state.second as u32);
            }
            false
        },
    );
    amounts
}
