//! Prints the timings, as bars or as JSON.

use std::io::{self, Write};

use water_jugs::{MAX_CAPACITY, TABLE_BYTES};

pub const BASELINE: &str = "bfs";
const LONGEST_BAR: f64 = 28.0;

pub struct Row {
    workload: &'static str,
    solver: &'static str,
    median: f64,
    /// Half the width of the middle half of the samples.
    spread: f64,
}

impl Row {
    pub fn new(workload: &'static str, solver: &'static str, mut samples: Vec<f64>) -> Self {
        samples.sort_by(f64::total_cmp);
        let [low, median, high] = [1, 2, 3].map(|quarter| samples[samples.len() * quarter / 4]);
        Self { workload, solver, median, spread: (high - low) / 2.0 }
    }

    /// How many times as fast as the BFS, where there is one.
    fn ratio(&self, rows: &[Self]) -> Option<f64> {
        let baseline =
            rows.iter().find(|row| row.workload == self.workload && row.solver == BASELINE);
        baseline.map(|baseline| baseline.median / self.median)
    }
}

pub fn write_text(rows: &[Row], rounds: usize, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{:24}{:>9}{:>8}{:>8}", "ns for each query", "median", "spread", "vs bfs")?;
    for workload in rows.chunk_by(|left, right| left.workload == right.workload) {
        writeln!(out, "\n{}", workload[0].workload)?;
        let slowest = workload.iter().map(|row| row.median).fold(0.0, f64::max);
        for row @ Row { solver, median, spread, .. } in workload {
            let ratio = row.ratio(workload).map_or(String::new(), |ratio| format!("{ratio:.1}×"));
            let bar = "█".repeat((median / slowest * LONGEST_BAR).ceil() as usize);
            writeln!(
                out,
                "  {solver:22}{median:9.1}{:>8}{ratio:>8}  {bar}",
                format!("±{spread:.1}")
            )?;
        }
    }
    writeln!(out, "\n{rounds} interleaved rounds. Each workload's bars have their own scale.")?;
    writeln!(out, "The solvers agreed on every query that more than one of them answers.")?;
    writeln!(
        out,
        "The table has {TABLE_BYTES} bytes, and runs the workloads with capacities up to {MAX_CAPACITY}."
    )?;
    if cfg!(debug_assertions) {
        writeln!(out, "This is a debug build: use --release for figures that mean something.")?;
    }
    Ok(())
}

pub fn write_json(rows: &[Row], rounds: usize, out: &mut dyn Write) -> io::Result<()> {
    let results = rows.iter().map(|row @ Row { workload, solver, median, spread }| {
        let ratio = row.ratio(rows).map_or("null".into(), |ratio| format!("{ratio:.2}"));
        format!(
            r#"{{"workload":"{workload}","solver":"{solver}","median_ns":{median:.2},"spread_ns":{spread:.2},"ratio_to_bfs":{ratio}}}"#
        )
    });
    writeln!(
        out,
        r#"{{"max_capacity":{MAX_CAPACITY},"table_bytes":{TABLE_BYTES},"debug_build":{},"rounds":{rounds},"results":[{}]}}"#,
        cfg!(debug_assertions),
        results.collect::<Vec<_>>().join(",")
    )
}
