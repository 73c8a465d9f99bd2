//! Whether a column seems to hold what an entrant would not want published.

use super::guess_header::Header;
use super::guess_words::{Word, pieces, words};
use crate::table::Heading;
use crate::value::text::fold;

/// Whole words of a header, beside those of [`Word::Contact`].
const WORDS: &str = "emails tel mob cell cellphone whatsapp wechat qq postcode zip dob born birth birthday birthdate \
    ssn nric nhs medical medication medications allergy allergies health disability dietary";
/// Parts of a header, in scripts that have no spaces.
const PARTS: &str = "生日 出生 生年月日 住址 电邮 郵箱 電話 手機 联系方式 聯絡方式 微信 证件号 證件號 身份證 身分證 护照 \
    病史 过敏 過敏 用药 疾病 健康状况 身体状况 血型";

/// A number of no more digits is a mark, as under `Cell biology`, or just a year.
const MARK_DIGITS: usize = 4;

/// `cells` are some of its filled ones.
pub fn looks_personal(heading: &Heading, cells: &[String]) -> bool {
    let most_are = |test: fn(&str) -> bool| 2 * cells.iter().filter(|cell| test(cell)).count() > cells.len();
    let is_headed_so = [&heading.name, &heading.key].into_iter().any(|header| sounds_personal(header));
    // A pupil's number may be as long as a telephone's.
    let has_telephones = !Header::of(heading).is_number() && most_are(is_telephone);
    (is_headed_so && most_are(|cell| !is_mark(cell)))
        || cells.iter().any(|cell| is_email(cell))
        || has_telephones
        || most_are(is_identity_number)
}

pub fn sounds_personal(header: &str) -> bool {
    let pieces = Vec::from_iter(pieces(header).iter().map(|piece| fold(piece).into_owned()));
    // For `D.O.B.` and `ID card`.
    let whole = pieces.concat();
    words(header).contains(&Word::Contact)
        || WORDS.split(' ').any(|word| whole == word || pieces.iter().any(|piece| piece == word))
        || PARTS.split(' ').chain(["idcard", "nationalid", "identity"]).any(|part| whole.contains(part))
}

fn digits(cell: &str) -> String {
    cell.chars().filter(char::is_ascii_digit).collect()
}

fn is_mark(cell: &str) -> bool {
    cell.chars().all(|c| c.is_ascii_digit() || "-.,%".contains(c)) && digits(cell).len() <= MARK_DIGITS
}

fn is_email(cell: &str) -> bool {
    let is_domain = |domain: &str| {
        domain.split_once('.').is_some_and(|(host, rest)| !host.is_empty() && rest.starts_with(char::is_alphabetic))
    };
    let is_address = |word: &str| word.split_once('@').is_some_and(|(user, at)| !user.is_empty() && is_domain(at));
    cell.split_whitespace().any(is_address)
}

/// With a country's or an area's code, or as a Chinese mobile number.
fn is_telephone(cell: &str) -> bool {
    let digits = digits(cell);
    let is_mobile = digits.len() == 11 && matches!(digits.as_bytes(), [b'1', b'3'..=b'9', ..]);
    let has_code = cell.starts_with(['+', '(', '0']) && (10..=15).contains(&digits.len());
    (is_mobile || has_code) && cell.chars().all(|c| c.is_ascii_digit() || "+()- ".contains(c))
}

/// China's has 18 places, with the year of birth from the seventh.
fn is_identity_number(cell: &str) -> bool {
    let digits = digits(cell);
    let is_whole = digits.len() == 18 || (digits.len() == 17 && cell.ends_with(['X', 'x']));
    cell.len() == 18 && is_whole && matches!(&digits[6..8], "19" | "20")
}
