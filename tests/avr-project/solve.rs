use core::hint::black_box;

pub fn is_right() -> bool {
    is_right_times(1) && is_right_times(100)
}

/// The table has these jugs only with the first of the two units.
fn is_right_times(unit: u64) -> bool {
    let [a, b, c, limit] = black_box([8 * unit, 9 * unit, 10 * unit, 7 * unit]);
    let Ok(solution) = water_jugs::solve(a, b, c) else { return false };
    let mut sum = 0;
    for amount in &solution {
        sum += amount;
    }
    sum == 30 * unit && solution.at_most(limit) == Some(2 * unit)
}
