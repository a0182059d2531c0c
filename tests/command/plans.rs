use crate::{MAX, pipe, run};

#[test]
fn only_an_empty_jug_looks_empty_and_only_a_full_one_full() {
    let plan = run(&format!("plan 1 {MAX} 1000 --to 1,_,_")).success();
    assert!(plan.ends_with("C █████████░  999\n1 pour\n"), "{plan}");
    assert!(run("plan 3 5 8 8").success().ends_with("\n0 pours\n"));
    assert!(run("plan 1 1000 1000 999").success().contains("B █░░░░░░░░░    1"));
}

#[test]
fn a_plan_as_json_lists_its_pours() {
    let last = r#"[8,0,2]},{"from":"A","to":"B","amount":8,"state":[0,8,2]}]}"#;
    assert!(run("plan 8 9 10 2 --json").success().trim_end().ends_with(last));
    assert!(run("plan 8 9 10 10 --json").success().ends_with("\"pours\":[]}\n"));
}

#[test]
fn an_unreachable_goal_exits_with_1_and_names_the_nearest_amounts() {
    assert_eq!(run("plan 8 9 10 4").failure(1, "nearest reachable amounts are 2 and 8\n"), "");
    run("plan 8 9 10 0").failure(1, "nearest reachable amount is 1\n");
    run("plan 8 9 10 11").failure(1, "nearest reachable amount is 10\n");
    run("plan 6 9 15 --to _,5,_")
        .failure(1, "_,5,_; 5 is not a multiple of 3, the jugs' common divisor\n");
    let json = run("plan 8 9 10 4 --json").failure(1, "2 and 8");
    assert!(json.ends_with("\"pours\":null,\"nearest\":[2,8]}\n"), "{json}");
}

#[test]
fn a_plan_to_an_amount_takes_any_jugs_and_can_be_counted() {
    assert!(
        run("plan 3000000000 5000000000 8000000000 4000000000").success().ends_with("\n7 pours\n")
    );
    assert_eq!(run(&format!("plan 1 {MAX} {MAX} 1 --count")).success(), "3\n");
    assert_eq!(
        run(&format!("plan 1 {MAX} {MAX} 9223372036854775807 --count")).success(),
        format!("{MAX}\n")
    );
    assert_eq!(
        run("plan 1 100000001 100000001 50000000 --json")
            .failure(2, "100000001 pours, and a plan lists at most 100,000,000; use --count"),
        ""
    );

    assert_eq!(run("plan 3 5 8 --to _,4,_ --count").success(), "6\n");
    assert_eq!(run("plan 8 9 10 5 --count").failure(1, "2 and 8"), "");
    assert!(
        run("plan 8 9 10 5 --count --json")
            .failure(1, "")
            .ends_with("\"count\":null,\"nearest\":[2,8]}\n")
    );
}

#[test]
fn a_goal_can_be_any_of_several() {
    for (args, pours) in [
        ("3 5 8 --to 4", 6),
        ("3 7 10 --to 3,2,_", 9),
        ("2 5 7 --to 0,1,_", 5),
        ("3 5 8 --to 0,4,4 --to 9,_,_ --to=_,2,_", 2),
    ] {
        assert_eq!(run(&format!("plan {args} --count")).success(), format!("{pours}\n"), "{args}");
    }
    assert_eq!(
        run("plan 3 5 8 --to 4 --to 0,1,7 --count --json").success(),
        "{\"capacities\":[3,5,8],\"goals\":[[4,null,null],[null,4,null],[null,null,4],[0,1,7]],\"count\":6}\n"
    );
    run("plan 8 9 10 --to 5").failure(1, "no pours reach 5,_,_ or _,5,_ or _,_,5\n");
    run("plan 2 6 8 --to 5")
        .failure(1, "_,_,5; 5 is not a multiple of 2, the jugs' common divisor\n");
}

#[test]
fn a_goal_that_is_impossible_on_its_face_is_explained() {
    for (args, reason) in [
        ("8 5 3 --to 4,4,0", "that takes 8 litres, but the jugs share only 3"),
        ("8 5 3 --to 4", "that takes 4 litres, but the jugs share only 3"),
        ("8 5 3 4", "that takes 4 litres, but the jugs share only 3"),
        ("3 5 8 --to 4,4,0", "A holds at most 3"),
        ("3 5 8 --to 0,_,2", "that leaves room for 7 litres, but the jugs share 8"),
        ("3 5 8 --to 2,2,4", "every pour leaves a jug empty or full"),
        (
            &format!("{MAX} {MAX} {MAX} --to {MAX},1,_"),
            "that takes 18446744073709551616 litres, but the jugs share only 18446744073709551615",
        ),
    ] {
        run(&format!("plan {args}"))
            .failure(1, &format!("; {reason} (C is the jug that starts full)"));
    }
}

#[test]
fn a_file_of_jugs_gets_one_goal_and_goes_on_past_a_row_with_no_way() {
    let rows = "C,A,B\n8,3,5\n10,8,9\n12,2,10\n10,8,9\n";
    let cause = "line 3: no pours reach _,4,_; 2 rows in all have no way";
    assert_eq!(pipe("plan - --to _,4,_ --count", rows).failure(1, cause), "6\nnone\n4\nnone\n");
    let json = pipe("plan - --to _,4,_ --json", rows).failure(1, cause);
    let singly = ["3 5 8", "8 9 10", "2 10 12", "8 9 10"]
        .map(|jugs| run(&format!("plan {jugs} --to _,4,_ --json")).out);
    assert_eq!(json, singly.concat());
    let text = pipe("plan - --to _,4,_", "3 5 8\n8 9 10\n").failure(1, "line 2");
    assert_eq!(
        text,
        format!("jugs 3 5 8\n{}jugs 8 9 10\nnone\n", run("plan 3 5 8 --to _,4,_").out)
    );
    assert_eq!(
        pipe("plan - --to 4 --count", "8 9 10\n3 5\n").failure(2, "line 2: expected"),
        "none\n"
    );
    assert_eq!(pipe("plan - --to 4 --count --columns 2,3,1", "8 3 5\n").success(), "6\n");
}
