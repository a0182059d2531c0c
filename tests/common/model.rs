//! What every kind of set must answer, by comparison with a `BTreeSet`.

/// Checks each method of `$set` against the `BTreeSet<u64>` `$expected`, for each of `$wanted`.
macro_rules! assert_matches_model {
    ($set:expr, $expected:expr, $wanted:expr, $case:expr) => {{
        let (set, expected, case): (_, &std::collections::BTreeSet<u64>, _) =
            ($set, $expected, $case);
        let wide = |amount| Some(Into::<u64>::into(amount));
        assert_eq!(
            (set.len() as u128, set.is_empty()),
            (expected.len() as u128, false),
            "{case:?}"
        );
        assert_eq!(wide(set.first()).as_ref(), expected.first(), "{case:?}");
        assert_eq!(wide(set.last()).as_ref(), expected.last(), "{case:?}");

        let listed = Vec::from_iter(expected.iter().copied());
        for wanted in $wanted {
            let found = crate::common::neighbours::Neighbours {
                is_member: set.contains(wanted),
                nearest: set.nearest(wanted),
                at_most: set.at_most(wanted),
                at_least: set.at_least(wanted),
            };
            assert_eq!(
                found,
                crate::common::neighbours::neighbours(&listed, wanted),
                "{wanted} in {case:?}"
            );
        }

        let texts = Vec::from_iter(expected.iter().map(u64::to_string));
        let mut shown = texts.iter().take(256).map(|text| &**text).collect::<Vec<_>>().join(", ");
        shown += if texts.len() > 256 { ", .." } else { "" };
        assert_eq!(set.to_string(), texts.join(" "), "{case:?}");
        assert_eq!(format!("{set:?} {:?}", set.iter()), format!("{{{shown}}} [{shown}]"));

        assert!(set.into_iter().map(wide).eq(expected.iter().copied().map(Some)), "{case:?}");
        let mut folded = Vec::new();
        set.iter().for_each(|amount| folded.extend(wide(amount)));
        assert_eq!(folded, listed, "{case:?}");
        let ends = [set.iter().min(), set.iter().max(), set.iter().last()];
        assert_eq!(ends, [set.first(), set.last(), set.last()].map(Some), "{case:?}");
        assert_eq!(
            (set.iter().count(), set.iter().is_sorted()),
            (expected.len(), true),
            "{case:?}"
        );
        let mut seeded =
            crate::common::Seeded(expected.iter().fold(1, |seed, amount| seed ^ amount) | 1);
        for most_skipped in [0, 3, 600] {
            let (mut iter, mut left) = ((&set).into_iter(), expected.iter().copied());
            for _ in 0..expected.len() / (most_skipped / 4 + 1) + 2 {
                assert_eq!(iter.size_hint(), left.size_hint(), "{case:?}");
                let skipped = seeded.between(0, most_skipped as u64) as usize;
                let (got, wanted) = match (seeded.pick(&[true, false]), most_skipped) {
                    (true, 0) => (iter.next(), left.next()),
                    (false, 0) => (iter.next_back(), left.next_back()),
                    (true, _) => (iter.nth(skipped), left.nth(skipped)),
                    (false, _) => (iter.nth_back(skipped), left.nth_back(skipped)),
                };
                assert_eq!(got.and_then(wide), wanted, "{case:?}");
            }
        }
    }};
}

pub(crate) use assert_matches_model;
