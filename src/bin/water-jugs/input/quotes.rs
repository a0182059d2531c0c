//! Finds what is inside quotes, before it is known which mark parts the cells.

use super::{hash, marks::MARKS, marks::opening_bar};

/// What one pass from left to right shows about a record.
#[derive(Default)]
pub struct Scan {
    /// How often each of `MARKS` stands outside quotes.
    pub marks: [usize; MARKS.len()],
    /// Where a comment at its end starts.
    pub comment: Option<usize>,
    /// Whether its last quoted cell goes on in the next line.
    pub is_open: bool,
    /// Whether two stray quotes on different lines have paired up.
    pub has_stray_pair: bool,
}

/// A quote opens only where a cell starts, so that `5" pipe` is text.
pub fn scan(record: &str) -> Scan {
    // Between the bars of a drawn row, quotes are text.
    let bar = opening_bar(record);
    let (mut found, mut at, mut starts_cell) = (Scan::default(), 0, true);
    while let Some(sign) = record[at..].chars().next() {
        if sign == '"' && starts_cell {
            let Some(length) = quoted_length(&record[at..]) else {
                return Scan { is_open: true, ..found };
            };
            let (cell, rest) = record[at..].split_at(length);
            let goes_on =
                rest.starts_with(|next: char| !next.is_whitespace() && !MARKS.contains(&next));
            found.has_stray_pair |= goes_on && cell.contains('\n');
            (at, starts_cell) = (at + length, false);
            continue;
        }
        if found.comment.is_none() && hash::starts_comment(record, at) {
            found.comment = Some(at);
        }
        let mark = MARKS.iter().position(|&mark| mark == sign);
        if let Some(mark) = mark {
            found.marks[mark] += 1;
        }
        // Spaces part the cells until a mark has come. In a comment, they part only words.
        starts_cell = if sign == ' ' {
            found.comment.is_none() && (starts_cell || found.marks == [0; MARKS.len()])
        } else {
            mark.is_some() && bar != Some(sign)
        };
        at += sign.len_utf8();
    }
    found
}

/// The bytes of the quoted text at the start of `cell`, with both its quotes. Inside it,
/// two quotes in a row stand for one.
pub fn quoted_length(cell: &str) -> Option<usize> {
    let every_second = cell.match_indices('"').skip(1).step_by(2);
    every_second.map(|(at, _)| at + 1).find(|&end| !cell[end..].starts_with('"'))
}
