use crate::run;

fn count(svg: &str, element: &str, class: &str) -> usize {
    svg.matches(&format!(r#"<{element} class="{class}""#)).count()
}

#[test]
fn a_drawing_has_a_dot_for_each_state_and_a_label_for_each_answer() {
    for (jugs, states, answers) in
        [("8 9 10", 12, 5), ("3 5 8", 16, 6), ("199 3 200", 402, 4), ("1 1 1", 3, 2)]
    {
        let svg = run(&format!("draw {jugs}")).success();
        assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n") && !svg.contains("NaN"));
        assert_eq!(count(&svg, "circle", "state"), states - answers, "{jugs}");
        assert_eq!(
            (count(&svg, "circle", "answer"), count(&svg, "text", "answer")),
            (answers, answers)
        );
        assert_eq!(count(&svg, "path", "plan"), 0);
        // Inkscape 1.2 does not know a plain `href`.
        assert!(
            svg.contains("xmlns:xlink=")
                && svg.contains("<use xlink:href=")
                && !svg.contains(" href")
        );
    }
}

#[test]
fn a_goal_adds_a_numbered_arrow_for_each_pour() {
    for goal in ["4", "--to 0,4,4"] {
        let svg = run(&format!("draw 3 5 8 {goal}")).success();
        assert_eq!((count(&svg, "path", "plan"), count(&svg, "text", "step")), (7, 7));
    }
}

#[test]
fn an_unreachable_goal_is_drawn_without_a_plan() {
    assert!(run("draw 8 9 10 5").failure(1, "2 and 8").contains("No pours reach 0,_,5."));
}

#[test]
fn jugs_too_large_to_draw_are_refused() {
    assert!(run("draw 200 200 1000").success().contains("Answers: 800 1000<"));
    assert_eq!(run("draw 3 201 201").failure(2, "at most 200"), "");
}

#[test]
fn the_picture_in_the_readme_is_what_the_command_draws() {
    let picture = include_str!("../../src/guide/wine.svg");
    assert_eq!(run("draw 3 5 8 --to 0,4,4").success(), picture.replace('\r', ""));
}
