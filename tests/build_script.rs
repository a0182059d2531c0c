//! The build script's own modules: the table's size and bytes, its confirmation, and its setting.

#![allow(dead_code, reason = "the library uses the rest of the shared modules")]

#[path = "../src/table/build/mod.rs"]
mod build;
#[path = "../src/table/decode.rs"]
mod decode;
#[path = "../src/table/layout.rs"]
mod layout;
#[path = "../src/bfs/search.rs"]
mod search;

use build::{confirm, encode, setting};
use layout::Layout;

#[test]
fn the_table_has_the_sizes_that_the_docs_state() {
    let guide = include_str!("../src/guide/firmware.md").replace(',', "");
    for (max_capacity, bytes) in [(0, 0), (20, 1_164), (50, 7_804), (100, 40_289), (200, 240_293)] {
        assert_eq!(encode(&Layout::new(max_capacity), 2).to_bytes().len(), bytes);
        assert!(guide.contains(&format!("| {max_capacity} | {bytes} |")), "{max_capacity}");
    }
    assert!(include_str!("../README.md").contains("240,293"));
}

/// The big-endian run of this test stands for a big-endian host.
#[test]
fn the_bytes_are_the_same_whatever_the_host_and_its_threads() {
    let built = include_bytes!(concat!(env!("OUT_DIR"), "/table.bin"));
    assert_eq!(built.len(), water_jugs::TABLE_BYTES);
    for threads in [1, 5] {
        assert!(encode(&Layout::new(water_jugs::MAX_CAPACITY), threads).to_bytes() == built);
    }
}

#[test]
fn tables_of_every_small_size_and_around_each_word_boundary_are_right() {
    for max_capacity in (0..=33).chain([63, 64, 95, 96, 127, 128]) {
        let layout = Layout::new(max_capacity);
        assert_eq!(confirm(&encode(&layout, 2), &layout, 2), Ok(()), "{max_capacity}");
    }
}

#[test]
fn a_wrong_table_fails_the_build_and_names_a_triple() {
    for max_capacity in [20, 40, 70, 130] {
        let layout = Layout::new(max_capacity);
        let mut table = encode(&layout, 2);
        table.words[layout.range(7)] ^= 1 << 3;
        let message = confirm(&table, &layout, 2).unwrap_err();
        assert_eq!(message, "the table disagrees with the BFS on the triple 1 7 7");
    }
}

#[test]
fn a_table_cut_short_is_refused_without_a_panic() {
    let layout = Layout::new(8);
    let whole = encode(&layout, 1);
    for length in 0..whole.words.len() {
        let cut =
            build::Encoded { words: whole.words[..length].to_vec(), rulers: whole.rulers.clone() };
        assert!(confirm(&cut, &layout, 1).is_err(), "{length} words");
    }
    for length in 0..whole.rulers.len() {
        let cut =
            build::Encoded { words: whole.words.clone(), rulers: whole.rulers[..length].to_vec() };
        assert!(confirm(&cut, &layout, 1).is_err(), "{length} bytes of rulers");
    }
}

#[test]
fn the_setting_has_defaults_and_a_range() {
    assert_eq!(setting::max_capacity(None, false), Ok(200));
    assert_eq!(setting::max_capacity(None, true), Ok(50));
    for (text, value) in [("0", 0), ("100", 100), ("200 ", 200)] {
        assert_eq!(setting::max_capacity(Some(text.as_ref()), false), Ok(value));
    }
    for text in ["201", "256", "-1", "1.5", "many", ""] {
        let message = setting::max_capacity(Some(text.as_ref()), false).unwrap_err();
        let expected = format!(
            "WATER_JUGS_MAX_CAPACITY must be a whole number from 0 to 200, but it is {text:?}"
        );
        assert_eq!(message, expected);
    }
}

#[test]
fn a_16_bit_target_takes_only_tables_that_it_can_address() {
    assert_eq!(setting::max_capacity(Some("90".as_ref()), true), Ok(90));
    assert!(encode(&Layout::new(90), 2).to_bytes().len() <= i16::MAX as usize);
    let message = setting::max_capacity(Some("91".as_ref()), true).unwrap_err();
    assert!(message.contains("from 0 to 90 on a 16-bit target"), "{message}");
}

#[test]
fn the_library_reports_the_setting_that_it_was_built_with() {
    let expected =
        option_env!("WATER_JUGS_MAX_CAPACITY").map_or(200, |text| text.trim().parse().unwrap());
    assert_eq!(water_jugs::MAX_CAPACITY, expected);
}
