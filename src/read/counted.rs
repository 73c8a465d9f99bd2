//! Counted text: a line with the number of rows, then rows of fields separated by spaces. Nothing in it is
//! a quote, a header or a total.

use super::body::Body;
use super::job::Job;
use super::lines::{filled_lines, too_many_fields};
use crate::limits;
use crate::message::{Code, Error, Fault, Faults, Fix};
use crate::table::{Builder, Origin};
use crate::value::notation::Notation;
use crate::value::quantity;
use crate::value::text::trim;

const SMALL: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/// The number on the first line, if it holds nothing else.
pub fn announced(text: &str) -> Option<usize> {
    let line = trim(filled_lines(text).next()?.1);
    // `7 100` and `7,100` are as likely the first row of a table with no header.
    let digits = line
        .chars()
        .all(char::is_numeric)
        .then(|| quantity::read(line, Notation::default()).ok()?.0.as_whole()?.try_into().ok());
    digits.flatten().or_else(|| in_words(&line.get(..line.len().min(200))?.to_ascii_lowercase()))
}

fn in_words(text: &str) -> Option<usize> {
    let mut words = text.split([' ', '-']).filter(|word| !word.is_empty() && *word != "and").peekable();
    words.peek()?;
    // `room` is what the next word must stay below, so that `six thirty` is no number.
    let (mut total, mut group, mut room, mut last_scale) = (0, 0, 100, usize::MAX);
    for word in words {
        let small = SMALL.iter().position(|known| *known == word).or((word == "a").then_some(1));
        match (small.or(TENS.iter().position(|known| *known == word).map(|at| 10 * (at + 2))), word) {
            (Some(value), _) if value < room => (group, room) = (group + value, if value >= 20 { 10 } else { 0 }),
            (None, "hundred") if group < 100 => (group, room) = (group.max(1) * 100, 100),
            (None, "thousand" | "million") => {
                let scale =
                    Some(if word == "thousand" { 1000 } else { 1_000_000 }).filter(|scale| *scale < last_scale)?;
                (total, group, room, last_scale) = (total + group.max(1) * scale, 0, 100, scale);
            }
            _ => return None,
        }
    }
    (text != "a").then_some(total + group)
}

/// With no rules to name its columns, counted text is known by its count being right, and by a first row that is no header.
pub fn names_for_unnamed(text: &str) -> Option<Vec<String>> {
    let (count, mut rows) = (announced(text)?, filled_lines(text).skip(1).map(|(_, line)| line));
    let first = Vec::from_iter(rows.clone().next()?.split_whitespace());
    let has_value = first.iter().any(|field| quantity::read(field, Notation::default()).is_ok());
    let is_delimited = first.iter().any(|field| field.contains([';', '|', '"']) || field.ends_with(','));
    (first.len() > 1 && has_value && !is_delimited && rows.clone().count() == count).then_some(())?;
    let widest = rows.by_ref().map(|line| line.split_whitespace().count()).max()?;
    Some((1..=widest.min(limits::COLUMNS + 1)).map(|column| format!("column{column}")).collect())
}

pub fn read(job: &mut Job, text: &str) -> Result<Body, Error> {
    let (mut headers, mut lines) = (job.named_by_rules(), filled_lines(text));
    if headers.is_empty() && job.wanted.is_empty() {
        headers = names_for_unnamed(text).unwrap_or_default();
    }
    if headers.is_empty() {
        let fault = Fault::table(Code::MissingKey, say!("files-counted-unnamed"));
        return Err(fault.with_cure(say!("files-cure-name-columns"), Fix::edit("input", "columns")).into());
    }
    let first_line = lines.next().map_or(1, |(number, _)| number);
    let no_count = || {
        Fault::table(Code::RowCount, say!("files-no-count"))
            .with_help(say!("files-no-count-help"))
            .with_cure(say!("files-cure-find-format"), Fix::clear("format"))
            .at_line(first_line)
    };
    let announced = announced(text).ok_or_else(no_count)?;
    let (mut builder, mut faults) = (Builder::default(), Faults::default());
    let (mut found, mut widest) = (0, 0);
    for (number, line) in lines {
        builder.start_row(number)?;
        let mut fields = 0;
        for field in trim(line).split_whitespace() {
            builder.cell(fields, field)?;
            fields += 1;
        }
        if fields > headers.len() {
            faults.add(|| too_many_fields(number, fields, headers.len()));
        }
        (found, widest) = (found + 1, widest.max(fields));
    }
    if found != announced {
        let message = say!("files-wrong-count", count = announced, found = found);
        faults.push(
            Fault::table(Code::RowCount, message)
                .with_help(say!("files-wrong-count-help"))
                .with_cure(say!("files-cure-read-as-csv"), Fix::set("format", "csv"))
                .at_line(first_line),
        );
    } else if widest == 1 && headers.len() > 1 {
        let message = say!("files-one-cell-each", columns = headers.len());
        faults
            .push(Fault::table(Code::BadRow, message).with_help(say!("files-one-cell-each-help")).at_line(first_line));
    }
    faults.stop().map(|()| Body::of_entrants(builder.finish(Origin::Counted), headers))
}

#[cfg(test)]
mod tests {
    use super::announced;

    #[test]
    fn counts_in_digits_and_in_words() {
        let counts = [
            ("0", 0),
            ("\n ３６ \r\n", 36),
            ("Thirty-six", 36),
            ("a hundred and one", 101),
            ("two thousand three hundred forty", 2340),
        ];
        counts.into_iter().for_each(|(line, count)| assert_eq!(announced(line), Some(count), "{line}"));
        ["six thirty", "ten five", "7 100", "3.5", "a", "and", "name", "one 5"]
            .into_iter()
            .for_each(|line| assert_eq!(announced(line), None, "{line}"));
    }
}
