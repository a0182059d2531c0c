//! One form of `dose` against the oracle.

use super::answers::{shuffled_triples, with_readers};
use crate::{
    build::encode::FEWEST_FOLDS,
    common::{Seeded, SmallOracle, replay},
    dose::steps::Dose,
};

/// In place of a dose's amount and its number of pours.
const REFUSED: [u8; 2] = [u8::MAX; 2];

#[test]
fn every_distinct_puzzle_and_wish_gets_its_amount_and_the_fewest_pours() {
    with_readers(FEWEST_FOLDS, &[], |readers| {
        let (mut oracle, mut seeded) = (SmallOracle::default(), Seeded(21));
        for triple in shuffled_triples() {
            let [a, b, c] = triple.map(|jug| jug as u8);
            // Larger jugs and more water only repeat a smaller puzzle, so a sample does for those.
            if (a.max(b) > c || c > a.saturating_add(b)) && seeded.between(0, 63) > 0 {
                continue;
            }
            let mut expected = [REFUSED; 256];
            for (state, pours) in oracle.states(triple).iter().filter(|(state, _)| state[0] == 0) {
                assert!(*pours <= 200, "the docs promise at most 200 pours");
                expected[state[2] as usize] = [state[2] as u8, *pours as u8];
            }
            for wish in 1..256 {
                if expected[wish] == REFUSED {
                    expected[wish] = expected[wish - 1];
                }
            }
            let (reader, is_sampled) = (seeded.pick(readers), seeded.between(0, 199) == 0);
            // A wish beyond the amounts is clamped to their ends, so the sample does for the rest.
            let wishes = if is_sampled { 0..=255 } else { c.saturating_sub(b + 1)..=c + 1 };
            for wish in wishes {
                let dose = Dose::choose(reader, a, b, c, wish).unwrap();
                let found = dose.as_ref().map_or(REFUSED, |dose| [dose.amount(), dose.len() as u8]);
                assert!(found == expected[usize::from(wish)], "{wish} in {triple:?}");
                if let Some(dose) = dose.filter(|_| is_sampled) {
                    let end = [0, c - found[0], found[0]].map(u64::from);
                    assert_eq!(
                        replay(triple, dose),
                        (end, found[1].into()),
                        "{wish} in {triple:?}"
                    );
                }
            }
        }
    });
}
