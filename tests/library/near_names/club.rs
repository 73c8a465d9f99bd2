//! A made-up club of 300 over 10 races, with misspellings planted in it.

use std::collections::{BTreeSet, HashSet};

use super::series;

const GIVEN: &str = "Jon Joan John Jan Jane Janet Dan Dean Don Dana Daniel Daniela Paul Paula Ann Anna Anne Hannah Mark Marc \
    Mary Maria Marian Marion Martin Tom Tim Sam Pam Sara Sarah Ben Beth Chris Christine Oliver Olivia Emma Emily Amelia \
    Siân Zoé Chloë José Renée Søren Łukasz Priya Arjun Aisha Mohammed Chidi Kwame Fiona Gareth Helen Ian Karen Lucy Nigel \
    Rachel Simon Tracy Victor Wendy David James Robert Susan Peter Andrew Claire Mary-Jane Stephen Steven Catherine Niamh";
const FAMILY: &str = "Smith Smyth Jones James Taylor Brown Browne Williams Wilson Johnson Johnston Davies Davis Robinson \
    Wright Thompson Thomson Evans Walker White Roberts Green Greene Hall Hill Wood Woods Jackson Clark Clarke Patel Khan \
    Lewis Lee Lea Reed Reid Holt Bolt Marsh O'Brien O'Neil McDonald MacDonald Müller García Nowak Okafor Singh Murphy \
    Kelly Baker Barker Parker Harris Morris Cooper Hooper Ward King Turner Bennett Price Lloyd-Jones Campbell Scott Young \
    Allen Mitchell Phillips Morgan Bell Ball Cook Cox Fox Shaw Mills Palmer Holmes Fisher Russell Chapman Hunt Dixon";
const SHORT_FORMS: [[&str; 2]; 8] = [
    ["David", "Dave"],
    ["James", "Jim"],
    ["Robert", "Bob"],
    ["Susan", "Sue"],
    ["Andrew", "Andy"],
    ["Stephen", "Steven"],
    ["Catherine", "Kathryn"],
    ["Oliver", "Ollie"],
];
const CHINESE_FAMILY: [(&str, &str); 8] = [
    ("王", "Wang"),
    ("汪", "Wang"),
    ("李", "Li"),
    ("张", "Zhang"),
    ("杨", "Yang"),
    ("陈", "Chen"),
    ("刘", "Liu"),
    ("林", "Lin"),
];
const CHINESE_GIVEN: [(&str, &str); 10] = [
    ("伟", "Wei"),
    ("磊", "Lei"),
    ("文", "Wen"),
    ("静", "Jing"),
    ("明", "Ming"),
    ("芳", "Fang"),
    ("小明", "Xiaoming"),
    ("小玲", "Xiaoling"),
    ("建华", "Jianhua"),
    ("建国", "Jianguo"),
];

struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % count
    }

    fn word(&mut self, words: &'static str) -> &'static str {
        let words = Vec::from_iter(words.split_whitespace());
        words[self.below(words.len())]
    }
}

/// Households of one to three, and one in seven with a Chinese name, in characters or in pinyin.
fn members(dice: &mut Dice) -> Vec<String> {
    let mut members = BTreeSet::new();
    while members.len() < 300 {
        let (family, given) = (CHINESE_FAMILY[dice.below(8)], CHINESE_GIVEN[dice.below(10)]);
        match dice.below(8) {
            0 => _ = members.insert(format!("{}{}", family.0, given.0)),
            1 => _ = members.insert(format!("{} {}", family.1, given.1)),
            _ => {
                let family = dice.word(FAMILY);
                members.extend((0..=dice.below(3)).map(|_| format!("{} {family}", dice.word(GIVEN))));
            }
        }
    }
    members.into_iter().take(300).collect()
}

/// `None` where the name does not lend itself to that kind of mistake.
fn misspelt(name: &str, kind: usize, dice: &mut Dice) -> Option<String> {
    let mut letters = Vec::from_iter(name.chars());
    let (given, family) = name.split_once(' ')?;
    let plain = |c: char| "âéëøŁüí".chars().position(|accented| accented == c).map_or(c, |at| b"aeeoLui"[at] as char);
    let (at, letter) = (dice.below(letters.len()), (b'a' + dice.below(26) as u8) as char);
    let is_letter = |at: usize| letters.get(at).is_some_and(|c| c.is_alphabetic());
    match kind {
        0 => return Some(name.chars().map(plain).collect()),
        1 => return Some(name.replace('\'', "").replace('-', " ")),
        2 => return Some(format!("{family}, {given}")),
        3 => return Some(format!("{given} {} {family}", dice.word(GIVEN))),
        4 => return Some(format!("{}. {family}", letters[0])),
        5 if is_letter(at) => letters[at] = letter,
        6 if is_letter(at) => _ = letters.remove(at),
        7 if is_letter(at) => letters.insert(at + 1, letter),
        8 if is_letter(at) && is_letter(at + 1) => letters.swap(at, at + 1),
        9 => return SHORT_FORMS.iter().find(|[own, _]| *own == given).map(|[_, short]| format!("{short} {family}")),
        _ => return None,
    }
    Some(String::from_iter(letters))
}

/// How many mistakes were planted and found, and the false alarms.
fn trial(seed: u64) -> (usize, usize, Vec<String>) {
    let dice = &mut Dice(seed);
    let members = members(dice);
    // Some run nearly every race, and some just one or two.
    let entries = |_| {
        let keenness = 2 + dice.below(8);
        Vec::from_iter((0..10).filter(|_| dice.below(10) < keenness))
    };
    let ran = Vec::from_iter(members.iter().map(entries));
    let mut taken = HashSet::<String>::from_iter(members.iter().map(|name| name.to_lowercase()));
    let mut planted = vec![None; members.len()];
    for kind in (0..10).cycle().take(70) {
        for _ in 0..1000 {
            let who = dice.below(members.len());
            let typed = misspelt(&members[who], kind, dice).filter(|_| planted[who].is_none() && ran[who].len() > 1);
            if let Some(typed) = typed.filter(|typed| taken.insert(typed.to_lowercase())) {
                planted[who] = Some((ran[who][dice.below(ran[who].len())], typed));
                break;
            }
        }
    }
    let spelt =
        |who: usize, race| planted[who].as_ref().filter(|(own, _)| *own == race).map_or(&members[who], |it| &it.1);
    let field = |race| {
        let runners = (0..members.len()).filter(|who| ran[*who].contains(&race));
        Vec::from_iter(runners.map(|who| spelt(who, race).as_str())).join("|")
    };
    let races = Vec::from_iter((0..10).map(field));
    let results = series("", &Vec::from_iter(races.iter().map(String::as_str)));
    let told =
        results.notices().iter().filter(|notice| notice.code() == "similar_names").map(|notice| notice.message());

    let mistakes = Vec::from_iter(members.iter().zip(&planted).filter_map(|(name, it)| Some([name, &it.as_ref()?.1])));
    let is_about = |told: &str, mistake: &[&String; 2]| mistake.iter().all(|name| told.contains(&format!("`{name}`")));
    let found = mistakes.iter().filter(|mistake| told.clone().any(|told| is_about(told, mistake))).count();
    let alarms = told.filter(|told| !mistakes.iter().any(|mistake| is_about(told, mistake)));
    (mistakes.len(), found, alarms.map(str::to_owned).collect())
}

#[test]
fn planted_misspellings_are_found_with_few_false_alarms() {
    let trials = Vec::from_iter((1..=10).map(trial));
    trials.iter().for_each(|(planted, found, alarms)| println!("{found} of {planted}; false alarms: {alarms:?}"));
    for (planted, found, alarms) in trials {
        assert!(planted >= 60 && 100 * found >= 95 * planted && alarms.len() <= 3, "{found} of {planted}; {alarms:?}");
    }
}
