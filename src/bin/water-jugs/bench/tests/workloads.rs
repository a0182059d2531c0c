//! The queries are what their names say.

use std::collections::BTreeSet;

use super::printed;
use crate::bench::solvers::{Litres, Query, Task};
use crate::bench::workloads::{self, Seeded, Workload, asked_by};
use crate::bench::{own, report::Report};

fn triples<T: Litres>(queries: &[Query<T>]) -> Vec<[u64; 3]> {
    queries.iter().map(|&[a, b, c, _]| [a, b, c].map(T::into)).collect()
}

/// The least and the greatest of a figure among a workload's triples.
fn range<T: Litres>(workload: &Workload<T>, figure: fn([u64; 3]) -> u64) -> [u64; 2] {
    let figures = BTreeSet::from_iter(triples(&workload.parts.concat()).into_iter().map(figure));
    [*figures.first().unwrap(), *figures.last().unwrap()]
}

#[test]
fn the_generator_is_splitmix64() {
    let mut seeded = Seeded(1_234_567);
    let outputs = [(); 2].map(|()| seeded.between(0, u64::MAX));
    assert_eq!(outputs, [6_457_827_717_110_365_317, 3_203_168_211_198_807_973]);
}

#[test]
fn each_workload_has_the_triples_that_it_describes() {
    let [random, hard, most_states, worst, near @ ..] = &workloads::small(4_000)[..] else {
        panic!()
    };
    assert_eq!([range(random, |[a, ..]| a), range(random, |[.., c]| c)], [[1, 200]; 2]);
    assert_eq!(range(hard, |[.., c]| c)[1], 200);
    assert_eq!(range(hard, |[a, b, c]| c - a.max(b))[0], 0);
    assert_eq!(range(hard, |[a, b, c]| a + b - c)[0], 1);
    assert_eq!(triples(&most_states.parts[0]), [[199, 3, 200]; 4_000]);
    let firsts = BTreeSet::from_iter(worst.parts.iter().map(|part| triples(part)[0]));
    assert_eq!((firsts.len(), worst.parts[0].len()), (14, 500));
    let ranges = near.iter().map(|near| [range(near, |[a, ..]| a), range(near, |[.., c]| c)]);
    let expected =
        [[[4, 6], [9, 10]], [[20, 30], [45, 50]], [[40, 60], [90, 100]], [[80, 120], [180, 200]]];
    assert_eq!(Vec::from_iter(ranges), expected);

    let [eighteen_digits, fibonacci] = &workloads::huge(1_000)[..] else { panic!() };
    assert_eq!(range(eighteen_digits, |[a, ..]| a / 10u64.pow(17)), [1, 4]);
    assert_eq!(range(eighteen_digits, |[a, b, c]| a + b - c), [1, 10]);
    assert_eq!(range(fibonacci, |[a, b, c]| a + b - c), [1, 1]);
}

#[test]
fn amounts_lie_between_the_least_and_the_greatest_and_pours_go_to_one_that_is_reached() {
    let mut seeded = Seeded::START;
    let queries = Vec::from_iter((0..200).map(|_| seeded.query([8, 9, 10])));
    let amounts = |task| BTreeSet::from_iter(asked_by(task, &queries).iter().map(|query| query[3]));
    assert!(amounts(Task::Nearest).into_iter().eq(1..=10));
    assert!(amounts(Task::Pours).into_iter().eq([1, 2, 8, 9, 10]));
}

const SMALL: [[u64; 3]; 4] = [[3, 5, 8], [8, 9, 10], [8, 9, 10], [200, 1, 200]];
const LARGE: [[u64; 3]; 2] = [[300, 500, 800], [1_000_000, 999_999, 1_999_999]];
const HUGE: [[u64; 3]; 1] = [[1, 20_000_000, 20_000_000]];

fn assert_passes_have<T: Litres>(workload: &Workload<T>, expected: &[[u64; 3]]) {
    assert_eq!((workload.pass, workload.parts[0].len()), (expected.len(), 100));
    let mut orders = BTreeSet::new();
    for mut pass in workload.parts[0].chunks(workload.pass).map(triples) {
        orders.insert(pass.clone());
        pass.sort_unstable();
        assert_eq!(pass, expected);
    }
    assert!(orders.len() >= expected.len(), "the order must change from pass to pass");
}

#[test]
fn each_pass_has_each_of_the_users_triples_once_whatever_their_order() {
    let mut file = [&HUGE[..], &SMALL, &LARGE].concat();
    let (small, large) = own::workloads(100, file.clone(), &mut Report::default());
    assert_passes_have(&small[0], &SMALL);
    assert_passes_have(&large[0], &LARGE);
    assert_passes_have(&large[1], &HUGE);

    file.reverse();
    let (other_small, other_large) = own::workloads(100, file, &mut Report::default());
    assert_eq!((&small[0].parts, &large[0].parts), (&other_small[0].parts, &other_large[0].parts));
}

#[test]
fn of_too_many_triples_some_are_drawn_and_the_report_says_so() {
    let draw = |count| {
        let mut report = Report::default();
        let file = Vec::from_iter((1..=count).map(|a| [a, 5, 8]));
        let (small, large) = own::workloads(100, file, &mut report);
        let drawn = BTreeSet::from_iter(triples(&small[0].parts[0]));
        assert_eq!((drawn.len(), small[0].pass, large.len()), (100, 100, 0));
        let [.., json] = printed(&report);
        (drawn.iter().filter(|[a, ..]| *a > 100).count(), json)
    };
    let (from_second_half, json) = draw(200);
    assert!((40..=60).contains(&from_second_half), "{from_second_half}");
    assert!(
        json.contains(r#""other triples","reason":"only 100 of these 200 are timed"#),
        "{json}"
    );
    assert!(draw(100).1.contains(r#""left_out":[]"#));
}
