//! What the words in a column of results are known to mean. A cure is offered only for a word that is listed here,
//! since any other may stand for a result: `E` is level par, `X` is ten, and `DNE` is a score that must be kept.

use crate::value::text::fold;

/// Not `excused`: in many rules a blank counts as 0, which is just what that pupil was spared.
const NO_RESULT: &str = "abs|a.b.s|ab|away|ill|sick|injured|missing|missed|no show|no-show|none|n.a|n/d|no result|no mark|\
    no time|not taken|did not finish|did not start|disqualified|withdrawn|withdrew|retired|scratched|wd|w/d|wdn|ret|rtd|scr|\
    dnc|dnp|ocs|bfd|ufd|nsc|disq|nt|nm|nh|ns|nr|mc|cut|tbc|tbd|tba|pending|postponed|pp|?|--|---|/|\
    krank|fehlt|abwesend|entfällt|absente|malade|forfait|abandon|ausente|enfermo|assente|malato|afwezig|ziek|\
    缺考|缺|缺席|缺赛|未考|未交|弃考|弃权|退赛|请假|病假|事假|无|无成绩|未到|未答|未作答|未完成|未跑|中退|伤退|因伤|受伤|缺賽|棄權|請假|無|欠席|欠|欠場|未受験|棄権|失格|결시|결석|미응시|기권|실격";

const GRADES: &str = "gold|silver|bronze|first|second|third|pass|fail|merit|distinction|excellent|very good|good|fair|\
    poor|satisfactory|high|medium|low|win|draw|loss|sehr gut|gut|befriedigend|ausreichend|bien|passable|sobresaliente|\
    notable|aprobado|优|良|中|差|优秀|良好|及格|合格|不及格|不合格|甲|乙|丙|一等奖|二等奖|三等奖|金奖|银奖|铜奖|優|秀|可|不可|수|우|미|양|가|상|중|하";

/// Some schools count such a paper as 0, and some as not sat.
const MISCONDUCT: &str = "cheated|cheating|malpractice|misconduct|void|作弊|违纪|违规|舞弊|取消成绩|成绩无效";

/// Ties, records and qualifications.
const NOTES_AFTER: &str = "|=|t|st|nd|rd|th|q|pb|sb|pr|wr|or|nr|cr|mr|ar|er|wl|rdg|scp|zfp|dpi|stp";

/// What a sailor's score stands beside when it is that of a boat which did not finish.
const PENALTIES: &str = "dnc|dns|dnf|dsq|ocs|bfd|ufd|nsc|ret";

fn is_among(word: &str, words: &str) -> bool {
    words.split('|').any(|known| known == word)
}

pub fn means_no_result(text: &str) -> bool {
    is_among(fold(text).trim_end_matches('.'), NO_RESULT)
}

pub fn means_misconduct(text: &str) -> bool {
    is_among(&fold(text), MISCONDUCT)
}

/// Whether it is on a scale whose order is not that of a dictionary.
pub fn is_grade(text: &str) -> bool {
    let text = fold(text);
    text.ends_with(['+', '-', '−', '*']) || is_among(&text, GRADES)
}

/// This and the next two take what stands beside a value, folded.
pub fn is_note_before(text: &str) -> bool {
    is_among(text, "|=|t|t-|#")
}

pub fn is_note_after(text: &str) -> bool {
    is_among(text, NOTES_AFTER)
}

pub fn is_penalty(text: &str) -> bool {
    is_among(text, PENALTIES)
}
