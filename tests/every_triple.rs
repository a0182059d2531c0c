//! Every solver against the oracle on all 8,000,000 triples, and the published totals.

mod common;

use std::thread;

use water_jugs::{
    MAX_CAPACITY, arithmetic, at_least, at_most, bfs, can_reach, lookup, nearest, solve,
};

#[test]
fn every_solver_agrees_with_a_plain_bfs() {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for thread in 0..threads {
            scope.spawn(move || (1..=200).skip(thread).step_by(threads).for_each(check_first_jug));
        }
    });
}

fn check_first_jug(a: u8) {
    let mut oracle = common::SmallOracle::default();
    let mut memory = [0; bfs::memory_needed(200, 200, 200)];
    for (b, c) in (1..=200).flat_map(|b| (1..=200).map(move |c| (b, c))) {
        let triple = [a, b, c].map(u64::from);
        let expected = oracle.amounts(triple);
        check_table([a, b, c], &expected);

        let [a, b, c] = triple;
        let expected = || expected.iter().copied();
        assert!(solve(a, b, c).unwrap().iter().eq(expected()), "solve {triple:?}");
        assert!(arithmetic::solve(a, b, c).unwrap().iter().eq(expected()), "arithmetic {triple:?}");
        assert!(bfs::solve(a, b, c, &mut memory).unwrap().iter().eq(expected()), "bfs {triple:?}");
    }
}

fn check_table([a, b, c]: [u8; 3], expected: &[u64]) {
    if a.max(b).max(c) > MAX_CAPACITY {
        assert_eq!(
            (lookup(a, b, c), can_reach(a, b, c, c), nearest(a, b, c, c)),
            (None, None, None),
            "{a} {b} {c}"
        );
        return;
    }
    let amounts = lookup(a, b, c).unwrap();
    assert!(amounts.iter().map(u64::from).eq(expected.iter().copied()), "lookup {a} {b} {c}");
    assert!(amounts.iter().eq(amounts.write_to(&mut [0; 256]).iter().copied()), "{a} {b} {c}");

    // Larger jugs and more water only repeat a smaller puzzle, so a few amounts do for those.
    let stride = if a.max(b) <= c && c <= a.saturating_add(b) { 1 } else { 23 };
    let from_the_least = c.saturating_sub(b + 1)..=c;
    for wanted in from_the_least.step_by(stride).chain([0, c, c + 1, 255]) {
        assert_eq!(
            (
                can_reach(a, b, c, wanted),
                nearest(a, b, c, wanted),
                at_most(a, b, c, wanted),
                at_least(a, b, c, wanted)
            ),
            common::neighbours::neighbours(expected, wanted).by_table(),
            "{wanted} in {a} {b} {c}"
        );
    }
}

/// The figures come from a textbook BFS that is no part of this crate.
#[test]
fn the_whole_domain_has_the_published_totals() {
    let (mut count, mut sum) = (0, 0);
    for [a, b, c] in common::triples_up_to(200) {
        let solution = solve(a, b, c).unwrap();
        count += solution.len();
        sum += solution.iter().sum::<u64>();
    }
    assert_eq!((count, sum), (94_733_064, 9_555_568_002));
}
