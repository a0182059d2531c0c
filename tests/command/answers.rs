use water_jugs::MAX_CAPACITY;

use crate::{MAX, pipe, run};

#[test]
fn arguments_and_standard_input_give_the_judges_answers() {
    assert_eq!(run("8 9 10").success(), "1 2 8 9 10\n");
    assert_eq!(run("-- ８ 9.0 +10").success(), "1 2 8 9 10\n");
    for args in ["", "-"] {
        assert_eq!(pipe(args, "8 9 10\n2 5 10\n").success(), "1 2 8 9 10\n5 6 7 8 9 10\n");
    }
    assert_eq!(run("").success(), "");
}

#[test]
fn numbers_of_every_length_are_written_whole() {
    let expected: Vec<_> = (0..=1_100).map(|amount| amount.to_string()).collect();
    assert_eq!(run("1 1100 1100").success(), expected.join(" ") + "\n");
    assert_eq!(run(&format!("{MAX} {MAX} {MAX}")).success(), format!("0 {MAX}\n"));
}

#[test]
fn every_solver_answers_every_question() {
    let table = (MAX_CAPACITY >= 10).then_some("--solver table");
    for solver in ["", "--solver bfs", "--solver=arithmetic"].into_iter().chain(table) {
        for (question, text, json) in [
            ("", "1 2 8 9 10", r#""amounts":[1,2,8,9,10]"#),
            ("--count", "5", r#""count":5"#),
            ("--contains 2", "yes", r#""amount":2,"contains":true"#),
            ("--contains=258", "no", r#""amount":258,"contains":false"#),
        ] {
            assert_eq!(run(&format!("8 9 10 {solver} {question}")).success(), format!("{text}\n"));
            assert_eq!(
                pipe(&format!("--json {question} {solver}"), "8 9 10\n8 9 10").success(),
                format!("{{\"capacities\":[8,9,10],{json}}}\n").repeat(2)
            );
        }
    }
}

#[test]
fn limits_are_refused_with_something_to_use_instead() {
    assert_eq!(run(&format!("1 {MAX} {MAX} --count")).success(), "18446744073709551616\n");
    assert_eq!(run("1 100000000 100000000 --json").failure(2, "use --count or --contains"), "");
    assert_eq!(run("1 100000000 100000000 --contains 7").success(), "yes\n");

    assert_eq!(run(&format!("10000000 {MAX} 10000000 --solver bfs")).success(), "0 10000000\n");
    run("10000001 1 10000001 --solver bfs").failure(2, "at most 10,000,000; leave out --solver");
    run("plan 1 10000001 10000001 --to 7").failure(2, "10,000,000; this goal takes a search\n");

    let message = format!("up to {MAX_CAPACITY}; leave out --solver");
    run(&format!("1 1 {} --solver table", MAX_CAPACITY + 1)).failure(2, &message);
    pipe("--solver table", "\n1 1 201").failure(2, "line 2: the table holds");
}

#[test]
fn bad_usage_names_its_cause() {
    for (args, message) in [
        ("8 0 10", "jug B has capacity zero"),
        ("8 -9 10", r#"jug B: "-9" is negative"#),
        ("8 9 ten", r#"jug C: "ten" is not a whole number"#),
        ("3 5", "got 2 arguments; for two jugs and a tap, use: water-jugs riddle A B X"),
        ("plan 3 5 --to 4", "water-jugs riddle A B X"),
        ("8 9 10 11", "got 4 arguments; see --help"),
        ("-- plan", "cannot open plan"),
        ("-- plan 3 5 8 4", "got 5 arguments"),
        ("riddle 3 5", "expected two capacities and a target"),
        ("riddle 3 5 x", r#"the target: "x" is not"#),
        ("riddle 18446744073709551615 1 1", "A + B must be at most"),
        ("plan --to 4", "a FILE, or - for standard input"),
        ("plan -", "plan needs a goal"),
        ("find", "find takes the doses"),
        ("find 1,000", "ambiguous"),
        ("find 2.5", "use a smaller unit"),
        ("find 5 --max-capacity 201", "--max-capacity is a whole number from 1 to"),
        ("find 5 --top 0", "--top is a whole number from 1 to"),
        ("paln 3 5 8 4", r#"there is no command "paln"; did you mean plan?"#),
        ("solve 8 9 10", r#"there is no command "solve"; see --help"#),
        ("solve puzzles.csv", r#"there is no command "solve""#),
        ("one.csv two.csv", "got 2 arguments; see --help"),
        ("some/one some/two", "got 2 arguments"),
        ("src tests", "got 2 arguments"),
        ("eight 9 10", r#"jug A: "eight" is not"#),
        ("bnech", "did you mean bench?"),
        ("--cuont 8 9 10", "did you mean --count?"),
        ("-json", "did you mean --json?"),
        ("-x", r#"unknown option "-x"; see --help"#),
        ("8 9 10 --contains", "--contains needs a value"),
        ("8 9 10 --count=1", "--count takes no value"),
        ("8 9 10 --count --contains 1", "not both"),
        ("8 9 10 --solver bfs --solver table", "--solver is given twice"),
        ("8 9 10 --solver magic", "table, bfs or arithmetic"),
        ("8 9 10 --to 0,4,4", "--to does not apply"),
        ("plan 3 5", "three capacities and a goal"),
        ("plan 3 5 8", "plan needs a goal"),
        ("plan 3 5 8 4 --to 0,4,4", "give one goal"),
        ("plan 3 5 8 4,000", "is ambiguous"),
        ("plan eight 9 10 2", r#"jug A: "eight" is not"#),
        ("plan one.csv two.csv", r#"the goal: "two.csv" is not"#),
        ("plan 3 5 8 --to 4,4", "three amounts"),
        ("plan 3 5 8 --to 0,x,4", r#"--to: "x" is not"#),
        ("draw 3 5 8 4 --count", "--count does not apply"),
        ("8 9 10 --columns 1,2,3", "--columns does not apply"),
        ("plan 3 5 8 --to _", "three amounts"),
        ("8,9,10", "as three arguments: 8 9 10"),
        ("no\x1b[2Jfile", r"cannot open no\u{1b}[2Jfile"),
        ("draw 3 5 8 --json", "--json does not apply"),
        ("bench --seconds NaN", "from 0 to 3600"),
        ("no-such-file.csv", "cannot open no-such-file.csv"),
    ] {
        assert_eq!(run(args).failure(2, message), "", "{args}");
    }
}

#[test]
fn help_has_examples_and_limits_and_the_version_is_the_crates() {
    let help = run("plan --help").success();
    assert!(help.contains("Examples:") && help.contains("Limits:"));
    assert_eq!(run("-h").success(), help);
    assert_eq!(run("--version").success(), format!("water-jugs {}\n", env!("CARGO_PKG_VERSION")));
}

/// In a `console` block, `$ water-jugs ...` is followed by all that it prints.
#[test]
fn the_transcripts_in_the_guide_are_true() {
    let doc = include_str!("../../src/guide/command.md").replace('\r', "");
    let blocks = doc.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("$ water-jugs ").skip(1)).collect();
    assert!(!examples.is_empty());
    for (args, expected) in examples.iter().map(|example| example.split_once('\n').unwrap()) {
        if args.starts_with("find") && water_jugs::MAX_CAPACITY < 200 {
            continue;
        }
        let outcome = run(args);
        assert_eq!(outcome.out + &outcome.err, expected, "{args}");
    }
}
