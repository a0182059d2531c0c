//! Places labels, and leaves out any that would cover an earlier one.

use super::grid::{MARGIN, Point};

const HALF_HEIGHT: f64 = 8.0;
const HALF_LETTER: f64 = 4.0;
const GAP: f64 = 11.0;

pub struct Labels {
    pub svg: String,
    left: f64,
    right: f64,
    /// The centre and the half width of each label so far.
    placed: Vec<(Point, f64)>,
}

impl Labels {
    /// Takes labels only for points between `left` and `right`.
    pub fn between(left: f64, right: f64) -> Self {
        Self { svg: String::new(), left, right, placed: Vec::new() }
    }

    pub fn beside(&mut self, point: Point, outward: Point, class: &str, text: String) {
        let half_width = half_width(&text);
        let centre =
            point.plus(outward, GAP + if outward.1 == 0.0 { half_width } else { HALF_HEIGHT });
        if self.covers(point) && self.claim(centre, half_width) {
            self.write(centre, class, &text);
        }
    }

    /// A badge on a line, as near its middle as there is room.
    pub fn along(&mut self, from: Point, to: Point, class: &str, text: String) {
        let (half_width, length) = (half_width(&text).max(HALF_HEIGHT), from.distance(to));
        let spots = [0.5, 0.35, 0.65, 0.2].map(|share| from.plus(from.toward(to), share * length));
        if !self.covers(spots[0]) || length < 4.0 * half_width {
            return;
        }
        if let Some(centre) =
            spots.into_iter().find(|&spot| self.covers(spot) && self.claim(spot, half_width))
        {
            let Point(x, y) = centre;
            self.svg += &format!(
                r#"<ellipse class="badge" cx="{x:.1}" cy="{y:.1}" rx="{half_width:.1}" ry="{HALF_HEIGHT}"/>"#
            );
            self.write(centre, class, &text);
        }
    }

    fn covers(&self, point: Point) -> bool {
        (self.left..=self.right).contains(&point.0)
    }

    fn claim(&mut self, centre: Point, half_width: f64) -> bool {
        let is_on_the_page = centre.0 - half_width > self.left - MARGIN
            && centre.0 + half_width < self.right + MARGIN;
        let is_free = self.placed.iter().all(|&(other, other_half)| {
            (other.0 - centre.0).abs() >= half_width + other_half
                || (other.1 - centre.1).abs() >= 2.0 * HALF_HEIGHT
        });
        if is_on_the_page && is_free {
            self.placed.push((centre, half_width));
        }
        is_on_the_page && is_free
    }

    fn write(&mut self, Point(x, y): Point, class: &str, text: &str) {
        let baseline = y + HALF_HEIGHT / 2.0;
        self.svg += &format!(
            r#"<text class="{class}" x="{x:.1}" y="{baseline:.1}" text-anchor="middle">{text}</text>"#
        );
        self.svg.push('\n');
    }
}

fn half_width(text: &str) -> f64 {
    HALF_LETTER * text.len() as f64 + 3.0
}
