//! The figures, as Markdown tables.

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
