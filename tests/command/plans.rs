use crate::{MAX, run};

#[test]
fn a_plan_shows_each_step_with_bars() {
    assert_eq!(
        run("plan 1 3 4 --to 0,2,2").success(),
        "start                     A ░ 0   B ░░░ 0   C ████ 4\n\
         1. pour 3 from C into B   A ░ 0   B ███ 3   C █░░░ 1\n\
         2. pour 1 from B into A   A █ 1   B ██░ 2   C █░░░ 1\n\
         3. pour 1 from A into C   A ░ 0   B ██░ 2   C ██░░ 2\n\
         3 pours\n"
    );
    assert!(run("plan 3 5 8 8").success().ends_with("\n0 pours\n"));
}

#[test]
fn only_an_empty_jug_looks_empty_and_only_a_full_one_full() {
    let plan = run(&format!("plan 1 {MAX} 1000 --to 1,_,_")).success();
    assert!(plan.ends_with("C █████████░  999\n1 pour\n"), "{plan}");
    assert!(run("plan 1 1000 1000 999").success().contains("B █░░░░░░░░░    1"));
}

#[test]
fn a_plan_as_json_lists_its_pours() {
    assert_eq!(
        run("plan 8 9 10 2 --json").success(),
        concat!(
            r#"{"capacities":[8,9,10],"goal":[0,null,2],"pours":["#,
            r#"{"from":"C","to":"A","amount":8,"state":[8,0,2]},"#,
            r#"{"from":"A","to":"B","amount":8,"state":[0,8,2]}]}"#,
            "\n"
        )
    );
    assert!(run("plan 8 9 10 10 --json").success().ends_with("\"pours\":[]}\n"));
}

#[test]
fn an_unreachable_goal_exits_with_1_and_names_the_nearest_amounts() {
    assert_eq!(run("plan 8 9 10 4").failure(1, "nearest reachable amounts are 2 and 8\n"), "");
    run("plan 8 9 10 0").failure(1, "nearest reachable amount is 1\n");
    run("plan 8 9 10 11").failure(1, "nearest reachable amount is 10\n");
    run("plan 6 9 15 --to _,5,_").failure(1, "no pours reach _,5,_\n");
    let json = run("plan 8 9 10 4 --json").failure(1, "2 and 8");
    assert!(json.ends_with("\"pours\":null,\"nearest\":[2,8]}\n"), "{json}");
}
