//! Which pour follows which, in a shortest plan. `src/guide/arithmetic.md` shows that there is no choice.

use crate::Jug::{self, A, B, C};

#[derive(Clone, Copy)]
pub struct Link {
    pub from: Jug,
    pub to: Jug,
    /// The place of the next link: if this pour fills its target, and if it does not.
    pub next: [u8; 2],
}

/// The two links where a plan can start lie from `first` on, and the other two four places later.
const fn chain(first: u8, filled: Jug, emptied: Jug) -> [Link; 4] {
    let (fill, pass_on, empty) = (first + 1, first + 4, first + 5);
    [
        // An opening starts here, and any other plan at the next link.
        Link { from: C, to: emptied, next: [fill, fill] },
        Link { from: C, to: filled, next: [pass_on, empty] },
        Link { from: filled, to: emptied, next: [empty, fill] },
        Link { from: emptied, to: C, next: [pass_on, pass_on] },
    ]
}

/// The last is spare. With just 32 bytes these would be pooled with other crates' constants, where a
/// linker script cannot find them by name.
static LINKS: [Link; 9] = {
    let (a, b) = (chain(0, A, B), chain(2, B, A));
    [a[0], a[1], b[0], b[1], a[2], a[3], b[2], b[3], b[3]]
};

#[cfg_attr(not(unoptimised), inline(always))]
pub const fn link(place: u8) -> &'static Link {
    &LINKS[place as usize % 8]
}

/// The place of a plan's first link.
#[cfg_attr(not(unoptimised), inline(always))]
pub const fn start(fills_b: bool, opens: bool) -> u8 {
    (fills_b as u8) << 1 | !opens as u8
}
