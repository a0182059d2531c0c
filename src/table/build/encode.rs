//! Lays what the survey found out as words and bytes.

use super::{
    Encoded, in_parallel, overlay,
    survey::{self, Row},
    tape,
};
use crate::layout::{self, Field, Layout, MARK, ROW_WORDS, WAVE_WORDS};

pub fn encode(layout: &Layout, threads: usize) -> Encoded {
    let max = layout.max_capacity;
    if max == 0 {
        return Encoded { words: Vec::new(), rulers: Vec::new() };
    }
    let surveyed = in_parallel(max, threads, |period| {
        let drifts = 0..=(period / 2).min(max - period);
        drifts.map(|drift| Row::survey(period, drift, max)).collect::<Vec<_>>()
    });
    let rows: Vec<Row> = surveyed.into_iter().flatten().collect();

    let mut words = vec![0; layout.range(max + 1)];
    for capacity in 1..=max {
        for (start, members) in [
            (layout.comb(capacity), survey::comb(capacity, max)),
            (layout.range(capacity), survey::range(capacity)),
        ] {
            for member in members.into_iter().filter(|&member| member <= max) {
                words[start + member as usize / 32] |= 1 << (member % 32);
            }
        }
    }

    let tape = tape::pack(&rows, max);
    let tape_start = words.len() as isize * 32;
    for bits in tape.bits.chunks(32) {
        words.push(bits.iter().rfold(0, |word, &bit| word << 1 | u32::from(bit)));
    }
    let last_word_read = words.len() + WAVE_WORDS;

    let (rulers, ruler_starts) = pack_rulers(&rows);
    for (index, row) in rows.iter().enumerate() {
        if row.drift == 0 {
            let reciprocal = layout::RECIPROCAL.get(u32::MAX) / row.period;
            words[layout.header(row.period)] =
                pack([(layout::FIRST_ROW, words.len() as u32), (layout::RECIPROCAL, reciprocal)]);
        }
        let wave = (tape_start + tape.origins[index]) as u32;
        let entry: [u32; ROW_WORDS] =
            [pack([(layout::DIVISOR, row.divisor), (layout::WAVE, wave)]), ruler_starts[index]];
        words.extend(entry);
    }
    words.resize(last_word_read.max(words.len()), 0);
    Encoded { words, rulers }
}

/// Adding the drift to a period only puts one more mark at the front of its ruler, so rows that
/// differ in that way are laid over each other, longest period first.
fn pack_rulers(rows: &[Row]) -> (Vec<u8>, Vec<u32>) {
    let mut order: Vec<usize> = (0..rows.len()).rev().collect();
    order.sort_by_cached_key(|&index| {
        (rows[index].drift, rows[index].period.checked_rem(rows[index].drift))
    });
    let (mut rulers, mut starts) = (Vec::new(), vec![0; rows.len()]);
    for group in order.chunk_by(|&left, &right| rows[left].drift == rows[right].drift) {
        let from = rulers.len();
        for &index in group {
            starts[index] = overlay(&mut rulers, from, &ruler(&rows[index])) as u32;
        }
    }
    (rulers, starts)
}

fn ruler(row: &Row) -> Vec<u8> {
    let mut ruler = Vec::new();
    for (index, &mark) in row.marks.iter().enumerate() {
        let next = row.marks.get(index + 1).copied().unwrap_or(row.period);
        let short_gap = if next < row.period { (next - mark) as u8 } else { 0 };
        ruler.push(MARK | short_gap);
        ruler.extend(1..(next - mark) as u8);
    }
    ruler.truncate(row.max_spare as usize + 1);
    ruler
}

fn pack<const FIELDS: usize>(fields: [(Field, u32); FIELDS]) -> u32 {
    let placed = fields.map(|(field, value)| {
        assert!(value < 1 << field.bits, "{value} does not fit a field of {} bits", field.bits);
        value << field.shift
    });
    placed.iter().sum()
}
