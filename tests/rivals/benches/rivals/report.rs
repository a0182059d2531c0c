//! The figures, as Markdown tables and as a chart.

use water_jugs_rivals::{LiveBfs, LiveWalk, Solver, Table, TableOneAmount, TightBfs};

use crate::Row;

pub fn print(rows: &[Row]) {
    println!("\n| solver | bytes | typical ns | worst ns | typical, chained | worst, chained |");
    println!("|---|--:|--:|--:|--:|--:|");
    for Row { name, bytes, throughput: [typical, worst], latency: [chained, chained_worst] } in rows
    {
        println!(
            "| {name} | {bytes} | {typical:.1} | {worst:.1} | {chained:.1} | {chained_worst:.1} |"
        );
    }

    println!(
        "\n| times as fast as | {} | {} | {} |\n|---|--:|--:|--:|",
        TightBfs::NAME,
        LiveBfs::NAME,
        LiveWalk::NAME
    );
    let time =
        |name, column: usize| rows.iter().find(|row| row.name == name).unwrap().throughput[column];
    for name in [Table::NAME, TableOneAmount::NAME] {
        for (column, workload) in ["random", "199 3 200"].into_iter().enumerate() {
            let [tight, ours, walk] = [TightBfs::NAME, LiveBfs::NAME, LiveWalk::NAME]
                .map(|rival| time(rival, column) / time(name, column));
            println!("| {name}, {workload} | {tight:.1} | {ours:.1} | {walk:.1} |");
        }
    }
}

/// The times span four powers of ten, so they are dots on a logarithmic axis, not bars.
pub fn chart(rows: &[Row]) -> String {
    let x = |nanoseconds: f64| 290.0 + 110.0 * nanoseconds.log10();
    let y = |row: usize| 76 + 26 * row;
    let (bottom, height) = (y(rows.len()) - 10, y(rows.len()) + 24);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="860" height="{height}" viewBox="0 0 860 {height}" role="img">
<title>Nanoseconds for each query, by solver</title>
<style>
{}</style>
<rect class="page" width="860" height="{height}" rx="8"/>
<text class="title" x="20" y="32">Nanoseconds for each query</text>
<circle class="answer" cx="520" cy="27" r="5"/><text x="532" y="31">random triples</text>
<circle class="badge" cx="660" cy="27" r="6.5" stroke-width="2"/><text x="674" y="31">199 3 200</text>
"#,
        include_str!("../../../../src/bin/water-jugs/draw/style.css")
    );
    for tick in [1, 10, 100, 1_000, 10_000, 100_000] {
        let (x, baseline) = (x(tick.into()), bottom + 16);
        svg += &format!(
            r#"<path class="grid" d="M{x:.0} 56V{bottom}"/><text x="{x:.0}" y="{baseline}" text-anchor="end">{tick}</text>"#
        );
        svg.push('\n');
    }
    let mut sorted: Vec<_> = rows.iter().collect();
    sorted.sort_by(|left, right| left.throughput[0].total_cmp(&right.throughput[0]));
    for (index, Row { name, throughput, .. }) in sorted.into_iter().enumerate() {
        let ([typical, worst], y) = (throughput.map(x), y(index));
        let class =
            if [Table::NAME, TableOneAmount::NAME].contains(name) { "answer" } else { "note" };
        svg += &format!(
            r#"<text class="{class}" x="20" y="{}">{name}</text><path class="pour" d="M{typical:.0} {y}H{worst:.0}"/>
<circle class="badge" cx="{worst:.0}" cy="{y}" r="6.5" stroke-width="2"/><circle class="answer" cx="{typical:.0}" cy="{y}" r="5"/>
"#,
            y + 4
        );
    }
    svg + "</svg>\n"
}
