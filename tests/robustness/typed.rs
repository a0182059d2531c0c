//! Writes random tables as people type them. None may be misread in silence.

use crate::{common::Seeded, properties::read};

const JUG_NAMES: [[&str; 3]; 10] = [
    ["A", "B", "C"],
    ["a", "b", "c"],
    ["Jug A", "Jug B", "Jug C"],
    ["JugA", "JugB", "JugC"],
    ["A (l)", "B (l)", "C (l)"],
    ["A (m3)", "B (m3)", "C (m3)"],
    ["A", "B", "C (full)"],
    ["small A", "B", "C"],
    ["Jug A", "Jug B", "Jug C when full"],
    ["A", "B", "C at 20 degrees"],
];
const OTHER_NAMES: [&str; 6] = ["Name", "id", "full name", "week 2", "no. of pours", "2024"];
const LABELS: [&str; 9] =
    ["x", "7", "Puzzle 1", "12 oz", "week 3 of 4", "1 2", "big, blue", "check this", ""];
const TITLES: [&str; 4] =
    ["Jug sizes 2026", "Puzzles for week 3", "Table 1: jugs A, B, C", "=== Jugs ==="];
const COMMENTS: [&str; 6] = [
    "# in litres",
    "# checked 1 2 3",
    "# C A B was the old order",
    "# B A C in the book",
    "# A, B and C are in litres",
    "# C, B, A, as it once was",
];

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Between(&'static str),
    Markdown,
    /// With this many spaces after the widest cell of each column.
    Aligned(usize),
}

pub struct Typed {
    pub text: String,
    pub triples: Vec<[u64; 3]>,
    /// Those of the header and the rows, from 1.
    lines: Vec<u64>,
}

pub fn typed_table(seeded: &mut Seeded) -> Typed {
    let between = Style::Between(seeded.pick(&[",", ", ", ";", "\t", "\t", "|", " "]));
    let aligned = Style::Aligned(seeded.between(2, 4) as usize);
    let style = seeded.pick(&[between, between, between, between, aligned, Style::Markdown]);
    let mut chance = |one_in| seeded.between(1, one_in) == 1;
    let has_header = style == Style::Markdown || !chance(6);
    let (is_shuffled, quotes_all_text, quotes_names) = (chance(2), chance(5), chance(2));
    let (is_header_a_comment, is_last_unnamed) = (style == between && chance(8), chance(6));

    // Places 0 to 2 stand for the jugs, and the others for labels.
    let mut columns = vec![0, 1, 2];
    for column in if is_shuffled { 0 } else { 3 }..seeded.between(3, 5) as usize {
        columns.retain(|&other| other != column);
        columns.insert(seeded.between(0, columns.len() as u64) as usize, column);
    }
    let columns = if has_header { columns } else { vec![0, 1, 2] };
    let quote = |text: &str, is_name: bool| {
        let must = match style {
            // Spaces inside both names and labels could cancel out, and nobody could tell.
            Style::Between(" ") => {
                text.is_empty() || (text.contains(' ') && is_name == quotes_names)
            }
            Style::Between(mark) => text.contains(&mark[..1]),
            // So could a space inside one label, and another label that is left out.
            Style::Aligned(_) => text.is_empty() && columns.len() > 4,
            Style::Markdown => false,
        };
        if must || quotes_all_text { format!("\"{text}\"") } else { text.to_owned() }
    };

    let jugs = seeded.pick(&JUG_NAMES);
    let mut names = Vec::from_iter(columns.iter().map(|&column| {
        quote(jugs.get(column).copied().unwrap_or_else(|| seeded.pick(&OTHER_NAMES)), true)
    }));
    if is_last_unnamed && columns[columns.len() - 1] >= 3 && style != Style::Between(" ") {
        names[columns.len() - 1].clear();
    }
    let triples = Vec::from_iter((0..3).map(|_| [(); 3].map(|()| seeded.between(13, 200))));
    let mut rows = Vec::from_iter(has_header.then_some(names));
    rows.extend(triples.iter().map(|triple| {
        Vec::from_iter(columns.iter().map(|&column| match triple.get(column) {
            Some(capacity) => capacity.to_string(),
            None => quote(seeded.pick(&LABELS), false),
        }))
    }));

    let mut text = Vec::from_iter((seeded.between(0, 4) == 0).then(|| seeded.pick(&TITLES).into()));
    let mut lines = Vec::new();
    for (place, row) in rows.iter().enumerate() {
        text.extend((seeded.between(0, 7) == 0).then(|| seeded.pick(&COMMENTS).to_owned()));
        let sign = if has_header && is_header_a_comment && place == 0 { "# " } else { "" };
        text.push(sign.to_owned() + &style.line(row, &rows));
        lines.push(text.len() as u64);
        text.extend(
            (style == Style::Markdown && place == 0).then(|| "|---".repeat(row.len()) + "|"),
        );
    }
    Typed { text: text.join("\n") + "\n", triples, lines }
}

impl Style {
    fn line(self, row: &[String], rows: &[Vec<String>]) -> String {
        match self {
            Self::Between(separator) => row.join(separator),
            Self::Markdown => format!("| {} |", row.join(" | ")),
            Self::Aligned(gap) => {
                let padded = row.iter().enumerate().map(|(column, cell)| {
                    let widest = rows.iter().map(|row| row[column].len()).max().unwrap();
                    format!("{cell:width$}", width = widest + gap)
                });
                String::from_iter(padded).trim_end().to_owned()
            }
        }
    }
}

#[test]
fn a_typed_table_gives_the_clean_answers_or_names_the_line_in_doubt() {
    let mut seeded = Seeded(23);
    for _ in 0..30_000 {
        let Typed { text, triples, lines } = typed_table(&mut seeded);
        let (entries, notes) = read(text.as_bytes(), usize::MAX, None);
        let right =
            entries.iter().zip(&triples).take_while(|(entry, triple)| entry.1 == Ok(**triple));
        let first_fault = entries.get(right.count());
        let is_clean = first_fault.is_none() && entries.len() == triples.len();
        // A note on a title does not excuse a wrong row.
        let wrong_line = first_fault.map_or(u64::MAX, |fault| fault.0);
        let is_noted = notes.iter().any(|(line, note)| {
            *line <= wrong_line && (lines.contains(line) || note.contains("read from columns"))
        });
        let is_refused = first_fault.is_some_and(|fault| fault.1.is_err());
        assert!(is_clean || is_noted || is_refused, "{text:?} gave {entries:?} and {notes:?}");
    }
}
