//! Reads the top level of a rules file, and its `[columns]`, `[rank]` and `[[notice]]`.

use std::mem::take;

use toml::de::DeTable;

use super::document::{Document, Item, Section, several, span};
use super::options::RuleOptions;
use super::spec::{AmongTied, Definition, Input, Method, NoticeRule, Ranking, Rule, Spec};
use crate::message::{Code, Error, Fault, Faults, Language, Span, Weight};
use crate::wording::quoted;

/// The newest version of the format that this release reads.
const VERSION: u64 = 1;

const TOP_KEYS: [&str; 21] = [
    "title",
    "topic",
    "about",
    "language",
    "version",
    "expects",
    "input",
    "columns",
    "rank",
    "award",
    "output",
    "values",
    "unfold",
    "join",
    "certificate",
    "notice",
    "headings",
    "publish",
    "match",
    "read",
    "decision",
];

const NOTICE_KEYS: [&str; 4] = ["when", "text", "help", "weight"];
/// Each with whether it stops the run.
const WEIGHTS: [(&str, (Weight, bool)); 3] = [
    ("result", (Weight::Result, false)),
    ("information", (Weight::Information, false)),
    ("error", (Weight::Result, true)),
];
const RANK_KEYS: [&str; 9] = ["name", "by", "within", "only", "each", "called", "method", "among_tied", "meetings"];
const AMONG_TIED: [(&str, AmongTied); 3] =
    [("once", AmongTied::Once), ("again", AmongTied::Again), ("restart", AmongTied::Restart)];

const METHODS: [(&str, Method); 5] = [
    ("competition", Method::Competition),
    ("dense", Method::Dense),
    ("modified", Method::Modified),
    ("fractional", Method::Fractional),
    ("ordinal", Method::Ordinal),
];

pub fn parse(name: &str, text: &str, options: RuleOptions) -> Result<Spec, Error> {
    let table = DeTable::parse(text).map_err(|error| not_toml(text, &error))?;
    let top = Section::new(table.get_ref(), Span::default());
    let mut document = Document {
        text,
        faults: Faults::default(),
        settings: Default::default(),
        many: Default::default(),
        is_quota: false,
        added: 0.into(),
    };
    // A later version may have keys that this one does not know, and they would not be the fault.
    document.check_version(top.get("version"));
    document.faults.stop()?;
    document.check_keys(top, &TOP_KEYS);

    let mut spec = Spec { name: name.to_owned(), text: text.to_owned(), options, ..Spec::default() };
    let languages = Vec::from_iter(Language::names().filter_map(|name| Some((name, Language::named(name)?))));
    let written = top
        .get("language")
        .and_then(|item| Language::named(document.string(item)?).or_else(|| document.choice(Some(item), &languages)));
    spec.language = spec.options.language.or(written).unwrap_or_default();
    top.get("values").inspect(|item| document.values(item));
    document.set(&spec.options.values);
    [spec.title, spec.topic, spec.about] =
        ["title", "topic", "about"].map(|key| Some(document.string(top.get(key)?)?.to_owned()));
    spec.expects = top.get("expects").and_then(|item| document.expects(item)).unwrap_or_default();
    top.get("match").inspect(|item| document.matches(item, &mut spec));
    spec.publish = top.get("publish").map(|item| document.column_list(Some(item)));
    spec.input = top.get("input").and_then(|item| document.input(item)).unwrap_or_default();
    if let Some(source) = &spec.options.source {
        spec.input.source = document.name_at(source, Span::NONE);
    }
    if !spec.options.sheets.is_empty() {
        spec.input.sheets = spec.options.sheets.iter().map(|name| (name.clone(), Span::NONE)).collect();
    }
    spec.unfold = top.get("unfold").and_then(|item| document.unfold(item));
    if spec.unfold.is_some() || !spec.input.complete.is_empty() {
        let Input { id, repeats, skip, require, blank, .. } = &mut spec.input;
        let input = Input {
            id: take(id),
            repeats: take(repeats),
            skip: take(skip),
            require: take(require),
            blank: blank.clone(),
            ..Input::default()
        };
        spec.before = Some(Spec { input, ..Spec::default() }.into());
        if let Some(item) = top.get("input").and_then(|input| input.get_ref().get("nobody")) {
            let message = "`nobody` is for a table with one row an entrant, and not for [unfold] or `complete`";
            document.refuse(Code::BadValue, span(item), message, "list the words under `blank`, or use `skip`");
        }
    }
    let formulas =
        top.get("columns").and_then(|item| document.table(item, "[columns], and under it total = \"a + b\""));
    for (key, span, item) in formulas.map(Section::entries).unwrap_or_default() {
        let formula = document.name_at(key, span).zip(document.expression(Some(item)));
        document.define(&mut spec, formula.map(|(name, expr)| Definition { name, rule: Rule::Formula(expr) }));
    }
    for item in several(top.get("rank")) {
        let ranking = document.ranking(item);
        document.define(&mut spec, ranking);
    }
    for item in several(top.get("award")) {
        let award = document.award(item, &spec);
        document.define(&mut spec, award);
    }
    document.joins(top.get("join"), &mut spec);
    spec.reads = several(top.get("read")).into_iter().filter_map(|item| document.read(item, &spec)).collect();
    for item in several(top.get("decision")) {
        document.decision(item, &mut spec);
    }
    spec.outputs = document.outputs(top.get("output"), &spec);
    for item in several(top.get("certificate")) {
        document.certificate(item, &mut spec);
    }
    spec.notices = several(top.get("notice")).into_iter().filter_map(|item| document.notice(item)).collect();
    document.common_headings(top.get("headings"), &mut spec);
    document.place_roles(&mut spec);
    spec.settings = take(&mut document.settings);
    document.faults.sort_by_span();
    let language = spec.language;
    document.faults.stop().map(|()| spec).map_err(|error| error.in_language(language))
}

fn not_toml(text: &str, error: &toml::de::Error) -> Fault {
    let span = Span::new(error.span().unwrap_or(0..0));
    let start = text[..text.floor_char_boundary(span.start)].rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    let help = match line.trim() {
        _ if line.contains(['“', '”', '‘', '’']) => "replace the curly quotes with plain ones",
        _ if line.contains(['\u{A0}', '\u{3000}']) => {
            "replace the no-break or wide spaces on this line with plain ones"
        }
        "[output]" | "[[output]]" | "[join]" | "[[join]]" => {
            "for several views or joins, head each with [[output]] or [[join]]"
        }
        "[rank]" | "[award]" | "[[rank]]" | "[[award]]" => {
            "for several rankings or awards, head each with [[rank]] or [[award]]"
        }
        "[notice]" | "[[notice]]" => "for several notices, head each with [[notice]]",
        _ if error.message().contains("duplicate") => "remove one of the two",
        _ if start == 0 && !line.contains(['=', '[']) => "is this the table? The rules come first, and then the table",
        _ => {
            "a rules file is TOML: key = \"text\", lists in [ ], and a key with spaces or accents between double quotes"
        }
    };
    Fault::rules(Code::NotToml, span, format!("this is not valid TOML: {}", error.message())).with_help(help)
}

impl<'a> Document<'a> {
    fn check_version(&mut self, item: Option<Item<'a>>) {
        match item.and_then(|item| Some((self.whole(item)?, span(item)))) {
            Some((0, span)) => self.refuse(
                Code::Version,
                span,
                "there is no version 0 of the format",
                "write version = 1, or leave it out",
            ),
            Some((version, span)) if version > VERSION => {
                let message = format!(
                    "these rules are in version {version} of the format, and this placings reads up to version {VERSION}"
                );
                self.refuse(Code::Version, span, message, "install a newer placings");
            }
            _ => {}
        }
    }

    fn define(&mut self, spec: &mut Spec, column: Option<Definition>) {
        let Some(column) = column else { return };
        if self.settings.get(&column.name.key).is_some() {
            let message = format!("a value and a new column are both called {}", quoted(&column.name.text));
            self.refuse(Code::RepeatedName, column.name.span, message, "give each its own name");
        }
        if spec.by_key.insert(column.name.key.clone(), spec.columns.next_key()).is_some() {
            let message = format!("two new columns are called {}", quoted(&column.name.text));
            self.refuse(
                Code::RepeatedName,
                column.name.span,
                message,
                "give each its own name; a ranking or an award takes name = \"…\"",
            );
        }
        spec.columns.push(column);
    }

    fn notice(&mut self, item: Item<'a>) -> Option<NoticeRule> {
        let section = self.section(item, "[[notice]], and under it when = \"score > 100\"", &NOTICE_KEYS)?;
        self.needed(section, "when", &NOTICE_KEYS, "when = \"score > 100\"");
        self.needed(section, "text", &NOTICE_KEYS, "text = \"{name} has more than full marks\"");
        let when = self.expression(section.get("when"));
        let help = section.get("help").and_then(|item| self.string(item)).map(str::to_owned);
        let (weight, is_error) = self.choice(section.get("weight"), &WEIGHTS).unwrap_or((Weight::Result, false));
        let (text, braces) = self.text_with_braces(section.get("text")?)?;
        Some(NoticeRule { when: when?, text, braces, help, weight, is_error })
    }

    fn ranking(&mut self, item: Item<'a>) -> Option<Definition> {
        let section = self.section(item, "[rank], and under it by = \"score desc\"", &RANK_KEYS)?;
        let by = self.needed(section, "by", &RANK_KEYS, "by = \"score desc\"");
        let count = by.len();
        let ranking = Ranking {
            by: self.keys(by, None),
            within: self.names(section.get("within")),
            only: self.expression(section.get("only")),
            each: self.names(section.get("each")),
            called: section.get("called").and_then(|item| self.called(item)).map(Box::new),
            method: self.choice(section.get("method"), &METHODS).unwrap_or(Method::Competition),
            among_tied: self.choice(section.get("among_tied"), &AMONG_TIED).unwrap_or_default(),
            meetings: section.get("meetings").and_then(|item| self.whole(item)).unwrap_or(0),
            decisions: Vec::new(),
        };
        let is_plain = ranking.by.len() == count && !ranking.by.iter().any(|key| key.expr.ast.uses_head_to_head());
        if let Some(item) = section.get("among_tied").or(section.get("meetings")).filter(|_| is_plain) {
            self.refuse(
                Code::BadValue,
                span(item),
                "this is for head to head, and no key of this ranking uses that",
                "add a key such as \"head_to_head(points) desc\", or take this out",
            );
        }
        Some(Definition { name: self.column_name(section, "rank"), rule: Rule::Ranking(ranking) })
    }
}
