//! Prints the timings, as bars or as JSON.

use std::io::{self, Write};

use water_jugs::{MAX_CAPACITY, TABLE_BYTES};

use super::solvers::{Bfs, Solver, Task};
use super::statistics::{Comparison, Sample, Timing};
use super::workloads::Workload;

const LONGEST_BAR: f64 = 22.0;
pub const BFS: &str = <Bfs as Solver>::NAME;

#[derive(Default)]
pub struct Report {
    pub rows: Vec<Row>,
    left_out: Vec<LeftOut>,
    pub rounds: usize,
}

struct LeftOut {
    workload: &'static str,
    /// Of a solver, a task or some of the queries.
    name: &'static str,
    reason: String,
}

pub struct Row {
    workload: &'static str,
    about: &'static str,
    pub solver: &'static str,
    pub task: Task,
    /// How many of its answers were compared with the search's.
    pub matched: usize,
    /// The samples of each part of the workload.
    pub parts: Vec<Vec<Sample>>,
}

impl Row {
    pub fn new<T>(workload: &Workload<T>, solver: &'static str, task: Task) -> Self {
        let Workload { name, about, .. } = *workload;
        Self { workload: name, about, solver, task, matched: 0, parts: Vec::new() }
    }

    fn timing(&self) -> Timing {
        let parts = self.parts.iter().map(|samples| Timing::of(samples));
        parts.max_by(|left, right| left.median.total_cmp(&right.median)).unwrap_or_default()
    }

    /// How many times as fast as the BFS at the same task, and how far that can be trusted.
    fn ratio(&self, rows: &[Self]) -> Option<(Option<f64>, Comparison)> {
        let search = rows
            .iter()
            .find(|row| (row.workload, row.task, row.solver) == (self.workload, self.task, BFS));
        let (own, search) = (self.timing(), search?.timing());
        // A coarse clock can time a sample at nothing.
        if own.median.min(search.median) == 0.0 {
            return Some((None, Comparison::TooNoisy));
        }
        let is_search = self.solver == BFS;
        Some((
            Some(search.median / own.median),
            if is_search { Comparison::Precise } else { own.compared_with(search) },
        ))
    }

    fn ratio_text(&self, rows: &[Self]) -> String {
        match self.ratio(rows) {
            Some((Some(ratio), Comparison::Precise)) => format!("{}×", figure(ratio)),
            Some((Some(ratio), Comparison::Rough)) => format!("~{}×", figure(ratio)),
            Some(_) => "too noisy".into(),
            None => String::new(),
        }
    }
}

/// In at most five characters, though a search can take a million times as long as its rivals.
fn figure(number: f64) -> String {
    match number {
        ..999.0 => format!("{number:.1}"),
        ..99_999.0 => format!("{number:.0}"),
        _ => format!("{number:.1e}"),
    }
}

impl Report {
    pub fn leave_out(&mut self, workload: &'static str, name: &'static str, reason: String) {
        self.left_out.push(LeftOut { workload, name, reason });
    }

    fn workloads(&self) -> impl Iterator<Item = &[Row]> {
        self.rows.chunk_by(|left, right| left.workload == right.workload)
    }

    /// A line for each solver, and a column for each task.
    pub fn write_summary(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(
            out,
            "Median ns for each query, and how many times as fast as bfs. --all shows more."
        )?;
        writeln!(
            out,
            "{:14}{}",
            "",
            Task::ALL.map(|task| format!("{:>16}", task.name())).concat()
        )?;
        for workload in self.workloads() {
            writeln!(out, "{}: {}", workload[0].workload, workload[0].about)?;
            for rows in workload.chunk_by(|left, right| left.solver == right.solver) {
                let cell = |task| {
                    let row = rows.iter().find(|row| row.task == task)?;
                    let ratio = row.ratio_text(workload).replace("too ", "");
                    Some(format!("{:>8}{ratio:>8}", figure(row.timing().median)))
                };
                let cells = Task::ALL.map(|task| format!("{:16}", cell(task).unwrap_or_default()));
                writeln!(out, "  {:12}{}", rows[0].solver, cells.concat().trim_end())?;
            }
            self.write_left_out(workload[0].workload, out)?;
        }
        self.write_footnotes(out)
    }

    pub fn write_all(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{:27}{:>9}{:>8}{:>11}", "ns for each query", "median", "spread", "vs bfs")?;
        for workload in self.workloads() {
            writeln!(out, "\n{}: {}", workload[0].workload, workload[0].about)?;
            let slowest = workload.iter().map(|row| row.timing().median).fold(0.0, f64::max);
            let of_task = |task| workload.iter().filter(move |row| row.task == task);
            for row in Task::ALL.into_iter().flat_map(of_task) {
                let Timing { median, spread, .. } = row.timing();
                let label = format!("{}, {}", row.solver, row.task.name());
                let bar = "█".repeat((median / slowest * LONGEST_BAR).ceil() as usize);
                let (median, spread) = (figure(median), format!("±{}", figure(spread)));
                let ratio = row.ratio_text(workload);
                writeln!(out, "  {label:25}{median:>9}{spread:>8}{ratio:>11}  {bar}")?;
            }
            self.write_left_out(workload[0].workload, out)?;
        }
        self.write_footnotes(out)
    }

    fn write_left_out(&self, workload: &str, out: &mut dyn Write) -> io::Result<()> {
        let mut left_out = self.left_out.iter().filter(|it| it.workload == workload);
        left_out.try_for_each(|it| writeln!(out, "  no {}: {}", it.name, it.reason))
    }

    fn write_footnotes(&self, out: &mut dyn Write) -> io::Result<()> {
        let is_search = |row: &Row| row.solver == BFS;
        let mut searched = self.workloads().filter(|rows| rows.iter().any(is_search)).flatten();
        let all_matched = self.rows.iter().any(is_search)
            && searched.all(|row| row.matched > 0 || is_search(row));
        let checked = if all_matched { " Where bfs ran, all matched bfs." } else { "" };
        let rounds = self.rounds;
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

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let left_out = self.left_out.iter().map(|LeftOut { workload, name, reason }| {
            format!(r#"{{"workload":"{workload}","name":"{name}","reason":"{reason}"}}"#)
        });
        let results = self.rows.iter().map(|row @ Row { workload, solver, task, .. }| {
            let (task_name, Timing { median, spread, .. }) = (task.name(), row.timing());
            let (ratio, comparison) = row.ratio(&self.rows).unzip();
            let ratio = ratio.flatten().map_or("null".into(), |ratio| format!("{ratio:.2}"));
            format!(
                r#"{{"workload":"{workload}","solver":"{solver}","median_ns":{median:.2},"spread_ns":{spread:.2},"ratio_to_bfs":{ratio},"task":"{task_name}","too_noisy":{}}}"#,
                comparison == Some(Comparison::TooNoisy)
            )
        });
        writeln!(
            out,
            r#"{{"max_capacity":{MAX_CAPACITY},"table_bytes":{TABLE_BYTES},"debug_build":{},"rounds":{},"left_out":[{}],"results":[{}]}}"#,
            cfg!(debug_assertions),
            self.rounds,
            Vec::from_iter(left_out).join(","),
            Vec::from_iter(results).join(",")
        )
    }
}
