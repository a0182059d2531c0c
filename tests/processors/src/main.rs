//! Calls every public function and method on seeded cases, and compares them with the oracle's answers.
//! `.ci/processors` and `.ci/avr` run it on each processor that the docs name.

#![cfg_attr(not(target_os = "linux"), no_std, no_main)]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch, formatting_options))]
// Rust 1.88 needs this for `fmt::from_fn`.
#![cfg_attr(target_arch = "avr", feature(debug_closure_helpers), allow(stable_features))]

#[cfg(target_arch = "avr")]
#[path = "../../uno/src/port.rs"]
mod avr_port;
#[path = "../../common"]
mod common {
    pub mod neighbours;
    pub mod replay;
    pub mod rules;
}
mod extremes;
mod host;
mod plans;
mod sets;
mod text;

use core::hint::black_box;

/// What the two `len` methods for jugs of any size must give.
#[cfg(target_arch = "avr")]
type Length = u64;
#[cfg(not(target_arch = "avr"))]
type Length = u128;

/// A puzzle and its answers, with every number of litres times `scale`.
#[derive(Clone, Copy)]
struct Case {
    unscaled: [u8; 3],
    /// Each amount, ascending, and the fewest pours to it.
    answers: &'static [[u8; 2]],
    scale: u64,
}

impl Case {
    /// Out of line, so that the only products in a large stack frame would be the crate's.
    #[inline(never)]
    fn scaled(&self, litres: u8) -> u64 {
        u64::from(litres) * self.scale
    }

    fn jugs(&self) -> [u64; 3] {
        self.unscaled.map(|capacity| self.scaled(capacity))
    }

    fn is_in_table(&self) -> bool {
        self.jugs().iter().all(|&capacity| capacity <= water_jugs::MAX_CAPACITY.into())
    }

    fn amounts<'a>(&self, buffer: &'a mut [u64; 201]) -> &'a [u64] {
        for (place, &[amount, _]) in buffer.iter_mut().zip(self.answers) {
            *place = self.scaled(amount);
        }
        &buffer[..self.answers.len()]
    }
}

/// Gives `check` each case as it is, with the largest capacities, and at a size between.
fn for_each_case(check: fn(Case)) {
    let mut bytes: &[u8] = black_box(include_bytes!(concat!(env!("OUT_DIR"), "/cases.bin")));
    let mut shift = 1;
    while let &[a, b, c, len, ref rest @ ..] = bytes {
        let (answers, rest) = rest.split_at(2 * usize::from(len));
        let largest = u64::MAX / u64::from(a.max(b).max(c));
        for scale in [1, largest, largest >> shift] {
            check(Case { unscaled: [a, b, c], answers: answers.as_chunks().0, scale });
        }
        (bytes, shift) = (rest, if shift < 55 { shift + 1 } else { 1 });
    }
}

const PARTS: [fn(); 5] = [
    || [sets::by_table, plans::by_dose].into_iter().for_each(for_each_case),
    || [sets::by_search, plans::by_search].into_iter().for_each(for_each_case),
    || for_each_case(sets::by_solve),
    || for_each_case(plans::by_pours),
    extremes::check,
];

const PART: usize = match option_env!("PART") {
    Some(part) => (part.as_bytes()[0] - b'0') as usize,
    None => 0,
};

/// Few AVRs have the flash for all the parts, so the variable `PART` can choose one, from 0.
const CHOSEN: &[fn()] = match option_env!("PART") {
    Some(_) => &[PARTS[PART]],
    None => &PARTS,
};

#[cfg_attr(not(target_os = "linux"), unsafe(no_mangle))]
fn main() {
    CHOSEN.iter().for_each(|part| part());
    let (done, parts, bytes) = (CHOSEN.len(), PARTS.len(), water_jugs::TABLE_BYTES);
    host::finish(&[&done, &" of ", &parts, &" parts are right, with a table of ", &bytes]);
}
