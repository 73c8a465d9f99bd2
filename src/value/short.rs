//! The common cell, such as `12.5`: up to eight characters, read all at once in one machine word.
//! Each function gives what `quantity::read` gives with a decimal point, or leaves the cell to it.

use super::notation::{Features, feature};
use super::vector::BLANK;

const fn each(byte: u8) -> u64 {
    u64::from_ne_bytes([byte; 8])
}

/// The values of a cell's digits, one a byte, with its last character in the top byte and zeros before its first.
/// `word` holds the bytes from the cell's start. A cell that is empty or too long gives no digits at all.
#[inline(always)]
pub fn digits(word: u64, len: usize) -> u64 {
    let unused = 8u64.wrapping_sub(len as u64);
    std::hint::select_unpredictable(unused < 8, (word ^ each(b'0')) << (unused % 8 * 8), u64::MAX)
}

/// The high bit of each byte that is not a digit.
#[inline(always)]
fn others(digits: u64) -> u64 {
    (digits | digits.wrapping_add(each(0x7f - 9))) & each(0x80)
}

/// How many places follow the first character that is not a digit; 0 if there is none.
#[inline(always)]
pub fn scale(digits: u64) -> u32 {
    7u32.saturating_sub(others(digits).trailing_zeros() / 8)
}

/// The units, if the cell has just `scale` places, and else [`BLANK`]. With no branch, a loop of it is vectorized.
#[inline(always)]
pub fn units(digits: u64, scale: u32) -> i64 {
    let at = 8 * (7 - scale);
    let (point, before) = if scale == 0 { (0, 0) } else { (0xff << at, (1 << at) - 1) };
    let has_point = digits & point == each(b'.' ^ b'0') & point;
    let digits = (digits & !(point | before)) | (digits & before) << 8;
    // Two halves of 32 bits, since vector units cannot multiply wider numbers.
    let four = |digits: u32| {
        let pairs = digits.wrapping_mul(10).wrapping_add(digits >> 8) & 0x00ff_00ff;
        u64::from((pairs & 0xff) * 100 + (pairs >> 16))
    };
    let units = four(digits as u32) * 10_000 + four((digits >> 32) as u32);
    std::hint::select_unpredictable(has_point & (others(digits) == 0), units as i64, BLANK)
}

/// What the mark of a cell that [`units`] has read shows. `first` is its first character.
#[inline(always)]
pub fn mark(scale: u32, len: usize, first: u8) -> Features {
    match scale {
        0 => feature::NO_MARK,
        3 if (5..=7).contains(&len) && first != b'0' => feature::MAYBE_POINT,
        _ => feature::POINT,
    }
}

/// What a value other than zero shows.
pub fn not_zero(negative: bool) -> Features {
    if negative { feature::NO_PERCENT } else { feature::NO_PERCENT | feature::UNSIGNED }
}

/// The units, scale and features of one cell, less its `-` if it is `negative`.
#[inline(always)]
pub fn read(word: u64, len: usize, negative: bool) -> Option<(i64, u32, Features)> {
    let digits = digits(word, len);
    let scale = scale(digits);
    let units = Some(units(digits, scale)).filter(|units| *units != BLANK)?;
    let features = mark(scale, len, word as u8) | if units == 0 { 0 } else { not_zero(negative) };
    Some((if negative { -units } else { units }, scale, features))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_all;
    use proptest::prelude::*;

    use crate::value::{Value, quantity};

    #[test]
    fn agrees_with_the_full_reader() {
        let agreed = std::cell::Cell::new(0);
        let bytes = prop::array::uniform8(prop::sample::select(b"0001234567899..,:/"));
        for_all(50_000, (bytes, 0..=8usize, any::<bool>()), |(bytes, len, negative)| {
            let word = u64::from_le_bytes(bytes);
            let found = read(word, len, negative);
            if let Some((units, scale, features)) = found {
                let text = format!("{}{}", if negative { "-" } else { "" }, str::from_utf8(&bytes[..len]).unwrap());
                assert_eq!(
                    quantity::read(&text, Default::default()),
                    Ok((Value::Scaled(units, scale), features)),
                    "{text}"
                );
                agreed.update(|count| count + 1);
            }
            let at_another_scale = (0..8).filter(|other| found.is_none_or(|(_, scale, _)| scale != *other));
            at_another_scale.for_each(|other| assert_eq!(units(digits(word, len), other), BLANK));
        });
        assert!(agreed.get() > 10_000);
    }
}
