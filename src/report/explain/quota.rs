//! How a tier came to its number of places.

use crate::engine::plan::Places;
use crate::rules::spec::Quota;
use crate::value::{Rounding, Value};
use crate::wording::thousands;

/// `5% of 36 = 1.8, rounded down to 1`.
pub fn working(rule: &Quota, places: &Places, field: u64) -> String {
    let (exact, n) = (Value::Ratio(places.exact.clone()), thousands(field as usize));
    let text = match rule.expr.ast.whole_number() {
        Some(_) => exact.to_string(),
        None if !places.is_share && !rule.uses_columns() && !rule.expr.ast.uses_field() => exact.to_string(),
        None if places.is_share && rule.uses_columns() => format!("{} as a share of {n} = {exact}", rule.expr.text),
        None if places.is_share => format!("{} of {n} = {exact}", rule.expr.text),
        None if rule.expr.ast.uses_field() => format!("{} for n = {n} is {exact}", rule.expr.text),
        None => format!("{} is {exact}", rule.expr.text),
    };
    let way = match rule.rounding {
        _ if places.exact.is_int() => return text,
        Rounding::Down => "down ",
        Rounding::Up => "up ",
        Rounding::Nearest => "",
    };
    format!("{text}, rounded {way}to {}", places.rounded)
}

/// The same, and then `place` or `places`.
pub fn in_places(rule: &Quota, places: &Places, field: u64) -> String {
    working(rule, places, field) + if places.rounded == 1 { " place" } else { " places" }
}
