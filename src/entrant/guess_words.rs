//! The words that headers are made of, and what each says of its column.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::name::is_east_asian;
use crate::value::text::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Name,
    /// A person's whole name.
    Whole,
    /// Says the same, but only beside `name`.
    Full,
    Given,
    Middle,
    Surname,
    /// A surname, in a language that puts it first.
    LeadingSurname,
    /// These three are parts of a name only beside `name` or one another. `First` may count first places.
    First,
    Last,
    LeadingLast,
    /// A name that need not be a person's.
    Alias,
    /// An online form's `Username` is an e-mail address.
    Login,
    Person,
    /// An entrant that is no person.
    Body,
    /// The same, or just as likely something about the entrant.
    MaybeBody,
    Group,
    /// Somebody who is not the entrant, or something that has a name too.
    Bystander,
    /// When a result was made.
    Occasion,
    /// The same, except before `number`.
    Start,
    Number,
    /// A number that only a person has.
    OwnNumber,
    /// Something else that only a person has.
    Trait,
    Stamp,
    Contact,
    And,
    Filler,
    Digits,
    Unknown,
}

const VOCABULARY: [(Word, &str); 25] = [
    (Word::Name, "name names nom nombre nombres nome naam navn namn nimi név tên имя 名字 名称 名稱 名前 이름"),
    (Word::Full, "full complete legal complet completo"),
    (Word::Whole, "фио 姓名 全名 氏名 中文名 성명"),
    (
        Word::Given,
        "forename forenames fname vorname prénom prenom voornaam förnamn fornavn etunimi imię \
         keresztnév utónév",
    ),
    (Word::Middle, "middle"),
    (
        Word::Surname,
        "surname surnames lname nachname familienname zuname apellido apellidos cognome sobrenome \
         apelido achternaam efternamn etternavn efternavn sukunimi nazwisko фамилия",
    ),
    (Word::LeadingSurname, "vezetéknév családnév họ 姓氏 苗字"),
    (Word::First, "first given christian 名"),
    (Word::Last, "last family famille"),
    (Word::LeadingLast, "姓 성"),
    (Word::Alias, "entrant who nickname nick alias preferred display handle gamertag pinyin 昵称 暱稱 英文名 拼音"),
    (Word::Login, "user login 用户名"),
    (
        Word::Person,
        "pupil student learner child runner athlete participant competitor contestant candidate applicant player \
         swimmer rider driver skater golfer gymnast shooter archer bowler dancer singer performer speaker member \
         person employee nominee exhibitor finisher schüler schülerin teilnehmer läufer spieler élève coureur \
         joueur alumno estudiante jugador corredor aluno leerling 学生 學生 考生 选手 選手 运动员 運動員 参赛者 參賽者 \
         参赛人 队员 隊員 学员 學員 同学 棋手 球员 申请人 候选人 孩子 生徒 학생 선수",
    ),
    (
        Word::Body,
        "team squad crew pair couple duo project choir band ensemble orchestra act boat yacht horse dog robot exhibit \
         title mannschaft équipe equipe equipo squadra 队名 隊名 队 隊 队伍 隊伍 团队 團隊 球队 作品 节目 節目 课题 合唱团 \
         乐队 船 船名 チーム 팀",
    ),
    (Word::MaybeBody, "entry pony car film song dish house country nation noc 项目 項目 国家 代表队"),
    (
        Word::Group,
        "class form homeroom year grade section set stream group division category club school college university \
         department dept faculty institution organisation organization company affiliation town city region district \
         county state province programme program klasse schule verein vereins classe école escuela colegio 班 班级 班級 \
         班别 班名 年级 年級 组 組 组别 組別 组名 小组 校 学校 學校 校名 学院 院系 专业 单位 單位 部门 俱乐部 社团 地区 城市 \
         省份 类别 クラス 학교 반",
    ),
    (
        Word::Bystander,
        "parent parents guardian carer mother father teacher tutor coach trainer mentor supervisor adviser advisor \
         instructor conductor director accompanist composer judge juror referee umpire marker examiner assessor \
         reviewer evaluator scorer official captain leader manager owner helm skipper sponsor contact emergency kin \
         partner opponent home away submitter course subject exam test paper file sheet venue \
         street award prize column field host 家长 家長 父亲 母亲 监护人 老师 老師 教师 教師 导师 班主任 教练 教練 指挥 评委 \
         評委 裁判 领队 队长 负责人 联系人 填表人 提交者 对手 主队 客队 科目 课程 考试 奖项 名次 排名 签名",
    ),
    (Word::Occasion, "event round heat 轮次 赛次 场次 比赛 赛事"),
    (Word::Start, "race start chest"),
    (
        Word::Number,
        "id no nr num number numero numéro code ref reference # 号 號 号码 號碼 编号 編號 序号 序號 番号 번호",
    ),
    (
        Word::OwnNumber,
        "bib roll admission dossard dorsal startnummer 学号 學號 考号 考號 准考证号 座号 座號 参赛号 号码布 学籍号",
    ),
    (Word::Trait, "gender sex age dob born birth birthday 性别 性別 年龄 年齡 出生 生日"),
    (Word::Stamp, "timestamp submitted zeitstempel horodateur 时间戳记 时间戳 時間戳記 提交时间 提交答卷时间"),
    (Word::Contact, "email mail phone telephone mobile address passport 邮箱 邮件 電郵 电话 手机 地址 身份证"),
    (Word::Filler, "your the of s what is please enter de du del des 的 您 你 请 填写 输入 参赛 是"),
];

/// The most characters in a word of a script that has no spaces.
const LONGEST_UNSPACED: usize = 6;

static WORDS: LazyLock<HashMap<String, Word>> = LazyLock::new(|| {
    let all = VOCABULARY.iter().flat_map(|(word, spellings)| spellings.split(' ').map(move |text| (text, *word)));
    let joints = ["and", "&", "et", "und", "y", "và"].map(|text| (text, Word::And));
    all.chain(joints).map(|(text, word)| (fold(text).into_owned(), word)).collect()
});

/// The words of a header, without those that say nothing.
pub fn words(header: &str) -> Vec<Word> {
    let mut words = Vec::new();
    for (at, piece) in pieces(header).iter().map(|piece| fold(piece)).enumerate() {
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        if at == 0 && (piece == "q" || is_digits(&piece)) || words.is_empty() && is_digits(&piece) {
            // The number of a form's question.
        } else if is_digits(&piece) {
            words.push(Word::Digits);
        } else if piece.starts_with(is_east_asian) {
            push_unspaced(&piece, &mut words);
        } else {
            push_spaced(&piece, &mut words);
        }
    }
    let full = if words.contains(&Word::Name) { Word::Whole } else { Word::Unknown };
    words.iter_mut().filter(|word| **word == Word::Full).for_each(|word| *word = full);
    words.retain(|word| *word != Word::Filler);
    words
}

/// Cuts a header at spaces and signs, between scripts, round digits, and within `StudentName`.
pub fn pieces(header: &str) -> Vec<String> {
    let (mut pieces, mut before) = (Vec::<String>::new(), ' ');
    // `姓 名` is one word, spaced out to fill its cell.
    let is_one_script = header.chars().all(|c| c.is_whitespace() || is_east_asian(c));
    for c in header.chars().filter(|c| !(is_one_script && c.is_whitespace())) {
        let goes_on = before.is_alphanumeric()
            && c.is_alphanumeric()
            && before.is_numeric() == c.is_numeric()
            && is_east_asian(before) == is_east_asian(c)
            && !(before.is_lowercase() && c.is_uppercase());
        match pieces.last_mut() {
            Some(last) if goes_on => last.push(c),
            _ if c.is_alphanumeric() || matches!(c, '#' | '&') => pieces.push(c.into()),
            _ => {}
        }
        before = c;
    }
    pieces
}

/// A known word, or two that are run together, as in `teamname`.
fn push_spaced(piece: &str, words: &mut Vec<Word>) {
    let run_together = |ending: &str| Some([*WORDS.get(piece.strip_suffix(ending)?)?, *WORDS.get(ending)?]);
    match (WORDS.get(piece), ["name", "id", "no", "number"].into_iter().find_map(run_together)) {
        (Some(word), _) => words.push(*word),
        (None, Some(two)) => words.extend(two),
        (None, None) => words.push(Word::Unknown),
    }
}

/// The longest known word at each point.
fn push_unspaced(mut rest: &str, words: &mut Vec<Word>) {
    while let Some(first) = rest.chars().next() {
        let ends = Vec::from_iter(rest.char_indices().take(LONGEST_UNSPACED).map(|(at, c)| at + c.len_utf8()));
        let known = ends.into_iter().rev().find_map(|end| Some((end, *WORDS.get(&rest[..end])?)));
        let (end, word) = known.unwrap_or((first.len_utf8(), Word::Unknown));
        words.push(word);
        rest = &rest[end..];
    }
}
