//! What the words of a header say that its column is for.
//!
//! One word proves little: `Class test` is no class, and `Total Recall` and `Ice Age` are rounds of a quiz. So a header
//! is sure only if all its words are known. Otherwise it is at most a hint, which the cells must bear out.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::facts;
use super::kinds::Purpose;
use super::main_part::main_part;
use crate::value::text::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Sure(Purpose),
    Hint(Purpose),
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Says(Purpose),
    /// At the end of a header it says so whatever comes before, as in `Maths rank`.
    Ends(Purpose),
    /// It may also be a subject or a criterion, as `Form` is in diving.
    Hints(Purpose),
    /// Whose number it is. By itself over numbers, it is an id.
    Owner,
    /// What a total is of.
    Marks,
    Filler,
    Number,
    Unknown,
}

#[rustfmt::skip]
const WORDS: [(Word, &str); 21] = [
    (Word::Ends(Purpose::Rank), "rank ranking rk 名次 排名 排位 位次 班名 班排 级名 级排 校名 校排 年名 年排 班次 级次 校次 进退 进退步"),
    (Word::Says(Purpose::Rank), "position pos posn place placing pl plc standing percentile 进步 退步 排序"),
    (Word::Says(Purpose::Mean), "average avg ave av mean gpa cgpa percent percentage pct % 平均 均分 均值 绩点 百分比 得分率"),
    (Word::Says(Purpose::Total), "total totals tot ttl subtotal sum overall aggregate agg cumulative \
        总分 总计 合计 小计 共计 总和 总评 总 累计 總分 總計 合計"),
    (Word::Hints(Purpose::Total), "half halftime halfway interval break far 半场 中场"),
    (Word::Ends(Purpose::Id), "学号 考号 考籍号 学籍号 准考证 准考证号 身份证 身份证号 证件号 座号 座位号 工号 编号 号码 电话 手机 手机号 學號 座號"),
    (Word::Says(Purpose::Id), "id uid ids number num nr nbr roll rollno regno bib phone telephone tel mobile cell zip postcode \
        upn uln urn usn prn code lane 代码 编码 道次 联系方式 邮编 qq"),
    (Word::Hints(Purpose::Id), "号"),
    (Word::Says(Purpose::Serial), "no # serial sn sno slno srno seq sequence index idx row order unnamed 序号 序 顺序 序號"),
    (Word::Says(Purpose::Date), "timestamp date submitted duration 日期 时间戳 提交时间 答卷时间 填写时间 开始时间 结束时间 所用时间 答题时长"),
    (Word::Says(Purpose::Age), "age born birth birthday dob yob 年龄 岁数 周岁 出生 生日 年齡"),
    (Word::Says(Purpose::Class), "class grade year yr group section sec set stream division div room homeroom table house heat \
        term semester gender sex 班级 班 班别 班号 行政班 年级 组 组别 小组 组号 考场 考场号 试室 桌号 学期 学年 年份 性别 班級 年級"),
    (Word::Hints(Purpose::Class), "form level"),
    (Word::Says(Purpose::Detail), "players members size headcount paid fee fees 人数 队员数 报名费 缴费"),
    (Word::Says(Purpose::Words), "note notes comment comments remark remarks feedback signature email 备注 评语 意见 说明 签名 邮箱"),
    (Word::Owner, "student pupil candidate cand learner team player entry entrant competitor participant contestant athlete runner \
        judge project exhibit member school seat booth stand 学生 考生 选手 评委 队伍 作品 座位 学校"),
    (Word::Marks, "mark marks score scores point points pts result results obtained 分 分数 得分 成绩 积分 成績"),
    (Word::Filler, "of the in on by at s sl sr admission adm registration reg enrolment enrollment examination exam \
        ref reference contact parent home start race chest running grand final weighted years yrs day round response people"),
    (Word::Filler, "全 本 各科 全科 科 原始 加权 最终 期中 期末 考试 家长 联系 参赛 出场 抽签 提交 年月 年 级 校 内"),
    (Word::Filler, "三科 四科 五科 六科 七科 八科 九科 三门 四门 五门 六门 语数英 语数外 主科"),
    (Word::Number, "一 二 三 四 五 六 七 八 九 十 one two three four five six seven eight nine ten"),
];

/// Where a header has several, as `Class rank` and `Total rank` do, the first of these is what it holds.
const FIRST_TO_LAST: [Purpose; 10] = [
    Purpose::Words,
    Purpose::Detail,
    Purpose::Rank,
    Purpose::Mean,
    Purpose::Total,
    Purpose::Id,
    Purpose::Serial,
    Purpose::Age,
    Purpose::Date,
    Purpose::Class,
];

/// The most characters that a known Chinese word has.
const LONGEST: usize = 4;

static KNOWN: LazyLock<HashMap<&str, Word>> = LazyLock::new(|| {
    HashMap::from_iter(WORDS.iter().flat_map(|(word, all)| all.split_whitespace().map(|text| (text, *word))))
});

impl Word {
    fn purpose(self) -> Option<Purpose> {
        match self {
            Word::Says(purpose) | Word::Ends(purpose) | Word::Hints(purpose) => Some(purpose),
            _ => None,
        }
    }
}

fn is_chinese(c: char) -> bool {
    ('\u{3400}'..='\u{9FFF}').contains(&c)
}

fn words(header: &str) -> Vec<Word> {
    let (text, mut words) = (main_part(header), Vec::new());
    let mut rest = text.as_str();
    while let Some(first) = rest.chars().next() {
        let run = |is_part: fn(char) -> bool| rest.find(|c| !is_part(c)).unwrap_or(rest.len());
        let length = if is_chinese(first) {
            // Chinese has no spaces, so the longest known word is taken.
            let ends = rest.char_indices().take(LONGEST).map(|(at, c)| at + c.len_utf8());
            ends.filter(|end| KNOWN.contains_key(&rest[..*end])).last().unwrap_or(first.len_utf8())
        } else if first.is_alphabetic() {
            run(|c| c.is_alphabetic() && !is_chinese(c))
        } else if first.is_ascii_digit() {
            run(|c| c.is_ascii_digit())
        } else {
            first.len_utf8()
        };
        let (word, after) = rest.split_at(length);
        match KNOWN.get(word) {
            Some(known) => words.push(*known),
            None if first.is_ascii_digit() => words.push(Word::Number),
            None if first.is_alphabetic() => words.push(Word::Unknown),
            None => {}
        }
        rest = after;
    }
    words
}

pub fn claim(header: &str) -> Option<Claim> {
    // The `n` of `S/N` is no word anywhere else, and pandas calls its index `Unnamed: 0`.
    if ["s/n", "s.n", "s.n.", "n°", "unnamed: 0"].contains(&&*fold(header)) {
        return Some(Claim::Sure(Purpose::Serial));
    } else if facts::is_fact(header) {
        return Some(Claim::Sure(Purpose::Fact));
    }
    let words = words(header);
    let has = |purpose: &Purpose| words.iter().any(|word| word.purpose() == Some(*purpose));
    let Some(purpose) = FIRST_TO_LAST.into_iter().find(has) else {
        return match words[..] {
            [Word::Owner] => Some(Claim::Sure(Purpose::Id)),
            _ if words.contains(&Word::Marks) && !words.contains(&Word::Number) => Some(Claim::Hint(Purpose::Total)),
            _ => None,
        };
    };
    let is_known = |word: &Word| match word {
        Word::Number | Word::Unknown => false,
        // `Class score` is a score.
        Word::Marks => purpose.is_derived(),
        _ => true,
    };
    let is_only_hinted = words.iter().all(|word| *word != Word::Says(purpose) && *word != Word::Ends(purpose));
    let last = *words.last()?;
    // `Student no.` is an id, where a bare `No.` counts the rows.
    let told = if purpose == Purpose::Serial && words.contains(&Word::Owner) { Purpose::Id } else { purpose };
    if words.iter().all(is_known) {
        Some(if is_only_hinted { Claim::Hint(told) } else { Claim::Sure(told) })
    } else if last == Word::Ends(purpose) {
        Some(Claim::Sure(purpose))
    } else if purpose.is_derived() {
        Some(Claim::Hint(purpose))
    } else {
        let ends_as_id = matches!(last.purpose(), Some(Purpose::Id | Purpose::Serial));
        (ends_as_id && !words.contains(&Word::Number)).then_some(Claim::Hint(Purpose::Id))
    }
}

/// Whether it says just `Points`, `Final score` or the like, and not what they are for.
pub fn is_bare_score(header: &str) -> bool {
    let text = fold(header);
    let words = words(["final", "最终"].iter().find_map(|start| text.strip_prefix(start)).unwrap_or(&text));
    !words.is_empty() && words.iter().all(|word| *word == Word::Marks)
}

/// Whether it has a character for each of three or more of the `others`, as `语数英` has for `语文`, `数学` and `英语`.
pub fn abbreviates<'a>(header: &str, others: impl Iterator<Item = &'a str>) -> bool {
    let text = main_part(header);
    let short = ["总分", "合计", "总成绩", "总"].iter().find_map(|end| text.strip_suffix(end)).unwrap_or(&text);
    if !(3..=9).contains(&short.chars().count()) || !short.chars().all(is_chinese) {
        return false;
    }
    let mut subjects = Vec::from_iter(others.filter(|other| other.chars().count() == 2));
    short.chars().all(|c| {
        // English goes by `外` as often as by `英`.
        let has = |subject: &&str| subject.contains(c) || (c == '外' && subject.starts_with('英'));
        let found =
            subjects.iter().position(|subject| subject.starts_with(c)).or_else(|| subjects.iter().position(has));
        found.map(|at| subjects.swap_remove(at)).is_some()
    })
}

/// What `Round 1` shares with `Round 2`; `None` for a header with no number in it.
pub fn series(header: &str) -> Option<String> {
    let is_numeral = |c: char| c.is_ascii_digit() || "一二三四五六七八九十".contains(c);
    let text = main_part(header);
    text.contains(is_numeral).then(|| text.replace(is_numeral, ""))
}

impl Purpose {
    /// What a header says by itself, where that is sure.
    pub fn of_header(header: &str) -> Option<Purpose> {
        if let Some(Claim::Sure(purpose)) = claim(header) { Some(purpose) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_whose_words_are_all_known_is_sure() {
        for (purpose, headers) in [
            (Purpose::Serial, "No.|#|S/N|Sl. No|序号"),
            (Purpose::Id, "Student #|StudentID|Roll No.|Candidate number|Judge|准考证号|家长电话"),
            (Purpose::Age, "Age|Age (years)|Year of birth|年龄"),
            (Purpose::Class, "Class|Year group|班级"),
            (Purpose::Total, "Overall|Total /300|Grand total (out of 60)|总成绩|三科总分|总分（750）"),
            (Purpose::Mean, "Average mark|%|平均分"),
            (Purpose::Rank, "Position in class|Maths rank|总分名次|语文班排"),
        ] {
            headers.split('|').for_each(|header| assert_eq!(Purpose::of_header(header), Some(purpose), "{header}"));
        }
    }

    #[test]
    fn a_word_among_others_proves_nothing() {
        let headers = "Class test|Class score|Language|Number theory|Round No. 3|Ice Age|Total Recall|Judge 1|Form|Term 2|\
            Overall impression|Name that place|Yes or no|1号评委|评委1号|综合|语文总分|一班";
        headers.split('|').for_each(|header| assert_eq!(Purpose::of_header(header), None, "{header}"));
    }
}
