use core::hint::black_box;

pub fn is_right() -> bool {
    let [a, b, c, wish] = black_box([3, 5, 8, 4]);
    let Some(Some(dose)) = water_jugs::dose(a, b, c, wish) else { return false };
    let mut moved = 0;
    for step in dose {
        moved += step.amount as u8;
    }
    moved == 22
}
