//! The build script's own modules: the table's size and bytes, its confirmation, and its settings.

#![allow(dead_code, reason = "the library uses the rest of the shared modules")]

mod common;
#[path = "../src"]
mod src {
    pub mod bfs {
        pub mod search;
    }
    pub mod build;
    pub mod one_path;
    pub mod processor;
    pub mod table {
        pub mod reader;
    }
}

use std::ffi::OsStr;

use build::{
    Encoded, avr,
    confirm::{Share, confirm},
    encode::encode,
    rustflags, settings,
};
use processor::Word;
use src::*;
use table::reader::{Reader, layout, repeat::WORDS};

const FOLDS: [u8; 4] = [3, 4, 5, 6];

fn table(max_capacity: &str, max_bytes: &str) -> Result<Encoded, String> {
    settings::table(Some(max_capacity.as_ref()), Some(max_bytes.as_ref()), 64)
}

/// The bytes of the reciprocals, the rows and the answers.
fn parts(table: Encoded) -> [usize; 3] {
    table.read(|it| [size_of_val(it.reciprocals), size_of_val(it.rows), it.answers.len()])
}

fn refusal(max_capacity: &str, max_bytes: &str) -> String {
    table(max_capacity, max_bytes).err().expect("the settings are refused")
}

#[test]
fn the_table_has_the_sizes_that_the_docs_state() {
    let guide = include_str!("../src/guide/firmware.md").replace(',', "");
    for max_capacity in ["20", "50", "100", "200"] {
        let [smallest, default, middle, fastest] = ["750", "1500", "5000", "21000"]
            .map(|budget| table(max_capacity, budget).unwrap().bytes.len());
        let row = format!("| {max_capacity} | {smallest} | {default} | {middle} | {fastest} |");
        assert!(guide.contains(&row), "the firmware guide lacks {row}");
    }
    let readme = include_str!("../README.md").replace(',', "");
    for pointer_bits in [32, 64] {
        let bytes = settings::table(None, None, pointer_bits).unwrap().bytes.len();
        assert!(readme.contains(&format!("{bytes} bytes")), "the README lacks {bytes} bytes");
    }
}

/// A table of each size has the cores of the one before. So this takes every puzzle that has just
/// that much water, and a sample of the others.
#[test]
fn a_table_of_every_size_matches_the_oracle() {
    let (mut oracle, mut seeded) = (common::SmallOracle::default(), common::Seeded(18));
    for max in 1..=200 {
        let newest = (0..max * max).map(|both| [both / max + 1, both % max + 1, max]);
        let newest = newest.filter(|&[a, b, c]| a <= b && c <= a + b);
        let triples = newest.chain((0..500).map(|_| seeded.triple(max)));
        let cases = Vec::from_iter(triples.map(|triple| (triple, oracle.amounts(triple))));
        for folds in FOLDS {
            encode(max as u8, folds).read(|reader| {
                for (triple, expected) in &cases {
                    check_triple(reader, *triple, expected, seeded.between(0, max) as u8);
                }
            });
        }
    }
}

fn check_triple(reader: &Reader, triple: common::State, expected: &[u64], wanted: u8) {
    let ([a, b, c], case) = (triple.map(|litres| litres as u8), (triple, wanted, reader.shape));
    let (mut in_second, mut read) = ([0; WORDS], [0; WORDS]);
    for t in expected.iter().map(|amount| (triple[2] - amount) as u32) {
        in_second[(t / Word::BITS) as usize] |= 1 << (t % Word::BITS);
    }
    assert!(reader.all(&reader.key(a, b, c).unwrap(), &mut read) && read == in_second, "{case:?}");

    let found = (
        reader.contains(a, b, c, wanted),
        reader.nearest(a, b, c, wanted),
        reader.at_most(a, b, c, wanted),
        reader.at_least(a, b, c, wanted),
    );
    assert_eq!(found, common::neighbours::neighbours(expected, wanted).by_table(), "{case:?}");
}

#[test]
fn no_part_of_a_table_has_a_size_that_the_compiler_pools() {
    for (max_capacity, folds) in (1..=200).flat_map(|max| FOLDS.map(|folds| (max, folds))) {
        let parts = parts(encode(max_capacity, folds));
        assert!(
            !parts.iter().any(|bytes| [4, 8, 16, 32].contains(bytes)),
            "{max_capacity} {folds}"
        );
    }
}

#[test]
fn a_wrong_table_fails_the_build_and_names_a_triple() {
    for (max_capacity, folds, triple) in
        [(20, 3, "8 5 12"), (130, 3, "8 5 12"), (60, 6, "34 21 54")]
    {
        let mut table = encode(max_capacity, folds);
        assert_eq!(table.read(|reader| confirm(reader, Share::ALL)), Ok(()));
        // The second answer is that of the core 1 2 2, and `triple` is the least puzzle to reach it.
        let second = layout::LEAD + table.shape.answer_bytes(1);
        let answers = 2 * (table.shape.reciprocals_len + table.shape.rows_len);
        table.bytes[answers + second as usize] ^= 1 << 1;
        let message = Err(format!("the table disagrees with the BFS on the triple {triple}"));
        for count in [1, 2, 5] {
            let shares =
                (0..count).map(|place| table.read(|it| confirm(it, Share { place, count })));
            assert_eq!(shares.filter(|outcome| *outcome == message).count(), 1, "of {count}");
        }
    }
}

#[test]
fn a_table_cut_short_is_refused_without_a_panic() {
    let whole = encode(12, 3);
    for length in 0..whole.bytes.len() - 1 {
        let cut = Encoded { bytes: whole.bytes[..length].to_vec(), shape: whole.shape };
        assert!(cut.read(|reader| confirm(reader, Share::ALL)).is_err(), "{length} bytes");
    }
}

#[test]
fn an_empty_setting_is_unset_and_gets_the_default_of_the_target() {
    for unset in [None, Some(OsStr::new("")), Some(OsStr::new(" "))] {
        for (pointer_bits, max_capacity, folds) in [(64, 200, 3), (32, 200, 5), (16, 50, 3)] {
            let shape = settings::table(unset, unset, pointer_bits).unwrap().shape;
            assert_eq!((shape.max_capacity, shape.folds), (max_capacity, folds));
        }
    }
}

#[test]
fn a_16_bit_target_gets_the_smallest_table_for_the_whole_range() {
    assert_eq!(settings::table(Some("200".as_ref()), None, 16).unwrap().shape.folds, 6);
}

#[test]
fn the_capacity_has_a_range() {
    for (text, value) in [("0", 0), ("100", 100), ("200 ", 200)] {
        assert_eq!(table(text, "").unwrap().shape.max_capacity, value);
    }
    for text in ["201", "256", "-1", "1.5", "many"] {
        let expected = format!(
            "WATER_JUGS_MAX_CAPACITY must be a whole number from 0 to 200, but it is {text:?}"
        );
        assert_eq!(refusal(text, ""), expected);
    }
}

#[test]
fn a_budget_gets_the_fewest_folds_that_fit() {
    for folds in FOLDS {
        let bytes = encode(200, folds).bytes.len();
        assert_eq!(table("", &bytes.to_string()).unwrap().shape.folds, folds);
        let one_less = table("", &(bytes - 1).to_string()).ok().map(|table| table.shape.folds);
        assert_eq!(one_less, (folds < 6).then_some(folds + 1));
    }
    assert_eq!(table("0", "0").unwrap().bytes.len(), 0);
}

#[test]
fn a_bad_budget_is_refused_with_its_cause() {
    for text in ["-1", "1.5", "1,500", "2K", "99999999999999999999999"] {
        let expected = format!(
            "WATER_JUGS_MAX_BYTES must be a whole number of bytes, such as 1500, but it is {text:?}"
        );
        assert_eq!(refusal("", text), expected);
    }
    for max_capacity in ["5", "100", "200"] {
        let least =
            (1..).find(|bytes: &u32| table(max_capacity, &bytes.to_string()).is_ok()).unwrap();
        let expected = format!(
            "WATER_JUGS_MAX_BYTES is 0, but capacities up to {max_capacity} need at least {least} bytes; raise it, or lower WATER_JUGS_MAX_CAPACITY"
        );
        assert_eq!(refusal(max_capacity, "0"), expected);
    }
}

#[test]
fn the_level_in_the_flags_overrules_the_profile() {
    for (flags, level) in [
        ("", "s"),
        ("-C link-arg=-O", "s"),
        ("-C opt-level=0", "0"),
        ("-Copt-level=0", "0"),
        ("--codegen opt_level=1", "1"),
        ("--codegen=opt-level=z -C lto", "z"),
        ("-C opt-level=0 -O", "3"),
        ("-O -C opt-level=0", "0"),
    ] {
        assert_eq!(rustflags::opt_level(&flags.replace(' ', "\x1f"), "s"), level, "{flags}");
    }
}

#[test]
fn an_avr_needs_32_registers_and_an_optimiser() {
    let check = |flags: &str, level| {
        avr::check(rustflags::codegen_option(&flags.replace(' ', "\x1f"), "target-cpu"), level)
    };
    assert_eq!(check("-C target-cpu=attiny40 -Ctarget-cpu=attiny404", "s"), Ok(()));
    assert!(check("-Ctarget-cpu=attiny40", "s").unwrap_err().contains("16 registers"));
    assert!(check("-Ctarget-cpu=atmega2560", "0").unwrap_err().contains("opt-level 0"));
}
