//! Every solver against the oracle on all 8,000,000 triples, and the published totals.

#[path = "../common/mod.rs"]
mod common;
mod sha256;

use std::{io::Write, thread};

use water_jugs::{MAX_CAPACITY, arithmetic, bfs, can_reach, lookup, nearest, solve};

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

    // A jug larger than the third repeats a smaller puzzle, so a few amounts do for those.
    let stride = if a.max(b) <= c { 1 } else { 37 };
    let mut nearer = expected.iter().copied().peekable();
    let mut best = expected[0];
    for amount in (0..=c).step_by(stride).chain([c, c + 1, 255]) {
        let distance = |other: u64| other.abs_diff(amount.into());
        while let Some(next) =
            nearer.next_if(|&next| next == best || distance(next) < distance(best))
        {
            best = next;
        }
        let read = (can_reach(a, b, c, amount), nearest(a, b, c, amount));
        assert_eq!(read, (Some(distance(best) == 0), Some(best as u8)), "{amount} in {a} {b} {c}");
    }
}

/// The figures come from a textbook BFS that is no part of this crate.
#[test]
fn the_whole_domain_has_the_published_totals() {
    let (mut count, mut sum, mut bytes) = (0, 0, 0);
    let (mut hash, mut line) = (sha256::Sha256::new(), Vec::new());
    for [a, b, c] in common::triples_up_to(200) {
        let solution = solve(a, b, c).unwrap();
        count += solution.len();
        sum += solution.iter().sum::<u64>();
        line.clear();
        writeln!(line, "{solution}").unwrap();
        bytes += line.len();
        hash.update(&line);
    }
    assert_eq!((count, sum, bytes), (94_733_064, 9_555_568_002, 329_514_554));
    assert_eq!(hash.finish(), "6b31ab013f0c58ddbeb1249b8d0254d43ae09c641c44c3f6efc897a069c73530");
}
