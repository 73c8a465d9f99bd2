//! Values under their headings, as one line of a certificate.

use crate::engine::record::Record;
use crate::report::prizes::sex;

/// Each heading with its value, but for those that have none.
pub fn each_detail(record: &Record, all: impl Iterator<Item = (String, String)>) -> impl Iterator<Item = String> {
    all.filter(|(_, value)| !value.is_empty()).map(|(heading, value)| {
        let heading = without_question_number(&heading);
        sex(record, heading, &value)
            .unwrap_or_else(|| record.word(&say!("certificate-detail", heading = heading, value = value)))
    })
}

pub fn joined(record: &Record, details: impl Iterator<Item = String>) -> String {
    Vec::from_iter(details).join(&record.word(&say!("certificate-between-details")))
}

/// An online form numbers its questions, as in `2、参赛组别` and `Q2. Category`. `1.5 km` has no such number.
fn without_question_number(heading: &str) -> &str {
    let numbered = heading.strip_prefix('Q').unwrap_or(heading);
    let rest = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let words = rest.strip_prefix(['、', '.', '．', ')', '）']).filter(|_| rest.len() < numbered.len());
    words.map(str::trim_start).filter(|words| words.starts_with(char::is_alphabetic)).unwrap_or(heading)
}
