//! Each branch-free trick of one form against its plain equivalent.

use crate::{
    common::Seeded,
    one_path::{bits::*, branchless::*, products::*},
    processor::Word,
    table::reader::layout::largest_y,
};

fn pairs(values: impl Iterator<Item = u32> + Clone) -> impl Iterator<Item = (u32, u32)> {
    values.clone().flat_map(move |left| values.clone().map(move |right| (left, right)))
}

#[test]
fn choices() {
    for (left, right) in pairs((0..=300).chain([0x7fff, 0x8000, 0xfffe, 0xffff])) {
        assert_eq!(mask_if_less(left, right), if left < right { u32::MAX } else { 0 });
        assert_eq!(if_less(left, right, !7, 9), if left < right { !7 } else { 9 });
        assert_eq!(min(left, right), left.min(right));
        assert_eq!(sorted(left, right), (left.min(right), left.max(right)));
        assert_eq!(unless_less(left, right, 7), (left >= right).then_some(7));
        assert_eq!(zero_from_32(left), if left < 32 { left } else { 0 });
    }
    for (value, fallback) in pairs(0..256) {
        assert_eq!(nonzero_or(value, fallback / 2), if value == 0 { fallback / 2 } else { value });
        assert_eq!(min_of_low_bytes(value | !0xffff, fallback | 5 << 16), value.min(fallback));
    }
}

#[test]
fn remainders() {
    for limit in (0..6).map(largest_y) {
        for (value, number) in pairs(0..=limit).filter(|&(value, number)| value > 0 || number == 0)
        {
            let divisor = Divisor { value, reciprocal: reciprocal(value as u8).into(), limit };
            let plain = |number: u32| number.checked_rem(value).unwrap_or(0);
            assert_eq!(divisor.remainder(number), plain(number));
            for other in 0..=if value == 0 { 0 } else { limit } {
                assert_eq!(divisor.remainders(number, other), (plain(number), plain(other)));
            }
        }
    }
}

#[test]
fn quotients() {
    for (value, number) in pairs(0..255).filter(|&(value, _)| value <= 200) {
        let divisor = Divisor { value, reciprocal: reciprocal(value as u8).into(), limit: 200 };
        for factor in [1, 0x7_00c8, 0xffff_0003] {
            let plain = number.checked_div(value).unwrap_or(0).wrapping_mul(factor);
            assert_eq!(divisor.quotient_times(number, factor), plain, "{number} / {value}");
        }
    }
}

#[test]
fn small_products() {
    for (number, factor) in pairs(0..64).filter(|&(_, factor)| factor < 8) {
        assert_eq!(small_product(number, factor), number * factor);
    }
}

#[test]
fn repeating_within_a_word() {
    let mut seeded = Seeded(12);
    let plain = |bits: u32, period: u32| {
        (0..32).step_by(period as usize).fold(0, |all, at| all | bits << at)
    };
    for period in (1..32).flat_map(|period| [period; 50]) {
        let bits = seeded.between(0, (1 << period) - 1) as u32;
        assert_eq!(repeat_in_word(bits, period), plain(bits, period));
        let stride = stride(period);
        assert!(stride < 32 && stride % period == 0, "{period} gave {stride}");
        assert_eq!(repeat_by_stride(bits, stride), plain(bits, stride));
        assert_eq!(repeat_in_word(!bits, 0), !bits);
    }
}

#[test]
fn finding_a_bit() {
    let mut seeded = Seeded(13);
    for high in 0..Word::BITS {
        for low in (0..=high).flat_map(|low| [low; 8]) {
            let between = seeded.between(0, (1 << high) - 1) as Word >> low << low;
            let word = 1 << high | between | 1 << low;
            assert_eq!(
                (lowest_bit(word), highest_bit(word)),
                (word.trailing_zeros(), word.ilog2())
            );
            let down = (high - low).min(52);
            assert_eq!(down_to_a_bit(Word::MAX << high << 1 | word >> down, high), down);
        }
        assert_eq!(highest_bit(Word::MAX >> high), Word::BITS - 1 - high);
    }
}
