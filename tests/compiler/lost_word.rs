//! The fault in Rust 1.85 that `spill`, in `src/table/reader/repeat.rs`, steps around.
//!
//! The vectoriser works out `middle` in 64 bits, which does for the first word, though the second
//! needs its high half. `.ci/embedded oldest_compiler` checks that this prints `[0, 0]` there, and
//! the right `[0, 2]` with the vectoriser off.

#[inline(never)]
fn top_words(low: u64, high: u64, by: &[u64; 4], words: &mut [u64; 2]) {
    let product = |word: u64, place: usize| u128::from(word) * u128::from(by[place]);
    let middle = product(low, 2) | product(high, 1);
    words[0] = (product(low, 1) >> 64 | middle) as u64;
    words[1] = (middle >> 64 | (product(low, 3) | product(high, 2))) as u64;
}

fn main() {
    let ((low, high, by), mut words) = (std::hint::black_box((4, 0, [1, 0, 1 << 63, 0])), [0; 2]);
    top_words(low, high, &by, &mut words);
    println!("{words:?}");
}
