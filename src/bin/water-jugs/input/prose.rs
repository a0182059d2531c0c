//! What a title or a comment seems to say about the columns, where it is no header.

use super::letters::{is_letter, words};
use super::{cells::Separator, columns::distinct, names, signs::is_value};
use crate::number::{Fields, normalise};

/// Each is compared with the others, so this bounds the work on a long line.
const MOST_MENTIONS: usize = 256;

/// A word that ends in a jug's letter, such as `A` or `JugA`.
#[derive(Clone, Copy)]
struct Mention<'a> {
    stem: &'a str,
    /// 0 for A, 1 for B, and 2 for the third.
    jug: usize,
    start: usize,
    end: usize,
}

/// The order in which `text` lists the jugs, in the form of `Grid::order`.
///
/// A list has the same text before two of its letters, as `C, A and B` and `Jug B Jug A Target`
/// do, or has each in brackets. `C = A + B` and `from C into A or B` are no lists.
pub fn order_in(text: &str, fields: Fields) -> Option<[usize; 3]> {
    let text = &text.to_lowercase();
    let is_list = |run @ [first, second, third]: &[Mention; 3]| {
        let gaps = [0..first.start, first.end..second.start, second.end..third.start];
        // No gap is read to its end without need, since a long line can have many runs.
        let [opening, one, other] = gaps.map(|gap| joiners(&text[gap]));
        let is_shorter = one.clone().map(drop).lt(other.clone().map(drop));
        let (longest, mut opening) = (if is_shorter { &other } else { &one }, opening.rev());
        let is_as_opening = longest.clone().rev().all(|word| opening.next() == Some(word));
        let are_in_brackets = run.iter().all(|it| text[it.end..].starts_with([')', ']']));
        one.eq(other) || is_as_opening || are_in_brackets
    };
    let list = runs(text, fields).find(is_list)?;
    Some([0, 1, 2].map(|jug| list.iter().take_while(|mention| mention.jug != jug).count()))
}

/// Whether a number follows each jug's letter, as in `{"A":8,"B":9,"C":10}`, or stands before each.
pub fn has_number_beside_each_name(text: &str, fields: Fields) -> bool {
    let text = &with_plain_digits(text);
    runs(text, fields).any(|[first, second, third]| {
        has_digit(&text[first.end..second.start])
            && has_digit(&text[second.end..third.start])
            && (has_digit(&text[third.end..]) || has_digit(&text[..first.start]))
    })
}

/// The text in lower case, with ASCII digits. That of a cubic metre goes, since it is no number.
pub fn with_plain_digits(text: &str) -> String {
    normalise(text).to_lowercase().replace("m3", "m")
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Each place where `text` mentions the three jugs one after another, in any order and with one stem.
fn runs(text: &str, fields: Fields) -> impl Iterator<Item = [Mention<'_>; 3]> {
    let mentions = mentions(text, fields);
    (0..mentions.len()).filter_map(move |at| {
        let mut alike = mentions[at..].iter().filter(|it| it.stem == mentions[at].stem);
        let run = [*alike.next()?, *alike.next()?, *alike.next()?];
        distinct(run.map(|mention| Some(mention.jug))).map(|_| run)
    })
}

fn mentions(text: &str, fields: Fields) -> Vec<Mention<'_>> {
    let (mut mentions, mut start) = (Vec::new(), 0);
    for piece in text.split_inclusive(|sign| !is_letter(sign)) {
        let word = piece.trim_end_matches(|sign| !is_letter(sign));
        for (jug, name) in names::of_jugs(fields) {
            if let Some(stem) = word.strip_suffix(name) {
                mentions.push(Mention { stem, jug, start, end: start + word.len() });
            }
        }
        if mentions.len() >= MOST_MENTIONS {
            break;
        }
        start += piece.len();
    }
    mentions
}

/// The words and signs between two letters, but for commas, "and" and a remark in brackets.
fn joiners(between: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    let after_remark = between.rsplit(')').next().unwrap_or(between);
    let pieces = after_remark.split(|sign: char| sign.is_whitespace() || sign == ',');
    pieces.filter(|piece| !["", "and"].contains(piece))
}

/// The names in a line that looks like a header: one of three cells or more, or of three
/// words that are no title.
pub fn names(line: &str) -> Option<Vec<&str>> {
    Separator::filled_cells(line).find_map(|(by, mut cells)| {
        if by == Separator::Spaces && (cells.len() > 3 || is_title(&cells)) {
            return None;
        }
        cells.retain(|cell| is_name(cell, by));
        (cells.len() >= 3).then_some(cells)
    })
}

/// Only the first word of `Water jug puzzles` has a capital. Names are all written alike.
fn is_title(words: &[&str]) -> bool {
    let has_capital = |word: &&str| word.starts_with(char::is_uppercase);
    let is_plain = |word: &&str| word.len() > 1 && !word.contains(char::is_numeric);
    words.iter().map(has_capital).eq([true, false, false]) && words.iter().all(is_plain)
}

pub fn is_name(cell: &str, by: Separator) -> bool {
    // Letters that were not saved as UTF-8 have become this sign.
    let is_lettered = |sign: char| sign.is_alphabetic() || sign == char::REPLACEMENT_CHARACTER;
    // A word in brackets is an aside, but a cell in brackets is still a cell.
    let is_skipped = |sign: char| sign == '"' || (by.is_mark() && sign.is_ascii_punctuation());
    cell.trim_start_matches(is_skipped).starts_with(is_lettered) && !is_value(cell)
}

/// Whether a comment may be a header that lacks a jug's letter. It has no spaces, or is
/// three words like `N A B`, where A and B are not first as they are by default.
pub fn may_be_names(comment: &str) -> bool {
    let comment = comment.trim().to_lowercase();
    let words = Vec::from_iter(words(&comment).take(4));
    let has_jugs = match words[..] {
        ["a", "b", _] | [_, "and" | "or", _] => false,
        [_, _, _] => words.contains(&"a") && words.contains(&"b"),
        _ => false,
    };
    has_jugs || !comment.contains(' ')
}

/// Whether these are names such as `jug1 jug2 jug3`, `x y z`, or one unit three times.
pub fn counts_up(names: &[&str]) -> bool {
    let follows = |earlier: &str, later: &str| {
        let steps = earlier.bytes().zip(later.bytes()).map(|(old, new)| new.wrapping_sub(old));
        earlier.len() == later.len() && steps.map(u32::from).sum::<u32>() <= 1
    };
    matches!(names, [a, b, c] if follows(a, b) && follows(b, c))
}
