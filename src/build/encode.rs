//! Writes the table: the BFS answer of every core, the rows that find it, and the reciprocals.

use super::{Encoded, MEMORY, second_amounts};
use crate::{
    one_path::products::reciprocal,
    table::reader::layout::{LEAD, MOST_FOLDS, Shape, WINDOW, largest_y},
};

/// With fewer, a core would not fit the reader's window.
pub const FEWEST_FOLDS: u8 = 3;

/// The fastest table that has at most `max_bytes`, or else the fewest bytes that would do.
pub fn encode_within(max_capacity: u8, max_bytes: usize) -> Result<Encoded, usize> {
    let mut fewest = usize::MAX;
    for folds in FEWEST_FOLDS..=MOST_FOLDS {
        let table = encode(max_capacity, folds);
        if table.bytes.len() <= max_bytes {
            return Ok(table);
        }
        fewest = fewest.min(table.bytes.len());
    }
    Err(fewest)
}

pub fn encode(max_capacity: u8, folds: u8) -> Encoded {
    let shape =
        Shape { max_capacity, folds, x_shift: 0, y_shift: 0, reciprocals_len: 0, rows_len: 0 };
    if max_capacity == 0 {
        return Encoded { shape, bytes: Vec::new() };
    }
    let mut answers = vec![0; LEAD as usize];
    // `0 0 0` borrows bit 0 of the first answer.
    let mut rows = vec![Row { x: 0, y: 0, start: LEAD as u16 }];
    for [x, y, c] in cores(max_capacity, folds) {
        if c == y {
            let start = u16::try_from(answers.len()).expect("the table is below 64 KiB");
            rows.push(Row { x, y, start });
            if x == y {
                rows.push(Row { x: 0, y, start });
            }
        }
        let answer = second_amounts([x, y, c].map(|litres| litres as u8), &mut [0; MEMORY]);
        let bytes = answer.iter().flat_map(|word| word.to_le_bytes());
        answers.extend(bytes.take(shape.answer_bytes(y) as usize));
    }
    answers.extend([0; WINDOW - 1]);
    keep_out_of_pools(&mut answers);

    let shifts = (0..=6).flat_map(|shift| [(0, shift), (shift, 0)]);
    let (shape, starts) = shifts
        .filter_map(|(x_shift, y_shift)| place_rows(Shape { x_shift, y_shift, ..shape }, &rows))
        .min_by_key(|(shape, _)| shape.rows_len)
        .expect("six bits hold any core's jug");
    let mut reciprocals = Vec::from_iter((0..=max_capacity).map(reciprocal));
    keep_out_of_pools(&mut reciprocals);
    let shape = Shape { reciprocals_len: reciprocals.len(), ..shape };
    let numbers = reciprocals.into_iter().chain(starts);
    Encoded { shape, bytes: numbers.flat_map(u16::to_le_bytes).chain(answers).collect() }
}

/// The compiler pools statics of exactly these sizes with other crates', where a linker script cannot
/// find them by name.
fn keep_out_of_pools<T: Default>(part: &mut Vec<T>) {
    if matches!(size_of_val(&part[..]), 4 | 8 | 16 | 32) {
        part.push(T::default());
    }
}

/// Where the answers of the cores with these jugs start.
struct Row {
    x: u32,
    y: u32,
    start: u16,
}

/// The start of each row in the place that `shape` gives it, unless two would share a place.
fn place_rows(shape: Shape, rows: &[Row]) -> Option<(Shape, Vec<u16>)> {
    let mut starts = Vec::new();
    for row in rows {
        let place = shape.row(row.x, row.y) as usize;
        starts.resize(starts.len().max(place + 1), 0);
        if std::mem::replace(&mut starts[place], row.start) != 0 {
            return None;
        }
    }
    keep_out_of_pools(&mut starts);
    Some((Shape { rows_len: starts.len(), ..shape }, starts))
}

/// The puzzles that the folds can leave, by `y`, then `x`, then `c`. `src/guide/table.md` derives
/// them. `1 1 1` is always there, for `0 0 0` to borrow from.
fn cores(max_capacity: u8, folds: u8) -> Vec<[u32; 3]> {
    let fits = |core: &[u32; 3]| {
        let [_, _, water] = (0..folds).fold(*core, |[x, y, c], _| [y, x + y, c + y]);
        water <= max_capacity.into()
    };
    let mut cores = vec![[1, 1, 1]];
    for y in 2..=largest_y(folds) {
        for x in 1..=y {
            // A fold leaves equal jugs only where each can hold all the water.
            let most = if x == y { y } else { x + y };
            cores.extend((y..=most).map(|c| [x, y, c]).take_while(fits));
        }
    }
    cores
}
