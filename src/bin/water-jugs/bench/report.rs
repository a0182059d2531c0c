//! Prints the timings, as bars or as JSON.

use std::io::{self, Write};

use water_jugs::{MAX_CAPACITY, TABLE_BYTES};

use super::{
    solvers::{Arithmetic, Bfs, Folds, FromTable, Solver, Task},
    statistics::{Comparison, Timing},
    workloads::Workload,
};

const LONGEST_BAR: f64 = 22.0;

pub struct Row {
    workload: &'static str,
    about: &'static str,
    solver: &'static str,
    task: Task,
    /// For each part of the workload.
    pub samples: Vec<Vec<f64>>,
}

impl Row {
    pub fn new<T>(workload: &Workload<T>, solver: &'static str, task: Task) -> Self {
        let samples = vec![Vec::new(); workload.parts.len()];
        Self { workload: workload.name, about: workload.about, solver, task, samples }
    }

    fn timing(&self) -> Timing {
        let parts = self.samples.iter().map(|samples| Timing::of(samples));
        parts.max_by(|left, right| left.median.total_cmp(&right.median)).unwrap_or_default()
    }

    /// How many times as fast as the BFS at the same task, and how far that can be trusted.
    fn ratio(&self, rows: &[Self]) -> Option<(f64, Comparison)> {
        let search = rows.iter().find(|row| {
            (row.workload, row.task, row.solver) == (self.workload, self.task, Bfs::NAME)
        });
        let (own, search) = (self.timing(), search?.timing());
        let is_search = self.solver == Bfs::NAME;
        Some((
            search.median / own.median,
            if is_search { Comparison::Precise } else { own.compared_with(search) },
        ))
    }

    fn ratio_text(&self, rows: &[Self]) -> String {
        match self.ratio(rows) {
            Some((ratio, Comparison::Precise)) => format!("{ratio:.1}×"),
            Some((ratio, Comparison::Rough)) => format!("~{ratio:.*}×", usize::from(ratio < 3.0)),
            Some((_, Comparison::TooNoisy)) => "too noisy".into(),
            None => String::new(),
        }
    }
}

/// A line for each task, and a column for each solver.
pub fn write_summary(rows: &[Row], rounds: usize, out: &mut dyn Write) -> io::Result<()> {
    const SOLVERS: [&str; 4] = [FromTable::NAME, Folds::NAME, Arithmetic::NAME, Bfs::NAME];
    writeln!(
        out,
        "Median ns for each query, and how many times as fast as bfs. --all shows more."
    )?;
    writeln!(out, "{:12}{}", "", SOLVERS.map(|solver| format!("{solver:>17}")).concat())?;
    for workload in rows.chunk_by(|left, right| left.workload == right.workload) {
        writeln!(out, "{}: {}", workload[0].workload, workload[0].about)?;
        for task in workload.chunk_by(|left, right| left.task == right.task) {
            let cells = SOLVERS.map(|solver| match task.iter().find(|row| row.solver == solver) {
                Some(row) => format!(
                    "{:9.1}{:>8}",
                    row.timing().median,
                    row.ratio_text(task).replace("too ", "")
                ),
                None => " ".repeat(17),
            });
            writeln!(out, "  {:10}{}", task[0].task.name(), cells.concat().trim_end())?;
        }
    }
    write_footnotes(rows, rounds, out)
}

pub fn write_all(rows: &[Row], rounds: usize, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{:27}{:>9}{:>8}{:>11}", "ns for each query", "median", "spread", "vs bfs")?;
    for workload in rows.chunk_by(|left, right| left.workload == right.workload) {
        writeln!(out, "\n{}: {}", workload[0].workload, workload[0].about)?;
        let slowest = workload.iter().map(|row| row.timing().median).fold(0.0, f64::max);
        for row in workload {
            let Timing { median, spread } = row.timing();
            let (label, spread) =
                (format!("{}, {}", row.solver, row.task.name()), format!("±{spread:.1}"));
            let bar = "█".repeat((median / slowest * LONGEST_BAR).ceil() as usize);
            writeln!(
                out,
                "  {label:25}{median:9.1}{spread:>8}{:>11}  {bar}",
                row.ratio_text(workload)
            )?;
        }
    }
    write_footnotes(rows, rounds, out)
}

fn write_footnotes(rows: &[Row], rounds: usize, out: &mut dyn Write) -> io::Result<()> {
    let has_search = rows.iter().any(|row| row.solver == Bfs::NAME);
    let checked = if has_search { " Answers up to 200 matched bfs." } else { "" };
    writeln!(
        out,
        "
A task runs from the capacities to its answer: whether one amount is reached,
the nearest amount, the list of all amounts in order, or the number of pours.
\"small folds\" is the table's method with no table. It is not in the library.
{rounds} interleaved rounds; ~ marks a rough ratio.{checked}
The table has {TABLE_BYTES} bytes, and runs the workloads with capacities up to {MAX_CAPACITY}."
    )?;
    if cfg!(debug_assertions) {
        writeln!(out, "This is a debug build: use --release for figures that mean something.")?;
    }
    Ok(())
}

pub fn write_json(rows: &[Row], rounds: usize, out: &mut dyn Write) -> io::Result<()> {
    let results = rows.iter().map(|row @ Row { workload, solver, task, .. }| {
        let (task_name, Timing { median, spread }) = (task.name(), row.timing());
        let (ratio, comparison) = row.ratio(rows).unzip();
        let ratio = ratio.map_or("null".into(), |ratio| format!("{ratio:.2}"));
        format!(
            r#"{{"workload":"{workload}","solver":"{solver}","median_ns":{median:.2},"spread_ns":{spread:.2},"ratio_to_bfs":{ratio},"task":"{task_name}","too_noisy":{}}}"#,
            comparison == Some(Comparison::TooNoisy)
        )
    });
    writeln!(
        out,
        r#"{{"max_capacity":{MAX_CAPACITY},"table_bytes":{TABLE_BYTES},"debug_build":{},"rounds":{rounds},"results":[{}]}}"#,
        cfg!(debug_assertions),
        results.collect::<Vec<_>>().join(",")
    )
}
