//! Prints the timings, as bars or as JSON.

use std::io::{self, Write};

use water_jugs::{MAX_CAPACITY, TABLE_BYTES};

use super::statistics::Timing;
use crate::contest::{
    solvers::{Bfs, Solver, Task},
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

    /// How many times as fast as the BFS at the same task, and whether that can be trusted.
    fn ratio(&self, rows: &[Self]) -> Option<(f64, bool)> {
        let search = rows.iter().find(|row| {
            (row.workload, row.task, row.solver) == (self.workload, self.task, Bfs::NAME)
        });
        let (own, search) = (self.timing(), search?.timing());
        Some((
            search.median / own.median,
            self.solver == Bfs::NAME || own.can_be_compared_with(search),
        ))
    }
}

pub fn write_text(rows: &[Row], rounds: usize, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{:27}{:>9}{:>8}{:>11}", "ns for each query", "median", "spread", "vs bfs")?;
    for workload in rows.chunk_by(|left, right| left.workload == right.workload) {
        writeln!(out, "\n{}: {}", workload[0].workload, workload[0].about)?;
        let slowest = workload.iter().map(|row| row.timing().median).fold(0.0, f64::max);
        for row in workload {
            let (label, Timing { median, spread }) =
                (format!("{}, {}", row.solver, row.task.name()), row.timing());
            let ratio = match row.ratio(workload) {
                Some((ratio, true)) => format!("{ratio:.1}×"),
                Some((_, false)) => "too noisy".into(),
                None => String::new(),
            };
            let bar = "█".repeat((median / slowest * LONGEST_BAR).ceil() as usize);
            writeln!(
                out,
                "  {label:25}{median:9.1}{:>8}{ratio:>11}  {bar}",
                format!("±{spread:.1}")
            )?;
        }
    }
    writeln!(
        out,
        "
A task runs from the capacities to its answer: whether one amount can be reached,
the nearest amount, the list of all amounts in order, or the number of pours.
\"small folds\" is the table's method with no table. It is not part of the library.
{rounds} interleaved rounds. Each workload's bars have their own scale.
The solvers agreed on every query that more than one of them answers.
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
        // Scripts know the rows of the whole answer by the solver's name alone.
        let solver = if *task == Task::List { (*solver).into() } else { format!("{solver}, {task_name}") };
        let (ratio, is_trusted) = row.ratio(rows).map_or(("null".into(), true), |(ratio, is_trusted)| (format!("{ratio:.2}"), is_trusted));
        format!(
            r#"{{"workload":"{workload}","solver":"{solver}","median_ns":{median:.2},"spread_ns":{spread:.2},"ratio_to_bfs":{ratio},"task":"{task_name}","too_noisy":{}}}"#,
            !is_trusted
        )
    });
    writeln!(
        out,
        r#"{{"max_capacity":{MAX_CAPACITY},"table_bytes":{TABLE_BYTES},"debug_build":{},"rounds":{rounds},"results":[{}]}}"#,
        cfg!(debug_assertions),
        results.collect::<Vec<_>>().join(",")
    )
}
