//! Packs the waves of all rows onto one tape of bits.
//!
//! Two facts make the tape short. Waves that flip about equally often are alike for long, so in
//! order of that rate each can start inside the one before. And a comb hides all but every
//! `divisor`th bit of a wave, so `divisor` such chains can share a stretch of tape, a lane each.

use super::{overlay, survey::Row};

pub struct Tape {
    pub bits: Vec<bool>,
    /// For each row, where bit 0 of its wave would be. That may be before the tape starts.
    pub origins: Vec<isize>,
}

/// The part of one row's wave that some triple reads.
struct Wave {
    row: usize,
    flip_rate: f64,
    first_bit: u32,
    flips: Vec<u8>,
}

pub fn pack(rows: &[Row], max_capacity: u32) -> Tape {
    let mut by_divisor: Vec<Vec<Wave>> = (0..=max_capacity).map(|_| Vec::new()).collect();
    for (index, row) in rows.iter().enumerate() {
        by_divisor[row.divisor as usize].extend(Wave::cut(index, row, max_capacity));
    }
    let mut tape = Tape { bits: Vec::new(), origins: vec![0; rows.len()] };
    for (divisor, mut waves) in by_divisor.into_iter().enumerate() {
        if waves.is_empty() {
            continue;
        }
        waves.sort_by(|left, right| right.flip_rate.total_cmp(&left.flip_rate));
        let stretch = tape.bits.len();
        for (lane, waves) in waves.chunks(waves.len().div_ceil(divisor)).enumerate() {
            tape.write_lane(stretch + lane, divisor, waves);
        }
    }
    tape
}

impl Wave {
    /// `None` if no triple reads the wave.
    fn cut(index: usize, row: &Row, max_capacity: u32) -> Option<Self> {
        let Row { period, drift, divisor, .. } = *row;
        if row.flips.is_empty() {
            return None;
        }
        // The first window of a row starts furthest on, and its last starts furthest back.
        let gaps = row.marks.windows(2).map(|pair| pair[1] - pair[0]);
        let first_bit = gaps.min()?;
        let ends = (period..=max_capacity).filter_map(|larger| match larger % period {
            rest if rest == drift => Some(larger + period - drift),
            rest if rest == period - drift => Some(larger + period),
            _ => None,
        });
        let (from, to) = ((first_bit / divisor) as usize, (ends.max()? / divisor) as usize);
        let flip_count = row.flips.iter().filter(|&&flip| flip == 1).count();
        Some(Self {
            row: index,
            flip_rate: flip_count as f64 / row.flips.len() as f64,
            first_bit,
            flips: row.flips.repeat(to.div_ceil(row.flips.len()))[from..to].to_vec(),
        })
    }
}

impl Tape {
    fn write_lane(&mut self, first_bit: usize, stride: usize, waves: &[Wave]) {
        let mut chain: Vec<u8> = Vec::new();
        for wave in waves {
            let recent = chain.len().saturating_sub(2 * wave.flips.len());
            let start = overlay(&mut chain, recent, &wave.flips);
            self.origins[wave.row] =
                (first_bit + start * stride) as isize - wave.first_bit as isize;
        }
        let end = first_bit + chain.len() * stride + 1;
        self.bits.resize(end.max(self.bits.len()), false);
        let (mut bit, mut level) = (first_bit, false);
        for flip in chain {
            bit += stride;
            level ^= flip == 1;
            self.bits[bit] = level;
        }
    }
}
