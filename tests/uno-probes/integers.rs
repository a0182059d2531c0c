//! Prints a checksum for each operation on the integer type `Integer`. `.ci/uno` sets that to each
//! type in turn, and requires the chip to print the same as the host.
//!
//! A faulty routine can give the right result and overwrite something else. So each operation runs
//! beside values that are live on the stack and in registers, and the checksum has those too.

#![cfg_attr(target_arch = "avr", no_std, no_main)]

use core::hint::black_box;

type Integer = i32;

/// Past 63 bytes, the compiler reaches the stack by other instructions.
const LARGE_FRAME: usize = 80;
const SMALL_FRAME: usize = 4;

struct Checksum(u32);

impl Checksum {
    /// The compiler must take it that this reads and changes the bytes.
    #[inline(never)]
    fn add(&mut self, bytes: &mut [u8]) {
        for &byte in black_box(bytes).iter() {
            // Each step can be undone, so no later byte hides a wrong one.
            self.0 = (self.0.rotate_left(7) ^ u32::from(byte)).wrapping_add(0x9e37_79b9);
        }
    }

    #[inline(never)]
    fn add_number(&mut self, number: Integer) {
        self.add(&mut number.to_le_bytes());
    }
}

/// Gives whether there was a result.
#[inline(never)]
fn beside_live_values<const FRAME: usize>(
    sum: &mut Checksum,
    &[left, right]: &[Integer; 2],
    operation: impl Fn(Integer, Integer) -> Option<Integer>,
) -> bool {
    let mut live = [0xa5; FRAME];
    sum.add(&mut live);
    let result = operation(left, right);
    // The result comes first, or the compiler would put off the operation until they are dead.
    sum.add_number(result.unwrap_or(left));
    sum.add(&mut live);
    sum.add_number(left ^ right);
    result.is_some()
}

/// The plain form runs only where the checked one has a result, since elsewhere it may panic.
fn both_forms<const FRAME: usize>(
    sum: &mut Checksum,
    pair: &[Integer; 2],
    checked: impl Fn(Integer, Integer) -> Option<Integer>,
    plain: impl Fn(Integer, Integer) -> Integer,
) {
    if beside_live_values::<FRAME>(sum, pair, checked) {
        beside_live_values::<FRAME>(sum, pair, |left, right| Some(plain(left, right)));
    }
}

fn checksum(
    checked: impl Fn(Integer, Integer) -> Option<Integer> + Copy,
    plain: impl Fn(Integer, Integer) -> Integer + Copy,
) -> u32 {
    over_all_pairs(&|sum, pair| {
        both_forms::<SMALL_FRAME>(sum, pair, checked, plain);
        both_forms::<LARGE_FRAME>(sum, pair, checked, plain);
        // The compiler has other instructions for a constant.
        both_forms::<SMALL_FRAME>(sum, pair, |it, _| checked(it, 7), |it, _| plain(it, 7));
    })
}

/// Out of line, since a loop for each operation would not fit in the flash.
#[inline(never)]
fn over_all_pairs(probe: &dyn Fn(&mut Checksum, &[Integer; 2])) -> u32 {
    let sum = &mut Checksum(1);
    for left in operands() {
        for right in operands() {
            probe(sum, &black_box([left, right]));
        }
    }
    sum.0
}

fn operands() -> impl Iterator<Item = Integer> {
    const HALF: Integer = 1 << (Integer::BITS / 2);
    const MIXED: Integer = 0x9e37_79b9_7f4a_7c15_u64 as Integer;
    const SHIFTS: [Integer; 10] = [0, 1, 2, 7, 8, 9, 15, 31, 50, 63];
    const LARGE: [Integer; 6] = [HALF - 1, HALF, MIXED >> 3, MIXED, Integer::MAX / 2, Integer::MAX];
    // With its bits inverted, each is negative or near the top of the type.
    SHIFTS.iter().chain(&LARGE).flat_map(|&operand| [operand, !operand])
}

fn for_each_operation(report: fn(&str, u32)) {
    report("+", checksum(Integer::checked_add, |left, right| left + right));
    report("-", checksum(Integer::checked_sub, |left, right| left - right));
    report("*", checksum(Integer::checked_mul, |left, right| left * right));
    report("/", checksum(Integer::checked_div, |left, right| left / right));
    report("%", checksum(Integer::checked_rem, |left, right| left % right));
    report("<<", checksum(|it, by| it.checked_shl(places(by)), |it, by| it << places(by)));
    report(">>", checksum(|it, by| it.checked_shr(places(by)), |it, by| it >> places(by)));
}

fn places(operand: Integer) -> u32 {
    operand.to_le_bytes()[0].into()
}

#[cfg(target_arch = "avr")]
#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    uno::run(|| {
        for_each_operation(|name, sum| _ = ufmt::uwriteln!(uno::Serial, "{} {}", name, sum));
        Ok(())
    })
}

#[cfg(not(target_arch = "avr"))]
fn main() {
    for_each_operation(|name, sum| println!("{name} {sum}"));
}
