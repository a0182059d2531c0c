//! Writes the table: the BFS answer of every core, and the index that finds it.

use super::{Encoded, MEMORY, second_amounts};
use crate::{
    branchless::reciprocal,
    layout::{self, LEAD, WINDOW},
};

pub fn encode(max_capacity: u8) -> Encoded {
    if max_capacity == 0 {
        return Encoded { bytes: Vec::new(), index_len: 0 };
    }
    let mut index: Vec<u16> = (0..=max_capacity).map(reciprocal).collect();
    let mut answers = vec![0; LEAD as usize];
    for [x, y, c] in cores(max_capacity.into()) {
        if c == y {
            let start = u16::try_from(answers.len()).expect("the table is below 64 KiB");
            let row = layout::row(max_capacity, x, y);
            // Places that no core has point at the first answer, and so does the puzzle `0 0 0`.
            index.resize((row + 1).next_power_of_two(), LEAD as u16);
            index[row] = start;
            if x == y {
                index[layout::row(max_capacity, 0, y)] = start;
            }
        }
        let answer = second_amounts([x, y, c].map(|litres| litres as u8), &mut [0; MEMORY]);
        let bytes = answer.iter().flat_map(|word| word.to_le_bytes());
        answers.extend(bytes.take(layout::answer_bytes(y) as usize));
    }
    answers.extend([0; WINDOW - 1]);
    let bytes = index.iter().flat_map(|number| number.to_le_bytes()).chain(answers).collect();
    Encoded { bytes, index_len: index.len() }
}

/// The puzzles that three folds can leave, by `y`, then `x`, then `c`.
///
/// The least puzzle that folds to `x y c` is `y x+y c+y`. Three such steps give `c + 2x + 4y` litres
/// of water. `1 1 1` is always there, since `0 0 0` borrows its bit 0.
fn cores(max_capacity: u32) -> Vec<[u32; 3]> {
    let mut cores = vec![[1, 1, 1]];
    for y in 2..=max_capacity / 5 {
        for x in 1..=y {
            // A fold leaves equal jugs only where each can hold all the water.
            let most = if x == y { y } else { x + y };
            let fits = |c: &u32| c + 2 * x + 4 * y <= max_capacity;
            cores.extend((y..=most).take_while(fits).map(|c| [x, y, c]));
        }
    }
    cores
}
