//! What a `#` means from the signs beside it. Only this module and `comments` look for one.

pub const HASH: char = '#';

/// What follows the `#` at the start of `line`.
pub fn after_opening(line: &str) -> Option<&str> {
    line.trim_start_matches(' ').strip_prefix(HASH)
}

/// Whether a comment after the cells starts at this byte: a `#` with a space before it or
/// after it.
pub fn starts_comment(line: &str, at: usize) -> bool {
    let (before, rest) = line.split_at(at);
    let has_space = |after: &str| before.ends_with(' ') || after.starts_with(' ');
    let follows_cells = !before.is_empty() && !before.ends_with(HASH);
    follows_cells && rest.strip_prefix(HASH).is_some_and(has_space)
}

/// Whether a cell is what a spreadsheet shows in place of a number, such as `#REF!`.
pub fn is_error_code(cell: &str) -> bool {
    let is_code = |code: &str| !code.chars().all(char::is_alphabetic) && !code.contains(' ');
    cell.strip_prefix(HASH).is_some_and(is_code)
}
