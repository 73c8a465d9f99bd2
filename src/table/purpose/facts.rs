//! Headers of what a school lists beside the marks: attendance, measurements, targets.
//!
//! Each of these words may also be a criterion or a round, as in `Attendance /10`, `Target 2` and `On target`. So all
//! the other words of the header must be such as go with it.

use super::main_part::main_part;
use crate::value::text::fold;

const FACTS: &str = "attendance att attend attended absence absences absent late lates lateness tardy tardies \
    detentions exclusions height weight bmi target targets predicted prediction predictions forecast baseline \
    fft eal fsm";
/// These make a fact of an age or a grade, and by themselves may be subjects.
const PHRASES: [&str; 7] =
    ["reading age", "spelling age", "maths age", "expected grade", "estimated grade", "pupil premium", "days present"];
const BESIDE: &str = "no number of total rate percent percentage pct days day sessions times minutes mins ytd term year \
    authorised unauthorised authorized unauthorized excused unexcused overall average avg in cm kg m \
    school pupil student body minimum min end gcse grade grades level";
/// A `Target score` is a target, but an `Attendance score` is a score.
const AIMS: [&str; 7] = ["target", "predict", "forecast", "baseline", "目标", "预测", "预估"];
const MARKS: &str = "mark marks score scores points result results";

const CHINESE_FACTS: &str =
    "出勤 缺勤 考勤 出席 缺席 到课 缺课 旷课 迟到 早退 请假 病假 事假 身高 体重 视力 目标 预测 预估 遲到 請假 體重";
const CHINESE_BESIDE: &str = "次数 天数 节数 课时 情况 本学期 学期 累计 厘米 公斤 千克 左眼 右眼 率 总 应 实际 数";
const CHINESE_MARKS: &str = "分数 成绩 得分 等级 分";

fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|known| known == word)
}

/// What is left of a header without the words for a fact; `None` if it has none, or says what it is out of.
fn rest(header: &str) -> Option<String> {
    let (whole, main) = (fold(header), main_part(header));
    let after = whole.find(['(', '[', '/']).or_else(|| whole.find(" out of ")).map_or("", |at| &whole[at..]);
    let is_full_marks = |digits: &str| digits.parse::<u32>().is_ok_and(|number| number <= 100);
    if after.split(|c: char| !c.is_ascii_digit()).any(is_full_marks) {
        return None;
    }
    let spaced = Vec::from_iter(main.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty())).join(" ");
    let known = PHRASES.into_iter().chain(CHINESE_FACTS.split_whitespace());
    let cut = known.fold(spaced.clone(), |text, fact| text.replace(fact, ""));
    let rest = Vec::from_iter(cut.split_whitespace().filter(|word| !is_among(word, FACTS))).join(" ");
    (rest != spaced).then_some(rest)
}

pub fn is_fact(header: &str) -> bool {
    let Some(rest) = rest(header) else { return false };
    let is_aim = AIMS.iter().any(|aim| fold(header).contains(aim));
    let chinese = CHINESE_MARKS.split_whitespace().filter(|_| is_aim).chain(CHINESE_BESIDE.split_whitespace());
    let rest = chinese.fold(rest, |text, word| text.replace(word, " "));
    rest.split_whitespace().all(|word| is_among(word, BESIDE) || (is_aim && is_among(word, MARKS)))
}

/// Whether it is a fact about one of the `others`, as `Maths target` is about `Maths`.
pub fn is_fact_about<'a>(header: &str, mut others: impl Iterator<Item = &'a str>) -> bool {
    let Some(rest) = rest(header) else { return false };
    let subject = [" grade", " mark", "分"].iter().find_map(|end| rest.strip_suffix(end)).unwrap_or(&rest);
    others.any(|other| main_part(other).trim() == subject)
}

/// `Effort %` is in per cent. In `Essay (40%)` that is a weight.
pub fn says_per_cent(header: &str) -> bool {
    let text = fold(header);
    let is_unit = |(at, _): (usize, &str)| !text[..at].trim_end().ends_with(|c: char| c.is_ascii_digit());
    text.match_indices('%').any(is_unit)
}
