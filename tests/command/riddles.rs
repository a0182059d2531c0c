use std::collections::HashMap;

use crate::{pipe, run};

type Held = [u64; 2];

/// Each step that two jugs, a tap and a drain allow, as the JSON names it, and what it leaves.
fn steps([a, b]: Held, [first, second]: Held) -> [(&'static str, &'static str, u64, Held); 6] {
    let (rightward, leftward) = (first.min(b - second), second.min(a - first));
    [
        ("tap", "A", a - first, [a, second]),
        ("tap", "B", b - second, [first, b]),
        ("A", "drain", first, [0, second]),
        ("B", "drain", second, [first, 0]),
        ("A", "B", rightward, [first - rightward, second + rightward]),
        ("B", "A", leftward, [first + leftward, second - leftward]),
    ]
}

fn fewest_steps(jugs: Held, is_goal: impl Fn(Held) -> bool) -> Option<usize> {
    let (mut queue, mut distances) = (vec![[0, 0]], HashMap::from([([0, 0], 0)]));
    let mut done = 0;
    while let Some(&held) = queue.get(done) {
        if is_goal(held) {
            return Some(distances[&held]);
        }
        for (.., next) in steps(jugs, held) {
            if !distances.contains_key(&next) {
                distances.insert(next, distances[&held] + 1);
                queue.push(next);
            }
        }
        done += 1;
    }
    None
}

/// Follows a JSON list of steps under the rules. Returns where they end, and how many there are.
fn replay(jugs: Held, list: &str) -> (Held, usize) {
    list.split('{').skip(1).fold(([0, 0], 0), |(held, count), text| {
        let is_this = |(from, to, amount, [a, b]): &(&str, &str, u64, Held)| {
            text.starts_with(&format!(
                r#""from":"{from}","to":"{to}","amount":{amount},"state":[{a},{b}]}}"#
            ))
        };
        (steps(jugs, held).into_iter().find(is_this).expect(text).3, count + 1)
    })
}

#[test]
fn every_small_riddle_gets_the_fewest_steps_of_a_search_with_a_real_tap() {
    check_every_small_riddle("", "", &[0, 1]);
    check_every_small_riddle(" --in A", r#""in":"A","#, &[0]);
    check_every_small_riddle(" --in b", r#""in":"B","#, &[1]);
}

/// The target may end in the jugs at `places`.
fn check_every_small_riddle(option: &str, key: &str, places: &[usize]) {
    let riddles = Vec::from_iter(crate::common::triples_up_to(32).map(|[a, b, x]| ([a, b], x - 1)));
    let input = String::from_iter(riddles.iter().map(|([a, b], x)| format!("{a} {b} {x}\n")));
    let [counts, lists] = ["--count", "--json"]
        .map(|flag| pipe(&format!("riddle {flag}{option}"), &input).failure(1, "no way"));
    assert_eq!([counts.lines().count(), lists.lines().count()], [riddles.len(); 2]);
    for ((&(jugs @ [a, b], target), count), json) in
        riddles.iter().zip(counts.lines()).zip(lists.lines())
    {
        let start = format!(r#"{{"capacities":[{a},{b}],"target":{target},{key}"steps":"#);
        let is_goal = |held: Held| places.iter().any(|&place| held[place] == target);
        let list = json.strip_prefix(&start).expect(json);
        let Some(fewest) = fewest_steps(jugs, is_goal) else {
            assert_eq!((count, list), ("none", "null}"), "{json}");
            continue;
        };
        let (end, made) = replay(jugs, list);
        assert!(is_goal(end) && made == fewest && count == fewest.to_string(), "{json}");
    }
}

#[test]
fn published_riddles_have_their_published_answers() {
    // POJ 3414, SPOJ POUR1 twice, and LeetCode 365. In the last, the tap has 6 litres after 3 steps.
    let counts =
        pipe("riddle - --count", "3 5 4\n5 2 3\n2 3 4\n6 9 5\n3 7 6\n").failure(1, "line 3");
    assert_eq!(counts, "6\n2\nnone\nnone\n4\n");
    // The samples of SPOJ POUR1 and UVa 571, as the judges give them.
    assert_eq!(pipe("riddle --count", "2\n5\n2\n3\n2\n3\n4\n").failure(1, "line 5"), "2\nnone\n");
    assert_eq!(pipe("riddle --in B --count", "3 5 4\n5 7 3\n").success(), "6\n6\n");
}

#[test]
fn a_riddle_with_no_way_says_why() {
    assert_eq!(
        run("riddle 6 9 5").failure(1, "5 is not a multiple of 3, the jugs' common divisor"),
        ""
    );
    assert_eq!(run("riddle 2 4 5 --count").failure(1, "5 fits in neither"), "");
    run("riddle 2 8 5 --in A")
        .failure(1, "no steps leave 5 in A, with jugs of 2 and 8; 5 does not fit");
    run("riddle 2 8 5 --in B").failure(1, "5 is not a multiple of 2");
    run("riddle 2 8 4 --in C").failure(2, r#"--in is A or B, not "C""#);
    let json = run("riddle 2 3 4 --count --json").failure(1, "4 fits in neither");
    assert_eq!(json, "{\"capacities\":[2,3],\"target\":4,\"count\":null}\n");
}

#[test]
fn a_riddle_takes_huge_jugs() {
    // Each litre takes a filling and a pour.
    let count = run("riddle 1 18446744073709551614 4000000000000000000 --count").success();
    assert_eq!(count, "8000000000000000000\n");
    run("riddle 1 999999999 400000000").failure(2, "800000000 steps, and a plan lists at most");
}

#[test]
fn a_file_of_riddles_may_name_its_columns() {
    for text in [
        "X,A,B\n4,3,5\n",
        "target;n;a;b\n4;x;3;5\n",
        "C A B\n4 3 5\n",
        "# B,A,goal\n5,3,4\n",
        "A,B,X,X met\n3,5,4,1\n",
        "A,B,C,Goalkeeper\n3,5,4,none\n",
        "A,B,C,MAX\n3,5,4,6\n",
        "Jug A,Jug B,Jug C,C\n3,5,8,4\n",
        "Jug A Jug B Target\n3 5 4\n",
        "A,B,target,Price (x 100)\n3,5,4,2\n",
        "A,B,C,target\n3,5,8,4\n",
        "A,B,Target (l)\n3,5,4\n",
        "Goal A,Goal B,C\n3,5,4\n",
        "Jug A,Jug B,Jug C,id\n3,5,4,1\n",
        "id,A (x 10),B (x 10),Goal (x 10)\n1,3,5,4\n",
    ] {
        assert_eq!(pipe("riddle --count", text).success(), "6\n", "{text:?}");
    }
    for text in [
        "id,A,B\n1,8,9\n",
        "# N A B\n4 3 5\n",
        "# amount, A, B\n4, 3, 5\n",
        "A,B,Number of steps to the goal\n3,5,6\n",
    ] {
        pipe("riddle", text).failure(2, "does not name A, B and X");
    }
    for text in [
        "Jug A,Jug B,Jug C,Target year\n3,5,8,4\n",
        "A,B,Price (x 100),Target (l)\n3,5,8,4\n",
        "A,B,C,Target (l)\n3,5,8,4\n",
        "A,B,C,X (l)\n3,5,8,4\n",
        "A,B,C,My target\n3,5,8,4\n",
        "A,B,C,steps_to_goal\n3,5,8,4\n",
        "A,B,C,GoalLitres\n3,5,8,4\n",
        "Jug A,Jug B,Jug C,Target amount of water in litres\n3,5,8,4\n",
    ] {
        pipe("riddle", text)
            .failure(2, "has two names that could be the target; choose the columns");
        assert_eq!(pipe("riddle --count --columns 1,2,4", text).success(), "6\n");
    }
    for names in
        ["# Order: target A B", "Jug B Jug A Target", "Jug B Jug A My goal", "Jug B X Jug A"]
    {
        pipe("riddle", format!("{names}\n5 3 4\n")).failure(2, "may give the order of A, B and X");
    }
    assert_eq!(
        pipe("riddle --count", "3 5 0\n3 5 4.5\n").failure(2, "line 2: the target: "),
        "0\n"
    );
    pipe("riddle", "A,B,X\n3,5,\n").failure(2, "line 2: the target is empty");
}
