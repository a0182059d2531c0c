use core::hint::black_box;

pub fn is_right() -> bool {
    let [a, b, c] = black_box([8, 9, 10]);
    let Some(amounts) = water_jugs::lookup(a, b, c) else { return false };
    let mut sum = 0;
    for amount in amounts {
        sum += amount;
    }
    sum == 30
}
