//! The results page: one file that needs no network and no server.

mod chart;
mod columns;
mod cutoffs;
mod html;
mod reasons;

use std::io;
use std::ops::Range;

use html::{badge, escape};

use super::options::{Out, stream};
use super::palette;
use crate::grid::{EachMarkedCell, Grid};
use crate::report::explain;
use crate::wording::counted;
use crate::write::document::{Document, Part};

/// The rows that a browser lays out at once. The rest are in a `<noscript>`: a table for a reader with no
/// JavaScript, and for everyone else mere text, which is quick to load and which the script searches.
const FIRST_ROWS: usize = 200;
/// With more columns than this, a phone shows each row as a card.
const NARROW_COLUMNS: usize = 4;

pub fn write(document: &Document<impl Grid>, live: bool, out: Out) -> io::Result<()> {
    let (parts, cutoffs, mut css) = (&document.parts, document.cutoffs(), include_str!("page.css").to_owned());
    for (at, colour) in palette::PALETTE.iter().enumerate() {
        css += &format!(".t{at}{{--pale:#{:06x};--strong:#{:06x}}}\n", colour.pale, colour.strong);
    }
    css.extend(parts.iter().enumerate().map(|(at, part)| column_css(part, &suffix(at))));
    let changed = parts[0].published.map(explain::changed_settings).unwrap_or_default();
    let notes = String::from_iter(changed.iter().map(|setting| format!("<p class=note>{}</p>", escape(setting))));
    let tab = |(at, part): (usize, &Part<_>)| format!("<a href=\"#view{}\">{}</a>", suffix(at), escape(part.name));
    let tabs = if parts.len() > 1 {
        format!("<nav aria-label=Views>{}</nav>", String::from_iter(parts.iter().enumerate().map(tab)))
    } else {
        String::new()
    };
    write!(out, include_str!("start.html"), title = escape(document.title), css = css, notes = notes, tabs = tabs)?;
    for (at, part) in parts.iter().enumerate() {
        let charts =
            part.published.map(|record| cutoffs::section(record, &cutoffs, at == 0, &suffix(at))).unwrap_or_default();
        let reasons = document.published.map_or("null".to_owned(), |published| reasons::of_view(published, at));
        view(part, &suffix(at), parts.len() > 1, &charts, &reasons, live, out)?;
    }
    let reasons = document.published.map_or("[]".to_owned(), reasons::of_records).replace('<', "\\u003c");
    write!(out, include_str!("end.html"), reasons = reasons, script = include_str!("page.js"))
}

/// What the ids of a view's elements end in.
fn suffix(view: usize) -> String {
    if view == 0 { String::new() } else { format!("-{}", view + 1) }
}

fn view(
    Part { name, grid, published }: &Part<impl Grid>,
    suffix: &str,
    has_heading: bool,
    cutoffs: &str,
    reasons: &str,
    live: bool,
    out: Out,
) -> io::Result<()> {
    let (headings, sections) = (grid.headings(), grid.sections());
    let (names, groups) = published.map(|record| (columns::names(record), columns::groups(record))).unwrap_or_default();
    let header: String = headings
        .iter()
        .map(|heading| format!("<th scope=col>{}", escape(heading.name).replace('_', "_<wbr>")))
        .collect();
    let table = format!(
        "<table class=\"results{}\"><thead><tr>{header}<tbody>",
        if headings.len() > NARROW_COLUMNS { " cards" } else { "" }
    );
    let rows = |shown: Range<usize>, out: Out| {
        stream(shown, out, |rows, bytes| {
            let mut later = sections[sections.partition_point(|(_, own)| own.start < rows.start)..].iter().peekable();
            let mut at = rows.start;
            let mut sink = EachMarkedCell::new(|column: usize, text: &str, value, is_dropped| {
                if let Some((title, _)) = later.next_if(|(_, own)| column == 0 && own.start == at) {
                    bytes.extend(
                        format!("\n<tr class=section><th colspan={}>{}", headings.len(), escape(title)).bytes(),
                    );
                }
                at += usize::from(column == 0);
                let cell = badge(text, headings[column].colour(value));
                bytes.extend_from_slice(if column == 0 { b"\n<tr><td>" } else { b"<td>" });
                bytes.extend(if is_dropped && !cell.is_empty() { format!("<s>{cell}</s>") } else { cell }.bytes());
            });
            grid.visit(rows, &mut sink);
        })
    };
    write!(
        out,
        include_str!("view.html"),
        id = suffix,
        heading = if has_heading { format!("<h2>{}</h2>", escape(name)) } else { String::new() },
        count = counted(grid.len(), if published.is_some() { "entrant" } else { "row" }),
        link = if cutoffs.is_empty() {
            String::new()
        } else {
            format!("<span class=hint> · <a href=\"#cutoffs{suffix}\">Cut-offs and chart</a></span>")
        },
        live = if live { " · <span class=live>Live</span>" } else { "" },
        table = table
    )?;
    rows(0..grid.len().min(FIRST_ROWS), out)?;
    out.write_all(b"\n</table>")?;
    if grid.len() > FIRST_ROWS {
        write!(out, "<noscript id=rest{suffix}>{table}")?;
        rows(FIRST_ROWS..grid.len(), out)?;
        out.write_all(b"\n</table></noscript>")?;
    }

    let sections =
        serde_json::Value::from_iter(sections.into_iter().map(|(title, rows)| serde_json::json!([title, rows.start])));
    let data = format!(
        "{{\"live\":{live},\"names\":{names:?},\"groups\":{groups:?},\"sections\":{sections},\"reasons\":{reasons}}}"
    );
    // No `<` may stand in a script, or users' text could end it.
    write!(out, include_str!("view_end.html"), id = suffix, cutoffs = cutoffs, data = data.replace('<', "\\u003c"))
}

/// Alignment, and the labels that stand in for the header when a row is a card.
fn column_css(part: &Part<impl Grid>, suffix: &str) -> String {
    let (headings, right, mut css) = (part.grid.headings(), part.grid.on_the_right(), String::new());
    let names = part.published.map(columns::names).unwrap_or_default();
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
        css +=
            &format!(":where(#view{suffix}) .results>*>tr:not(.why,.section)>:nth-child({}){{{style}}}\n", column + 1);
    }
    css
}
