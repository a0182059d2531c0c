//! Writes the cases, with the oracle's answers. Each is the three capacities, the number of amounts,
//! and then each amount with the fewest pours to it.

#![allow(dead_code, reason = "the other tests use the rest")]

#[path = "../common"]
mod common {
    pub mod cases;
    pub mod oracle;
    pub mod rules;
}

use std::{env, fs, iter, path::Path};

/// AVR copies the cases into RAM.
const MOST_BYTES: usize = 6_000;

/// Three that AVR once got wrong, then the most amounts, states and folds, and the ends of the table.
const CHOSEN: [[u64; 3]; 10] = [
    [3, 5, 8],
    [79, 10, 86],
    [8, 9, 10],
    [1, 200, 200],
    [199, 3, 200],
    [55, 89, 142],
    [1, 1, 1],
    [50, 49, 51],
    [200, 200, 200],
    [201, 254, 255],
];

fn main() {
    let mut seeded = common::cases::Seeded(26);
    let random = iter::repeat([50, 200, 200]).flatten().map(|max| seeded.triple(max));
    let mut bytes = Vec::new();
    for triple in CHOSEN.into_iter().chain(random) {
        let states = common::oracle::states(triple).into_iter().filter(|(state, _)| state[0] == 0);
        let mut answers = Vec::from_iter(states.map(|(state, pours)| [state[2], pours as u64]));
        answers.sort();
        let case = [&triple, &[answers.len() as u64][..], answers.as_flattened()].concat();
        if bytes.len() + case.len() > MOST_BYTES {
            break;
        }
        bytes.extend(case.into_iter().map(|number| u8::try_from(number).unwrap()));
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("cases.bin"), bytes).unwrap();
}
