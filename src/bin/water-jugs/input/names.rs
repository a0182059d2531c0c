//! Finds the jugs among the names of a header.

use super::columns::{comparable, distinct, only};
use super::letters::{is_letter, plain, words};
use crate::number::{Fields, normalise};

/// A longer name with a letter somewhere in it is more likely a sentence.
pub const MOST_WORDS: usize = 4;
/// Each is compared with every name, so this bounds the work on a long line.
const MOST_FAMILIES: usize = 256;

/// Why some names do not show the columns. A later one says more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Lacking,
    TwoSets,
    TwoTargets,
}

type Third = Result<Option<usize>, Fault>;

/// The columns of A, B and the third number.
///
/// The jugs' names are a *family*: they agree up to the letter, as `Jug A`, `Jug B` and
/// `Jug C when full` do. That leaves out a name like `Amount in C`. Where two sets of
/// names have an A and a B, only bare letters show which are the jugs.
pub fn columns_of(cells: &[&str], fields: Fields) -> Result<[usize; 3], Fault> {
    let names = &Vec::from_iter(cells.iter().map(|cell| plain(&comparable(cell))));
    let third = |[a, b]: [usize; 2], c: Option<usize>| match fields {
        Fields::Jugs => Ok(c),
        Fields::Riddle => target(cells, names, [a, b], c),
    };
    let family = |start| Some((start, [after(names, start, "a")?, after(names, start, "b")?]));
    let mut families = Vec::from_iter(starts(names).take(MOST_FAMILIES).filter_map(family));
    families.dedup();

    let is_bare = |(_, [a, b]): &(&str, [usize; 2])| names[*a] == "a" && names[*b] == "b";
    let bare = families.iter().copied().find(is_bare);
    if let Some((start, jugs @ [a, b])) = bare.or(families.first().copied()) {
        if bare.is_none() && (families.len() > 1 || has_another_a_and_b(names, jugs)) {
            return Err(Fault::TwoSets);
        }
        let columns = distinct([Some(a), Some(b), third(jugs, after(names, start, "c"))?]);
        if let Some(columns) = columns {
            return Ok(columns);
        }
    }

    let [a, b, c] = ["a", "b", "c"].map(|letter| anywhere(names, letter));
    let jugs = a.zip(b).ok_or(Fault::Lacking)?;
    let columns = distinct([a, b, third(jugs.into(), c)?]).ok_or(Fault::Lacking)?;
    let has_three = names.iter().filter(|name| !name.is_empty()).count() == 3;
    (has_three || are_parallel(columns.map(|at| &*names[at])))
        .then_some(columns)
        .ok_or(Fault::Lacking)
}

/// A riddle's third column, where `c` is that of C. A name that is just one of the words wins.
/// Otherwise there must be only one name that could be meant, and it must be no sentence.
fn target(cells: &[&str], names: &[String], jugs: [usize; 2], c: Option<usize>) -> Third {
    let bare = |word: &str| only(names, |name| name == word);
    if let Some(at) = TARGETS.into_iter().find_map(bare) {
        return Ok(Some(at));
    }
    let (c, others) = (bare("c").or(c), (0..names.len()).filter(|at| !jugs.contains(at)));
    match Vec::from_iter(others.filter(|&at| c == Some(at) || mentions_target(cells[at])))[..] {
        [_, _, ..] => Err(Fault::TwoTargets),
        [at] if TARGETS.iter().any(|word| has_word(&names[at], word)) => Ok(Some(at)),
        _ => Ok(c),
    }
}

/// A capital starts a word too, so `GoalLitres` has such a word and `Goalkeeper` has none.
fn mentions_target(cell: &str) -> bool {
    let goes_on = |left: &u8, right: &u8| left.is_ascii_uppercase() || !right.is_ascii_uppercase();
    words(&normalise(cell))
        .flat_map(|word| word.as_bytes().chunk_by(goes_on))
        .any(|word| TARGETS.iter().any(|it| it.as_bytes().eq_ignore_ascii_case(word)))
}

/// Whether other names could be those of A and B, as `Small (A)` and `Medium (B)` could.
fn has_another_a_and_b(names: &[String], jugs: [usize; 2]) -> bool {
    let others = || (0..names.len()).filter(|at| !jugs.contains(at)).map(|at| &names[at]);
    let has_only = |own, other| others().any(|name| has_word(name, own) && !has_word(name, other));
    has_only("a", "b") && has_only("b", "a")
}

/// What stands before each `b` that could be a jug's letter.
fn starts(names: &[String]) -> impl Iterator<Item = &str> {
    names.iter().flat_map(|name| {
        let letters = name.match_indices('b').map(|(at, _)| name.split_at(at));
        letters.filter(|(_, rest)| !rest[1..].starts_with(is_letter)).map(|(start, _)| start)
    })
}

/// The one name that has `letter` straight after `start`. One that ends there wins.
fn after(names: &[String], start: &str, letter: &str) -> Option<usize> {
    let has_rest = |name: &str, test: fn(&str) -> bool| {
        name.strip_prefix(start).and_then(|rest| rest.strip_prefix(letter)).is_some_and(test)
    };
    only(names, |name| has_rest(name, str::is_empty))
        .or_else(|| only(names, |name| has_rest(name, |rest| !rest.starts_with(is_letter))))
}

/// The one short name that has this word in it. One that is just the word wins.
fn anywhere(names: &[String], word: &str) -> Option<usize> {
    only(names, |name| name == word).or_else(|| only(names, |name| has_word(name, word)))
}

fn has_word(name: &str, word: &str) -> bool {
    words(name).count() <= MOST_WORDS && words(name).any(|it| it == word)
}

/// Whether all three start differently but have one form, as `Small (A)`, `Medium (B)` and
/// `Large (C)` do. Where only one is unlike the others, it may well be no jug.
fn are_parallel(names: [&str; 3]) -> bool {
    let starts = names.map(|name| name.rsplit_once(' ').map(|(start, _)| start));
    let [a, b, c] = names.map(|name| name.split(' ').count());
    a == b && b == c && distinct(starts).is_some()
}

/// What each of the three numbers can be called, with its place among them.
pub fn of_jugs(fields: Fields) -> impl Iterator<Item = (usize, &'static str)> {
    let targets: &[_] = if fields == Fields::Riddle { &TARGETS } else { &[] };
    ["a", "b", "c"].into_iter().enumerate().chain(targets.iter().map(|&name| (2, name)))
}

/// What a riddle's third number is called, beside C. Of two in one header, the earlier here wins.
const TARGETS: [&str; 3] = ["x", "target", "goal"];
