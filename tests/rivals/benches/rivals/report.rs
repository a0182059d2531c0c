//! The figures, as Markdown tables.

use water_jugs_rivals::solvers::Task;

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
