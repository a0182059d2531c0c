//! The table's code for 64-bit processors and for small ones, both compiled for this host.

#![allow(dead_code, clippy::duplicate_mod, reason = "the same files make both forms")]

#[macro_use]
#[path = "../src/table/unrolled.rs"]
mod unrolled;
#[macro_use]
#[path = "common/model.rs"]
mod model;
#[allow(unused_imports, reason = "only the encoder is needed")]
#[path = "../src/table/build/mod.rs"]
mod build;
mod common;
#[path = "../src/bfs/search.rs"]
mod search;
#[path = "../src/set.rs"]
mod set;

use std::collections::BTreeSet;

// The encoder makes the full table here, whatever size the library was built with.
use wide::{branchless, layout, processor, reader, repeat};

/// All the triples, shuffled, so that a fault shows early.
fn shuffled_triples() -> impl Iterator<Item = common::State> {
    (0..8_000_000u64)
        .map(|n| [200 * 200, 200, 1].map(|place| n * 4_944_271 % 8_000_000 / place % 200 + 1))
}

macro_rules! form {
    ($name:ident, $word:ty) => {
        #[path = "../src/table"]
        mod $name {
            pub mod processor {
                pub type Word = $word;
            }
            mod amounts;
            mod amounts_iter;
            pub mod branchless;
            mod fold;
            pub mod layout;
            pub mod reader;
            pub mod repeat;

            use super::{BTreeSet, build, common, shuffled_triples};
            use branchless::*;

            #[test]
            fn each_choice_is_its_plain_equivalent() {
                let values = || (0..=300).chain([0x7fff, 0x8000, 0xfffe, 0xffff]);
                for (left, right) in
                    values().flat_map(|left| values().map(move |right| (left, right)))
                {
                    assert_eq!(mask_if_less(left, right), if left < right { u32::MAX } else { 0 });
                    assert_eq!(if_less(left, right, !7, 9), if left < right { !7 } else { 9 });
                    assert_eq!(min(left, right), left.min(right));
                    assert_eq!(nonzero_or(left, right), if left == 0 { right } else { left });
                }
            }

            #[test]
            fn a_remainder_is_its_plain_equivalent() {
                for (is_small, limit) in [(false, 256), (true, 128)] {
                    for (value, number) in
                        (0..limit * limit).map(|both| (both / limit, both % limit))
                    {
                        let divisor =
                            Divisor { value, reciprocal: reciprocal(value as u8).into(), is_small };
                        assert_eq!(
                            divisor.remainder(number),
                            number.checked_rem(value).unwrap_or(0)
                        );
                    }
                }
            }

            #[test]
            fn finding_a_bit_is_its_plain_equivalent() {
                let mut seeded = common::Seeded(13);
                for high in 0..<$word>::BITS {
                    for low in (0..=high).flat_map(|low| [low; 8]) {
                        let between = seeded.between(0, (1 << high) - 1) as $word >> low << low;
                        let word = 1 << high | between | 1 << low;
                        assert_eq!(
                            (lowest_bit(word), highest_bit(word)),
                            (word.trailing_zeros(), word.ilog2())
                        );
                    }
                }
            }

            /// Larger jugs and more water repeat these puzzles. `every_triple` has those as well.
            #[test]
            fn the_reader_matches_the_oracle_on_every_distinct_puzzle() {
                let table = build::encode(200);
                let mut index = vec![0; table.index_len];
                let answers = layout::read_index(&table.bytes, &mut index);
                let reader = reader::Reader { max_capacity: 200, index: &index, answers };
                for [a, b, c] in [[0, 9, 10], [8, 201, 10], [8, 9, 201]] {
                    assert!(reader.key(a, b, c).is_none());
                }
                let (mut oracle, mut seeded) = (common::SmallOracle::default(), common::Seeded(14));
                for triple @ [a, b, c] in shuffled_triples() {
                    if a.max(b) > c + 1 || c > a + b + 1 {
                        continue;
                    }
                    let ([a, b, c], expected) =
                        (triple.map(|litres| litres as u8), oracle.amounts(triple));
                    let key = reader.key(a, b, c).unwrap();
                    let in_second = &mut [0; repeat::WORDS];
                    assert!(reader.all(&key, in_second));
                    let amounts = amounts::Amounts::new(c, key.second as u8, in_second);
                    assert!(
                        amounts.iter().map(u64::from).eq(expected.iter().copied()),
                        "{triple:?}"
                    );

                    for wanted in [
                        seeded.between(0, 255),
                        seeded.between(expected[0], c.into()),
                        seeded.pick(&expected),
                    ] {
                        let nearest =
                            *expected.iter().min_by_key(|near| near.abs_diff(wanted)).unwrap();
                        let read = (
                            reader.nearest(a, b, c, wanted as u8),
                            reader.contains(a, b, c, wanted as u8),
                        );
                        assert_eq!(
                            read,
                            (Some(nearest as u8), Some(nearest == wanted)),
                            "{wanted} in {triple:?}"
                        );
                    }
                    if seeded.between(0, 499) == 0 {
                        assert_matches_model!(
                            amounts,
                            &BTreeSet::from_iter(expected),
                            0..=255u8,
                            triple
                        );
                    }
                }
            }
        }
    };
}

form!(wide, u64);
form!(small, u32);
