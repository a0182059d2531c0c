//! Following a message gives the answer to the question that was asked.
//!
//! `input.rs` and `tables.rs` follow the advice about files.

use crate::{Outcome, pipe, run};

/// What a refusal offers after its last colon.
#[track_caller]
fn offered(refusal: Outcome) -> String {
    assert_eq!(refusal.code, Some(2), "{refusal:?}");
    refusal.err.rsplit(": ").next().unwrap().trim_end().into()
}

#[test]
fn an_amount_after_a_file_is_offered_as_the_same_goal() {
    // With the amount in any jug, these would take 6 pours and 1.
    for (jugs, amount, pours) in [("3 5 8", "4", "7\n"), ("2 5 10", "2", "none\n")] {
        let goal = offered(pipe(&format!("plan - {amount}"), jugs));
        assert_eq!(pipe(&format!("plan - {goal} --count"), jugs).out, pours, "{goal}");
    }
    assert_eq!(offered(run("plan jugs.csv ４.0")), "--to 0,_,4");
}

#[test]
fn three_amounts_are_offered_as_the_same_goal() {
    for (start, typed, meant) in [
        ("plan 3 7 10", "3,2,_", "3,2,_"),
        ("plan 3 7 10", "3 2 5", "3,2,5"),
        ("plan 300 500 800", "0,400,400", "0,400,400"),
        ("plan 3000 5000 8000", "3000,500,_", "3000,500,_"),
        ("plan -", "0,5,3", "0,5,3"),
        ("plan -", "0, 5, 3", "0,5,3"),
        ("draw 3 5 8", "_，4，4", "_,4,4"),
    ] {
        let goal = offered(run(&format!("{start} {typed}")));
        let [followed, asked] =
            [goal, format!("--to {meant}")].map(|goal| pipe(&format!("{start} {goal}"), "3 5 8"));
        assert_ne!(asked.code, Some(2), "{asked:?}");
        assert_eq!((followed.out, followed.err), (asked.out, asked.err), "{start} {typed}");
    }
}

#[test]
fn an_amount_in_groups_of_thousands_is_not_offered_as_three() {
    for start in ["plan 3000000 5000000 8000000", "draw 3 5 8", "plan -"] {
        for amount in ["4,000,000", "4 000 000", "--to 4 000 000", "1,234,567", "4 000"] {
            let refusal = run(&format!("{start} {amount}"));
            assert!(!refusal.err.contains("--to"), "{refusal:?}");
            refusal.failure(2, "write one amount with digits only");
        }
    }
    assert_eq!(run("plan 3000000 5000000 8000000 4000000 --count").success(), "7\n");
}

#[test]
fn no_goal_is_offered_where_the_words_do_not_show_one() {
    for args in [
        "plan --to 0 4 4 3 5 8",
        "plan 3 5 8 --to 0 4 4",
        "plan - --to 0 4 4",
        "draw 3 5 8 --to 0, 4, 4",
        "plan 3 5 8 4 4",
        "plan 3 5 8 4,,",
        "plan 3 5 8 0,x,4",
    ] {
        run(args).failure(2, "three amounts after --to, with commas and no spaces\n");
    }
}

#[test]
fn numbers_in_one_argument_are_offered_as_three() {
    for (name, typed, answer) in [("", "8,9,10", "5\n"), ("riddle", "3;5;4", "6\n")] {
        let numbers = offered(run(&format!("{name} {typed}")));
        assert_eq!(run(&format!("{name} {numbers} --count")).success(), answer);
    }
}

#[test]
fn the_way_round_a_limit_or_a_slip_gives_the_answer() {
    for (refused, advice, followed, answer) in [
        (
            "10000001 1 10000001 --solver bfs",
            "leave out --solver bfs",
            "10000001 1 10000001",
            "10000000 10000001\n",
        ),
        ("300 500 800 --solver table --count", "leave out --solver", "300 500 800 --count", "6\n"),
        (
            "300 500 800 --solver table --count",
            "use --solver arithmetic",
            "300 500 800 --solver arithmetic --count",
            "6\n",
        ),
        ("1 100000000 100000000", "use --count", "1 100000000 100000000 --count", "100000001\n"),
        (
            "riddle 1 999999999 400000000",
            "use --count",
            "riddle 1 999999999 400000000 --count",
            "800000000\n",
        ),
        ("draw 300 500 800 400", "use plan", "plan 300 500 800 400", "\n7 pours\n"),
        ("plan 3 5 --to 4", "riddle A B X", "riddle 3 5 4", "\n6 steps\n"),
        ("paln 3 5 8 4", "did you mean plan?", "plan 3 5 8 4", "\n7 pours\n"),
    ] {
        run(refused).failure(2, advice);
        assert!(run(followed).success().ends_with(answer), "{followed}");
    }
    run("find 5 --max-capacity 4").failure(1, "raise --max-capacity");
    assert!(run("find 5 --max-capacity 5 --top 1").success().starts_with("1 1 5 "));
}

#[test]
fn a_drawing_with_no_goal_is_not_sent_to_plan() {
    run("draw 300 500 800").failure(2, "to be at most 200\n");
}
