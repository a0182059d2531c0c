//! One form of the reader against the oracle, with the full table at every budget.

use std::collections::BTreeSet;

use crate::{
    build::encode::{FEWEST_FOLDS, encode},
    common::{Seeded, SmallOracle, State, assert_matches_model, neighbours::neighbours},
    table::{
        amounts::Amounts,
        reader::{Reader, layout::MOST_FOLDS, repeat::WORDS},
    },
};

/// Lends `work` a reader for each number of folds, from `folds` up, after those in `readers`.
pub fn with_readers(folds: u8, readers: &[&Reader], work: impl FnOnce(&[&Reader])) {
    if folds > MOST_FOLDS {
        return work(readers);
    }
    encode(200, folds).read(|reader| with_readers(folds + 1, &[readers, &[reader]].concat(), work));
}

/// All the triples, shuffled, so that a fault shows early.
pub fn shuffled_triples() -> impl Iterator<Item = State> {
    (0..8_000_000u64)
        .map(|n| [200 * 200, 200, 1].map(|place| n * 4_944_271 % 8_000_000 / place % 200 + 1))
}

fn lookup(reader: &Reader, [a, b, c]: [u8; 3]) -> Amounts {
    let (key, in_second) = (reader.key(a, b, c).unwrap(), &mut [0; WORDS]);
    assert!(reader.all(&key, in_second));
    Amounts::new(c, key.second as u8, in_second)
}

#[test]
fn every_budget_matches_the_oracle_on_every_triple() {
    with_readers(FEWEST_FOLDS, &[], |readers| {
        let (mut oracle, mut seeded, buffer) = (SmallOracle::default(), Seeded(14), &mut [0; 256]);
        for triple in shuffled_triples() {
            let jugs @ [a, b, c] = triple.map(|jug| jug as u8);
            // Larger jugs and more water only repeat a smaller puzzle, which stands for them.
            if a.max(b) > c + 1 || c - 1 > a.saturating_add(b) {
                let smaller = readers[0].key(a.min(c), b.min(c), c.min(a.saturating_add(b)));
                assert!(readers.iter().all(|reader| reader.key(a, b, c) == smaller), "{triple:?}");
                continue;
            }
            let expected = oracle.amounts(triple);
            let amounts = lookup(readers[0], jugs);
            let listed = amounts.write_to(buffer).iter().map(|&amount| u64::from(amount));
            assert!(listed.eq(expected.iter().copied()), "{triple:?}");
            for reader in &readers[1..] {
                assert_eq!(lookup(reader, jugs), amounts, "{triple:?} in {:?}", reader.shape);
            }

            let inside = seeded.between(expected[0], c.into());
            for wanted in [seeded.between(0, 255), inside, seeded.pick(&expected)] {
                check_single_questions(readers, jugs, wanted as u8, &expected);
            }
            if seeded.between(0, 999) == 0 {
                assert_matches_model!(amounts, &BTreeSet::from_iter(expected), 0..=255u8, triple);
            }
        }
    });
}

/// The longest gaps between amounts are where a search in a core's answer could fall short.
#[test]
fn every_amount_is_answered_where_the_cores_are_largest() {
    with_readers(FEWEST_FOLDS, &[], |readers| {
        let mut oracle = SmallOracle::default();
        for triple @ [a, b, c] in shuffled_triples() {
            if c >= 198 && a < b && b <= c && c < a + b {
                let expected = oracle.amounts(triple);
                for wanted in c - b..=c {
                    let jugs = triple.map(|jug| jug as u8);
                    check_single_questions(readers, jugs, wanted as u8, &expected);
                }
            }
        }
    });
}

fn check_single_questions(readers: &[&Reader], [a, b, c]: [u8; 3], wanted: u8, amounts: &[u64]) {
    let expected = neighbours(amounts, wanted).by_table();
    for reader in readers {
        assert_eq!(
            (
                reader.contains(a, b, c, wanted),
                reader.nearest(a, b, c, wanted),
                reader.at_most(a, b, c, wanted),
                reader.at_least(a, b, c, wanted)
            ),
            expected,
            "{wanted} in {a} {b} {c} with {:?}",
            reader.shape
        );
    }
}
