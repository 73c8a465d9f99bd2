//! Times and dates as a workbook has them: days, and a format that shows them as they were written.

use rust_xlsxwriter::ExcelDateTime;

use crate::grid::{EachCell, Grid, TypedColumn};
use crate::ids::{Id, Row};
use crate::value::notation::kind_of;
use crate::value::{Kind, Ratio, Style, Words, quantity};

/// How many rows are looked at to spare reading columns that plainly hold neither.
const SAMPLE: usize = 1_000;

/// The values of the columns that hold times or dates.
pub fn columns(grid: &impl Grid) -> Vec<Option<TypedColumn>> {
    let (mut has_cells, mut has_times) = (vec![false; grid.headings().len()], vec![false; grid.headings().len()]);
    let look = |column: usize, text: &str, _| {
        let kind = quantity::read(text, Default::default()).map(|(_, features)| kind_of(features));
        has_cells[column] |= kind == Ok(Kind::Number) || text.contains(char::is_alphabetic);
        has_times[column] |=
            kind != Ok(Kind::Number) && text.starts_with(|c: char| c.is_ascii_digit()) || kind == Ok(Kind::Date);
    };
    grid.visit(0..grid.len().min(SAMPLE), &mut EachCell(look));
    let wanted =
        Vec::from_iter(has_cells.into_iter().zip(has_times).map(|(has_cells, has_times)| has_times || !has_cells));
    grid.typed(&wanted).into_iter().map(|typed| typed.filter(|typed| typed.kind != Kind::Number)).collect()
}

/// `None` for what a workbook cannot show in full: a time below zero or finer than a millisecond, or a date before 1900.
pub fn cell(column: &TypedColumn, row: Row, typed: &str) -> Option<(f64, String)> {
    let value = column.values.get(row)?;
    let written = Style::of(column.kind.clone()).show(Some(&value), &Words::default());
    let places = |text: &str| text.rsplit_once('.').map_or(0, |(_, fraction)| fraction.len());
    let is_on_clock = typed.bytes().all(|byte| byte.is_ascii_digit() || b":.".contains(&byte)) && typed.contains(':');
    let places = places(&written).max(if is_on_clock { places(typed) } else { 0 });
    let fraction = if places == 0 { String::new() } else { format!(".{}", "0".repeat(places)) };
    if places > 3 {
        return None;
    } else if column.kind == Kind::Date {
        // Spreadsheets disagree about the first two months of 1900.
        let date = ExcelDateTime::parse_from_str(&written).ok().filter(|_| written.as_str() >= "1900-03")?;
        let clock = if written.contains(':') { format!(" hh:mm:ss{fraction}") } else { String::new() };
        return Some((date.to_excel(), format!("yyyy-mm-dd{clock}")));
    }
    // In a column that the rules do not read, `2:1` or `30s` may be no time at all.
    let is_sure = column.is_used || (is_on_clock && typed.split(['.', ':']).nth(1).is_some_and(|part| part.len() == 2));
    let seconds = Some(value.ratio()).filter(|seconds| is_sure && *seconds >= Ratio::ZERO && written.len() < 14)?;
    let layout = if is_on_clock { typed } else { &written };
    let parts = match (layout.matches(':').count(), layout.starts_with('0') && layout.find(':') == Some(2)) {
        (1, false) if written.matches(':').count() == 1 || !column.is_used => "[m]:ss",
        (1, true) if written.matches(':').count() == 1 => "[mm]:ss",
        (2, true) => "[hh]:mm:ss",
        _ => "[h]:mm:ss",
    };
    Some(((seconds / Ratio::from(86_400u32)).to_f64().value(), format!("{parts}{fraction}")))
}

/// The least width at which a spreadsheet shows these values, and not a row of `#`.
pub fn width(column: &TypedColumn) -> usize {
    let has_clock =
        |row| column.values.get(row).is_some_and(|value| !(value.ratio() / Ratio::from(86_400u32)).is_int());
    match column.kind {
        Kind::Date if Row::all(column.values.len().min(SAMPLE)).any(has_clock) => "2026-12-31 23:59:59.999".len(),
        _ => "2026-12-31".len(),
    }
}
