//! Whole numbers as people write them, in arguments and in files alike.

use std::borrow::Cow;

/// The zero of each run of ten decimal digits in Unicode 14, from its character database.
const ZEROS: [u32; 65] = [
    0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6,
    0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90, 0x1b50,
    0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0xff10,
    0x104a0, 0x10d30, 0x11066, 0x110f0, 0x11136, 0x111d0, 0x112f0, 0x11450, 0x114d0, 0x11650,
    0x116c0, 0x11730, 0x118e0, 0x11950, 0x11c50, 0x11d50, 0x11da0, 0x16a60, 0x16ac0, 0x16b50,
    0x1d7ce, 0x1d7d8, 0x1d7e2, 0x1d7ec, 0x1d7f6, 0x1e140, 0x1e2f0, 0x1e950, 0x1fbf0,
];

/// Respells digits of any script, full-width forms and typographic punctuation in ASCII.
pub fn normalise(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let respell = |letter: char| match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '、' | '،' => ',',
        '؛' => ';',
        '−' | '–' => '-',
        _ => ZEROS
            .iter()
            .find_map(|&zero| char::from_digit((letter as u32).checked_sub(zero)?, 10))
            .unwrap_or(letter),
    };
    text.chars().map(respell).collect()
}

/// Drops spaces, and the invisible marks that editors and web pages leave, from both ends.
pub fn trim(text: &str) -> &str {
    let is_visible = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_graphic);
    if is_visible(text.as_bytes().first()) && is_visible(text.as_bytes().last()) {
        return text;
    }
    text.trim_matches(|letter: char| {
        letter.is_whitespace()
            || matches!(letter, '\x1a' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
            || matches!(letter, '\u{2060}'..='\u{2069}' | '\u{feff}')
    })
}

/// A cell's number, without the quotes that respelling has made ASCII, or the apostrophe that
/// spreadsheets put before a number that they hold as text.
pub fn unwrapped(text: &str) -> &str {
    let text = trim(text);
    let unquoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    unquoted.map_or(text, trim).trim_matches('\'')
}

/// Whether `text` is a number of any kind, even one that is no capacity: `9,5`, `-1e99` or `NaN`.
pub fn is_numeric(text: &str) -> bool {
    let text = normalise(text);
    unwrapped(&text).replace(',', ".").parse::<f64>().is_ok()
}

/// The numbers of a line just like `8 9 10` or `8,9,10`, none of them 0.
pub fn three_plain(line: &[u8]) -> Option<[u64; 3]> {
    let (mut numbers, mut place, mut gap) = ([0u64; 3], 0, None);
    for &byte in line {
        match byte {
            b' ' | b',' | b'\t' | b';' if *gap.get_or_insert(byte) == byte => place += 1,
            b'0'..=b'9' => {
                let number = numbers.get_mut(place)?;
                *number = number.checked_mul(10)?.checked_add(u64::from(byte - b'0'))?;
            }
            _ => return None,
        }
    }
    (place == 2 && !numbers.contains(&0)).then_some(numbers)
}

/// `text` is normalised and unwrapped. An error completes the sentence "`text` ...".
fn whole_number(text: &str) -> Result<u64, &'static str> {
    const NOT_DIGITS: &str = "is not a whole number: write digits only";
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (digits, exponent) = match unsigned.split_once(['e', 'E']) {
        Some((digits, exponent)) => (digits, Some(exponent.parse().map_err(|_| NOT_DIGITS)?)),
        None => (unsigned, None),
    };
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let all_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    if whole.is_empty() || !all_digits(whole) || !all_digits(fraction) {
        Err(NOT_DIGITS)
    } else if text.starts_with('-') {
        Err("is negative")
    } else if let Some(exponent) = exponent {
        scientific(whole, fraction, exponent, digits.len() == 1 && unsigned.contains('e'))
    } else if whole.len() <= 3 && fraction.len() == 3 {
        Err("is ambiguous, with either thousands or decimals: write digits only")
    } else {
        without_fraction(whole, fraction)
    }
}

fn without_fraction(whole: &str, fraction: &str) -> Result<u64, &'static str> {
    if fraction.bytes().any(|digit| digit != b'0') {
        return Err("is not a whole number: use a smaller unit");
    }
    whole.parse().map_err(|_| "is too large: the most is 18446744073709551615")
}

/// A number with an exponent is exact only if it shows all its digits, or is written as R writes
/// round numbers. It has been a 64-bit float, and from 2⁵³ on those are rounded too.
fn scientific(
    whole: &str,
    fraction: &str,
    exponent: i8,
    is_as_in_r: bool,
) -> Result<u64, &'static str> {
    const ROUNDED: &str =
        "is not a whole number in full, and may have been rounded: write all its digits";
    if usize::try_from(exponent).is_ok_and(|places| places > fraction.len()) && !is_as_in_r {
        return Err(ROUNDED);
    }
    let point = whole.len().saturating_add_signed(exponent.into());
    let digits = ["0", whole, fraction, &"0".repeat(exponent.max(0) as usize)].concat();
    let (whole, fraction) = digits.split_at(point + 1);
    without_fraction(whole, fraction)
        .and_then(|value| if value < 1 << 53 { Ok(value) } else { Err(ROUNDED) })
}

pub fn amount(text: &str) -> Result<u64, String> {
    let number = text.parse().or_else(|_| whole_number(unwrapped(&normalise(text))));
    number.map_err(|cause| format!("{} {cause}", quoted(text)))
}

/// An error starts with `purpose`.
pub fn amount_for(purpose: &str, text: &str) -> Result<u64, String> {
    if text.is_empty() {
        return Err(format!("{purpose} is empty"));
    }
    amount(text).map_err(|cause| format!("{purpose}: {cause}"))
}

/// What the three numbers of a puzzle mean.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Fields {
    /// The capacities A, B and C.
    #[default]
    Jugs,
    /// The capacities A and B, and the target X.
    Riddle,
}

impl Fields {
    pub fn read(self, [a, b, last]: [&str; 3]) -> Result<[u64; 3], String> {
        let (a, b) = (capacity(a, 'A')?, capacity(b, 'B')?);
        match self {
            Self::Jugs => Ok([a, b, capacity(last, 'C')?]),
            Self::Riddle => Ok([a, b, amount_for("the target", last)?]),
        }
    }

    pub fn letters(self) -> &'static str {
        ["A, B and C", "A, B and X"][self as usize]
    }

    pub fn in_words(self) -> &'static str {
        ["three capacities", "two capacities and a target"][self as usize]
    }
}

fn capacity(text: &str, jug: char) -> Result<u64, String> {
    match amount(text) {
        Ok(0) => Err(format!("jug {jug} has capacity zero, but must hold at least 1")),
        Err(_) if text.is_empty() => Err(format!("the capacity of jug {jug} is empty")),
        capacity => capacity.map_err(|cause| format!("jug {jug}: {cause}")),
    }
}

/// The user's text for a message: short, and with no control character to upset a terminal.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// As in `1 pour` and `2 pours`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn joined(numbers: &[u64], between: &str) -> String {
    Vec::from_iter(numbers.iter().map(u64::to_string)).join(between)
}
