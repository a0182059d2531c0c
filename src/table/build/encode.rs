//! Lays what the survey found out as words.

use super::{
    in_parallel,
    survey::{self, Row},
    tape,
};
use crate::layout::{self, BLOCK_SPARES, Field, Layout};

pub fn encode(layout: &Layout, threads: usize) -> Vec<u32> {
    let max = layout.max_capacity;
    let surveyed = in_parallel(max, threads, |period| {
        let drifts = 0..=(period / 2).min(max - period);
        drifts.map(|drift| Row::survey(period, drift, max)).collect::<Vec<_>>()
    });
    let rows: Vec<Row> = surveyed.into_iter().flatten().collect();

    let mut table = vec![0; layout.range(max + 1)];
    for capacity in 1..=max {
        for (start, members) in [
            (layout.comb(capacity), survey::comb(capacity, max)),
            (layout.range(capacity), survey::range(capacity)),
        ] {
            for member in members.into_iter().filter(|&member| member <= max) {
                table[start + member as usize / 32] |= 1 << (member % 32);
            }
        }
    }
    append_waves_and_rows(&mut table, layout, &rows);
    append_blocks(&mut table, layout, &rows);
    table
}

fn append_waves_and_rows(table: &mut Vec<u32>, layout: &Layout, rows: &[Row]) {
    let tape = tape::pack(rows, layout.max_capacity);
    let first_bit = table.len() as isize * 32;
    for bits in tape.bits.chunks(32) {
        table.push(bits.iter().rfold(0, |word, &bit| word << 1 | u32::from(bit)));
    }
    for (row, origin) in rows.iter().zip(tape.origins) {
        if row.drift == 0 {
            let reciprocal = layout::RECIPROCAL.get(u32::MAX) / row.period;
            table[layout.header(row.period)] =
                pack([(layout::FIRST_ROW, table.len() as u32), (layout::RECIPROCAL, reciprocal)]);
        }
        table.push(pack([
            (layout::DIVISOR, row.divisor),
            (layout::WAVE, (first_bit + origin) as u32),
        ]));
    }
}

/// The first marks of a row are the multiples of its drift whatever its period, so many runs of
/// blocks are the start of a longer one, and are stored only there.
fn append_blocks(table: &mut Vec<u32>, layout: &Layout, rows: &[Row]) {
    let mut runs = Vec::new();
    for rows in rows.chunk_by(|left, right| left.period == right.period) {
        for spare in (0..=rows[0].max_spare).step_by(BLOCK_SPARES as usize) {
            let rows_with_spare = rows.iter().take_while(|row| spare <= row.max_spare);
            let run: Vec<u32> = rows_with_spare.map(|row| block(row, spare)).collect();
            runs.push((run, layout.first_block(rows[0].period, spare)));
        }
    }
    // In descending order, a run that starts any other also starts the one stored last.
    runs.sort();
    let mut start = table.len();
    for (run, pointer) in runs.into_iter().rev() {
        if !table[start..].starts_with(&run) {
            start = table.len();
            table.extend(run);
        }
        table[pointer] = start as u32;
    }
}

fn block(row: &Row, first_spare: u32) -> u32 {
    let end = first_spare + BLOCK_SPARES;
    let behind = row.marks.iter().rfind(|&&mark| mark <= first_spare).expect("0 is a mark");
    let (mut marks, mut ahead) = (1, u8::MAX.into());
    // The decoder takes any next mark from the period on alike, so the row can share more blocks
    // by leaving the period out where no triple reaches it.
    let useful = |mark: u32| mark > first_spare && (mark < row.period || mark <= row.max_spare);
    for mark in row.marks.iter().copied().filter(|&mark| useful(mark)) {
        if mark >= end {
            ahead = mark - end;
            break;
        }
        marks |= 1 << (mark - first_spare);
    }
    pack([(layout::MARKS, marks), (layout::BEHIND, first_spare - behind), (layout::AHEAD, ahead)])
}

fn pack<const FIELDS: usize>(fields: [(Field, u32); FIELDS]) -> u32 {
    let placed = fields.map(|(field, value)| {
        assert!(value < 1 << field.bits, "{value} does not fit a field of {} bits", field.bits);
        value << field.shift
    });
    placed.iter().sum()
}
