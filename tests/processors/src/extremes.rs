//! Errors, and answers that are too long for the oracle but follow from a jug of one litre.

use core::hint::black_box;

use water_jugs::{Error, Jug, Step, bfs, dose, lookup, pours, solve};

use crate::{
    Length,
    text::{debug, text},
};

pub fn check() {
    let [zero, one, max] = black_box([0, 1, u64::MAX]);
    let every_amount = solve(one, max, max).unwrap();
    assert!(every_amount.len() == const { (u64::MAX as Length).saturating_add(1) });
    assert!(every_amount.iter().size_hint() == (usize::MAX, None));
    assert!(every_amount.iter().nth(60_000) == Some(60_000));
    assert!(every_amount.iter().nth_back(60_000) == Some(max - 60_000));

    // Each litre in B takes a filling of A, and a pour from there.
    for in_second in [1 << 16, 1 << 32, max / 2] {
        let steps = pours(one, max, max, max - in_second).unwrap().unwrap();
        assert!(steps.len() == Length::from(2 * in_second));
        let last = Step::new(Jug::A, Jug::B, 1, [0, in_second, max - in_second]);
        assert!(steps.clone().last() == Some(last));
        assert!(steps.clone().nth(60_000).unwrap().state == [1, 30_000, max - 30_001]);
        assert!(text(&[&last]) == text(&[&"pour 1 from A into B"]));
    }
    let step = Step::new(Jug::C, Jug::A, one, [one, zero, 7]);
    let fields = "Step { from: C, to: A, amount: 1, state: [1, 0, 7] }";
    assert!(text(&[&debug(&step)]) == text(&[&fields]));

    // Each differs in one field. A faulty `memcmp` misses an array's in one of the two orders.
    differ(&step, &Step::new(Jug::B, Jug::A, one, [one, zero, 7]));
    differ(&step, &Step::new(Jug::C, Jug::B, one, [one, zero, 7]));
    differ(&step, &Step::new(Jug::C, Jug::A, max, [one, zero, 7]));
    differ(&step, &Step::new(Jug::C, Jug::A, one, [one, zero, 8]));
    differ(&lookup(8, 9, 10), &lookup(1, 9, 10));
    differ(&lookup(1, 1, 2), &lookup(1, 1, 3));

    let [a, b, c] = black_box([13, 124, 133]);
    assert!(pours(a, b, c, c).unwrap().unwrap().is_empty(), "the start is the goal");

    let error = solve(one, zero, max).unwrap_err();
    assert!(error == Error::ZeroCapacity(Jug::B) && pours(one, zero, max, 1).err() == Some(error));
    assert!(text(&[&error]) == text(&[&"jug B has capacity 0, but must hold at least 1"]));
    assert!(text(&[&debug(&error), &Jug::C]) == text(&[&"ZeroCapacity(B)C"]));
    let error = bfs::solve(one, 9, 10, &mut [0; 21]).unwrap_err();
    assert!(text(&[&error]) == text(&[&"the search needs 22 bytes of memory, but was lent 21"]));
    assert!(text(&[&debug(&error)]) == text(&[&"TooLittleMemory { needed: 22, lent: 21 }"]));
    assert!(bfs::memory_needed(max, max, max) == usize::MAX);
    assert!(dose(8, 9, 10, zero as u8) == Some(None) && dose(8, zero as u8, 10, 7).is_none());
}

#[inline(never)]
fn differ<T: PartialEq>(one: &T, other: &T) {
    assert!(black_box(one) != other && black_box(other) != one);
}
