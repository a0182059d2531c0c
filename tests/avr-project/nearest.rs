use core::hint::black_box;

pub fn is_right() -> bool {
    let [a, b, c, wanted] = black_box([8, 9, 10, 7]);
    water_jugs::nearest(a, b, c, wanted) == Some(8)
}
