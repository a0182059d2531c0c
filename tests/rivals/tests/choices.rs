//! Draws the README's first table as its chart. `.ci/counts` checks the figures in that table.

use std::{fs, path::Path};

use water_jugs_rivals::svg::{dot, line, page, text};

/// The name, the flash and the worst case in each row.
fn rows(readme: &str) -> Vec<(String, f64, f64)> {
    let table = readme.lines().skip_while(|line| !line.starts_with("|-")).skip(1);
    let row = |line: &str| {
        let cells = Vec::from_iter(line.trim_matches('|').split('|').map(str::trim));
        let number = |cell: &str| cell.replace([',', '*'], "").parse().unwrap();
        (cells[0].replace('`', ""), number(cells[1]), number(cells[cells.len() - 1]))
    };
    table.take_while(|line| line.starts_with('|')).map(row).collect()
}

fn chart(rows: &[(String, f64, f64)]) -> String {
    let x = |bytes: f64| 90.0 + 340.0 * (bytes / 600.0).log10();
    let y = |instructions: f64| 250.0 - 60.0 * (instructions / 100.0).log10();
    let mut body = text("axis", [x(5_000.0), 292.0], "middle", "bytes of flash, table included");
    for (bytes, label) in [(1e3, "1,000"), (3e3, "3,000"), (1e4, "10,000"), (3e4, "30,000")] {
        body += &line("grid", [x(bytes), y(1e5)], [x(bytes), y(1e2)]);
        body += &text("axis", [x(bytes), 270.0], "middle", label);
    }
    for (count, label) in [(1e2, "100"), (1e3, "1,000"), (1e4, "10,000"), (1e5, "100,000")] {
        body += &line("grid", [x(600.0), y(count)], [x(4e4), y(count)]);
        body += &text("axis", [80.0, y(count) + 4.0], "end", label);
    }
    for (index, &(ref name, flash, worst)) in rows.iter().enumerate() {
        let is_table = name.starts_with("table");
        // The tables lie close together, so their names take turns above and below.
        let lift = if is_table && index % 2 == 0 { 20.0 } else { -11.0 };
        body += &dot(if is_table { "blue" } else { "ring" }, [x(flash), y(worst)]);
        let class = if is_table { "blue" } else { "name" };
        body += &text(class, [x(flash), y(worst) + lift], "middle", name);
    }
    page("Most instructions for the nearest amount on a Cortex-M0", 740, 308, &body)
}

#[test]
fn the_chart_shows_the_readmes_table() {
    let drawn = chart(&rows(include_str!("../../../README.md")));
    let fresh = Path::new(env!("CARGO_TARGET_TMPDIR")).join("choices.svg");
    fs::write(&fresh, &drawn).unwrap();
    let committed = include_str!("../../../src/guide/choices.svg").replace('\r', "");
    assert!(committed == drawn, "copy {} to src/guide", fresh.display());
}
