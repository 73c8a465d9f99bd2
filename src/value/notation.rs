//! What the spelling of a cell shows about its column, and how to read the cells that could mean two things.

use super::kind::Kind;
use super::number::{TooLong, Value};
use std::borrow::Cow;

/// What the spelling of a cell shows. A column's features are those of all its cells together.
pub type Features = u64;

/// The bits of [`Features`].
pub mod feature {
    use super::Features;

    /// The decimal mark can only be a point; or only a comma.
    pub const POINT: Features = 1;
    pub const COMMA: Features = 1 << 1;
    /// As in `1.234` and `1,234`.
    pub const MAYBE_POINT: Features = 1 << 2;
    pub const MAYBE_COMMA: Features = 1 << 3;
    pub const NO_MARK: Features = 1 << 4;
    pub const PERCENT: Features = 1 << 5;
    /// Neither zero nor a percentage.
    pub const NO_PERCENT: Features = 1 << 6;
    pub const PLUS: Features = 1 << 7;
    /// Neither zero nor written with a sign.
    pub const UNSIGNED: Features = 1 << 8;
    pub const TIME: Features = 1 << 9;
    pub const DATE: Features = 1 << 10;
    pub const DAY_FIRST: Features = 1 << 11;
    pub const MONTH_FIRST: Features = 1 << 12;
    pub const EITHER_FIRST: Features = 1 << 13;
    pub const SHORT_YEAR: Features = 1 << 14;
    pub const ZONE: Features = 1 << 15;
    /// A time of day with no offset from UTC.
    pub const NO_ZONE: Features = 1 << 16;
    pub const OFF_UTC: Features = 1 << 17;
    pub const NO_RESULT: Features = 1 << 18;
    /// A number and one letter. `45s` and `2h` are times, unless they name an age group or a class.
    pub const LETTER: Features = 1 << 19;
    /// `5m` and `6"` are more likely lengths, unless other cells are times.
    pub const LENGTH: Features = 1 << 20;
    /// Under a type that names the parts of a time: the last part follows a point, as a fraction would.
    pub const POINT_PART: Features = 1 << 21;
    /// Under a type that picks a value out of text: there are more digits in the rest.
    pub const LEFT_OVER: Features = 1 << 22;
    /// A zone whose name does not tell its offset, such as `CST`. The time is kept as the clock showed it.
    pub const LOCAL_ZONE: Features = 1 << 23;
    /// As in `8 / 10`.
    pub const OUT_OF: Features = 1 << 24;
    pub const ANY_TIME: Features = TIME | LETTER | LENGTH;
    /// One bit a currency, from the first on.
    pub const FIRST_CURRENCY: Features = 1 << 32;
    pub const CURRENCIES: Features = !0 << 32;
}

/// How to read the cells that could mean two things.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    pub decimal_comma: bool,
    pub month_first: bool,
}

/// Why a cell is not a number, time or date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseError {
    Unlike,
    TooLong,
    Sixty,
    NoSuchDay,
    /// As `1.02.35` is: hours, minutes and seconds; or minutes, seconds and hundredths.
    TwoWays,
}

impl From<TooLong> for ParseError {
    fn from(_: TooLong) -> ParseError {
        ParseError::TooLong
    }
}

pub type Parsed = Result<(Value, Features), ParseError>;

pub fn kind_of(features: Features) -> Kind {
    match features {
        _ if features & feature::DATE != 0 => Kind::Date,
        _ if features & feature::ANY_TIME != 0 => Kind::Time,
        _ => Kind::Number,
    }
}

/// Turns full-width forms, typeset minus signs, apostrophes and no-break spaces into their ASCII twins.
pub(super) fn plain_characters(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let plain = |c: char| match c {
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8),
        '−' | '–' | '‐' | '‑' => '-',
        '’' | '′' | '´' => '\'',
        '”' | '″' => '"',
        '￥' => '¥',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    text.chars().map(plain).collect()
}
