//! Valid CSV and Markdown under a header that names the jugs, with anything in the other cells.

use crate::{common::Seeded, pipe};

const JUG_NAMES: [[&str; 3]; 3] = [
    ["A", "B", "C"],
    ["Jug A", "Jug B", "Jug C when it is full"],
    ["Capacity of jug A (l)", "Capacity of jug B (l)", "Capacity of jug C (l)"],
];
const PIECES: [&str; 24] = [
    "x",
    "7",
    "2024",
    "8 9 10",
    " ",
    "  ",
    "\t",
    ",",
    ";",
    "|",
    "，",
    "│",
    "\"",
    "\n",
    "#",
    "# ",
    "-",
    "---",
    "=",
    ":",
    "NA",
    "Total",
    "Amount in C",
    "(",
];

/// The names in the header, and then the cells of each row.
fn cells(seeded: &mut Seeded, rows: &[[u64; 3]]) -> Vec<Vec<String>> {
    // Places 0 to 2 stand for the jugs, and the others for any text.
    let mut columns = Vec::new();
    for column in 0..seeded.between(3, 6) {
        columns.insert(seeded.between(0, column) as usize, column as usize);
    }
    let names = seeded.pick(&JUG_NAMES).map(String::from);
    let lines = [names].into_iter().chain(rows.iter().map(|row| row.map(|jug| jug.to_string())));
    let mut any_text =
        || String::from_iter((0..seeded.between(0, 4)).map(|_| seeded.pick(&PIECES)));
    let mut line = |jugs: [String; 3]| {
        Vec::from_iter(
            columns.iter().map(|&at| jugs.get(at).cloned().unwrap_or_else(&mut any_text)),
        )
    };
    lines.map(&mut line).collect()
}

/// A line that starts with this is a comment in any file, or a row with a comment.
fn starts_a_comment(cell: &str) -> bool {
    let cell = cell.trim_start();
    cell.starts_with("# ") || (cell.starts_with("8 9 10") && cell.contains('#'))
}

fn csv(seeded: &mut Seeded, lines: &[Vec<String>], mark: &str) -> String {
    let mut field = |cell: &String| {
        let needs_quotes =
            cell.contains(['"', '\n']) || cell.contains(mark) || starts_a_comment(cell);
        if needs_quotes || seeded.between(0, 5) == 0 {
            return format!("\"{}\"", cell.replace('"', "\"\""));
        }
        cell.clone()
    };
    String::from_iter(
        lines.iter().map(|line| Vec::from_iter(line.iter().map(&mut field)).join(mark) + "\r\n"),
    )
}

fn markdown(seeded: &mut Seeded, lines: &[Vec<String>]) -> String {
    let rule = vec![seeded.pick(&["-", "---", ":-:"]).to_owned(); lines[0].len()];
    let mut text = String::new();
    for line in [&lines[0], &rule].into_iter().chain(&lines[1..]) {
        let cells = Vec::from_iter(line.iter().map(|it| it.replace('\n', " ").replace('|', "\\|")));
        let [first, last] = [0, cells.len() - 1].map(|at| cells[at].trim());
        // An outer bar can be left out, unless the cell beside it is empty or could start a comment.
        let has_opening = first.is_empty() || first.contains('#') || seeded.between(0, 1) == 0;
        let has_closing = last.is_empty() || seeded.between(0, 1) == 0;
        let [opening, closing] = [has_opening, has_closing].map(|it| if it { "|" } else { "" });
        text += &[opening, &cells.join(seeded.pick(&["|", " | "])), closing, "\n"].concat();
    }
    text
}

#[test]
fn valid_csv_and_markdown_are_always_read() {
    let mut seeded = Seeded(32);
    for mark in [",", ";", "\t", "|"].repeat(1_000) {
        let rows = [(); 2].map(|()| [(); 3].map(|()| seeded.between(1, 300)));
        let lines = cells(&mut seeded, &rows);
        let text = if mark == "|" {
            markdown(&mut seeded, &lines)
        } else {
            csv(&mut seeded, &lines, mark)
        };
        let outcome = pipe("--json --count", &text);

        // The one exception is a quoted cell with a line that could be a row.
        let has_row = |cell: &String| cell.contains('\n') && cell.contains("8 9 10");
        if lines.iter().flatten().any(has_row) && outcome.err.contains("would swallow a line") {
            continue;
        }
        let found = outcome.out.lines().map(|line| line.split(['[', ']']).nth(1).unwrap());
        let expected = rows.map(|[a, b, c]| format!("{a},{b},{c}"));
        assert!(outcome.code == Some(0) && found.eq(expected), "{text:?} gave {outcome:?}");
    }
}
