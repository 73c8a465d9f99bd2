//! How a tier came to its number of places.

use crate::engine::plan::Places;
use crate::engine::record::Record;
use crate::message::Phrase;
use crate::rules::spec::Quota;
use crate::value::{Rounding, Style, Value};

/// `5% of 36 entrants is 1.8, which is rounded down.` A plain number of places needs none.
fn working(record: &Record, rule: &Quota, places: &Places, field: u64) -> Phrase {
    let exact = record.rough_value(&Style::NUMBER, Some(&Value::from_ratio(places.exact.clone())));
    let field = say!("quota-entrants", count = field as usize);
    let rounding = Phrase::case(match rule.rounding {
        _ if places.exact.is_int() => "exact",
        Rounding::Down => "down",
        Rounding::Up => "up",
        Rounding::Nearest => "nearest",
    });
    if places.is_share {
        let is_written = !rule.uses_columns() && !rule.expr.text.contains(char::is_alphabetic);
        let share = if is_written { Phrase::value(&rule.expr.text) } else { say!("quota-its-share") };
        say!("quota-share", rounding = rounding, share = share, field = field, exact = exact)
    } else if rule.expr.ast.uses_field() {
        say!("quota-by-field", rounding = rounding, field = field, exact = exact)
    } else if places.exact.is_int() {
        Phrase::default()
    } else {
        say!("quota-fraction", rounding = rounding, exact = exact)
    }
}

/// How many places it has, and why. One that counts those above too says how far down it reaches.
pub fn told(record: &Record, rule: &Quota, places: &Places, field: u64, has_above: bool) -> Phrase {
    let count = places.rounded as usize;
    let size = if rule.cumulative && has_above {
        say!("quota-top", count = count)
    } else {
        say!("quota-places", count = count)
    };
    Phrase::sentences([size, working(record, rule, places, field)])
}
