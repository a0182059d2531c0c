//! Finds the jugs among the names of a header.

use crate::number::Fields;

/// What each of the three numbers can be called, with its place among them.
pub fn of_jugs(fields: Fields) -> impl Iterator<Item = (usize, &'static str)> {
    let targets: &[_] = if fields == Fields::Riddle { &TARGETS } else { &[] };
    ["a", "b", "c"].into_iter().enumerate().chain(targets.iter().map(|&name| (2, name)))
}

/// A riddle's third number has these names before it has C.
const TARGETS: [&str; 3] = ["x", "target", "goal"];

/// Whether this is a Latin letter, with or without an accent. Other scripts put no space
/// before a jug's letter, as in `容器A`.
pub fn is_letter(sign: char) -> bool {
    /// Unicode's Latin Extended-B ends here.
    const LAST_LATIN: char = '\u{24f}';
    sign.is_alphabetic() && sign <= LAST_LATIN
}
