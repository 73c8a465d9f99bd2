//! Times that are typed as digits alone, since a phone's keypad has no colon.

use serde::{Deserialize, Serialize};

/// How the digits are read. Anything with another sign in it stays as it was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Digits {
    /// 12345 stays so.
    Plain,
    /// 12345 is 1:23.45, and 420 is 4.20.
    Hundredths,
    /// 1234 is 1:23.4.
    Tenths,
    /// 12345 is 1:23:45, and 2531 is 25:31.
    Seconds,
    /// For the first time of a race: 2531 is 25:31, and 12345 is 1:23.45.
    FirstTime,
    /// For the first result of an event, which may be a count: 125 stays so, and 1345 is 13.45.
    FirstMeasure,
}

impl Digits {
    /// The way that gives cells like this one.
    pub(super) fn like(cell: &str) -> Digits {
        let decimals = cell.rsplit_once(['.', ',']).map(|(_, end)| end.bytes().take_while(u8::is_ascii_digit).count());
        match decimals {
            Some(1) => Digits::Tenths,
            Some(2) => Digits::Hundredths,
            None if cell.contains(':') => Digits::Seconds,
            _ => Digits::Plain,
        }
    }

    /// One or two digits are whole seconds in any way.
    pub fn read(self, typed: &str) -> String {
        let decimals = match (self, typed.len()) {
            _ if !typed.bytes().all(|byte| byte.is_ascii_digit()) => return typed.to_owned(),
            (Digits::Plain, _) | (_, ..=2 | 9..) | (Digits::FirstMeasure, 3) => return typed.to_owned(),
            (Digits::Seconds, _) | (Digits::FirstTime, ..=4) => 0,
            (Digits::Tenths, _) => 1,
            _ => 2,
        };
        let (mut whole, fraction) = typed.split_at(typed.len() - decimals);
        let mut parts = Vec::new();
        while whole.len() > 2 && parts.len() < 2 {
            let part;
            (whole, part) = whole.split_at(whole.len() - 2);
            parts.push(part);
        }
        parts.push(whole);
        parts.reverse();
        if fraction.is_empty() { parts.join(":") } else { format!("{}.{fraction}", parts.join(":")) }
    }
}

#[cfg(test)]
mod tests {
    use super::Digits::{self, *};

    #[test]
    fn digits_fill_a_time_from_the_right() {
        let all = |digits: Digits| {
            ["14", "420", "2531", "12345", "1020345", "13.2"].map(|typed| digits.read(typed)).join(" ")
        };
        assert_eq!(all(Hundredths), "14 4.20 25.31 1:23.45 1:02:03.45 13.2");
        assert_eq!(all(Tenths), "14 42.0 2:53.1 12:34.5 10:20:34.5 13.2");
        assert_eq!(all(Seconds), "14 4:20 25:31 1:23:45 102:03:45 13.2");
        assert_eq!(all(FirstTime), "14 4:20 25:31 1:23.45 1:02:03.45 13.2");
        assert_eq!(all(FirstMeasure), "14 420 25.31 1:23.45 1:02:03.45 13.2");
        assert_eq!(["4.20m", "25:31", "13,2", "98"].map(Digits::like), [Hundredths, Seconds, Tenths, Plain]);
    }
}
