//! The half of the table that runs at build time: encode it, then confirm it.

mod confirm;
mod encode;
pub mod setting;

pub use confirm::confirm;
pub use encode::encode;

use crate::{
    processor::Word,
    repeat::{Bitset, WORDS},
    search::Jugs,
};

/// The table as it is written.
pub struct Encoded {
    pub bytes: Vec<u8>,
    /// How many 16-bit numbers the bytes start with.
    pub index_len: usize,
}

/// Enough to search any triple of the table.
const MEMORY: usize = Jugs::new(200, 200, 200).unwrap().slots();

/// The amounts that the second jug can hold while the first is empty, by the BFS.
fn second_amounts([a, b, c]: [u8; 3], memory: &mut [u8; MEMORY]) -> Bitset {
    let jugs = Jugs::new(a as u64, b as u64, c as u64).expect("the jugs are small");
    let mut amounts = [0; WORDS];
    jugs.search(
        &mut memory[..jugs.slots()],
        #[inline(always)]
        |state| {
            if state.first == 0 {
                amounts[state.second >> const { Word::BITS.ilog2() }] |=
                    1 << (state.second & const { Word::BITS as usize - 1 });
            }
            false
        },
    );
    amounts
}
