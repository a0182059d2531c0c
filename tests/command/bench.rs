use water_jugs::MAX_CAPACITY;

use crate::run;

/// Seven small workloads have the BFS, and those that fit have the table.
fn workloads_in_the_table() -> usize {
    [200, 200, 200, 10, 50, 100, 200].iter().filter(|&&size| size <= MAX_CAPACITY).count()
}

#[test]
fn the_benchmark_gives_a_bar_for_each_solver_and_workload() {
    let text = run("bench --seconds 0").success();
    let bars = |solver: &str| {
        text.lines().filter(|line| line.starts_with(solver) && line.ends_with('█')).count()
    };
    assert_eq!((bars("  bfs "), bars("  table ")), (7, workloads_in_the_table()), "{text}");
    assert_eq!(bars("  arithmetic, one amount"), 9, "{text}");
}

#[test]
fn the_benchmark_gives_the_same_as_json() {
    let json = run("bench --seconds 0 --json").success();
    assert!(
        json.starts_with(&format!("{{\"max_capacity\":{MAX_CAPACITY},")) && json.ends_with("}]}\n")
    );
    assert_eq!(json.matches(r#""solver":"table","median_ns":"#).count(), workloads_in_the_table());
    assert_eq!(json.matches(r#""ratio_to_bfs":null"#).count(), 2);
}
