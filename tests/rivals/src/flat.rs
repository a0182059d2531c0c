//! Every answer, uncompressed.

use crate::{
    search::Bitset,
    solvers::{Query, Solver},
};

/// Aligned, so that an answer never spans two cache lines.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Answer(Bitset);

pub struct FlatTable(Vec<Answer>);

impl FlatTable {
    #[inline(always)]
    fn answer(&self, [a, b, c, _]: Query) -> &Bitset {
        &self.0
            [[a, b, c].iter().fold(0, |index, &capacity| index * 200 + usize::from(capacity - 1))]
        .0
    }
}

impl Default for FlatTable {
    fn default() -> Self {
        let mut table = vec![Answer::default(); 200 * 200 * 200];
        for (index, answer) in table.iter_mut().enumerate() {
            let [a, b, c] = [200 * 200, 200, 1].map(|place| (index / place % 200 + 1) as u8);
            water_jugs::lookup(a, b, c).unwrap().iter().for_each(|amount| answer.0.insert(amount));
        }
        Self(table)
    }
}

impl Solver for FlatTable {
    const NAME: &str = "flat table";

    #[inline(always)]
    fn contains(&mut self, query @ [.., amount]: Query) -> bool {
        self.answer(query).0[usize::from(amount / 64)] >> (amount % 64) & 1 != 0
    }

    #[inline(always)]
    fn nearest(&mut self, query @ [_, b, c, wanted]: Query) -> u8 {
        let (words, wanted) =
            (&self.answer(query).0, u32::from(wanted.clamp(c.saturating_sub(b), c)));
        let home = wanted as usize / 64;
        let (mut low, mut below) = (home, words[home] & usize::MAX >> (63 - wanted % 64));
        let (mut high, mut above) = (home, words[home] & usize::MAX << (wanted % 64));
        while below == 0 {
            (low, below) = (low - 1, words[(low - 1) % 4]);
        }
        while above == 0 {
            (high, above) = (high + 1, words[(high + 1) % 4]);
        }
        let (below, above) =
            (low as u32 * 64 + below.ilog2(), high as u32 * 64 + above.trailing_zeros());
        (if wanted - below <= above - wanted { below } else { above }) as u8
    }

    #[inline(always)]
    fn list(&mut self, query: Query, take: impl FnMut(u8)) {
        self.answer(query).list(take);
    }
}
