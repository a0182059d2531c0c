//! The lines that are not puzzles: headers and titles.

use super::cells::{self, Separator};

/// Which cells of a row hold A, B and C.
pub struct Header {
    pub columns: [usize; 3],
    /// The cells up to the last one that has a name.
    pub width: usize,
    pub separator: Separator,
}

impl Header {
    /// `None` if the line names at most one jug, and an error if it does not name each just once.
    pub fn of(line: &str) -> Option<Result<Self, String>> {
        let separator = Separator::of(line, b"\t;,|");
        let names = cells::split(line, separator, 0)?;
        if names.iter().any(|name| name.parse::<f64>().is_ok()) {
            return None;
        }
        // "A" beats "is a sample", which is tried only where no column is called just "A".
        let columns = ["a", "b", "c"].map(|jug| {
            let called = |is_called: &dyn Fn(&str) -> bool| -> Vec<usize> {
                (0..names.len()).filter(|&column| is_called(names[column])).collect()
            };
            let exact = called(&|name| name.eq_ignore_ascii_case(jug));
            if exact.is_empty() { called(&|name| names_only(jug, name)) } else { exact }
        });
        if columns.iter().filter(|found| !found.is_empty()).count() < 2 {
            return None;
        }
        let width = names.iter().rposition(|name| !name.is_empty())? + 1;
        Some(match columns.each_ref().map(Vec::as_slice) {
            [&[a], &[b], &[c]] => Ok(Self { columns: [a, b, c], width, separator }),
            _ => Err("a header must name each of A, B and C once; start a title with #".into()),
        })
    }

    /// NumPy and gnuplot put the header in a comment, as in `# C,A,B`.
    pub fn in_comment(line: &str) -> Option<Self> {
        let names = line.strip_prefix('#')?.trim();
        let has_only_the_names =
            names.chars().filter(|letter| letter.is_alphanumeric()).count() == 3;
        has_only_the_names.then(|| Self::of(names)?.ok())?
    }
}

/// Whether `name` is like "Jug A", "a_litres" or "A (ml)". A name with digits may be data: "A=8".
fn names_only(jug: &str, name: &str) -> bool {
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    let mut jugs = words.filter(|word| matches!(*word, "a" | "b" | "c" | "A" | "B" | "C"));
    !name.contains(|letter: char| letter.is_ascii_digit())
        && jugs.next().is_some_and(|word| word.eq_ignore_ascii_case(jug))
        && jugs.next().is_none()
}

#[derive(PartialEq)]
pub enum Title {
    /// Words, with one number at most.
    Certain,
    /// Words with several numbers, such as a date. Only a header below shows that it is a title.
    IfHeaderFollows,
}

impl Title {
    /// `None` if the line starts like a puzzle, or has no real word.
    pub fn of(line: &str) -> Option<Self> {
        const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve";
        let is_digit = |letter: char| letter.is_numeric();
        let mut parts =
            line.split(|letter: char| !letter.is_alphanumeric()).filter(|part| !part.is_empty());
        let words = || line.split(|letter: char| !letter.is_alphabetic());
        // Three bytes are one letter in the scripts where one letter is a word.
        if parts.next()?.contains(is_digit) || !words().any(|word| word.len() >= 3) {
            return None;
        }
        let in_digits = line.split(|letter| !is_digit(letter)).filter(|run| !run.is_empty());
        let in_words = words()
            .filter(|word| NUMBERS.split(' ').any(|number| number.eq_ignore_ascii_case(word)));
        Some(if in_digits.chain(in_words).count() <= 1 {
            Self::Certain
        } else {
            Self::IfHeaderFollows
        })
    }
}
