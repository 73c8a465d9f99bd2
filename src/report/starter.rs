//! A first rules file for a table, from what its columns hold.

use std::collections::{HashMap, HashSet};

use typed_index_collections::TiVec;

use crate::entrant::guess;
use crate::entrant::guess_header::Header;
use crate::entrant::name::Joining;
use crate::expr::as_name;
use crate::ids::InputColumn;
use crate::rules::{RuleOptions, Rules};
use crate::table::{Origin, Purpose, Table};
use crate::value::Kind;
use crate::wording::{brief, toml_key, toml_string};

const RESULT_WORDS: [&str; 12] =
    ["total", "总分", "score", "points", "result", "mark", "marks", "成绩", "得分", "分数", "final", "time"];
/// Beside another result, such as a chip time, a column with one of these is not the one that counts.
const LESSER_WORDS: [&str; 5] = ["gun", "gross", "start", "split", "枪声成绩"];
const ID_WORDS: [&str; 7] = ["id", "bib", "number", "no", "email", "username", "name"];

/// What the columns of a table seem to be for.
struct Guess {
    kinds: TiVec<InputColumn, Kind>,
    /// The columns that rules can name, but for those that a workbook hides: to name one would publish it.
    usable: Vec<InputColumn>,
    /// Those of an entrant's name.
    called: Vec<InputColumn>,
    id: Option<InputColumn>,
    /// What a total may add up: no roll number, and no other total.
    results: Vec<InputColumn>,
    by: Option<InputColumn>,
    group: Option<InputColumn>,
}

fn has_word(table: &Table, column: InputColumn, word: &str) -> bool {
    table.headings[column].key.split('_').any(|part| part == word)
}

fn is_in_every_file(table: &Table, column: InputColumn) -> bool {
    table.sources.iter().flat_map(|rows| &rows.own_keys).all(|keys| keys.contains(&table.headings[column].key))
}

impl Guess {
    fn new(table: &Table) -> Guess {
        let kinds: TiVec<InputColumn, Kind> = table.guess_values().into_iter().map(|loaded| loaded.kind).collect();
        let kind = |column: InputColumn| &kinds[column];
        let name = |column: InputColumn| table.headings[column].name.as_str();
        let key = |column: InputColumn| table.headings[column].key.as_str();
        let mut counts: HashMap<&str, usize> = HashMap::new();
        table.headings.keys().for_each(|column| *counts.entry(key(column)).or_default() += 1);
        let is_unique = |column: &InputColumn| counts[key(*column)] == 1;
        let usable: Vec<InputColumn> = table
            .headings
            .keys()
            .filter(|column| !key(*column).is_empty() && !name(*column).contains('`'))
            .filter(|column| is_unique(column) && !table.headings[*column].is_hidden)
            .filter(|column| is_in_every_file(table, *column))
            .collect();
        let named = |columns: &[InputColumn], words: &[&str]| {
            Vec::from_iter(
                words.iter().flat_map(|word| columns.iter().copied().filter(|column| has_word(table, *column, word))),
            )
        };

        let distinct = |column: InputColumn| {
            table
                .rows()
                .map(|row| table.cell(row, column))
                .filter(|cell| !cell.is_empty())
                .collect::<HashSet<_>>()
                .len()
        };
        let purposes = table.purposes(&usable, &Default::default());
        let amounts_for = |wanted: &[Purpose]| {
            let all = usable.iter().zip(&purposes).filter(|(_, purpose)| wanted.contains(purpose));
            Vec::from_iter(all.map(|(column, _)| *column).filter(|column| kind(*column).is_amount()))
        };
        let ids = named(&usable, &ID_WORDS).into_iter().chain(amounts_for(&[Purpose::Id]));
        let results = amounts_for(&[Purpose::Results]);
        let id = ids.filter(|column| !results.contains(column)).find(|column| distinct(*column) == table.row_count());
        let mut rankable = amounts_for(&[Purpose::Results, Purpose::Total, Purpose::Mean]);
        let lesser = named(&rankable, &LESSER_WORDS);
        if rankable.iter().any(|column| !lesser.contains(column)) {
            rankable.retain(|column| !lesser.contains(column));
        }
        let totals = amounts_for(&[Purpose::Total]);
        let by = named(&rankable, &RESULT_WORDS).first().or(totals.last()).or(rankable.last()).copied();
        // A number that only counts the rows is no sign that they are people.
        let serials = amounts_for(&[Purpose::Serial]);
        let headers = table.headings.iter_enumerated().filter(|(column, _)| !serials.contains(column));
        let headers = Vec::from_iter(headers.map(|(column, heading)| (column, Header::of(heading))));
        // Parts that a space does not simply join are left to the guess, which knows their order.
        let called = guess::entrant(&headers)
            .filter(|it| {
                matches!(it.joining, Joining::Listed | Joining::Parts { is_surname_first: false, may_overlap: false })
            })
            .map(|it| it.columns)
            .filter(|columns| columns.iter().all(|column| usable.contains(column)));
        let group =
            usable.iter().copied().filter(|column| called.iter().flatten().all(|own| own != column)).find(|column| {
                *kind(*column) == Kind::Text && (2..=table.row_count() / 2).contains(&distinct(*column))
            });

        Guess { kinds, usable, called: called.unwrap_or_default(), id, results, by, group }
    }
}

/// A comment that points to the preset of that name.
fn pointer(name: &str, preset: &Rules, runs: bool) -> String {
    let (verdict, advice) = match runs {
        true => ("fits this table", "Use it as it is"),
        false => ("comes nearest to this table, but does not run on it as it is", "See what it still needs"),
    };
    format!(
        "# The preset `{name}` {verdict}. {}\n\
         # {advice} with `placings run {name} FILE`, or get its rules with `placings presets {name}`.\n#\n",
        preset.about().unwrap_or_default()
    )
}

impl Table {
    /// `preset` is the one that fits best, with its name and whether it runs.
    pub(crate) fn starter_rules(&self, options: &RuleOptions, preset: Option<(&str, &Rules, bool)>) -> String {
        let table = self;
        let Guess { kinds, usable, called, id, results, by, group } = Guess::new(table);
        let kind = |column: InputColumn| &kinds[column];
        let name = |column: InputColumn| table.headings[column].name.as_str();
        let mut text = format!(
            "# Rules for {}. A line that starts with # does nothing: remove the # to use it.\n#\n",
            brief(table.name())
        );
        text.extend(preset.map(|(name, preset, runs)| pointer(name, preset, runs)));
        text += "# The table's columns:\n";
        for column in kinds.keys().filter(|column| !name(*column).is_empty()) {
            text += &format!(
                "#   {}: {}{}{}\n",
                brief(&as_name(name(column))),
                if *kind(column) == Kind::Blank { "empty" } else { kind(column).noun() },
                if table.headings[column].is_hidden { ", hidden in the workbook" } else { "" },
                if is_in_every_file(table, column) { "" } else { ", only in some of the files" }
            );
        }
        text += "\ntitle = \"Results\"\n";
        text.extend(options.language.map(|language| format!("language = {}\n", toml_string(language.name()))));
        text += "\n[input]\n";
        if !options.sheets.is_empty() {
            text += &format!(
                "# The sheets to stack. A * stands for any text.\nsheets = [{}]\n",
                toml_list(&options.sheets)
            );
        }
        match &options.source {
            Some(name) => {
                text += &format!(
                    "# A new column that says which file or sheet each row is from.\nsource = {}\n",
                    toml_string(name)
                )
            }
            None if table.sources.len() > 1 => {
                text += "# A new column that says which file or sheet each row is from:\n# source = \"from\"\n"
            }
            None => {}
        }
        if table.text.origin == Origin::Counted {
            let names = Vec::from_iter(table.columns().map(toml_string)).join(", ");
            text += &format!(
                "# The file has no header. Give its columns better names, here and below.\ncolumns = [{names}]\n"
            );
        }
        text += "# What an entrant is called in reasons and on certificates: a column, or a list of columns.\n";
        text += &match &Vec::from_iter(called.iter().map(|column| name(*column).to_owned()))[..] {
            [] => "# name = \"name\"\n".to_owned(),
            [whole] => format!("name = {}\n", toml_string(whole)),
            parts => format!("name = [{}]\n", toml_list(parts)),
        };
        text += "# The column that tells entrants apart. A repeated or missing id stops the run.\n";
        text += &id.map_or("# id = \"id\"\n".to_owned(), |id| format!("id = {}\n", toml_string(name(id))));
        let joins = String::from_iter(options.joins.iter().map(|(table, on)| {
            format!(
                "\n# Brings in the columns of another table. Give its file each time that you run these rules.\n\
                 [[join]]\ntable = {}\non = [{}]\n",
                toml_string(table),
                toml_list(on)
            )
        }));
        let Some(by) = by else {
            let first = usable.first().map_or("level", |column| name(*column));
            let key = toml_string(&format!("{} asc", as_name(first)));
            return text
                + &format!(
                    "\n# No column holds results as numbers or times. To rank by words, list them from best to worst:\n# types.{} = [\"first\", \"second\"]\n\n# [rank]\n# by = {key}\n{joins}",
                    toml_key(first)
                );
        };
        text += &joins;
        let terms: Vec<String> =
            results.iter().filter(|column| kind(**column) == kind(by)).map(|column| as_name(name(*column))).collect();
        text += &format!(
            "\n[columns]\n# New columns, as in a spreadsheet. To rank by this one, name it under [rank].\n# combined = {}\n",
            toml_string(&format!("sum({})", terms.join(", ")))
        );
        let is_time = *kind(by) == Kind::Time || has_word(table, by, "time");
        let by = toml_string(&format!("{} {}", as_name(name(by)), if is_time { "asc" } else { "desc" }));
        text += &format!(
            "\n[rank]\n# `desc` puts the highest first and `asc` the lowest. Further keys settle ties.\nby = [{by}]\n"
        );
        text += &format!("# Rank each group apart:\n# within = {}\n", toml_string(group.map_or("class", name)));
        let shown: Vec<String> = ["rank"]
            .into_iter()
            .chain(usable.iter().map(|column| name(*column)))
            .chain(["award"])
            .map(toml_string)
            .collect();
        text + AWARD
            + &format!(
                "\n[output]\n# The columns to show. Those left out appear nowhere in a page or a workbook.\n# columns = [{}]\n",
                shown.join(", ")
            )
    }
}

fn toml_list(items: &[String]) -> String {
    Vec::from_iter(items.iter().map(|item| toml_string(item))).join(", ")
}

const AWARD: &str = r#"
[award]
# When tied entrants do not all fit: "include" them all, "exclude" them all, or "stop" and let a person decide.
ties = "include"
# `top` counts this tier and those above it. It is a number of places, or a share such as "10%".
tiers = [
  { name = "Gold",   top = 1 },
  { name = "Silver", top = 2 },
  { name = "Bronze", top = 3 },
]
"#;
