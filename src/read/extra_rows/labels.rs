//! What the words of a row's label say that it holds, as in `Group average` or `班级平均分`.
//!
//! Words alone prove little, as `Max` and `최고은` are people and `Total Football` is a team. So a label also says how
//! clear it is, and the less clear it is, the more the row's cells must show.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::value::text::fold;

/// What a row may hold of the other rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Summary {
    Sum,
    Mean,
    Highest,
    Lowest,
    FullMarks,
    /// A median, a count or a rate, which is not checked against the cells.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clarity {
    /// Such a word leads others that are not known: `Total Football`.
    InPassing,
    /// It could be just a person's name: `Max`.
    LikeAName,
    Clear,
}

pub struct Label {
    pub summaries: Vec<Summary>,
    pub clarity: Clarity,
    /// Whether all its words are known.
    pub is_whole: bool,
    /// Whether it may head the marks that were to be had, as `Total` and `Max` may, and `Top` may not.
    pub may_be_full_marks: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Says(Summary),
    /// It says so too, but is also a name.
    Name(Summary),
    /// What is summed up, or for whom.
    Noun,
    /// A small word, a letter or a number.
    Filler,
    Unknown,
}

/// A word that ends in `*` also counts within a compound, such as `Klassendurchschnitt`.
#[rustfmt::skip]
const WORDS: [(Word, &str); 13] = [
    (Word::Says(Summary::Mean), "average averages avg durchschnitt* mittelwert* schnitt notenschnitt klassenschnitt ø ⌀ \
        moyenne moyennes moyen promedio promedios médias gemiddeld* średnia średni průměr priemer \
        medelvärde genomsnitt* gennemsnit* gjennomsnitt* snitt átlag* medie ortalama ortalaması среднее средний средняя \
        середнє середній 平均 均分 均值 평균"),
    (Word::Name(Summary::Mean), "mean means medel ave moy media média medio médio"),
    (Word::Says(Summary::Sum), "total totals subtotal totaux totale totali totales totais totaal totalt gesamt* summe* somme \
        razem łącznie celkem součet spolu összesen toplam итого всего сумма разом 合计 合計 总计 總計 総計 小计 小計 共计 总和 總和 \
        总分 總分 総合計 总数 汇总 합계 총계 총합 소계 총점"),
    (Word::Name(Summary::Sum), "sum suma summa somma soma som 計 계"),
    (Word::Says(Summary::Highest), "highest maximum maximal maximale höchst* bestwert bestnote bestleistung bestes \
        meilleur meilleure haute haut élevée mejor melhor maior massima migliore hoogste maximaal \
        najwyższy najwyższa maksimum högsta nejvyšší максимум максимальный наибольший 最高 最大 최고점 최대 최댓값"),
    (Word::Name(Summary::Highest), "max máx top best high massimo maximo máximo maxima máxima mayor alta alto beste bester 최고"),
    (Word::Says(Summary::Lowest), "lowest minimum minimal minimale worst niedrigst* tiefst* schlechtest* pire basse \
        mínima mínimo minima minimo peor pior menor baja baixa bassa peggiore laagste najniższy najniższa lägsta nejnižší \
        минимум минимальный наименьший 最低 最小 최저 최소 최솟값"),
    (Word::Name(Summary::Lowest), "min mín low bottom"),
    (Word::Says(Summary::FullMarks), "possible available attainable full erreichbar* möglich* maximalpunkt* \
        höchstpunkt* barème bareme posible posibles possíveis possibile possibili haalbaar 满分 滿分 満点 分值 配点 配分 만점 배점"),
    (Word::Says(Summary::Other), "median médiane mediana mediaan deviation stdev stddev variance standardabweichung écart \
        desviación desvio deviazione 中位数 中位數 中央値 标准差 標準差 標準偏差 方差 众数 及格率 合格率 优秀率 得分率 人数 人數 受験者数 \
        중앙값 표준편차 응시자수"),
    (Word::Name(Summary::Other), "count rate range mode sd anzahl"),
    (Word::Noun, "class group year form set cohort school section overall grand all mark marks score scores point points pts \
        grade result results value time test exam pass standard std pupils students medals klasse gruppe kurs note noten punkte \
        punktzahl wert ergebnis classe groupe générale général notes type clase grupo curso general geral nota notas puntuación \
        puntaje puntos calificación turma pontuação pontos estándar aritmética aritmetica padrão voto punteggio punti gruppo generale klas groep cijfer \
        punten klasy wynik ocena třídy балл класса классу 分 分数 分數 值 値 点 點 点数 得点 得分 成绩 成績 班 班级 班級 全班 本班 年级 年級 \
        级 校 全校 组 組 小组 科 各科 单科 总 總 总体 全体 整体 参考 实考 及格 优秀 クラス 学年 学級 점 점수 값 반 학급 학년 전체 과목 성적"),
    (Word::Filler, "of the for in per by der die des im de du la le les plus del el más mais da do della di più van het по 的 の \
        一 二 三 四 五 六 七 八 九 十 年 初"),
];

static KNOWN: LazyLock<HashMap<&str, Word>> = LazyLock::new(|| {
    HashMap::from_iter(WORDS.iter().flat_map(|(word, all)| all.split_whitespace().map(|text| (text, *word))))
});
static STEMS: LazyLock<Vec<(&str, Word)>> = LazyLock::new(|| {
    let all = WORDS.iter().flat_map(|(word, all)| all.split_whitespace().map(|text| (text, *word)));
    all.filter_map(|(text, word)| Some((text.strip_suffix('*')?, word))).collect()
});

/// No label is longer, in bytes.
const LONGEST: usize = 120;
/// The most characters of a known word that is written with no spaces around it.
const LONGEST_UNSPACED: usize = 4;

fn is_unspaced(c: char) -> bool {
    c >= '\u{3040}' && c.is_alphabetic()
}

fn words(mut text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    loop {
        text = text.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '⌀');
        let Some(first) = text.chars().next() else { return words };
        let (end, word) = if is_unspaced(first) {
            let ends = text.char_indices().take(LONGEST_UNSPACED).map(|(at, c)| at + c.len_utf8());
            let longest = ends.filter_map(|end| Some((end, *KNOWN.get(&text[..end])?))).last();
            longest.unwrap_or((first.len_utf8(), Word::Unknown))
        } else {
            let end = text.find(|c: char| !c.is_alphanumeric() || is_unspaced(c)).unwrap_or(text.len());
            let own = &text[..end.max(first.len_utf8())];
            let stem = STEMS.iter().find(|(stem, _)| own.contains(stem)).map(|(_, word)| word);
            let is_filler = own.chars().count() == 1 || own.contains(char::is_numeric);
            (own.len(), *KNOWN.get(own).or(stem).unwrap_or(if is_filler { &Word::Filler } else { &Word::Unknown }))
        };
        words.push(word);
        text = &text[end..];
    }
}

impl Label {
    pub fn of(text: &str) -> Option<Label> {
        let text = fold(Some(text).filter(|text| text.len() <= LONGEST)?);
        let words = words(&text);
        let is_whole = !words.contains(&Word::Unknown);
        let (mut summaries, mut clarity) = (Vec::new(), Clarity::InPassing);
        for (at, word) in words.iter().enumerate() {
            let next = words.get(at + 1).copied();
            let (summary, is_clear) = match *word {
                // `王平均` is a surname and a given name.
                Word::Says(summary) if text.chars().count() == 3 && words[0] == Word::Unknown => {
                    clarity = Clarity::LikeAName;
                    (summary, false)
                }
                Word::Says(summary) => (summary, next != Some(Word::Unknown)),
                // `Best mark` is a label, and `Mark Best` a boy.
                Word::Name(summary) => {
                    let follows_noun = is_whole && words[..at].contains(&Word::Noun) && !text.starts_with("mark ");
                    (summary, follows_noun || next == Some(Word::Noun))
                }
                _ => continue,
            };
            summaries.push(summary);
            if is_clear {
                clarity = Clarity::Clear;
            } else if is_whole && clarity == Clarity::InPassing {
                clarity = Clarity::LikeAName;
            }
        }
        let may_be_full_marks = text.starts_with("max")
            || words.iter().any(|word| matches!(word, Word::Says(Summary::Sum | Summary::Highest)));
        // `Max Weber` says nothing at all.
        let says_something = clarity != Clarity::InPassing
            || summaries.iter().any(|summary| matches!(summary, Summary::Sum | Summary::Mean));
        says_something.then_some(Label { summaries, clarity, is_whole, may_be_full_marks })
    }

    pub fn says(&self, summary: Summary) -> bool {
        self.summaries.contains(&summary)
    }

    /// Whether it is a label even with no cells to bear it out.
    pub fn is_beyond_doubt(&self) -> bool {
        self.is_whole && self.clarity == Clarity::Clear
    }
}
