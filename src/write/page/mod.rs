//! The results page: one file that needs no network and no server.

mod chart;
mod cutoffs;
mod reasons;

use super::grid::{EachCell, Grid, Heading, stream};
use super::{Out, palette};
use crate::engine::Made;
use crate::expr::Source;
use crate::report::disclosure::Disclosure;
use crate::wording::counted;
use std::io;
use std::ops::Range;

/// The rows that a browser lays out at once. The rest are in a `<noscript>`: a table for a reader with no
/// JavaScript, and for everyone else mere text, which is quick to load and which the script searches.
const FIRST_ROWS: usize = 200;
/// With more columns than this, a phone shows each row as a card.
const NARROW_COLUMNS: usize = 4;

pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            _ if c.is_control() => escaped.push(' '),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// A tier's name on its colour.
fn badge(name: &str, colour: Option<usize>) -> String {
    colour.map_or_else(|| escape(name), |tier| format!("<b class=t{}>{}</b>", palette::index(tier), escape(name)))
}

pub fn write(grid: &impl Grid, title: &str, reports: Option<Disclosure>, live: bool, out: Out) -> io::Result<()> {
    let headings = grid.headings();
    let (names, groups) = reports.as_ref().map(special_columns).unwrap_or_default();
    let cutoffs = reports.as_ref().map(cutoffs::section).unwrap_or_default();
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
    let (title, count) = (escape(title), counted(grid.len(), if reports.is_some() { "entrant" } else { "row" }));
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
    let reasons = reports.map_or("null".to_owned(), reasons::json);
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

/// Where a column stands on the page.
fn column_of(may: &Disclosure, source: Source) -> Option<usize> {
    may.results.output.columns.iter().position(|column| column.source == source)
}

/// The columns that name an entrant, and those that rankings are grouped by.
fn special_columns(may: &Disclosure) -> (Vec<usize>, Vec<usize>) {
    let run = &may.results.run;
    let rankings = || {
        run.made().filter_map(|(_, made)| if let Made::Ranking(ranking) = made { Some(&ranking.plan) } else { None })
    };
    let mut groups: Vec<usize> =
        rankings().flat_map(|plan| &plan.within).filter_map(|within| column_of(may, within.bare?)).collect();
    groups.sort_unstable();
    groups.dedup();
    let inputs = |columns: &[usize]| columns.iter().copied().map(Source::Input).collect();
    let by_header = run.table.name_columns(0..run.table.headings.len());
    let teams = rankings().flat_map(|plan| &plan.each).filter_map(|each| each.bare).take(1).collect();
    let choices: [Vec<Source>; 3] = [inputs(&by_header), inputs(&run.naming), teams];
    let shown = choices
        .into_iter()
        .map(|sources| Vec::from_iter(sources.into_iter().filter_map(|source| column_of(may, source))));
    (shown.into_iter().find(|columns| !columns.is_empty()).unwrap_or_default(), groups)
}

/// Colours, alignment, and the labels that stand in for the header when a row is a card.
fn column_css(headings: &[Heading], right: &[bool], names: &[usize]) -> String {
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
