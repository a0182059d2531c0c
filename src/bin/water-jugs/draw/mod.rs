//! Draws the reachable states on a triangular grid, after M. C. K. Tweedie (1939).
//!
//! A state is a point, and a pour slides it along a grid line to the border, like a billiard ball.

mod grid;
mod labels;
mod style;

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

use water_jugs::{Step, plan_until};

use crate::{
    failure::{self, Failure},
    goal::Goal,
    number, search,
};
use grid::{Grid, MARGIN, Point, State};
use labels::Labels;
use style::STYLE;

const LARGEST_DRAWN: u64 = 200;
const CAPTION_HEIGHT: f64 = 80.0;
const LETTERS_IN_A_LINE: usize = 100;
const LINE_HEIGHT: f64 = 18.0;

pub fn run(capacities: [u64; 3], goal: Option<Goal>, out: &mut impl Write) -> Result<(), Failure> {
    let [a, b, c] = capacities;
    if a.max(b).min(c) > LARGEST_DRAWN {
        let limit = format!("draw needs min(A, C) and min(B, C) to be at most {LARGEST_DRAWN}");
        let advice = if goal.is_some() { "; for the pours alone, use plan" } else { "" };
        return Err((limit + advice).into());
    }
    let (mut states, mut memory) = (Vec::new(), search::memory(capacities, "use smaller jugs")?);
    let note_and_go_on = |state| {
        states.push(state);
        false
    };
    plan_until(a, b, c, note_and_go_on, &mut memory)?;
    let steps = match &goal {
        Some(goal) => search::plan(capacities, goal, &mut memory)?.map(Vec::from_iter),
        None => None,
    };
    let picture = Picture { capacities, grid: Grid::fit(capacities, &states), states, goal, steps };
    let verdict = match (&picture.goal, &picture.steps) {
        (Some(goal), None) => Err(Failure::Unreachable(goal.unreachable(capacities))),
        _ => Ok(()),
    };
    failure::graver(picture.write(out).map_err(Failure::from), verdict)
}

struct Picture {
    capacities: [u64; 3],
    grid: Grid,
    /// The start comes first.
    states: Vec<State>,
    goal: Option<Goal>,
    steps: Option<Vec<Step>>,
}

impl Picture {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let ([a, b, c], grid, notes) = (self.capacities, &self.grid, self.notes());
        let notes_top = CAPTION_HEIGHT + grid.strips as f64 * grid.strip_height();
        let height = (notes_top + LINE_HEIGHT * (notes.len() + 1) as f64).ceil();
        let width = (grid.strip_width + 2.0 * MARGIN).max(760.0).ceil();
        let title = format!("Jugs of {a}, {b} and {c} litres");
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">
<title>{title}</title>
<style type="text/css">
{STYLE}</style>
<rect class="page" width="{width}" height="{height}" rx="8"/>
<text class="title" x="20" y="32">{title}</text>
<text class="note" x="20" y="54">Dots are reachable states A,B,C, and lines are pours. The ring is the start.</text>
<text class="note" x="20" y="72"><tspan class="answer">Large dots are the answers: A is empty, and the number is what C holds.</tspan></text>
<defs><g id="scene">"#,
        )?;
        self.write_scene(out)?;
        writeln!(out, "</g></defs>")?;
        for strip in 0..grid.strips {
            self.write_strip(strip, (width - grid.strip_width) / 2.0, out)?;
        }
        for (line, note) in notes.iter().enumerate() {
            let y = notes_top + LINE_HEIGHT * line as f64 + 12.0;
            writeln!(out, r#"<text class="note" x="20" y="{y:.0}">{note}</text>"#)?;
        }
        writeln!(out, "</svg>")
    }

    /// Everything but the text, as if the picture were one long strip.
    fn write_scene(&self, out: &mut impl Write) -> io::Result<()> {
        let grid = &self.grid;
        let path = |lines: BTreeSet<[State; 2]>| -> String {
            lines
                .iter()
                .map(|&[from, to]| format!("M{} {}", grid.point(from), grid.point(to)))
                .collect()
        };
        let pours = self
            .states
            .iter()
            .flat_map(|&from| grid.pours(from).map(move |to| [from.min(to), from.max(to)]));
        // Jugs with a common divisor leave the states far apart, however fine the grid.
        let held = self.states.iter().flat_map(|&[a, b, _]| [a, b]);
        let spacing = grid.unit * held.filter(|&amount| amount > 0).min().unwrap_or(1) as f64;
        let [hairline, stroke] = [grid.unit, spacing].map(|room| (room / 12.0).clamp(0.4, 1.5));
        writeln!(
            out,
            r#"<path class="grid" stroke-width="{hairline:.1}" d="{}"/>"#,
            path(grid.lines())
        )?;
        writeln!(
            out,
            r#"<path class="pour" stroke-width="{stroke:.1}" d="{}"/>"#,
            path(pours.collect())
        )?;

        let dot = (spacing / 6.0).clamp(1.2, 4.0);
        for (from, to) in self.plan_points() {
            // The arrow stops short of the dot that it points at.
            let along = from.toward(to);
            let (tip, across) = (to.plus(along, -1.8 * dot), Point(-along.1, along.0));
            let base = tip.plus(along, -3.0 * dot);
            let (left, right) = (base.plus(across, 1.2 * dot), base.plus(across, -1.2 * dot));
            let width = 2.0 * stroke;
            writeln!(
                out,
                r#"<path class="plan" stroke-width="{width:.1}" d="M{from} {base}M{tip} {left} {right}Z"/>"#
            )?;
        }
        for &state @ [a, b, c] in &self.states {
            let Point(x, y) = grid.point(state);
            let (class, radius) = if a == 0 { ("answer", 1.7 * dot) } else { ("state", dot) };
            writeln!(
                out,
                r#"<circle class="{class}" cx="{x:.1}" cy="{y:.1}" r="{radius:.1}"><title>{a},{b},{c}</title></circle>"#
            )?;
        }
        let Point(x, y) = grid.point(self.states[0]);
        writeln!(
            out,
            r#"<circle class="start" cx="{x:.1}" cy="{y:.1}" r="{:.1}"/>"#,
            1.7 * dot + 3.5
        )
    }

    fn write_strip(&self, strip: usize, left: f64, out: &mut impl Write) -> io::Result<()> {
        const BLEED: f64 = 12.0;
        let grid = &self.grid;
        let (start, width, height) =
            (strip as f64 * grid.strip_width, grid.strip_width + 2.0 * BLEED, grid.strip_height());
        let (x, y) = (left - start, CAPTION_HEIGHT + strip as f64 * height);
        writeln!(
            out,
            r##"<g transform="translate({x:.1} {y:.1})">
<clipPath id="strip{strip}"><rect x="{:.1}" width="{width:.1}" height="{height:.1}"/></clipPath>
<use xlink:href="#scene" clip-path="url(#strip{strip})"/>"##,
            start - BLEED
        )?;

        // Where labels crowd, the ones that come first here stay.
        let mut labels = Labels::between(start - 1.0, start + grid.strip_width + 1.0);
        let (answers, others): (Vec<State>, Vec<State>) =
            self.states.iter().partition(|state| state[0] == 0);
        for state in answers {
            labels.beside(grid.point(state), grid.outward(state), "answer", state[2].to_string());
        }
        for (index, (from, to)) in self.plan_points().enumerate() {
            labels.along(from, to, "step", (index + 1).to_string());
        }
        for state @ [a, b, c] in self.steps.iter().flatten().map(|step| step.state).chain(others) {
            if a != 0 {
                labels.beside(
                    grid.point(state),
                    grid.outward(state),
                    "state",
                    format!("{a},{b},{c}"),
                );
            }
        }
        writeln!(out, "{}</g>", labels.svg)
    }

    fn plan_points(&self) -> impl Iterator<Item = (Point, Point)> {
        let mut from = self.grid.point(self.states[0]);
        self.steps.iter().flatten().map(move |step| {
            let to = self.grid.point(step.state);
            (std::mem::replace(&mut from, to), to)
        })
    }

    /// The lines under the picture. They list every answer, since crowded ones lose their labels.
    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.grid.strips > 1 {
            notes.push(
                "The grid is one long band: each strip goes on where the one above it ends.".into(),
            );
        }
        if let Some(goal) = &self.goal {
            let goal = goal.describe();
            notes.push(match &self.steps {
                Some(steps) => format!(
                    r#"<tspan class="step">Arrows: {} to {goal}.</tspan>"#,
                    number::counted(steps.len(), "pour")
                ),
                None => format!("No pours reach {goal}."),
            });
        }
        let answers: BTreeSet<_> =
            self.states.iter().filter(|state| state[0] == 0).map(|state| state[2]).collect();
        let mut line = String::from("Answers:");
        for amount in answers.iter().map(|amount| format!(" {amount}")) {
            if line.len() + amount.len() > LETTERS_IN_A_LINE {
                notes.push(std::mem::take(&mut line));
            }
            line += &amount;
        }
        notes.push(line);
        notes
    }
}
