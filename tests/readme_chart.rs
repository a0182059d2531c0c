//! The README's chart and rows come from the measurements' table of solvers, which `.ci/counts` checks.

use std::{fs, path::Path};

const TITLE: &str = "Most instructions on a Cortex-M0, against bytes of flash";
const STYLE: &str = "\
text { font-family: Helvetica, Arial, sans-serif; font-size: 13px; fill: #57606a }
.page { fill: #ffffff }
.title { font-size: 18px; font-weight: bold; fill: #1f2328 }
.grid { stroke: #e4e8ec }
.blue { fill: #0b62c4; font-weight: bold }
.ring { fill: #ffffff; stroke: #c2410c; stroke-width: 2 }
@media (prefers-color-scheme: dark) {
  text { fill: #9da7b1 }
  .page, .ring { fill: #0d1117 }
  .title { fill: #e6edf3 }
  .grid { stroke: #21262d }
  .blue { fill: #58a6ff }
  .ring { stroke: #ffa657 }
}
";

const MEASUREMENTS: &str = include_str!("../src/guide/measurements.md");

#[derive(Debug, PartialEq)]
struct Row<'a> {
    job: &'a str,
    solver: &'a str,
    /// The most instructions, their mean, and the bytes of flash.
    figures: [f64; 3],
}

fn rows(doc: &str) -> impl Iterator<Item = Row<'_>> {
    let lines = doc.lines().skip_while(|line| !line.starts_with("| job | solver |")).skip(2);
    let mut job = "";
    lines.take_while(|line| line.starts_with('|')).map(move |line| {
        let cells = Vec::from_iter(line.split('|').map(|cell| cell.trim_matches([' ', '*', '`'])));
        if !cells[1].is_empty() {
            job = cells[1];
        }
        let figures = [3, 4, 5].map(|place| cells[place].replace(',', "").parse().unwrap());
        Row { job, solver: cells[2], figures }
    })
}

fn text(class: &str, [x, y]: [f64; 2], anchor: &str, text: &str) -> String {
    format!(r#"<text class="{class}" x="{x:.0}" y="{y:.0}" text-anchor="{anchor}">{text}</text>"#)
}

/// A panel for each job, with both axes logarithmic.
fn chart() -> String {
    let x = |panel: f64, bytes: f64| 280.0 * panel - 200.0 + 115.0 * (bytes / 300.0).log10();
    let y = |instructions: f64| 270.0 - 62.0 * (instructions / 100.0).log10();
    let ticks = [(1e2, "100"), (1e3, "1,000"), (1e4, "10,000"), (1e5, "100,000")];
    let mut parts = Vec::from(ticks.map(|(at, name)| text("", [70.0, y(at) + 4.0], "end", name)));
    let (mut panel, mut panels_job) = (0.0, "");
    for Row { job, solver, figures: [most, _, flash] } in rows(MEASUREMENTS) {
        if job != panels_job {
            (panel, panels_job) = (panel + 1.0, job);
            let (left, right) = (x(panel, 300.0), x(panel, 4e4));
            parts.push(text("", [left, 66.0], "start", job));
            let mut grid =
                ticks.map(|(at, _)| format!("M{left:.0} {:.0}H{right:.0}", y(at))).concat();
            for (bytes, name) in [(1e3, "1,000 bytes"), (1e4, "10,000 bytes")] {
                grid += &format!("M{:.0} 84V270", x(panel, bytes));
                parts.push(text("", [x(panel, bytes), 290.0], "middle", name));
            }
            parts.push(format!(r#"<path class="grid" d="{grid}"/>"#));
        }
        let is_bounded = solver.ends_with("table") || solver == "dose";
        let (x, y) = (x(panel, flash), y(most));
        let (dot, class) = if is_bounded { ("blue", "blue") } else { ("ring", "") };
        parts.push(format!(r#"<circle class="{dot}" cx="{x:.0}" cy="{y:.0}" r="5"/>"#));
        // These two lie close to a neighbour.
        parts.push(match solver {
            "smallest table" | "fastest table" => text(class, [x, y + 21.0], "middle", solver),
            _ => text(class, [x + 10.0, y + 4.0], "start", solver),
        });
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="910" height="310" viewBox="0 0 910 310" role="img">
<title>{TITLE}</title>
<style type="text/css">
{STYLE}</style>
<rect class="page" width="910" height="310" rx="8"/>
<text class="title" x="20" y="32">{TITLE}</text>
{}
</svg>
"#,
        parts.join("\n")
    )
}

#[test]
fn the_readmes_rows_are_measured_ones() {
    let repeated = Vec::from_iter(rows(include_str!("../README.md")));
    assert!(!repeated.is_empty());
    for row in repeated {
        assert!(rows(MEASUREMENTS).any(|measured| measured == row), "{row:?} was not measured");
    }
}

#[test]
fn the_chart_shows_the_measurements() {
    let drawn = chart();
    let fresh = Path::new(env!("CARGO_TARGET_TMPDIR")).join("choices.svg");
    fs::write(&fresh, &drawn).unwrap();
    let committed = include_str!("../src/guide/choices.svg").replace('\r', "");
    assert!(committed == drawn, "copy {} to src/guide", fresh.display());
}
