### Namesakes in a joined table, and some functions as reasons call them.

apart-on-row = { $name } ({ $row })
apart-unmatched = It cannot be told which row of { $table } belongs to { $who }, since several rows have the same name. So nothing is taken from that table for them.
apart-unmatched-help = Give each of them the same { $columns } in both tables.
apart-moved = { CAPITAL($table) } has a different { $columns } for { $who }. Nobody else has the name, so each is taken to be the same entrant.

function-row = the position in the table
function-count-blank = the number of missing results among { $values }
function-standard = the standard score of { $value }, given { $mean } and { $deviation },
function-without = { $value }, with some words left out

apart-few-matches = { CAPITAL($table) } has no row for { $count } of the { $all } entrants, so they get nothing from it.
apart-few-matches-help = Check that it is the right table, and that it lists all the entrants together.

## The sheets of a workbook that are stacked.

aside-lacks = { $sheet } (it has no column for { $columns })
aside-passed-over = { $count ->
    [one] A sheet of { $file } does not look like results, and was left out: { $sheets }.
   *[other] { $count } sheets of { $file } do not look like results, and were left out: { $sheets }.
}
aside-help = If a sheet does hold results, give it the headers that the other sheets have.
titles-also = { $count ->
    [one] What stands above the header in the sheet { $sheets } was left out too.
   *[other] What stands above the header in the sheets { $sheets } was left out too.
}

## Cures, and a heading on a certificate.

asked-cure-give-table = Give the table { $name } ({ $about })
cell-zero-or-dash = Type 0 if it scores nothing. Type a dash if it is to count as no result.
certificate-result = result
