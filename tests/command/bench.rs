#[path = "../../src/bin/water-jugs/bench/statistics.rs"]
mod statistics;

use statistics::{Comparison, Timing};
use water_jugs::MAX_CAPACITY;

use crate::{pipe, run};

/// Eight small workloads have the BFS, and those that fit have the table.
fn workloads_in_the_table() -> usize {
    [200, 200, 200, 200, 10, 50, 100, 200].iter().filter(|&&size| size <= MAX_CAPACITY).count()
}

fn bars(text: &str, label: &str) -> usize {
    text.lines()
        .filter(|line| line.starts_with(&format!("  {label} ")) && line.ends_with('█'))
        .count()
}

#[test]
fn the_benchmark_gives_a_bar_for_each_solver_task_and_workload() {
    let text = run("bench --seconds 0 --all").success();
    for task in ["one amount", "nearest", "list"] {
        let counts =
            ["bfs", "small folds", "table"].map(|solver| bars(&text, &format!("{solver}, {task}")));
        assert_eq!(counts, [8, 8, workloads_in_the_table()], "{text}");
    }
    assert_eq!(
        ["arithmetic, one amount", "arithmetic, pours", "bfs, pours"]
            .map(|label| bars(&text, label)),
        [10, 10, 8]
    );
    assert!(text.contains("\nrandom: each capacity from 1 to 200\n"));
}

#[test]
fn the_summary_fits_a_screen() {
    let text = run("bench --seconds 0").success();
    assert!(
        text.lines().count() <= 24 && text.lines().all(|line| line.chars().count() <= 80),
        "{text}"
    );
    let figures =
        |line: &str| line.split_whitespace().filter(|word| word.parse::<f64>().is_ok()).count();
    let nearest =
        Vec::from_iter(text.lines().filter(|line| line.starts_with("  nearest")).map(figures));
    assert_eq!(nearest, [3 + usize::from(MAX_CAPACITY == 200); 2], "{text}");
}

#[test]
fn the_json_has_the_names_that_scripts_rely_on() {
    let json = run("bench --seconds 0 --json").success();
    assert!(
        json.starts_with(&format!("{{\"max_capacity\":{MAX_CAPACITY},")) && json.ends_with("}]}\n")
    );
    let rows = |solver: &str| json.matches(&format!(r#""solver":"{solver}","median_ns":"#)).count();
    assert_eq!(["table", "arithmetic", "bfs"].map(rows), [3 * workloads_in_the_table(), 38, 32]);
    assert_eq!(json.matches(r#""task":"one amount""#).count(), 26 + workloads_in_the_table());
    for workload in ["random", "hard", "199 3 200", "near 10", "18 digits", "Fibonacci"] {
        assert!(json.contains(&format!(r#"{{"workload":"{workload}","solver":"arithmetic","#)));
    }
    assert_eq!(json.matches(r#""ratio_to_bfs":null"#).count(), 6);
}

#[test]
fn the_benchmark_takes_the_users_own_triples() {
    let text = run("bench 8 9 10 --seconds 0 --all").success();
    assert!(
        text.contains("\nyours: ") && !text.contains("random") && bars(&text, "bfs, list") == 1
    );
    let text = pipe(
        "bench - --seconds 0 --all",
        "C,A,B\n10,8,9\n18446744073709551615,1,18446744073709551615\n",
    )
    .success();
    assert!(
        text.contains("\nyours, past 200: ") && bars(&text, "arithmetic, nearest") == 2,
        "{text}"
    );
    assert!(text.contains("matched bfs"));
    assert!(!run("bench 1000 2000 2500 --seconds 0").success().contains("matched"));
    pipe("bench -", "# nothing\n").failure(2, "no triples to time");
    pipe("bench -", "8 9\n").failure(2, "line 1: expected 3 cells");
}

#[test]
fn a_wide_spread_is_not_trusted() {
    let (steady, wild) =
        (Timing::of(&[10.0, 90.0, 10.5, 9.5, 10.0]), Timing::of(&[10.0, 30.0, 20.0, 5.0, 40.0]));
    assert_eq!((steady.median, steady.spread, wild.median, wild.spread), (10.0, 0.25, 20.0, 10.0));
    assert_eq!(steady.compared_with(steady), Comparison::Precise);
    assert_eq!([steady.compared_with(wild), wild.compared_with(steady)], [Comparison::TooNoisy; 2]);
    let (quick, slow) =
        (Timing { median: 9.7, spread: 2.1 }, Timing { median: 745.0, spread: 136.0 });
    assert_eq!([quick.compared_with(slow), slow.compared_with(quick)], [Comparison::Rough; 2]);
}
