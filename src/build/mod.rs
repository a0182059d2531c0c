//! What the build script does: encode the table, then confirm it. The library does not compile this.

pub mod avr;
pub mod confirm;
pub mod encode;
pub mod rustflags;
pub mod settings;

use crate::{
    bfs::search::Jugs,
    processor::Word,
    table::reader::{
        Reader,
        layout::{self, Shape},
        repeat::{Bitset, WORDS},
    },
};

/// The table as it is written.
pub struct Encoded {
    pub shape: Shape,
    pub bytes: Vec<u8>,
}

impl Encoded {
    /// Lends `work` a reader of these bytes.
    pub fn read<T>(&self, work: impl FnOnce(&Reader) -> T) -> T {
        let Self { shape, ref bytes } = *self;
        let (reciprocals, rows) =
            (&mut vec![0; shape.reciprocals_len], &mut vec![0; shape.rows_len]);
        let answers = layout::read_numbers(layout::read_numbers(bytes, reciprocals), rows);
        work(&Reader { shape, reciprocals, rows, answers })
    }
}

/// Enough to search any triple of the table.
const MEMORY: usize = Jugs::new(&[200; 3]).unwrap().slots();

/// The amounts that the second jug can hold while the first is empty, by the BFS.
fn second_amounts([a, b, c]: [u8; 3], memory: &mut [u8; MEMORY]) -> Bitset {
    let jugs = Jugs::new(&[a as u64, b as u64, c as u64]).expect("the jugs are small");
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
