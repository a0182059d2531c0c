//! Runs the BFS on every triple, and compares the library's own decoder with it.

use super::{Encoded, in_parallel};
use crate::{
    decode::{Key, Table},
    layout::{Layout, MAX_BITSET_WORDS},
    search::Jugs,
};

/// Fails with a triple that the table gets wrong, always the same one.
pub fn confirm(table: &Encoded, layout: &Layout, threads: usize) -> Result<(), String> {
    let confirm_third_jug = match layout.bitset_words {
        1 => confirm_third_jug::<1>,
        2 => confirm_third_jug::<2>,
        4 => confirm_third_jug::<4>,
        _ => confirm_third_jug::<MAX_BITSET_WORDS>,
    };
    let results =
        in_parallel(layout.max_capacity, threads, |c| confirm_third_jug(table, layout, c as u8));
    results.into_iter().collect()
}

fn confirm_third_jug<const WORDS: usize>(
    table: &Encoded,
    layout: &Layout,
    c: u8,
) -> Result<(), String> {
    let table = Table::<WORDS> { words: &table.words, rulers: &table.rulers, layout };
    let max = layout.max_capacity as u8;
    let mut visited = Vec::new();
    let (mut last_key, mut decoded) = (None, None);
    for b in 1..=max {
        for a in 1..=max {
            // The decoder sees only the key, and half of all triples repeat the one before.
            let key = Key::new(a, b, c, layout);
            if key != last_key {
                (last_key, decoded) = (key, key.and_then(|key| table.second_amounts(key)));
            }
            if decoded != Some(search(a, b, c, &mut visited)) {
                return Err(format!("the table disagrees with the BFS on the triple {a} {b} {c}"));
            }
        }
    }
    Ok(())
}

/// The amounts that the second jug can hold while the first is empty, as a bitset.
fn search<const WORDS: usize>(a: u8, b: u8, c: u8, visited: &mut Vec<u8>) -> [u32; WORDS] {
    let jugs = Jugs::new(a as u64, b as u64, c as u64).expect("the jugs are small");
    visited.resize(jugs.slots(), 0);
    let mut amounts = [0; WORDS];
    jugs.search(
        visited,
        #[inline(always)]
        |state| {
            if state.first == 0 {
                amounts[state.second / 32] |= 1 << (state.second % 32);
            }
            false
        },
    );
    amounts
}
