//! The build script's own modules: the table's size and bytes, its confirmation, and its setting.

#![allow(dead_code, reason = "the library uses the rest of the shared modules")]

#[macro_use]
#[path = "../src/table/unrolled.rs"]
mod unrolled;
mod common;
#[path = "../src/bfs/search.rs"]
mod search;
#[path = "../src/table"]
mod table {
    pub mod branchless;
    pub mod build;
    pub mod fold;
    pub mod layout;
    pub mod processor;
    pub mod reader;
    pub mod repeat;
}

use table::{
    build::{Encoded, confirm, encode, setting},
    *,
};

#[test]
fn the_table_has_the_sizes_that_the_docs_state() {
    let guide = include_str!("../src/guide/firmware.md").replace(',', "");
    let readme = include_str!("../README.md").replace(',', "");
    for (max_capacity, most) in [(0, 0), (20, 1_400), (50, 1_400), (100, 5_500), (200, 30_000)] {
        let bytes = encode(max_capacity).bytes.len();
        assert!(
            guide.contains(&format!("| {max_capacity} | {bytes} |")),
            "{max_capacity}: {bytes}"
        );
        assert!(bytes <= most && (max_capacity < 50 || readme.contains(&format!("{bytes}"))));
    }
}

/// The big-endian run of this test stands for a big-endian host.
#[test]
fn the_bytes_are_the_same_whatever_the_host() {
    let built = include_bytes!(concat!(env!("OUT_DIR"), "/table.bin"));
    assert_eq!(built.len(), water_jugs::TABLE_BYTES);
    assert!(encode(water_jugs::MAX_CAPACITY).bytes == built);
}

/// A table of each size has the cores of the one before. So this takes every puzzle that has just
/// that much water, and a sample of the others.
#[test]
fn a_table_of_every_size_matches_the_oracle() {
    let (mut oracle, mut seeded) = (common::SmallOracle::default(), common::Seeded(18));
    for max_capacity in 1..=200 {
        let (table, max) = (encode(max_capacity), u64::from(max_capacity));
        let mut index = vec![0; table.index_len];
        let answers = layout::read_index(&table.bytes, &mut index);
        let reader = reader::Reader { max_capacity, index: &index, answers };
        let newest = (0..max * max).map(|both| [both / max + 1, both % max + 1, max]);
        let newest = newest.filter(|&[a, b, c]| a <= b && c <= a + b);
        let others = Vec::from_iter((0..500).map(|_| seeded.triple(max)));
        for triple in newest.chain(others) {
            let ([a, b, c], expected) = (triple.map(|litres| litres as u8), oracle.amounts(triple));
            let mut in_second = [0; repeat::WORDS];
            for t in expected.iter().map(|amount| (triple[2] - amount) as u32) {
                in_second[(t / processor::Word::BITS) as usize] |= 1 << (t % processor::Word::BITS);
            }
            let mut read = [0; repeat::WORDS];
            assert!(
                reader.all(&reader.key(a, b, c).unwrap(), &mut read) && read == in_second,
                "{triple:?}"
            );

            let wanted = seeded.between(0, max);
            let nearest = *expected.iter().min_by_key(|near| near.abs_diff(wanted)).unwrap();
            assert_eq!(reader.nearest(a, b, c, wanted as u8), Some(nearest as u8), "{triple:?}");
            assert_eq!(reader.contains(a, b, c, wanted as u8), Some(nearest == wanted));
        }
    }
}

#[test]
fn a_wrong_table_fails_the_build_and_names_a_triple() {
    for (max_capacity, threads) in [(20, 1), (40, 2), (130, 5)] {
        let mut table = encode(max_capacity);
        assert_eq!(confirm(&table, max_capacity, threads), Ok(()));
        // The second answer is that of the core 1 2 2, and 5 8 12 is the least puzzle to reach it.
        table.bytes[2 * table.index_len + layout::LEAD as usize + 1] ^= 1 << 1;
        let message = confirm(&table, max_capacity, threads).unwrap_err();
        assert_eq!(message, "the table disagrees with the BFS on the triple 8 5 12");
    }
}

#[test]
fn a_table_cut_short_is_refused_without_a_panic() {
    let whole = encode(12);
    for length in 0..whole.bytes.len() - 1 {
        let cut = Encoded { bytes: whole.bytes[..length].to_vec(), index_len: whole.index_len };
        assert!(confirm(&cut, 12, 1).is_err(), "{length} bytes");
    }
}

#[test]
fn the_setting_has_defaults_and_a_range() {
    for unset in [None, Some("".as_ref()), Some(" ".as_ref())] {
        assert_eq!(setting::max_capacity(unset, false), Ok(200));
        assert_eq!(setting::max_capacity(unset, true), Ok(50));
    }
    for (text, value) in [("0", 0), ("100", 100), ("200 ", 200)] {
        assert_eq!(setting::max_capacity(Some(text.as_ref()), false), Ok(value));
    }
    for text in ["201", "256", "-1", "1.5", "many"] {
        let message = setting::max_capacity(Some(text.as_ref()), false).unwrap_err();
        let expected = format!(
            "WATER_JUGS_MAX_CAPACITY must be a whole number from 0 to 200, but it is {text:?}"
        );
        assert_eq!(message, expected);
    }
}

#[test]
fn a_16_bit_target_can_address_the_full_table() {
    assert_eq!(setting::max_capacity(Some("200".as_ref()), true), Ok(200));
    assert!(encode(200).bytes.len() <= i16::MAX as usize);
}

#[test]
fn the_library_reports_the_setting_that_it_was_built_with() {
    let text = option_env!("WATER_JUGS_MAX_CAPACITY").unwrap_or_default();
    assert_eq!(water_jugs::MAX_CAPACITY, text.trim().parse().unwrap_or(200));
}
