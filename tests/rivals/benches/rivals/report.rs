//! The figures, as Markdown tables and as a chart.

use water_jugs_rivals::{
    solvers::{FromTable, Solver, Task},
    svg::{dot, line, page, text},
};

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

    // The README's ratios.
    let one_amount = |name| {
        let row = rows.iter().find(|row| row.name == name).unwrap();
        row.times[Task::OneAmount as usize].unwrap()
    };
    let table = one_amount(FromTable::NAME);
    println!(
        "\n| one amount: times as long as the table | hard | random | chained |\n|---|--:|--:|--:|"
    );
    for name in ["bfs", "arithmetic"] {
        let Times { random, worst, chained } = one_amount(name);
        let ratios = [worst / table.worst, random / table.random, chained / table.chained];
        println!("| {name} | {} |", ratios.map(rounded).join(" | "));
    }
}

fn rounded(nanoseconds: f64) -> String {
    format!("{nanoseconds:.*}", usize::from(nanoseconds < 100.0))
}

/// The times span five powers of ten, so they are dots on a logarithmic axis, with a panel for each task.
pub fn chart(rows: &[Row]) -> String {
    let y = |row: usize| 96.0 + 26.0 * row as f64;
    let bottom = y(rows.len()) - 10.0;
    let mut body = String::new();
    for (class, x, label) in
        [("blue", 520.0, "random triples"), ("ring", 660.0, "the slowest of 14 hard triples")]
    {
        body += &(dot(class, [x, 27.0]) + &text("name", [x + 12.0, 31.0], "start", label));
    }
    for (index, Row { name, .. }) in rows.iter().enumerate() {
        let class = if *name == FromTable::NAME { "blue" } else { "name" };
        body += &text(class, [20.0, y(index) + 4.0], "start", name);
    }
    for task in Task::ALL {
        let x =
            |nanoseconds: f64| 140.0 + 190.0 * task as usize as f64 + 37.0 * nanoseconds.log10();
        body += &text("name", [x(1.0), 66.0], "start", task.name());
        for (tick, label) in [(1e0, "1"), (1e1, "10"), (1e2, "100"), (1e3, "1k"), (1e4, "10k")] {
            body += &line("grid", [x(tick), 76.0], [x(tick), bottom]);
            body += &text("axis", [x(tick), bottom + 16.0], "middle", label);
        }
        for (index, row) in rows.iter().enumerate() {
            let Some(times) = row.times[task as usize] else { continue };
            let (random, worst) = ([x(times.random), y(index)], [x(times.worst), y(index)]);
            body += &(line("link", random, worst) + &dot("ring", worst) + &dot("blue", random));
        }
    }
    page("Nanoseconds for each query", 900, bottom as usize + 34, &body)
}
