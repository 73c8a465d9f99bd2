//! A preset in another language: its own text, with that language's words in place of the English ones.
//!
//! The outcome is a plain rules file. So nothing after the parser knows of translation, and a saved copy keeps its language.
//! The words are attributes of the message `preset-NAME`, or else of `presets`, which all share.
//! `locales/zh/presets.ftl` lists the kinds. Whatever a language lacks stays in English.

use std::collections::HashSet;
use std::sync::Arc;

use toml::de::DeTable;

use super::document::{Item, Section, several, span};
use super::mentions::Part;
use super::spec::{Rule, Spec, Unfold};
use crate::expr::{Ast, Form, Mention, Name, ParsedExpr};
use crate::message::{Language, Span};
use crate::value::text::name_key;
use crate::wording::{toml_key, toml_string};

/// The text of the preset `name`, which `english` was parsed from, in `language`.
pub fn text(name: &str, english: &Spec, language: Language) -> String {
    let Ok(table) = DeTable::parse(&english.text) else { return english.text.clone() };
    let top = Section::new(table.get_ref(), Span::default());
    let mut translation = Translation { words: Words { id: format!("preset-{name}"), language }, edits: Vec::new() };
    translation.description(top);
    translation.roles(top.get("expects"));
    several(top.get("join")).into_iter().for_each(|join| translation.join(join));
    translation.settings(top.get("values"));
    several(top.get("award")).into_iter().for_each(|award| translation.award(award));
    english.expressions().for_each(|(expr, part)| translation.prizes_in(expr, part, english));
    several(top.get("output")).into_iter().for_each(|view| translation.view(view));
    several(top.get("notice")).into_iter().zip(1..).for_each(|(notice, number)| translation.notice(notice, number));
    translation.headings(top.get("headings"), english);
    translation.applied_to(&english.text)
}

/// Lets the English names of views and tiers still find them, since scripts and tables of overrides have those.
pub fn keep_english_names(translated: &mut Spec, english: &Spec) {
    for (view, original) in translated.outputs.iter_mut().zip(&english.outputs) {
        view.english_name = Some(original.name().to_owned());
    }
    for (column, original) in translated.columns.iter_mut().zip(&english.columns) {
        let (Rule::Award(award), Rule::Award(original)) = (&mut column.rule, &original.rule) else { continue };
        // Nothing shares an award that was just parsed.
        let Some(award) = Arc::get_mut(award) else { continue };
        let tiers = award.tiers.iter().zip(&original.tiers).map(|(tier, original)| (tier.value, original.value));
        for (value, former) in tiers.chain([(award.otherwise, original.otherwise)]) {
            let Some((value, former)) = value.zip(former) else { continue };
            Arc::make_mut(&mut award.values).add_other_name(&original.values.names()[former], value);
        }
    }
}

/// What one language has for one preset.
struct Words {
    id: String,
    language: Language,
}

impl Words {
    fn get(&self, attribute: &str) -> Option<String> {
        [&*self.id, "presets"].into_iter().find_map(|id| self.language.attribute(id, attribute))
    }

    /// The prize `Waiting list` is under `prize-waiting_list`. Fluent allows no other signs in an attribute's name.
    fn of(&self, kind: &str, english: &str) -> Option<String> {
        let key = name_key(english).replace(|c: char| !c.is_ascii_alphanumeric() && c != '_', "");
        self.get(&format!("{kind}-{key}"))
    }
}

struct Translation {
    words: Words,
    /// What to put in place of each stretch of the English text.
    edits: Vec<(Span, String)>,
}

fn at<'a>(item: Item<'a>, key: &str) -> Option<Item<'a>> {
    item.get_ref().get(key)
}

fn entries<'a>(table: Option<Item<'a>>) -> Vec<(&'a str, Span, Item<'a>)> {
    let table = table.and_then(|item| item.get_ref().as_table());
    table.map(|table| Section::new(table, Span::default()).entries()).unwrap_or_default()
}

/// The text that an expression has between quotes, and where each stands.
fn literals(ast: &Ast) -> impl Iterator<Item = (&str, Span)> {
    ast.walk().filter_map(|ast| match &ast.form {
        Form::Text(text) if ast.entry.is_none() => Some((text.as_str(), ast.span)),
        _ => None,
    })
}

/// Puts the braces of the English in place of `$1`, `$2` and on, so that no expression is written twice.
fn with_braces(translated: &str, english: &str) -> String {
    let braces = Vec::from_iter(english.split(['{', '}']).skip(1).step_by(2));
    let mut pieces = translated.split('$');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| {
        let number = piece.get(..1).and_then(|digit| digit.parse::<usize>().ok());
        match number.and_then(|number| braces.get(number.checked_sub(1)?)) {
            Some(expression) => format!("{text}{{{expression}}}{}", &piece[1..]),
            None => format!("{text}${piece}"),
        }
    })
}

/// Those that the rules make or ask for by name. The columns of a range, or of a role with `many`, are the table's own.
fn named_columns(spec: &Spec) -> Vec<&Name> {
    let mentions = spec.early_mentions().chain(spec.mentions().map(|(mention, _)| mention));
    let mentioned = mentions.filter_map(|mention| match mention {
        Mention::Value(name) | Mention::Group(name) => Some(name),
        Mention::Range(..) => None,
    });
    let made = spec.columns.iter().filter(|column| !matches!(column.rule, Rule::Join(_))).map(|column| &column.name);
    let roles = spec.expects.iter().map(|role| &role.name);
    let all = mentioned.chain(roles).chain(spec.unfold.iter().flat_map(Unfold::new_columns)).chain(made);
    let mut seen = HashSet::<_>::from_iter(spec.expects.iter().filter(|role| role.is_many).map(|role| &role.name.key));
    all.filter(|name| seen.insert(&name.key)).collect()
}

impl Translation {
    fn put(&mut self, item: Option<Item>, words: Option<String>) {
        self.edits.extend(item.zip(words).map(|(item, words)| (span(item), toml_string(&words))));
    }

    /// For a string, or a list of them, whose English is also the key to its translation.
    fn rename(&mut self, item: Option<Item>, kind: &str) {
        for item in several(item) {
            self.put(Some(item), item.get_ref().as_str().and_then(|english| self.words.of(kind, english)));
        }
    }

    fn insert(&mut self, position: usize, text: String) {
        self.edits.push((Span::new(position..position), text));
    }

    fn description(&mut self, top: Section) {
        let first_key = top.entries().first().map_or(0, |(_, key, _)| key.start);
        self.insert(first_key, format!("language = {}\n", toml_string(self.words.language.name())));
        self.put(top.get("title"), self.words.get("title"));
        self.put(top.get("about"), self.words.get("about"));
        self.rename(top.get("topic"), "topic");
    }

    /// Their `headers` stay as they are, since a table may be headed in any language.
    fn roles(&mut self, expects: Option<Item>) {
        for (name, _, role) in entries(expects) {
            self.put(at(role, "about"), self.words.of("role", name));
        }
    }

    fn join(&mut self, join: Item) {
        let table = at(join, "table").and_then(|table| table.get_ref().as_str());
        self.put(at(join, "about"), table.and_then(|table| self.words.of("table", table)));
    }

    fn settings(&mut self, values: Option<Item>) {
        for (name, _, setting) in entries(values) {
            self.put(at(setting, "about"), self.words.of("setting", name));
            self.rename(at(setting, "value"), "label");
        }
    }

    fn award(&mut self, award: Item) {
        let tiers = several(at(award, "tiers")).into_iter().map(|tier| at(tier, "name"));
        tiers.chain([at(award, "otherwise"), at(award, "holds")]).for_each(|name| self.rename(name, "prize"));
    }

    /// Text is a prize only beside its award. The same word in a column of the table is still read in English.
    fn prizes_in(&mut self, expr: &ParsedExpr, part: Part, spec: &Spec) {
        let award_of = |mention| match mention {
            Mention::Value(name) => match &spec.columns[spec.new_column(&name.key, part)?].rule {
                Rule::Award(award) => Some(award),
                _ => None,
            },
            _ => None,
        };
        let awards = Vec::from_iter(expr.ast.mentions().filter_map(award_of));
        for (text, span) in literals(&expr.ast) {
            let is_prize = awards.iter().any(|award| award.values.position(text).is_some());
            let Some(prize) = self.words.of("prize", text).filter(|_| is_prize) else { continue };
            // It is quoted twice over: in the expression, and in the TOML string that holds the expression.
            let escaped = toml_string(&prize.replace('\'', "''"));
            self.edits.push((span, format!("'{}'", &escaped[1..escaped.len() - 1])));
        }
    }

    fn view(&mut self, view: Item) {
        self.rename(at(view, "name"), "list");
        for (column, _, heading) in entries(at(view, "headings")) {
            self.put(Some(heading), self.words.of("column", column));
        }
    }

    fn notice(&mut self, notice: Item, number: usize) {
        let english = at(notice, "text").and_then(|text| text.get_ref().as_str()).unwrap_or_default();
        let text = self.words.get(&format!("notice-{number}")).map(|text| with_braces(&text, english));
        self.put(at(notice, "text"), text);
        self.put(at(notice, "help"), self.words.get(&format!("help-{number}")));
    }

    /// Under the preset's own `[headings]`, if it has that, and otherwise under a new one at the end.
    fn headings(&mut self, section: Option<Item>, spec: &Spec) {
        let own = entries(section);
        own.iter().for_each(|(column, _, heading)| self.put(Some(*heading), self.words.of("column", column)));
        let others = named_columns(spec).into_iter().filter(|name| !spec.common_headings.contains_key(&name.key));
        let line = |name: &Name| {
            Some(format!("{} = {}\n", toml_key(&name.text), toml_string(&self.words.of("column", &name.text)?)))
        };
        let lines = String::from_iter(others.filter_map(line));
        match own.first() {
            Some((_, key, _)) => self.insert(key.start, lines),
            None if lines.is_empty() => {}
            None => self.insert(spec.text.len(), format!("\n[headings]\n{lines}")),
        }
    }

    fn applied_to(mut self, english: &str) -> String {
        self.edits.sort_by_key(|(span, _)| (span.start, span.end));
        let (mut text, mut done) = (String::new(), 0);
        for (span, words) in &self.edits {
            // One that lies within the last edit went with it.
            let Some(kept) = english.get(done..span.start) else { continue };
            text.extend([kept, words.as_str()]);
            done = span.end;
        }
        text + &english[done..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sections::parse;

    fn in_chinese(name: &str, rules: &str) -> String {
        text(name, &parse("rules", rules, Default::default()).unwrap(), Language::named("zh").unwrap())
    }

    #[test]
    fn braces_may_change_places() {
        assert_eq!(with_braces("$2：$1，$3 $", "{a} has {sum(b) + 1}"), "{sum(b) + 1}：{a}，$3 $");
    }

    #[test]
    fn what_a_language_lacks_stays_in_english() {
        let rules = "title = \"Darts\"\n[rank]\nby = \"legs desc\"\n[award]\nname = \"cup\"\n\
            tiers = [{ name = \"Gold\", top = 1 }, { name = \"Spoon\" }]\n[output]\nonly = \"cup in ('Gold', 'Spoon')\"\n";
        let expected = format!("language = \"zh\"\n{}\n[headings]\nrank = \"名次\"\n", rules.replace("Gold", "金牌"));
        assert_eq!(in_chinese("darts", rules), expected);
    }

    #[test]
    fn headings_join_those_that_the_preset_has() {
        let text = in_chinese("darts", "title = \"\"\n[headings]\nscore = \"Mark\"\n[rank]\nby = \"score desc\"\n");
        assert!(text.contains("[headings]\nrank = \"名次\"\nscore = \"成绩\"\n[rank]"), "{text}");
    }
}
