//! Searches the whole table for the jugs that can measure some doses.

use std::{collections::BinaryHeap, io::Write};

use water_jugs::{MAX_CAPACITY, can_reach, pours};

use crate::{failure::Failure, number, steps::Form};

/// `doses` is ascending, and not empty.
pub fn run(
    doses: &[u64],
    largest: u8,
    top: usize,
    form: Form,
    out: &mut impl Write,
) -> Result<(), Failure> {
    // The worst of the best so far is on top, ready to make way.
    let (mut best, mut count) = (BinaryHeap::new(), 0u32);
    for_each_match(doses, largest, |[a, b, c]| {
        count += 1;
        if form.count {
            return;
        }
        let needed = |&dose| Some(pours(a.into(), b.into(), c.into(), dose).ok()??.len() as u16);
        let litres = u16::from(a) + u16::from(b) + u16::from(c);
        let rank = (doses.iter().filter_map(needed).fold(0, u16::max), litres, [a, b, c]);
        if best.len() < top {
            best.push(rank);
        } else if let Some(mut worst) = best.peek_mut().filter(|worst| rank < **worst) {
            *worst = rank;
        }
    });

    match (form.count, form.json) {
        (true, true) => {
            writeln!(out, r#"{{"doses":[{}],"count":{count}}}"#, number::joined(doses, ","))?
        }
        (true, false) => writeln!(out, "{count}")?,
        (false, _) => {}
    }
    for (pours, _, [a, b, c]) in best.into_sorted_vec() {
        if form.json {
            writeln!(out, r#"{{"capacities":[{a},{b},{c}],"pours":{pours}}}"#)?;
        } else {
            writeln!(
                out,
                "{:11}  # {}",
                format!("{a} {b} {c}"),
                number::counted(pours.into(), "pour")
            )?;
        }
    }
    // The jugs `1 C C` measure every dose up to C, so only a dose that is too large has no match.
    let most = doses[doses.len() - 1];
    let advice = match count {
        1.. => return Ok(()),
        0 if most > MAX_CAPACITY.into() => {
            format!("the table ends at {MAX_CAPACITY}, so use a larger unit")
        }
        0 => "raise --max-capacity".into(),
    };
    Err(Failure::Unreachable(format!("no jug up to {largest} holds a dose of {most}; {advice}")))
}

fn for_each_match(doses: &[u64], largest: u8, mut take: impl FnMut([u8; 3])) {
    let Ok(doses) = doses.iter().map(|&dose| u8::try_from(dose)).collect::<Result<Vec<_>, _>>()
    else {
        return;
    };
    // The third jug holds the greatest dose, and the second holds what the least leaves over.
    for c in doses[doses.len() - 1]..=largest {
        for b in c - doses[0]..=largest {
            for a in 1..=largest {
                if doses.iter().all(|&dose| can_reach(a, b, c, dose) == Some(true)) {
                    take([a, b, c]);
                }
            }
        }
    }
}
