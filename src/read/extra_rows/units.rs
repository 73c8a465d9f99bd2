//! A row under the header that gives each column's unit, such as `kg` or `/20`, where the entrants have values.

use crate::ids::{Id, InputColumn, Row};
use crate::table::Table;
use crate::value::notation::Notation;
use crate::value::text::{BlankWords, fold, is_no_result};
use crate::value::{out_of, quantity};

/// How many rows show what the entrants are like.
const SAMPLE: usize = 20;

const LABELS: &str =
    "unit|units|einheit|unité|unités|unidad|unidades|unità|unidade|eenheid|单位|單位|単位|단위|text|string";
const UNITS: &str = "%|#|€|$|£|¥|°|pt|pts|point|points|mark|marks|score|count|number|no|pcs|medals|goals|percent|kg|lb|lbs|km|cm|\
    mm|ft|km/h|m/s|sec|secs|seconds|min|mins|minutes|hours|years|yrs|metres|meters|h:mm:ss|hh:mm:ss|mm:ss|m:ss|h:m:s|hh:mm|\
    mm:ss.00|punkte|pkt|anzahl|sek|puntos|punti|pontos|punten|分|分数|分钟|秒|米|厘米|千克|公斤|个|次|枚|人|岁|点|回|個|점|초|분|개|회|명";
/// In a row with a name, these may as well be codes for `missing` or `sick`.
const SHORT_UNITS: &str = "m|s|h|g";
const OUT_OF: [&str; 8] = ["/", "out of", "max", "sur", "von", "满分", "満点", "만점"];

fn is_among(word: &str, words: &str) -> bool {
    words.split('|').any(|known| known == word)
}

fn bare(cell: &str) -> String {
    fold(cell).trim_matches(['(', ')', '[', ']', '.', ':', ' ']).to_owned()
}

fn is_unit(cell: &str) -> bool {
    let cell = bare(cell);
    let is_number = |rest: &str| rest.trim_start_matches(['.', ':', ' ']).starts_with(|c: char| c.is_ascii_digit());
    is_among(cell.trim_start_matches("in "), UNITS)
        || OUT_OF.iter().filter_map(|lead| cell.strip_prefix(lead)).any(is_number)
}

fn is_value(cell: &str) -> bool {
    quantity::read(cell, Notation::default()).is_ok() || out_of::read(cell, Notation::default()).is_ok()
}

pub fn is_row_of_units(table: &Table, row: usize, blank_words: &BlankWords) -> bool {
    let is_empty = |cell: &str| cell.is_empty() || is_no_result(cell) || blank_words.contains(cell);
    let own = table.cells(Row::new(row));
    if own.iter().any(|cell| is_value(cell)) {
        return false;
    }
    let below = Vec::from_iter(table.rows().skip(row + 1).take(SAMPLE).map(|row| table.cells(row)));
    let holds_values = |column: &InputColumn| {
        let filled = below.iter().map(|cells| &cells[*column]).filter(|cell| !is_empty(cell));
        2 * filled.clone().filter(|cell| is_value(cell)).count() > filled.count()
    };
    let (mut of_values, of_words): (Vec<_>, Vec<_>) = own.keys().partition(holds_values);
    of_values.retain(|column| !is_empty(&own[*column]));
    let repeats_header = |column: &InputColumn| own[*column] == table.headings[*column].name;
    let is_label = |column: &InputColumn| is_among(&bare(&own[*column]), LABELS) || repeats_header(column);
    let lacks_name = |column: &InputColumn| below.iter().all(|cells| !cells[*column].is_empty());
    let is_nameless = of_words.iter().all(|column| is_empty(&own[*column]) || is_label(column))
        && of_words.iter().any(lacks_name)
        // Under a header that is merged sideways, such a row holds the columns' own names.
        && of_values.iter().all(|column| !table.headings[*column].name.is_empty());
    let units = || of_values.iter().map(|column| &own[*column]);
    let has_units =
        units().any(|cell| is_unit(cell)) && units().all(|cell| is_unit(cell) || is_among(&bare(cell), SHORT_UNITS));
    !of_values.is_empty() && (is_nameless || has_units)
}
