//! The figures, as Markdown tables and as a chart.

use water_jugs_rivals::solvers::{FromTable, Solver, Task};

use crate::{Row, Times};

pub fn print(rows: &[Row]) {
    let table = |title: &str, tasks: &[Task], cell: &dyn Fn(Times) -> String| {
        let names = Vec::from_iter(tasks.iter().map(|task| task.name()));
        println!("\n| {title} | {} |\n|---|{}", names.join(" | "), "--:|".repeat(tasks.len()));
        for Row { name, times } in rows {
            let cells = tasks.iter().map(|&task| times[task as usize].map_or(String::new(), cell));
            println!("| {name} | {} |", Vec::from_iter(cells).join(" | "));
        }
    };
    table("ns, random (worst)", &Task::ALL, &|times| {
        format!("{} ({})", rounded(times.random), rounded(times.worst))
    });
    // A count comes from a loop's branches, which a processor guesses, so it makes no true chain.
    table("ns, chained", &[Task::OneAmount, Task::Nearest], &|times| rounded(times.chained));
}

fn rounded(nanoseconds: f64) -> String {
    format!("{nanoseconds:.*}", usize::from(nanoseconds < 100.0))
}

/// The times span five powers of ten, so they are dots on a logarithmic axis, with a panel for each task.
pub fn chart(rows: &[Row]) -> String {
    let y = |row: usize| 96 + 26 * row;
    let (bottom, height) = (y(rows.len()) - 10, y(rows.len()) + 24);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="900" height="{height}" viewBox="0 0 900 {height}" role="img">
<title>Nanoseconds for each query, by solver and task</title>
<style>
{}</style>
<rect class="page" width="900" height="{height}" rx="8"/>
<text class="title" x="20" y="32">Nanoseconds for each query</text>
<circle class="answer" cx="520" cy="27" r="4.5"/><text x="532" y="31">random triples</text>
<circle class="badge" cx="660" cy="27" r="6" stroke-width="2"/><text x="674" y="31">the slowest of 14 hard triples</text>
"#,
        include_str!("../../../../src/bin/water-jugs/draw/style.css")
    );
    for (index, Row { name, .. }) in rows.iter().enumerate() {
        let class = if *name == FromTable::NAME { "answer" } else { "note" };
        svg += &format!("<text class=\"{class}\" x=\"20\" y=\"{}\">{name}</text>\n", y(index) + 4);
    }
    for task in Task::ALL {
        let x =
            |nanoseconds: f64| 130.0 + 192.0 * task as usize as f64 + 37.0 * nanoseconds.log10();
        svg += &format!(
            "<text class=\"note\" font-weight=\"bold\" x=\"{:.0}\" y=\"66\">{}</text>\n",
            x(1.0),
            task.name()
        );
        for (tick, label) in [(1, "1"), (10, "10"), (100, "100"), (1_000, "1k"), (10_000, "10k")] {
            let (x, baseline) = (x(tick.into()), bottom + 16);
            svg += &format!(
                "<path class=\"grid\" d=\"M{x:.0} 76V{bottom}\"/><text x=\"{x:.0}\" y=\"{baseline}\" text-anchor=\"middle\">{label}</text>\n"
            );
        }
        for (index, row) in rows.iter().enumerate() {
            let Some(times) = row.times[task as usize] else { continue };
            let (random, worst, y) = (x(times.random), x(times.worst), y(index));
            svg += &format!(
                r#"<path class="pour" d="M{random:.0} {y}H{worst:.0}"/><circle class="badge" cx="{worst:.0}" cy="{y}" r="6" stroke-width="2"/><circle class="answer" cx="{random:.0}" cy="{y}" r="4.5"/>"#
            );
            svg.push('\n');
        }
    }
    svg + "</svg>\n"
}
