//! Runs the BFS on every triple, and compares the library's own decoder with it.

use super::{Encoded, in_parallel};
use crate::{
    decode::Table,
    layout::{Layout, MAX_BITSET_WORDS},
    search::Jugs,
};

/// Fails with the first triple that the table gets wrong.
pub fn confirm(table: &Encoded, layout: &Layout, threads: usize) -> Result<(), String> {
    let confirm_first_jug = match layout.bitset_words {
        1 => confirm_first_jug::<1>,
        2 => confirm_first_jug::<2>,
        4 => confirm_first_jug::<4>,
        _ => confirm_first_jug::<MAX_BITSET_WORDS>,
    };
    let results =
        in_parallel(layout.max_capacity, threads, |a| confirm_first_jug(table, layout, a));
    results.into_iter().collect()
}

fn confirm_first_jug<const WORDS: usize>(
    table: &Encoded,
    layout: &Layout,
    a: u32,
) -> Result<(), String> {
    let table = Table::<WORDS> { words: &table.words, rulers: &table.rulers, layout };
    let mut visited = Vec::new();
    for b in 1..=layout.max_capacity {
        for c in 1..=layout.max_capacity {
            let jugs = Jugs::new(a as u64, b as u64, c as u64).expect("the jugs are small");
            visited.resize(jugs.slots(), 0);
            let mut searched = [0u32; WORDS];
            jugs.search(
                &mut visited,
                #[inline(always)]
                |state| {
                    if state.first == 0 {
                        searched[state.second / 32] |= 1 << (state.second % 32);
                    }
                    false
                },
            );
            if table.second_amounts(a as u8, b as u8, c as u8) != Some(searched) {
                return Err(format!("the table disagrees with the BFS on the triple {a} {b} {c}"));
            }
        }
    }
    Ok(())
}
