//! The benchmark from the outside. The tests in `src/bin/water-jugs/bench/tests` check its figures.

use water_jugs::MAX_CAPACITY;

use crate::{MAX, pipe, run};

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
        ["solve, nearest", "arithmetic, one amount", "arithmetic, pours", "bfs, pours"]
            .map(|label| bars(&text, label)),
        [10, 10, 10, 8]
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
    let tasks_of =
        |solver| Vec::from_iter(text.lines().filter(|line| line.starts_with(solver)).map(figures));
    assert_eq!(
        ["  solve", "  arithmetic", "  bfs"].map(tasks_of),
        [[3; 2], [4; 2], [4; 2]],
        "{text}"
    );
    assert_eq!(tasks_of("  table").len(), if MAX_CAPACITY == 200 { 2 } else { 0 }, "{text}");
}

#[test]
fn the_json_has_the_names_that_scripts_rely_on() {
    let json = run("bench --seconds 0 --json").success();
    assert!(
        json.starts_with(&format!("{{\"max_capacity\":{MAX_CAPACITY},")) && json.ends_with("}]}\n")
    );
    let rows = |solver: &str| json.matches(&format!(r#""solver":"{solver}","median_ns":"#)).count();
    assert_eq!(["table", "arithmetic", "bfs"].map(rows), [3 * workloads_in_the_table(), 38, 32]);
    assert_eq!(json.matches(r#""task":"one amount""#).count(), 36 + workloads_in_the_table());
    for workload in ["random", "hard", "199 3 200", "near 10", "18 digits", "Fibonacci"] {
        assert!(json.contains(&format!(r#"{{"workload":"{workload}","solver":"arithmetic","#)));
    }
    assert_eq!(json.matches(r#""ratio_to_bfs":null"#).count(), 10);
    assert!(
        json.contains(r#""left_out":[{"workload":"18 digits","name":"bfs","reason":"a search "#)
    );
}

#[test]
fn the_benchmark_takes_the_users_own_triples() {
    let text = run("bench 8 9 10 --seconds 0 --all").success();
    assert!(
        text.contains("\nyours: ") && !text.contains("random") && bars(&text, "bfs, list") == 1
    );
    let triples = format!("C,A,B\n10,8,9\n{MAX},1,{MAX}\n800,300,500\n");
    let text = pipe("bench - --seconds 0 --all", triples).success();
    assert_eq!(["arithmetic, nearest", "bfs, nearest"].map(|label| bars(&text, label)), [3, 2]);
    pipe("bench -", "# nothing\n").failure(2, "no triples to time");
    pipe("bench -", "8 9\n").failure(2, "line 1: expected 3 cells");
}

#[test]
fn past_the_table_the_search_is_timed_at_every_task() {
    let text = run("bench 300 500 800 --seconds 0 --all").success();
    for task in ["one amount", "nearest", "list", "pours"] {
        let counts = ["arithmetic", "bfs"].map(|solver| bars(&text, &format!("{solver}, {task}")));
        assert_eq!(counts, [1, 1], "{text}");
    }
    assert!(text.contains("matched bfs") && !text.contains("  no "), "{text}");
}

#[test]
fn what_passes_a_limit_is_left_out_with_its_reason() {
    let text = run("bench 8000000000 9000000000 10000000000 --seconds 0 --all").success();
    assert!(text.contains("  no bfs: a search needs min(A, C) and min(B, C) to be at most"));
    assert!(bars(&text, "arithmetic, list") == 1 && !text.contains("matched"), "{text}");
    let text = run("bench 1 100000000 100000000 --seconds 0").success();
    assert!(text.contains("  no list: a list has at most 100,000,000 amounts\n"), "{text}");
}

#[test]
fn what_takes_too_long_is_left_out_with_the_time_that_it_needs() {
    let text = run("bench 1 99999999 99999999 --seconds 0").success();
    assert!(text.contains("  no list: it needs --seconds 10\n"), "{text}");
    let text = run("bench 3 1999999 2000000 --seconds 1").success();
    assert!(text.contains("  no bfs: it needs --seconds 2\n"), "{text}");
    assert_eq!(bars(&run("bench 3 1999999 2000000 --seconds 2 --all").success(), "bfs, list"), 1);
}
