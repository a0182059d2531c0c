use water_jugs::MAX_CAPACITY;

use crate::{common, run};

#[test]
fn the_ranking_and_the_count_are_those_of_a_plain_search() {
    let largest = u64::from(MAX_CAPACITY.min(14));
    for doses in [&[0][..], &[1], &[3, 7], &[2, 5, 11, 12]] {
        let mut expected = Vec::from_iter(common::triples_up_to(largest).filter_map(|jugs| {
            let states = common::states(jugs);
            let pours = |&dose: &u64| {
                states.iter().find(|([a, _, c], _)| *a == 0 && *c == dose).map(|end| end.1)
            };
            let hardest = doses.iter().map(pours).collect::<Option<Vec<_>>>()?.into_iter().max()?;
            Some((hardest, jugs.iter().sum::<u64>(), jugs))
        }));
        expected.sort();
        let cap = if largest == 0 { String::new() } else { format!("--max-capacity {largest}") };
        let find = |flags: &str| {
            run(&format!("find {} {cap} {flags}", format!("{doses:?}").trim_matches(['[', ']'])))
        };
        let counted = find("--count");
        assert_eq!(
            (counted.code, counted.out),
            (Some(expected.is_empty().into()), format!("{}\n", expected.len()))
        );
        for (flags, rows) in [("--json", 10), ("--json --top 300", 300)] {
            let line = |(pours, _, [a, b, c]): &(usize, u64, [u64; 3])| {
                format!("{{\"capacities\":[{a},{b},{c}],\"pours\":{pours}}}\n")
            };
            assert_eq!(
                find(flags).out,
                String::from_iter(expected.iter().take(rows).map(line)),
                "{doses:?}"
            );
        }
    }
}

#[test]
fn the_whole_table_is_searched() {
    let (best, count) = (run("find 15 25 40 60"), run("find 60,15,25,40,15 --count --json"));
    assert_eq!(best.out.starts_with("25 45 60     # 3 pours\n25 70 85 "), MAX_CAPACITY >= 85);
    assert_eq!(count.out == "{\"doses\":[15,25,40,60],\"count\":47250}\n", MAX_CAPACITY == 200);
}

#[test]
fn no_match_exits_with_1_and_says_why() {
    assert_eq!(run("find 5 201").failure(1, "use a larger unit"), "");
    run("find 1e+05").failure(1, "holds a dose of 100000; the table ends at");
    if MAX_CAPACITY >= 20 {
        run("find 20 --max-capacity 19")
            .failure(1, "no jug up to 19 holds a dose of 20; raise --max-capacity");
    }
}
