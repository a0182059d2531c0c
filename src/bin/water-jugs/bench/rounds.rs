//! Fills a report with samples, a round at a time.

use super::report::{Report, Row};
use super::sampler::Sampler;

pub struct Rounds<C> {
    pub clock: C,
    pub report: Report,
    /// One for each part of each row, in the report's order.
    samplers: Vec<Sampler>,
}

impl<C> Rounds<C> {
    pub fn new(clock: C, report: Report) -> Self {
        Self { clock, report, samplers: Vec::new() }
    }

    pub fn add(&mut self, mut row: Row, samplers: Vec<Sampler>) {
        row.parts = vec![Vec::new(); samplers.len()];
        self.report.rows.push(row);
        self.samplers.extend(samplers);
    }

    /// Every round samples every row, so that a busy moment slows them all alike.
    pub fn take_one(&mut self) {
        let parts = self.report.rows.iter_mut().flat_map(|row| &mut row.parts);
        for (samples, sampler) in parts.zip(&mut self.samplers) {
            samples.push(sampler());
        }
        self.report.rounds += 1;
    }
}
