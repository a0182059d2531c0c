//! Writes tables in every style, with awkward labels and damaged rows. None may be misread.

use crate::{common::Seeded, pipe};

const JUG_NAMES: [[&str; 3]; 6] = [
    ["A", "B", "C"],
    ["JugA", "JugB", "JugC"],
    ["Jug A", "Jug B", "Jug C"],
    ["a (m3)", "b (m3)", "c (m3)"],
    ["Jug A", "Jug B", "Jug C when full"],
    ["small", "medium", "large"],
];
const OTHER_NAMES: [&str; 5] = ["备注，其他", "name", "id", "no. of pours", "2024"];
const LABELS: [&str; 15] = [
    "x",
    "7",
    "",
    "set 1",
    "12 oz",
    "#1",
    "#N/A",
    "NA",
    "Total",
    "big, blue",
    "x;y|z",
    "\"",
    "5\" pipe",
    "two\nlines",
    "Plan A B C",
];
const ABOVE: [&str; 6] =
    ["Jug sizes 2026", "2024 puzzles", "Table 1: jugs A, B, C", "=== Jugs ===", "# litres", ""];
const ANYWHERE: [&str; 5] =
    ["# checked 1 2 3", "# C A B was the old order", "# A, B and C are in litres", "#TODO", ""];
const DAMAGE: [&str; 10] = ["", "NA", "#N/A", "###", "?", "1O", "l0", "9.5", "-3", "0"];
/// What is left of a row that was the first or the last of its table.
const STUMPS: [&str; 6] = ["l0 12", "A=2 B=5", "8 9", "8,9", "NA 9", "(8, 9"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Between(char),
    /// With this before, between and after the cells.
    Drawn([&'static str; 3]),
    Aligned,
}

impl Style {
    fn cell(self, text: &str) -> String {
        match self {
            Self::Between(mark)
                if text.contains([mark, '"', '\n']) || (mark, text) == (' ', "") =>
            {
                format!("\"{}\"", text.replace('"', "\"\""))
            }
            Self::Between(_) => text.into(),
            Self::Drawn(["| ", ..]) => text.replace('\n', " ").replace('|', "\\|"),
            _ => text.replace(['\n', '|'], " "),
        }
    }

    fn line(self, cells: &[String]) -> String {
        match self {
            Self::Between(mark) => cells.join(&mark.to_string()),
            Self::Drawn([start, bar, end]) => [start, &cells.join(bar), end].concat(),
            Self::Aligned => String::from_iter(cells.iter().map(|cell| format!("{cell:17}"))),
        }
    }
}

struct Table {
    text: String,
    option: String,
    /// Those before any damage.
    rows: Vec<[u64; 3]>,
    is_damaged: bool,
}

fn style(seeded: &mut Seeded) -> Style {
    let between = Style::Between(seeded.pick(&[',', ',', ';', '\t', '|', ' ']));
    let drawn =
        Style::Drawn(seeded.pick(&[["| ", " | ", " |"], [" ", " | ", ""], ["│", "│", "│"]]));
    seeded.pick(&[between, between, between, drawn, Style::Aligned])
}

/// What each column holds: 0 to 2 stand for the jugs, and the others for labels.
fn shuffled_columns(seeded: &mut Seeded) -> Vec<usize> {
    let mut columns = vec![0, 1, 2];
    for column in 0..seeded.between(3, 5) as usize {
        columns.retain(|&other| other != column);
        columns.insert(seeded.between(0, columns.len() as u64) as usize, column);
    }
    columns
}

fn place_of(jug: usize, columns: &[usize]) -> usize {
    columns.iter().position(|&column| column == jug).unwrap()
}

fn places_option(columns: &[usize]) -> String {
    let [a, b, c] = [0, 1, 2].map(|jug| place_of(jug, columns) + 1);
    format!("--columns {a},{b},{c}")
}

/// A plain table has names with letters, simple labels, no damage and no doubtful remarks.
fn table(seeded: &mut Seeded, is_plain: bool) -> Table {
    let style = style(seeded);
    let mut pick =
        |all: &[&'static str], plain| seeded.pick(if is_plain { &all[..plain] } else { all });
    let (above, remark, label) = (pick(&ABOVE, 1), pick(&ANYWHERE, 1), pick(&LABELS, 2));
    let names = seeded.pick(&JUG_NAMES[..if is_plain { 5 } else { 6 }]);
    let has_header = seeded.between(0, 5) > 0;

    let has_option = seeded.between(0, 3) == 0;
    let mut columns =
        if has_header || has_option { shuffled_columns(seeded) } else { vec![0, 1, 2] };
    if is_plain && style == Style::Between(' ') {
        columns.sort_by_key(|&column| column < 3);
    }
    let option = if has_option { places_option(&columns) } else { String::new() };

    let name = |column: usize| {
        names.get(column).copied().unwrap_or(seeded.pick(&OTHER_NAMES[is_plain.into()..]))
    };
    let header = Vec::from_iter(columns.iter().copied().map(name).map(|name| style.cell(name)));
    let mut lines = vec![above.to_owned()];
    lines.extend(has_header.then(|| style.line(&header)));
    let (mut rows, mut is_damaged) = (Vec::new(), false);
    let [is_first_a_stump, is_last_a_stump] =
        [(); 2].map(|()| !is_plain && seeded.between(0, 9) == 0);
    if is_first_a_stump {
        is_damaged = true;
        lines.push(seeded.pick(&STUMPS).into());
    }
    for _ in 0..3 {
        let triple = [(); 3].map(|()| seeded.between(1, 300));
        let mut cells = Vec::from_iter(columns.iter().map(|&column| match triple.get(column) {
            Some(capacity) => capacity.to_string(),
            None => style.cell(seeded.pick(&[label, "x", "7"])),
        }));
        if !is_plain && seeded.between(0, 5) == 0 {
            is_damaged = true;
            for _ in 0..seeded.between(1, if has_header { 2 } else { 1 }) {
                cells[place_of(seeded.between(0, 2) as usize, &columns)] =
                    style.cell(seeded.pick(&DAMAGE));
            }
        }
        rows.extend((!is_damaged).then_some(triple));
        lines.extend((seeded.between(0, 7) == 0).then(|| remark.into()));
        lines.push(style.line(&cells));
    }
    if is_last_a_stump {
        is_damaged = true;
        lines.push(seeded.pick(&STUMPS).into());
    }
    lines.extend((seeded.between(0, 3) == 0).then(|| seeded.pick(&["(3 rows)", "3 rows"]).into()));
    Table { text: lines.join(seeded.pick(&["\n", "\r\n"])), option, rows, is_damaged }
}

#[test]
fn a_table_gives_exactly_its_rows_or_a_true_start_of_them_and_a_refusal() {
    let mut seeded = Seeded(27);
    for is_plain in [true, false, false, false].repeat(1_500) {
        let Table { text, option, rows, is_damaged } = table(&mut seeded, is_plain);
        let outcome = pipe(&format!("--json --count {option}"), &text);
        let (found, case) = (Vec::from_iter(outcome.out.lines()), (&option, &text, &outcome));
        let is_row =
            |(line, [a, b, c]): (&&str, &[u64; 3])| line.contains(&format!("[{a},{b},{c}]"));
        assert!(found.len() <= rows.len() && found.iter().zip(&rows).all(is_row), "{case:?}");
        match outcome.code {
            Some(0) => {
                assert!(!is_damaged && found.len() == 3 && outcome.err.is_empty(), "{case:?}")
            }
            code => {
                assert!(code == Some(2) && !is_plain && outcome.err.contains(", line "), "{case:?}")
            }
        }
    }
}

/// Names that may not show which jug is which.
const UNSURE_NAMES: [[&str; 3]; 9] = [
    ["small", "medium", "large"],
    ["Jug 1", "Jug 2", "Target"],
    ["jug1", "jug2", "target"],
    ["Jug 1", "Jug 2", "Jug 3"],
    ["col_0", "col_1", "col_2"],
    ["V1", "V2", "V3"],
    ["Size 1 (m3)", "Size 2 (m3)", "Goal (m3)"],
    ["Jug A", "Jug B", "Full"],
    ["A", "B", "C"],
];
const UNSURE_OTHERS: [&str; 7] =
    ["name", "Left in A", "Left in B", "Target (l)", "2024", "q7", "no. of pours"];

#[test]
fn where_a_header_is_refused_with_the_advice_to_choose_columns_the_right_places_read_the_file() {
    let (mut seeded, mut advised) = (Seeded(43), 0);
    for _ in 0..2_000 {
        let (style, columns) = (style(&mut seeded), shuffled_columns(&mut seeded));
        let (names, command) = (seeded.pick(&UNSURE_NAMES), seeded.pick(&["", "riddle"]));
        // A riddle can always measure a full jug.
        let rows = [(); 2]
            .map(|()| [seeded.between(1, 300), seeded.between(1, 300)])
            .map(|[a, b]| [a, b, a]);
        let line = |jugs: [String; 3], other: &mut dyn FnMut() -> &'static str| {
            let cells =
                columns.iter().map(|&at| jugs.get(at).cloned().unwrap_or_else(|| other().into()));
            style.line(&Vec::from_iter(cells.map(|cell| style.cell(&cell)))) + "\n"
        };
        let title = seeded.pick(&ABOVE);
        // A spreadsheet gives a title a cell for each column.
        let padding = vec![String::new(); columns.len() - 1];
        let padded = style.line(&[vec![style.cell(title)], padding].concat());
        let mut text = format!("{}\n", seeded.pick(&[title, &padded]));
        text += &line(names.map(String::from), &mut || seeded.pick(&UNSURE_OTHERS));
        text.extend(rows.map(|row| line(row.map(|jug| jug.to_string()), &mut || "x")));

        let refusal = pipe(command, &text).err;
        if refusal.contains("line 2: ") && refusal.contains("choose the columns with --columns") {
            advised += 1;
            let option = places_option(&columns);
            let outcome = pipe(&format!("{command} --json --count {option}"), &text);
            let clean = String::from_iter(rows.map(|[a, b, c]| format!("{a} {b} {c}\n")));
            let expected = pipe(&format!("{command} --json --count"), clean).success();
            let case = format!("{command} {option} {text:?} gave {}", outcome.err);
            assert_eq!((outcome.code, outcome.out), (Some(0), expected), "{case}");
        }
    }
    assert!(advised > 500, "only {advised} headers got the advice");
}

/// Ways to write one jug's number, where `@` stands for its name and `%` for the number.
const DISGUISES: [&str; 12] =
    ["\"@\":%", "@:%", "@: %", "@=%", "@(%)", "@%", "%@", "@ %L", "%L", "~%", "**%**", "% litres"];

#[test]
fn below_the_first_header_or_row_a_line_with_three_numbers_is_answered_or_refused() {
    let mut seeded = Seeded(38);
    for _ in 0..2_000 {
        let Table { text, option, .. } = table(&mut seeded, true);
        let mut lines = Vec::from_iter(text.lines());
        let numbers = [(); 3].map(|()| seeded.pick(&[1, 2, 3, 3, 150]));
        let (disguise, names) = (seeded.pick(&DISGUISES), seeded.pick(&JUG_NAMES));
        let cells = [0, 1, 2]
            .map(|jug| disguise.replace('@', names[jug]).replace('%', &numbers[jug].to_string()));
        let [start, end] = seeded.pick(&[["", ""], ["{", "}"], ["wine,", ""], ["\n", ""]]);
        let line = [start, &cells.join(seeded.pick(&[",", " ", "; ", "\t"])), end].concat();

        // The first line is a title. The next that is no comment is the header or the first row.
        let first = (1..).find(|&at| !lines[at].starts_with('#')).unwrap();
        lines.insert(seeded.between(first as u64 + 1, lines.len() as u64) as usize, &line);
        let text = lines.join("\n");
        let outcome = pipe(&format!("--json --count {option}"), &text);
        let is_answered = outcome.code == Some(0) && outcome.out.lines().count() == 4;
        let is_refused = outcome.code == Some(2) && outcome.err.contains(", line ");
        assert!(is_answered || is_refused, "{option} {text:?} gave {outcome:?}");
    }
}
