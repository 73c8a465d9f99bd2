//! The results page: one file that needs no network and no server.

mod chart;
mod columns;
mod cutoffs;
mod html;
mod reasons;

use super::options::{Out, stream};
use super::palette;
use crate::engine::record::Record;
use crate::grid::{EachCell, Grid, GridColumn};
use crate::wording::counted;
use html::{badge, escape};
use std::io;
use std::ops::Range;

/// The rows that a browser lays out at once. The rest are in a `<noscript>`: a table for a reader with no
/// JavaScript, and for everyone else mere text, which is quick to load and which the script searches.
const FIRST_ROWS: usize = 200;
/// With more columns than this, a phone shows each row as a card.
const NARROW_COLUMNS: usize = 4;

pub fn write(grid: &impl Grid, title: &str, published: Option<&Record>, live: bool, out: Out) -> io::Result<()> {
    let headings = grid.headings();
    let (names, groups) = published.map(|record| (columns::names(record), columns::groups(record))).unwrap_or_default();
    let cutoffs = published.map(cutoffs::section).unwrap_or_default();
    let header: String = headings
        .iter()
        .map(|heading| format!("<th scope=col>{}", escape(heading.name).replace('_', "_<wbr>")))
        .collect();
    let table = format!(
        "<table class=\"results{}\"><thead><tr>{header}<tbody>",
        if headings.len() > NARROW_COLUMNS { " cards" } else { "" }
    );
    let rows = |shown: Range<usize>, out: Out| {
        stream(shown.len(), out, |rows, bytes| {
            let mut sink = EachCell(|column: usize, text: &str, value| {
                bytes.extend_from_slice(if column == 0 { b"\n<tr><td>" } else { b"<td>" });
                bytes.extend_from_slice(badge(text, headings[column].colour(value)).as_bytes());
            });
            grid.visit(shown.start + rows.start..shown.start + rows.end, &mut sink);
        })
    };
    let (title, count) = (escape(title), counted(grid.len(), if published.is_some() { "entrant" } else { "row" }));
    let link =
        if cutoffs.is_empty() { "" } else { "<span class=hint> · <a href=\"#cutoffs\">Cut-offs and chart</a></span>" };
    let (badge, css) = (
        if live { " · <span class=live>Live</span>" } else { "" },
        include_str!("page.css").to_owned() + &column_css(&headings, &grid.on_the_right(), &names),
    );
    write!(
        out,
        include_str!("start.html"),
        title = title,
        css = css,
        count = count,
        link = link,
        live = badge,
        table = table
    )?;
    rows(0..grid.len().min(FIRST_ROWS), out)?;
    out.write_all(b"\n</table>")?;
    if grid.len() > FIRST_ROWS {
        write!(out, "<noscript id=rest>{table}")?;
        rows(FIRST_ROWS..grid.len(), out)?;
        out.write_all(b"\n</table></noscript>")?;
    }
    let reasons = published.map_or("null".to_owned(), reasons::json);
    let data = format!("{{\"live\":{live},\"names\":{names:?},\"groups\":{groups:?},\"reasons\":{reasons}}}");
    // No `<` may stand in a script, or users' text could end it.
    write!(
        out,
        include_str!("end.html"),
        cutoffs = cutoffs,
        data = data.replace('<', "\\u003c"),
        script = include_str!("page.js")
    )
}

/// Colours, alignment, and the labels that stand in for the header when a row is a card.
fn column_css(headings: &[GridColumn], right: &[bool], names: &[usize]) -> String {
    let mut css = String::new();
    for (at, colour) in palette::PALETTE.iter().enumerate() {
        css += &format!(".t{at}{{--pale:#{:06x};--strong:#{:06x}}}\n", colour.pale, colour.strong);
    }
    for (column, heading) in headings.iter().enumerate() {
        let label: String = heading
            .name
            .chars()
            .map(|c| if c.is_alphanumeric() { c.to_string() } else { format!("\\{:06x}", c as u32) })
            .collect();
        let style = match heading.tiers {
            _ if names.contains(&column) => "font-weight:600;--order:-1;--basis:100%".to_owned(),
            _ if right[column] => format!("--label:\"{label}\";text-align:right;--width:1%"),
            Some(_) => format!("--label:\"{label}\";text-align:center"),
            None => format!("--label:\"{label}\""),
        };
        css += &format!(".results tr:not(.why)>:nth-child({}){{{style}}}\n", column + 1);
    }
    css
}
