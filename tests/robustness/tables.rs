//! Writes random tables as other programs do, and reads the same triples back.

use crate::{common::Seeded, properties::read};

/// What has misled the reader, or might.
const TEXT: &[&str] = &[
    "x", "note", "A", "B", "C", "8", "200", "1.5", " ", ",", ";", "\t", "|", "\"", "'", "\n",
    "\r\n", "#", "#N/A", "NaN", "---", "```", "，", "、", "；", "“", "”", "＂", "＃", "５",
    "\u{a0}", "\u{3000}", "水",
];

struct Dialect {
    separator: char,
    quotes_all_text: bool,
    /// As R's `write.table` gives them: quoted, and with no name in the header.
    has_row_names: bool,
    line_end: &'static str,
}

impl Dialect {
    /// Quotes where RFC 4180 does, and also a `#` that would start a comment.
    fn text(&self, text: &str) -> String {
        let is_bare = !text.contains([self.separator, '"', '\n'])
            && !text.trim_start().starts_with('#')
            && (self.separator != ' ' || (!text.trim().is_empty() && !text.contains(['\t', '#'])));
        if is_bare && !self.quotes_all_text {
            text.into()
        } else {
            format!("\"{}\"", text.replace('"', "\"\""))
        }
    }

    fn line(&self, cells: impl Iterator<Item = String>) -> String {
        Vec::from_iter(cells).join(&self.separator.to_string()) + self.line_end
    }
}

#[test]
fn random_tables_in_every_dialect_give_their_triples_back() {
    let mut seeded = Seeded(20);
    for _ in 0..20_000 {
        let has_row_names = seeded.between(0, 5) == 0;
        let dialect = Dialect {
            separator: seeded.pick(&[',', ';', '\t', '|', ' ']),
            quotes_all_text: has_row_names || seeded.pick(&[true, false]),
            has_row_names,
            line_end: seeded.pick(&["\n", "\r\n"]),
        };
        // Places 0 to 2 stand for the jugs, and the others for text.
        let mut columns = Vec::new();
        for column in 0..seeded.between(3, 7) as usize {
            columns.insert(seeded.between(0, column as u64) as usize, column);
        }
        let (before, after) =
            seeded.pick(&[("", ""), ("Jug", ""), ("물통", " (m3)"), ("size, ", "\n[l]")]);
        let name = |column: usize| match ["A", "B", "C"].get(column) {
            Some(jug) => format!("{before}{jug}{after}"),
            None => ["id", "2024", "no. of pours", "备注，其他"][column - 3].into(),
        };
        let mut file = dialect.line(columns.iter().map(|&column| dialect.text(&name(column))));

        let triples = [(); 4].map(|()| [(); 3].map(|()| seeded.between(1, 2_000)));
        for (row, triple) in triples.iter().enumerate() {
            let cells = columns.iter().map(|&column| match triple.get(column) {
                Some(capacity) => capacity.to_string(),
                None => dialect
                    .text(&String::from_iter((0..seeded.between(0, 4)).map(|_| seeded.pick(TEXT)))),
            });
            let row_name = dialect.has_row_names.then(|| format!("\"{}\"", row + 1));
            file += &dialect.line(row_name.into_iter().chain(cells));
        }

        let (puzzles, notes) = read(file.as_bytes(), 64, None);
        let puzzles = Vec::from_iter(puzzles.into_iter().map(|puzzle| puzzle.1));
        assert_eq!((puzzles, notes), (triples.map(Ok).into(), vec![]), "{file:?}");
    }
}
