//! The zone at the end of a timestamp: an offset from UTC, or a name.

use super::notation::{Features, ParseError, feature};
use super::spelling::is_digits;

/// The names that stand for one offset wherever they are in common use, in minutes east of UTC. `CST`, `IST` and
/// `BST` each stand for several.
#[rustfmt::skip]
const OFFSETS: [(&str, i64); 36] = [
    ("Z", 0), ("UT", 0), ("UTC", 0), ("GMT", 0), ("WET", 0), ("WEST", 60), ("CET", 60), ("CEST", 120), ("MEZ", 60),
    ("MESZ", 120), ("EET", 120), ("EEST", 180), ("MSK", 180), ("WAT", 60), ("SAST", 120), ("EAT", 180), ("PKT", 300),
    ("WIB", 420), ("HKT", 480), ("SGT", 480), ("AWST", 480), ("JST", 540), ("KST", 540), ("ACST", 570), ("AEST", 600),
    ("AEDT", 660), ("NZST", 720), ("NZDT", 780), ("HST", -600), ("PST", -480), ("PDT", -420), ("MST", -420),
    ("MDT", -360), ("CDT", -300), ("EST", -300), ("EDT", -240),
];

/// Seconds east of UTC, and what the zone shows about its column. The text is empty where there is no zone.
pub fn read(zone: &str) -> Result<(i64, Features), ParseError> {
    let known = |east: i64| (east * 60, feature::ZONE | if east == 0 { 0 } else { feature::OFF_UTC });
    let name = zone.trim_matches(['(', ')', '[', ']']);
    let after_utc = ["UTC", "GMT"].iter().find_map(|utc| name.strip_prefix(utc)).unwrap_or(name).trim_start();
    if zone.is_empty() {
        Ok((0, feature::NO_ZONE))
    } else if after_utc.starts_with(['+', '-']) {
        offset(after_utc).map(known).ok_or(ParseError::Unlike)
    } else if let Some((_, east)) = OFFSETS.iter().find(|(known, _)| *known == name) {
        Ok(known(*east))
    } else if is_name(name) {
        Ok((0, feature::ZONE | feature::LOCAL_ZONE))
    } else {
        Err(ParseError::Unlike)
    }
}

/// `+02:00` or `-5` in minutes. A name may follow, as in `+0800 (China Standard Time)`, and adds nothing.
fn offset(text: &str) -> Option<i64> {
    let (number, name) = text.split_once([' ', '(', '[']).unwrap_or((text, ""));
    let digits = number[1..].replacen(':', "", 1);
    let number: i64 = digits.parse().ok().filter(|_| is_digits(&digits) && digits.len() <= 4)?;
    let (hours, minutes) = if digits.len() <= 2 { (number, 0) } else { (number / 100, number % 100) };
    (hours < 24 && minutes < 60 && !name.contains(|c: char| c.is_ascii_digit()))
        .then(|| (hours * 60 + minutes) * if text.starts_with('-') { -1 } else { 1 })
}

/// Whether it has the shape of `CST`, `Asia/Shanghai`, `China Standard Time` or `北京时间`.
fn is_name(text: &str) -> bool {
    let is_initials = (2..=5).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_uppercase());
    let is_words = text.chars().all(|c| c.is_alphabetic() || " _/-".contains(c));
    let says_so = [" Time", " time", "时间", "時間", "標準時", "표준시"].iter().any(|end| text.ends_with(end));
    (is_initials && text.ends_with('T')) || (is_words && (says_so || (text.contains('/') && text.len() > 6)))
}
