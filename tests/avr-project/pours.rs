use core::hint::black_box;

pub fn is_right() -> bool {
    let [a, b, c, amount] = black_box([300, 500, 800, 400]);
    let Ok(Some(pours)) = water_jugs::pours(a, b, c, amount) else { return false };
    let mut moved = 0;
    for step in pours {
        moved += step.amount;
    }
    moved == 2_200
}
