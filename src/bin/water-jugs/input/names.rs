//! Finds the columns of A, B and C in a row of names. Each function is one rule of the guide.

use std::collections::HashMap;

use super::columns::are_distinct;
use crate::number;

/// Longer cells are prose. Leaving them out keeps the time linear.
const LONGEST_NAME: usize = 200;

/// `None` if the rule does not apply, and an error if it applies in more than one way.
pub type Found = Option<Result<[usize; 3], String>>;

fn one_each(columns: [Vec<usize>; 3]) -> Found {
    Some(match columns.each_ref().map(Vec::as_slice) {
        [&[a], &[b], &[c]] => Ok([a, b, c]),
        _ => Err(
            "a header must name each of A, B and C once; use --columns, or start a title with #"
                .into(),
        ),
    })
}

/// Three names that differ only in an A, a B and a C, such as `jugc`, `juga` and `jugb`.
pub fn alike(names: &[String]) -> Found {
    let mut by_rest: HashMap<(&str, &str), [Vec<usize>; 3]> = HashMap::new();
    for (column, name) in names.iter().enumerate() {
        if name.len() > LONGEST_NAME || holds_a_value(name) {
            continue;
        }
        for (at, letter) in name.bytes().enumerate().filter(|(_, letter)| b"abc".contains(letter)) {
            let columns = by_rest.entry((&name[..at], &name[at + 1..])).or_default();
            columns[usize::from(letter - b'a')].push(column);
        }
    }
    let complete =
        by_rest.into_values().filter(|columns| columns.iter().all(|found| !found.is_empty()));
    one_each(complete.reduce(|mut all, more| {
        all.iter_mut().zip(more).for_each(|(all, more)| all.extend(more));
        all
    })?)
}

/// Names in which the jugs' letters stand as words, such as `jug a`, `b_litres` and `c (ml)`.
pub fn with_letters(names: &[String]) -> Found {
    if names.iter().any(|name| name.parse::<f64>().is_ok()) {
        return None;
    }
    let has_only = |jug: &str, name: &str| {
        let words = name.split(|letter: char| !letter.is_alphanumeric());
        !name.contains(|letter: char| letter.is_ascii_digit())
            && words.filter(|word| matches!(*word, "a" | "b" | "c")).eq([jug])
    };
    // `a` beats `is a sample`, which is tried only where no column is called just `a`.
    let columns = ["a", "b", "c"].map(|jug| {
        let exact = columns_where(names, |name| name == jug);
        if exact.is_empty() { columns_where(names, |name| has_only(jug, name)) } else { exact }
    });
    if columns.iter().filter(|found| !found.is_empty()).count() < 2 {
        None
    } else {
        one_each(columns)
    }
}

/// Just three names of any other kind, such as `x`, `y` and `z`, which are taken in order.
pub fn any_three(names: &[String]) -> Found {
    let columns: [usize; 3] = columns_where(names, |name| !name.is_empty()).try_into().ok()?;
    let three = columns.map(|column| &names[column]);
    (columns[2] == columns[0] + 2 && are_distinct(&three) && three.iter().all(|name| is_name(name)))
        .then_some(Ok(columns))
}

/// The names that `--columns` gave.
pub fn chosen(names: &[String], wanted: &[String; 3]) -> Found {
    match wanted.each_ref().map(|wanted| columns_where(names, |name| name == wanted)) {
        columns if columns.iter().any(Vec::is_empty) => None,
        columns => one_each(columns).map(|found| {
            found.map_err(|_| "a name from --columns heads two columns; give their numbers".into())
        }),
    }
}

/// Names in the places that `--columns` gave.
pub fn in_places(names: &[String], places: [usize; 3]) -> Found {
    let [Some(a), Some(b), Some(c)] = places.map(|place| names.get(place)) else { return None };
    (are_distinct(&[a, b, c]) && [a, b, c].iter().all(|name| is_name(name))).then_some(Ok(places))
}

fn columns_where(names: &[String], is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
    (0..names.len()).filter(|&column| is_wanted(&names[column])).collect()
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && !text.starts_with('#') && !number::is_numeric(text) && !holds_a_value(text)
}

/// Whether `text` is like `a=8` or `a: 8`.
fn holds_a_value(text: &str) -> bool {
    text.rsplit_once(['=', ':']).is_some_and(|(_, value)| number::is_numeric(value))
}
