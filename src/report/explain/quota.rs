//! How a tier came to its number of places.

use crate::engine::plan::Places;
use crate::engine::record::Record;
use crate::rules::spec::Quota;
use crate::value::{Rounding, Style, Value};
use crate::wording::{counted, thousands};

/// ` (5% of 36 entrants is 1.8, rounded down)`; nothing for a plain number of places.
fn working(record: &Record, rule: &Quota, places: &Places, field: u64) -> String {
    let (exact, field) = (
        record.rough(&Style::NUMBER, Some(&Value::from_ratio(places.exact.clone()))),
        counted(field as usize, "entrant"),
    );
    let sum = match (places.is_share, places.exact.is_int()) {
        (true, _) if rule.uses_columns() => format!("its share of {field} is {exact}"),
        (true, true) => format!("{} of {field}", rule.expr.text),
        (true, false) => format!("{} of {field} is {exact}", rule.expr.text),
        (false, true) if rule.expr.ast.uses_field() => format!("for {field}"),
        (false, false) if rule.expr.ast.uses_field() => format!("{exact} for {field}"),
        (false, true) => return String::new(),
        (false, false) => exact,
    };
    let way = match rule.rounding {
        _ if places.exact.is_int() => "",
        Rounding::Down => ", rounded down",
        Rounding::Up => ", rounded up",
        Rounding::Nearest => ", rounded",
    };
    format!(" ({sum}{way})")
}

/// `it has 1 place (5% of …)`; or, for a quota that counts those above too, `it reaches to the top 3 (…)`.
pub fn clause(record: &Record, rule: &Quota, places: &Places, field: u64, has_above: bool) -> String {
    let working = working(record, rule, places, field);
    match rule.cumulative && has_above {
        true => format!("it reaches to the top {}{working}", thousands(places.rounded as usize)),
        false => format!("it has {}{working}", counted(places.rounded as usize, "place")),
    }
}
