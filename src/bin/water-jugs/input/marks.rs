//! The signs that can stand between cells.

use crate::number::trim;

/// What can part cells, the likeliest first. The last two are a full-width comma and the
/// bar of a drawn box.
pub const MARKS: [char; 6] = ['\t', ';', ',', '|', '，', '│'];
pub const BARS: [char; 2] = ['|', '│'];

/// A box can have heavy, double and dashed bars, even in one line. They all become one.
pub fn with_one_kind_of_bar(line: &str) -> String {
    line.replace(['┃', '║', '┆'], "│")
}

/// The bar with which a drawn row starts. In `|8|9|10` it only ends an empty cell.
pub fn opening_bar(line: &str) -> Option<char> {
    BARS.into_iter().find(|&bar| {
        let rest = trim(line).strip_prefix(bar);
        rest.is_some_and(|rest| rest.starts_with(' ') || rest.ends_with(bar))
    })
}
