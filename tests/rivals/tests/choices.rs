//! Draws the README's first table as its chart. `.ci/counts` checks the figures in that table.

use std::{fs, path::Path};

use water_jugs_rivals::svg::{dot, line, page, text};

/// The cells of each line of the table, but for its rule.
fn cells(readme: &str) -> Vec<Vec<String>> {
    let lines = readme.lines().skip_while(|line| !line.starts_with('|'));
    let lines = lines.take_while(|line| line.starts_with('|')).filter(|line| !line.contains("--"));
    let plain = |cell: &str| cell.trim().replace(['`', '*'], "");
    lines.map(|line| line.trim_matches('|').split('|').map(plain).collect()).collect()
}

/// The instructions and the bytes in a cell such as `257 in 21,524 B`.
fn figures(cell: &str) -> [f64; 2] {
    let (count, bytes) = cell.trim_end_matches(" B").split_once(" in ").unwrap();
    [count, bytes].map(|figure| figure.replace(',', "").parse().unwrap())
}

/// A panel for each job.
fn chart(table: &[Vec<String>]) -> String {
    let [jobs, rows @ ..] = table else { panic!("the README has no table") };
    let y = |instructions: f64| 270.0 - 62.0 * (instructions / 100.0).log10();
    let counts = [(1e2, "100"), (1e3, "1,000"), (1e4, "10,000"), (1e5, "100,000")];
    let mut body = text("axis", [480.0, 312.0], "middle", "bytes of flash, table included");
    body.extend(counts.map(|(count, label)| text("axis", [70.0, y(count) + 4.0], "end", label)));
    for job in 1..jobs.len() {
        let x = |bytes: f64| 270.0 * job as f64 - 190.0 + 130.0 * (bytes / 500.0).log10();
        body += &text("name", [x(500.0), 66.0], "start", &jobs[job]);
        for (bytes, label) in [(1e3, "1,000"), (3e3, "3,000"), (1e4, "10,000"), (3e4, "30,000")] {
            body += &line("grid", [x(bytes), y(1e5)], [x(bytes), y(1e2)]);
            body += &text("axis", [x(bytes), 290.0], "middle", label);
        }
        body.extend(
            counts.map(|(count, _)| line("grid", [x(500.0), y(count)], [x(4e4), y(count)])),
        );
        for row in rows {
            let [count, bytes] = figures(&row[job]);
            // The tables lie close together, so each has its name on another side.
            let (class, name, anchor, [right, down]) = match row[0].strip_suffix(" table") {
                Some(name @ "smallest") => ("blue", name, "end", [4.0, 20.0]),
                Some(name @ "middle") => ("blue", name, "middle", [0.0, -11.0]),
                Some(name) => ("blue", name, "middle", [0.0, 20.0]),
                None => ("ring", &*row[0], "start", [10.0, 4.0]),
            };
            body += &dot(class, [x(bytes), y(count)]);
            let class = class.replace("ring", "name");
            body += &text(&class, [x(bytes) + right, y(count) + down], anchor, name);
        }
    }
    page("Most instructions on a Cortex-M0, with the tables in blue", 890, 328, &body)
}

#[test]
fn the_chart_shows_the_readmes_table() {
    let drawn = chart(&cells(include_str!("../../../README.md")));
    let fresh = Path::new(env!("CARGO_TARGET_TMPDIR")).join("choices.svg");
    fs::write(&fresh, &drawn).unwrap();
    let committed = include_str!("../../../src/guide/choices.svg").replace('\r', "");
    assert!(committed == drawn, "copy {} to src/guide", fresh.display());
}
